package state

import (
	"fmt"
	"testing"
)

// An instanceSize is a building and a number of pairs.
type instanceSize struct{ floors, capacity, pairs int }

func (c instanceSize) building() Building { return Building{Floors: c.floors, Capacity: c.capacity} }

var smallInstances = []instanceSize{{2, 2, 7}, {2, 8, 9}, {3, 3, 6}, {4, 2, 5}, {4, 5, 4}, {5, 2, 3}, {10, 3, 2}}

// forEachState visits every safe state of 1 to c.pairs pairs, with the elevator on every floor.
func forEachState(c instanceSize, visit func(*State)) {
	for pairs := 1; pairs <= c.pairs; pairs++ {
		for s := range c.building().Layouts(pairs) {
			for s.Elevator = range c.floors {
				visit(&s)
			}
		}
	}
}

func formatState(s *State) string {
	return fmt.Sprintf("%v %s, elevator on %d", s.Building, s.Layout(), s.Elevator+1)
}

// compactState is a State of up to seven floors, small enough to be a map key.
type compactState struct {
	count    [7][7]uint8
	elevator uint8
}

func newCompactState(s *State) compactState {
	compact := compactState{elevator: uint8(s.Elevator)}
	for generator := range s.Floors {
		for chip := range s.Floors {
			compact.count[generator][chip] = uint8(s.Count(generator, chip))
		}
	}
	return compact
}

// forEachSolvableState runs a breadth-first search from the goal. It visits each reached state
// with its true distance, and returns the visited set.
func forEachSolvableState(c instanceSize, visit func(s *State, steps int)) map[compactState]bool {
	goal := State{Building: c.building(), Elevator: c.floors - 1}
	goal.Add(c.floors-1, c.floors-1, c.pairs)
	visited, layer := map[compactState]bool{newCompactState(&goal): true}, []State{goal}
	for steps := 0; len(layer) > 0; steps++ {
		var next []State
		for _, s := range layer {
			visit(&s, steps)
			for _, m := range s.AppendMoves(nil) {
				s.Apply(m)
				if !visited[newCompactState(&s)] {
					visited[newCompactState(&s)] = true
					next = append(next, s)
				}
				s.Undo(m)
			}
		}
		layer = next
	}
	return visited
}

func TestLayoutRoundTrip(t *testing.T) {
	startCount := 0
	forEachState(instanceSize{4, 2, 5}, func(s *State) {
		if s.Elevator != 0 || s.ItemCount(0) == 0 {
			return
		}
		startCount++
		parsed, err := ParseLayout(s.Layout())
		if err != nil || parsed != *s {
			t.Fatalf("%s is parsed as %s, %v", s.Layout(), parsed.Layout(), err)
		}
	})
	if startCount != 2765 {
		t.Errorf("%d starts, expected the 2765 of classic-small.tsv", startCount)
	}
}

func TestInvalidLayoutsAreRejected(t *testing.T) {
	for _, layout := range []string{
		"", "1", "1:", "0:1", "1:11", "1:1x0", "1:1x-2", "1:1x", "a:b", "1:1x99999999999999999999", "1:1x4000000 1:2",
	} {
		if _, err := ParseLayout(layout); err == nil {
			t.Errorf("%q is accepted", layout)
		}
	}
}
