package search

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
)

var methods = []Method{HierarchicalIDAStar, BreadthFirst, BestFirst, AStar}

// runAndCancel runs a search, and cancels it at its nth progress report.
func runAndCancel(t *testing.T, n int, start *state.State, method Method) Result {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	return Run(ctx, start, Config{Method: method, Memory: testMemoryLimit, Progress: func(Stats) {
		n--
		if n == 0 {
			cancel()
		}
		if n < 0 {
			t.Fatalf("method %d continues after cancellation", method)
		}
	}})
}

func TestStoppedSearchReportsValidBounds(t *testing.T) {
	checkBoundsAtEveryLimit(t, parseState(t, 5, 2, "1:1 1:3x2 2:4x3"))
	checkBoundsAtEveryLimit(t, parseState(t, 3, 2, "1:1x4 1:2x6 1:3x5"))
}

// A limit may be reached in any loop, so checkBoundsAtEveryLimit raises the limits until the
// search completes.
func checkBoundsAtEveryLimit(t *testing.T, start *state.State) {
	t.Helper()
	optimum := Run(t.Context(), start, Config{Method: BreadthFirst, Memory: testMemoryLimit}).Steps
	checkStopped := func(method Method, r Result, cause error) bool {
		t.Helper()
		if r.Found {
			verifyPlan(t, *start, r)
		}
		if r.AtLeast > optimum || !errors.Is(r.Stopped, cause) && (r.Stopped != nil || !r.Found) {
			t.Fatalf("method %d: %+v, and the optimum is %d", method, r, optimum)
		}
		return r.Stopped != nil
	}
	for _, method := range methods {
		n, memory := 1, int64(0)
		for checkStopped(method, runAndCancel(t, n, start, method), context.Canceled) {
			n += 1 + n/8
		}
		for checkStopped(method, Run(t.Context(), start, Config{Method: method, Memory: memory}), ErrMemory) {
			memory += 256 + memory/8
		}
		if n == 1 || memory == 0 {
			t.Errorf("method %d completed within the smallest limit", method)
		}
	}
}

func TestStoppedSearchHasFallbackPlan(t *testing.T) {
	start := parseState(t, 7, 2, "1:1x4 1:2x3 1:3 1:4x2 1:5x2")
	for _, method := range []Method{HierarchicalIDAStar, BreadthFirst, AStar} {
		r := runAndCancel(t, 1000, start, method)
		if !errors.Is(r.Stopped, context.Canceled) || !r.Found {
			t.Fatalf("method %d: %+v", method, r)
		}
		verifyPlan(t, *start, r)
	}
}

// The start has 12,869 moves, each to a state of 408 bytes.
const highBranchingLayout = "3:1x1000 4:1x1000 5:1x1000 6:1x1000 7:1x1000 8:1x1000 9:1x1000 10:1x1000"

func TestTimeLimitHoldsWithinOneExpansion(t *testing.T) {
	for _, method := range methods {
		r := runAndCancel(t, 3, parseState(t, 10, 8, highBranchingLayout), method)
		if !errors.Is(r.Stopped, context.Canceled) || r.Expanded > 3 || r.Memory > 2<<20 {
			t.Errorf("method %d: %+v", method, r)
		}
	}
}

func TestMemoryLimitHoldsWithinOneExpansion(t *testing.T) {
	const limit, chunk = 4 << 20, 2 << 20
	for _, method := range methods {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		r := Run(t.Context(), parseState(t, 10, 8, highBranchingLayout), Config{Method: method, Memory: limit})
		runtime.ReadMemStats(&after)
		allocated := after.TotalAlloc - before.TotalAlloc // including garbage
		if !errors.Is(r.Stopped, ErrMemory) || r.Memory > limit+chunk || allocated > 3*limit {
			t.Errorf("method %d allocates %d bytes: %+v", method, allocated, r)
		}
	}
}
