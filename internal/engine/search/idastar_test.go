package search

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
	"github.com/rtg/rtg/internal/testutil/cases"
)

// The stored bounds were proven with a weaker heuristic. The limit is in expansions, not in
// time, so the result is the same on every machine.
func TestManyPairsAreSolvedWithinExpansionLimit(t *testing.T) {
	const maxExpansions, maxUnproven = 200_000, 1
	unprovenCount := 0
	for _, c := range cases.Read(t, "../../..", "buildings-many-pairs") {
		start := parseState(t, c.Floors, c.Capacity, c.Layout)
		if testing.Short() && c.Floors > 6 {
			continue
		}
		ctx, cancel := context.WithCancel(t.Context())
		r := Run(ctx, start, Config{Memory: testMemoryLimit, Progress: func(stats Stats) {
			if stats.Expanded > maxExpansions {
				cancel()
			}
		}})
		cancel()
		verifyPlan(t, *start, r)
		atLeast, atMost := c.Answers[0], c.Answers[1]
		if r.Steps < atLeast || r.AtLeast > r.Steps || atMost != state.None && r.AtLeast > atMost {
			t.Errorf("%s: %d to %d steps, expected %d to %d", formatState(start), r.AtLeast, r.Steps, atLeast, atMost)
		}
		if r.Steps != r.AtLeast {
			unprovenCount++
		}
	}
	if unprovenCount > maxUnproven {
		t.Errorf("%d layouts are not proven, expected at most %d", unprovenCount, maxUnproven)
	}
}

// The table gives true distances at counts that an exhaustive search cannot reach.
func TestLowerBoundAgainstTheTableAtLargeCounts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	detourCount, exactCount := 0, 0
	for range 200_000 {
		s := state.State{Building: state.Classic, Elevator: random.IntN(4)}
		for range 1 + random.IntN(5) {
			s.Add(random.IntN(4), random.IntN(4), 1+random.IntN(1<<random.IntN(11)))
		}
		steps, solvable := table.Steps(&s)
		if !solvable {
			continue
		}
		if s.LowerBound() > steps || s.IsDeadlocked() {
			t.Fatalf("%s: bound %d, deadlock %t, distance %d", formatState(&s), s.LowerBound(), s.IsDeadlocked(), steps)
		}
		if s.DetourBound() > 0 {
			detourCount++
			if s.LowerBound() == steps {
				exactCount++
			}
		}
	}
	if 2*exactCount <= detourCount {
		t.Errorf("the bound is exact in %d of %d states with a detour, expected over half", exactCount, detourCount)
	}
}

// An interrupted iteration must leave only proven bounds in the transposition tables.
func TestInterruptedIterationsPreserveOptimality(t *testing.T) {
	for _, layout := range []string{"1:1 2:3x4", "1:1x2 2:2x2 3:4x3", "1:1 1:2x2 1:4x2 3:3x2"} {
		start := parseState(t, 5, 2, layout)
		expected := Run(t.Context(), start, Config{Method: BreadthFirst, Memory: testMemoryLimit}).Steps
		s := newSearcher[[3]uint64](t.Context(), start, Config{Memory: testMemoryLimit})
		s.nextBeam = math.MaxInt
		d := newHierarchicalSearch(s)
		for limit := 1; !s.Found && s.AtLeast <= expected; limit++ {
			d.runIteration(relaxationLevel(limit)%(maxRelaxationLevel(start.Floors)+1), limit)
		}
		if s.Steps != expected || s.AtLeast != expected {
			t.Fatalf("%s: %d to %d steps, expected %d", formatState(start), s.AtLeast, s.Steps, expected)
		}
		verifyPlan(t, *start, s.Result)
	}
}
