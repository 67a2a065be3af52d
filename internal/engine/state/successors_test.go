package state

import (
	"maps"
	"testing"
)

// collectSuccessors maps each successor of s that keep accepts to the move that leads to it.
func collectSuccessors(t *testing.T, s *State, moves []Move, keep func(Move) bool) map[State]Move {
	t.Helper()
	before, found := *s, map[State]Move{}
	for _, m := range moves {
		s.Apply(m)
		if keep(m) {
			if found[*s] != 0 {
				t.Fatalf("%s: two moves lead to %s", formatState(&before), s.Layout())
			}
			found[*s] = m
		}
		s.Undo(m)
		if *s != before {
			t.Fatalf("%s: undoing %x gives %s", formatState(&before), m, s.Layout())
		}
	}
	return found
}

func acceptAnyMove(Move) bool { return true }

func haveSameSize(a, b Move) bool { return a.Size() == b.Size() }

func TestMovesMatchFilteredUncheckedMoves(t *testing.T) {
	for _, c := range smallInstances {
		forEachState(c, func(s *State) {
			generated := collectSuccessors(t, s, s.AppendMoves(nil), acceptAnyMove)
			filtered := collectSuccessors(t, s, s.AppendUncheckedMoves(nil), func(Move) bool { return s.IsSafe() })
			if !maps.EqualFunc(generated, filtered, haveSameSize) {
				t.Fatalf("%s: %d moves, expected %d", formatState(s), len(generated), len(filtered))
			}
		})
	}
}
