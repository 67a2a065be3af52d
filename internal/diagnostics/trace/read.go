package trace

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

// MaxBytes is where the reading of an endless log stops.
const MaxBytes = 2 << 30

// maxLineLength is the longest line that can be an entry. A longer one is read in chunks.
const maxLineLength = 64 << 10

// Once the context has ended, reading continues for the output that the solver had buffered: Python
// writes to a pipe in blocks of 8 KiB, and flushes at Ctrl-C. A pipe holds 64 KiB.
const (
	drainBytes   = 256 << 10
	drainTimeout = 50 * time.Millisecond
)

// ErrTooLong is the cause of an error for a log past a limit.
var ErrTooLong = errors.New("the log is past the limit")

// ReadLines adds the lines of output, without flushing. The error is that of AddLine, ErrTooLong,
// the context's cause or the reader's error.
func (d *Decoder) ReadLines(ctx context.Context, output io.Reader) error {
	lines := bufio.NewReaderSize(&limitedReader{ctx: ctx, source: output}, maxLineLength)
	for number := 1; ; {
		line, readErr := lines.ReadSlice('\n')
		if err := d.AddLine(number, line); err != nil {
			return err
		}
		switch {
		case readErr == nil:
			number++
		case errors.Is(readErr, io.EOF):
			return context.Cause(ctx) // the solver may have ended because it was interrupted too
		case !errors.Is(readErr, bufio.ErrBufferFull):
			return readErr
		}
	}
}

// A limitedReader fails after MaxBytes, or shortly after its context has ended.
type limitedReader struct {
	ctx       context.Context
	source    io.Reader
	byteCount int64

	// Both are set when the context is first seen to have ended.
	drainDeadline time.Time
	drainLimit    int64
}

func (r *limitedReader) Read(p []byte) (int, error) {
	switch {
	case r.byteCount > MaxBytes:
		return 0, fmt.Errorf("%w of %d GiB", ErrTooLong, MaxBytes>>30)
	case r.ctx.Err() == nil:
	case r.drainDeadline.IsZero():
		r.drainDeadline, r.drainLimit = time.Now().Add(drainTimeout), r.byteCount+drainBytes
	case r.byteCount >= r.drainLimit, time.Now().After(r.drainDeadline):
		return 0, context.Cause(r.ctx)
	}
	byteCount, err := r.source.Read(p)
	r.byteCount += int64(byteCount)
	return byteCount, err
}
