package search

import (
	"context"
	"errors"
	"runtime"
)

// ErrMemory is the value of Result.Stopped when a search reaches its memory limit.
var ErrMemory = errors.New("memory limit reached")

// A budget enforces the limits of a search, and holds its partial Result.
//
// One state may have tens of thousands of moves, and one table millions of states. So every
// loop over moves or states calls tick, and all memory is allocated in small chunks that are
// reported to accountMemory. Once Stopped is set, each loop exits.
type budget struct {
	Result
	ctx    context.Context
	config Config

	allocatedBytes  int64
	ticksUntilCheck int
}

// ticksPerCheck corresponds to a few hundred states, and well under a millisecond.
const ticksPerCheck = 1024

// tick counts one unit of work, and reports whether the search may continue.
func (b *budget) tick() bool {
	b.ticksUntilCheck--
	if b.ticksUntilCheck < 0 {
		b.checkLimits()
	}
	return b.Stopped == nil
}

// checkLimits reports progress and polls the context.
func (b *budget) checkLimits() {
	b.ticksUntilCheck = ticksPerCheck
	if b.Stopped != nil {
		return
	}
	if b.config.Progress != nil {
		b.config.Progress(b.Stats)
	}
	if runtime.GOARCH == "wasm" {
		runtime.Gosched() // wasm is single-threaded, so the context's timer runs only on a yield
	}
	b.Stopped = context.Cause(b.ctx)
}

func (b *budget) stopForMemory() {
	if b.Stopped == nil {
		b.Stopped = ErrMemory
	}
}

// accountMemory records an allocation of bytes, or a release if bytes is negative.
func (b *budget) accountMemory(bytes int64) {
	b.allocatedBytes += bytes
	b.Memory = max(b.Memory, b.allocatedBytes)
	if b.allocatedBytes > b.config.Memory {
		b.stopForMemory()
	}
}
