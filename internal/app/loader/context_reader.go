package loader

import (
	"context"
	"io"
	"time"
)

// idleTimeout is how long a Read may block once the context has ended. It is long enough for a
// file, or for an interrupted program to flush its buffer, and too short to notice.
const idleTimeout = 100 * time.Millisecond

// NewContextReader returns a reader that cannot block indefinitely once ctx has ended. It still
// delivers data that arrives promptly, so the caller decides when to stop reading an endless input.
// A Read that then waits for longer than idleTimeout returns the context's cause.
func NewContextReader(ctx context.Context, source io.Reader) io.Reader {
	return &contextReader{ctx: ctx, source: source, buffer: make([]byte, readBufferSize)}
}

type contextReader struct {
	ctx    context.Context
	source io.Reader
	buffer []byte // an abandoned Read must not write to the caller's slice
	err    error  // set once a Read is abandoned
}

type readResult struct {
	byteCount int
	err       error
}

func (r *contextReader) Read(p []byte) (int, error) {
	if r.err != nil {
		return 0, r.err
	}
	buffer := r.buffer[:min(len(p), len(r.buffer))]
	results := make(chan readResult, 1)
	go func() {
		byteCount, err := r.source.Read(buffer)
		results <- readResult{byteCount, err}
	}()

	var result readResult
	select {
	case result = <-results:
	case <-r.ctx.Done():
		select {
		case result = <-results:
		case <-time.After(idleTimeout):
			r.err = context.Cause(r.ctx)
			return 0, r.err
		}
	}
	return copy(p, buffer[:result.byteCount]), result.err
}
