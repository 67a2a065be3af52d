package main

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/rtg/rtg"
)

var errTimeout = errors.New("time limit reached")

// withTimeout applies --timeout to ctx, counting from now.
func (in *invocation) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if in.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, in.timeout, errTimeout)
}

// prepareSearch returns the options for calls that may search, and a function to call
// after them. Nothing is set up until a search really starts.
func (in *invocation) prepareSearch() (opts []rtg.Option, done func()) {
	started := false
	report := func(stats rtg.Stats) {
		if !started {
			started = true
			in.cancelOnInterrupt()
			_ = in.out.Flush() // show the earlier results before a long search
			in.progress.start(500 * time.Millisecond)
			debug.SetMemoryLimit(in.memory) // so that garbage counts too
		}
		if in.progress.isDue() {
			const format = "searching: at least %d steps, %d states, %d MiB"
			in.progress.show(fmt.Sprintf(format, stats.AtLeast, stats.Expanded, stats.Memory>>20))
		}
	}
	opts = []rtg.Option{rtg.WithMethod(in.method), rtg.WithMemory(searchMemory(in.memory)), rtg.WithProgress(report)}
	return opts, func() {
		in.progress.clear()
		in.cancelsOnInterrupt.Store(false)
	}
}

// searchMemory returns the part of --memory that is left for a search. The garbage collector
// needs an eighth as headroom, and the heap of a very large puzzle is subtracted.
func searchMemory(limit int64) int64 {
	const heapAllowance = 16 << 20 // not subtracted, so that ordinary runs all get the same limit
	var gcStats debug.GCStats
	debug.ReadGCStats(&gcStats)
	if gcStats.NumGC == 0 { // the heap is small, and measuring it would slow every start by a tenth
		return limit / 8 * 7
	}
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	if heap.HeapAlloc > heapAllowance {
		runtime.GC() // the heap may be garbage from an earlier search
		runtime.ReadMemStats(&heap)
	}
	return limit/8*7 - max(0, int64(heap.HeapAlloc)-heapAllowance)
}

func (in *invocation) solve(ctx context.Context, p rtg.Puzzle) (rtg.Solution, error) {
	opts, done := in.prepareSearch()
	defer done()
	return rtg.Solve(ctx, p, opts...)
}
