package judge

import (
	"bytes"
	"strings"
	"sync"

	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/textutil"
)

// A lineWriter passes complete lines, without escape sequences, to handleLines. It calls onError and
// discards all further data if handleLines returns false, or if a line exceeds verdict.MaxOutput.
type lineWriter struct {
	handleLines func(lines []byte) (ok bool)
	onError     func()

	mutex       sync.Mutex
	partialLine []byte
	hasFailed   bool
}

func (w *lineWriter) Write(data []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	end := bytes.LastIndexByte(data, '\n') + 1
	if end > 0 {
		w.emitLines(append(w.partialLine, data[:end]...))
	}
	if !w.hasFailed {
		w.partialLine = append(w.partialLine, data[end:]...)
	}
	if len(w.partialLine) > verdict.MaxOutput {
		w.setFailed()
	}
	return len(data), nil
}

// flush passes on a last line that has no line break.
func (w *lineWriter) flush() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.emitLines(w.partialLine)
}

func (w *lineWriter) emitLines(lines []byte) {
	w.partialLine = lines[:0]
	if !w.hasFailed && len(lines) > 0 && !w.handleLines(textutil.StripEscapes(lines)) {
		w.setFailed()
	}
}

func (w *lineWriter) setFailed() {
	w.hasFailed, w.partialLine = true, nil
	w.onError()
}

// A streamBuffer stores the lines of one output stream, except those for rtg audit.
type streamBuffer struct {
	lineWriter
	text strings.Builder // guarded by the lineWriter's mutex
}

func newStreamBuffer(onOverflow func()) *streamBuffer {
	b := &streamBuffer{onError: onOverflow}
	b.handleLines = func(lines []byte) bool {
		for line := range bytes.Lines(lines) {
			if line = bytes.TrimRight(line, "\r\n"); !trace.IsLogLine(line) {
				b.text.Write(line)
				b.text.WriteByte('\n')
			}
		}
		return b.text.Len() <= verdict.MaxOutput
	}
	return b
}

func (b *streamBuffer) String() string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return b.text.String()
}

// A capture collects the output of one run.
type capture struct{ stdout, stderr *streamBuffer }

func newCapture(onOverflow func()) *capture {
	return &capture{newStreamBuffer(onOverflow), newStreamBuffer(onOverflow)}
}

// peekOutput returns the complete lines so far.
func (c *capture) peekOutput() output { return output{c.stdout.String(), c.stderr.String()} }

// finishOutput returns the output of a run that has ended.
func (c *capture) finishOutput() output {
	c.stdout.flush()
	c.stderr.flush()
	return c.peekOutput()
}
