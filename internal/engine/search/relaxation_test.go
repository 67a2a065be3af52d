package search

import (
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
)

type testKey = [3]uint64

// collectReducedCosts maps each successor of k at level to the reduced cost of the move to it.
func collectReducedCosts(
	t *testing.T, d *hierarchicalSearch[testKey], level relaxationLevel, k testKey,
) map[testKey]int {
	t.Helper()
	d.unpack(k)
	d.pushMoves(level, 2)
	found := map[testKey]int{}
	for d.pendingMoves.len > 0 {
		ranked := d.pendingMoves.pop()
		found[d.applyMoveAt(level, k, ranked.move())] = ranked.reducedCost()
	}
	if len(found) != len(d.moves) {
		t.Fatalf("%s at level %d: %d moves lead to %d states", formatState(&d.current), level, len(d.moves), len(found))
	}
	return found
}

// Admissibility follows from this homomorphism, checked on every reachable state of every level:
// at the next level, each move maps to a move with the same reduced cost, or to a self-loop.
func TestRelaxationsPreserveEveryMove(t *testing.T) {
	for _, c := range []struct{ floors, capacity, pairs int }{{3, 2, 7}, {3, 8, 5}, {4, 2, 5}, {4, 4, 4}, {5, 3, 3}} {
		building := state.Building{Floors: c.floors, Capacity: c.capacity}
		var d *hierarchicalSearch[testKey]
		var states []testKey
		for s := range building.Layouts(c.pairs) {
			if d == nil {
				d = newHierarchicalSearch(newSearcher[testKey](t.Context(), &s, Config{Memory: testMemoryLimit}))
			}
			for s.Elevator = range c.floors {
				states = append(states, d.pack(&s))
			}
		}
		for level := range maxRelaxationLevel(c.floors) {
			var relaxedStates []testKey
			visited := map[testKey]bool{}
			for len(states) > 0 {
				k := states[0]
				states = states[1:]
				if visited[k] {
					continue
				}
				visited[k] = true
				relaxed := d.relaxKey(level, k)
				relaxedStates = append(relaxedStates, relaxed)
				relaxedCosts := collectReducedCosts(t, d, level+1, relaxed)
				for next, reducedCost := range collectReducedCosts(t, d, level, k) {
					states = append(states, next)
					relaxedCost, found := relaxedCosts[d.relaxKey(level, next)]
					if d.relaxKey(level, next) != relaxed && (!found || relaxedCost != reducedCost) {
						t.Fatalf("%s: level %d does not preserve a move", formatState(&d.current), level+1)
					}
				}
			}
			states = relaxedStates
		}
	}
}
