package search

import (
	"math"
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
)

// From every solvable state, level 0 must find a plan of exactly the optimal reduced cost, and
// every relaxation level must be admissible.
func TestRelaxationsAreAdmissible(t *testing.T) {
	for _, c := range []struct{ floors, capacity, pairs int }{
		{3, 2, 9}, {3, 4, 9}, {4, 2, 6}, {4, 3, 5}, {4, 8, 3}, {5, 2, 4}, {5, 3, 4}, {6, 2, 3},
	} {
		if testing.Short() && c.floors > 4 {
			continue
		}
		goal := state.State{Floors: c.floors, Capacity: c.capacity, Elevator: c.floors - 1}
		goal.Add(c.floors-1, c.floors-1, c.pairs)
		// Under this method, finding one plan does not end the search.
		s := newSearcher[[3]uint64](t.Context(), &goal, Config{Method: BreadthFirst, Memory: testMemoryLimit})
		s.nextBeam = math.MaxInt
		d := newHierarchicalSearch(s)
		d.maxLevel, d.expansionLimit = maxRelaxationLevel(c.floors), math.MaxInt
		improvedCount := 0
		forEachLayer(&goal, func(steps int, layer []state.State) bool {
			for _, start := range layer {
				k, cost := s.pack(&start), steps-start.CrossingBound()
				s.Found = false
				hasCheaperPlan := cost > 0 && d.hasSolutionWithin(0, k, cost-2)
				if hasCheaperPlan || !d.hasSolutionWithin(0, k, cost) || s.Steps != steps {
					t.Fatalf("%s: the minimum reduced cost differs from the expected %d", formatState(&start), cost)
				}
				verifyPlan(t, start, s.Result)
				for level := range maxRelaxationLevel(c.floors) {
					k = s.relaxKey(level, k)
					if !d.hasSolutionWithin(level+1, k, cost) {
						t.Fatalf("%s: at level %d, the reduced cost exceeds %d", formatState(&start), level+1, cost)
					}
					if !d.hasSolutionWithin(level+1, k, start.DetourBound()) {
						improvedCount++
					}
				}
			}
			return true
		})
		if improvedCount == 0 && c.floors > 3 {
			t.Errorf("%v: no relaxation improves on DetourBound", c)
		}
	}
}
