package syntax

import (
	"bytes"
	"errors"
	"io"

	"github.com/rtg/rtg/internal/textutil"
)

const (
	bufferSize    = 16 << 10
	minReadSize   = 4 << 10
	maxEscapeSize = 1 << 10 // a longer escape sequence is removed only if one Read returns all of it
)

// A source is a text without terminal escape sequences. A puzzle is in memory as a whole.
// A plan is read on demand, so that memory grows with neither the plan nor its lines.
type source struct {
	text   []byte    // buffered, and not yet consumed
	reader io.Reader // nil if text is all there is
	err    error     // io.EOF, or the error that ended the text

	buffer        []byte
	isShared      bool   // tokens point into buffer, so it must not be overwritten
	partialEscape []byte // the end of the last Read, which may be an incomplete escape sequence
}

// fill reads until text has at least size bytes, and reports whether it has.
func (s *source) fill(size int) bool {
	for len(s.text) < size {
		if s.reader == nil || s.err != nil {
			return false
		}
		s.readChunk()
	}
	return true
}

func (s *source) readChunk() {
	if cap(s.text)-len(s.text) < minReadSize {
		size := max(bufferSize, 2*len(s.text))
		if s.isShared || size > cap(s.buffer) {
			s.buffer = make([]byte, 0, size)
		}
		s.text = append(s.buffer[:0], s.text...)
	}
	free := s.text[len(s.text):cap(s.text)]
	size := copy(free, s.partialEscape)
	readSize, err := s.reader.Read(free[size:])
	chunk := free[:size+readSize]

	end := len(chunk)
	if err == nil {
		end = findPartialEscape(chunk)
	}
	s.partialEscape = append(s.partialEscape[:0], chunk[end:]...)
	s.text, s.err = append(s.text, textutil.StripEscapes(chunk[:end])...), err
}

// findPartialEscape returns the offset of the first escape sequence that may continue after chunk, or len(chunk).
func findPartialEscape(chunk []byte) int {
	start := max(len(chunk)-maxEscapeSize, 0)
	start += bytes.LastIndexByte(chunk[start:], '\n') + 1
	if offset := bytes.IndexByte(chunk[start:], '\x1b'); offset >= 0 {
		return start + offset
	}
	return len(chunk)
}

// getError returns the error that ended the text before EOF, or nil.
func (s *source) getError() error {
	if errors.Is(s.err, io.EOF) {
		return nil
	}
	return s.err
}
