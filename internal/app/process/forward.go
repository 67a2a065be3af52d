package process

import (
	"context"
	"io"
	"os"
	"sync/atomic"
	"time"
)

// drainTimeout bounds the wait for end of file, which never comes if a descendant that could not
// be terminated holds the write end.
const drainTimeout = time.Second

// A forwarder copies what a child writes to writeEnd to a destination.
type forwarder struct {
	writeEnd    *os.File
	destination io.Writer
	isWriting   atomic.Bool
	done        chan struct{}
}

// forwardTerminal forwards a pseudo-terminal, or a pipe if none is available. Most runtimes buffer
// output to a pipe until they exit, and lose it if they are killed; to a terminal they flush each line.
func forwardTerminal(destination io.Writer) (f *forwarder, isTerminal bool, err error) {
	if readEnd, writeEnd, err := openTerminal(); err == nil {
		return startForwarder(readEnd, writeEnd, destination), true, nil
	}
	f, err = forwardPipe(destination)
	return f, false, err
}

func forwardPipe(destination io.Writer) (*forwarder, error) {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	return startForwarder(readEnd, writeEnd, destination), nil
}

func startForwarder(readEnd, writeEnd *os.File, destination io.Writer) *forwarder {
	f := &forwarder{writeEnd: writeEnd, destination: destination, done: make(chan struct{})}
	go func() {
		defer close(f.done)
		defer readEnd.Close()
		_, _ = io.Copy(f, readEnd) // a pseudo-terminal reports end of file as EIO
	}()
	return f
}

func (f *forwarder) Write(data []byte) (int, error) {
	f.isWriting.Store(true)
	defer f.isWriting.Store(false)
	return f.destination.Write(data)
}

// drain waits until all output has been forwarded. It waits for a slow destination until ctx is done.
func (f *forwarder) drain(ctx context.Context) {
	_ = f.writeEnd.Close()
	for {
		select {
		case <-f.done:
			return
		case <-time.After(drainTimeout):
			if ctx.Err() != nil || !f.isWriting.Load() {
				return
			}
		}
	}
}
