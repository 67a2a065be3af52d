package state

import "testing"

func TestReducedCostMatchesCrossingBoundChange(t *testing.T) {
	for _, c := range smallInstances {
		forEachState(c, func(s *State) {
			bound := s.CrossingBound()
			for _, m := range s.AppendUncheckedMoves(nil) {
				reducedCost := s.ReducedCost(m)
				s.Apply(m)
				expected := 1 + s.CrossingBound() - bound
				if reducedCost != expected || reducedCost != 0 && reducedCost != 2 {
					t.Fatalf("reaching %s: reduced cost %d, expected %d", formatState(s), reducedCost, expected)
				}
				s.Undo(m)
			}
		})
	}
}

// The searches prune by LowerBound, so it is compared with the true distance of every solvable
// state. The instances are large enough for DetourBound to be positive.
func TestLowerBoundIsAdmissible(t *testing.T) {
	for _, c := range []instanceSize{
		{2, 2, 3}, {2, 3, 5}, {2, 4, 14}, {2, 8, 30}, {3, 2, 14}, {3, 3, 14}, {3, 4, 16}, {3, 5, 18},
		{4, 2, 9}, {4, 3, 9}, {4, 4, 10}, {5, 2, 7}, {5, 3, 7},
	} {
		if testing.Short() && c.floors > 3 {
			continue
		}
		detourSum, innerGapSum := 0, 0
		forEachSolvableState(c, func(s *State, steps int) {
			bound := s.LowerBound()
			if bound > steps || (steps-bound)%2 != 0 {
				t.Fatalf("%s: bound %d, distance %d", formatState(s), bound, steps)
			}
			detourSum += s.DetourBound()
			if s.hasGenerator(c.floors - 1) {
				innerGapSum += s.DetourBound()
			}
		})
		if detourSum == 0 && c.pairs > c.capacity+1 {
			t.Errorf("%v: DetourBound is 0 in every state", c)
		}
		if innerGapSum == 0 && c.floors > 2 {
			t.Errorf("%v: DetourBound is 0 in every gap below a generator", c)
		}
	}
}

func TestDeadlockedStatesAreUnsolvable(t *testing.T) {
	for _, c := range []instanceSize{{3, 2, 6}, {3, 8, 6}, {4, 2, 6}, {4, 3, 5}, {5, 2, 5}, {5, 8, 3}, {7, 3, 3}} {
		solvable := forEachSolvableState(c, func(s *State, steps int) {
			if s.IsDeadlocked() {
				t.Fatalf("%s is reported as deadlocked, but has distance %d", formatState(s), steps)
			}
		})
		detected, undetected := 0, 0
		for s := range c.building().Layouts(c.pairs) {
			for s.Elevator = range c.floors {
				if s.IsDeadlocked() {
					detected++
				} else if !solvable[newCompactState(&s)] && len(s.AppendMoves(nil)) > 0 {
					undetected++
				}
			}
		}
		if detected < 5*undetected {
			t.Errorf("%v: %d deadlocks detected, %d undetected", c, detected, undetected)
		}
	}
}
