package search

import (
	"fmt"
	"slices"
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

const testMemoryLimit = 1 << 30

func parseState(t *testing.T, floors, capacity int, layout string) *state.State {
	t.Helper()
	s, err := state.ParseLayout(layout)
	if err != nil {
		t.Fatal(err)
	}
	s.Building = state.Building{Floors: floors, Capacity: capacity}
	return &s
}

func formatState(s *state.State) string {
	return fmt.Sprintf("%v %s, elevator on %d", s.Building, s.Layout(), s.Elevator+1)
}

func verifyPlan(t *testing.T, s state.State, r Result) {
	t.Helper()
	for _, m := range r.Plan {
		s.Apply(m)
		if !s.IsSafe() {
			t.Fatalf("the plan reaches %s", s.Layout())
		}
	}
	if !s.IsSolved() || len(r.Plan) != r.Steps {
		t.Fatalf("a plan of %d moves, reported as %d, ends at %s", len(r.Plan), r.Steps, s.Layout())
	}
}

// forEachLayer is a reference breadth-first search. It stops when visit returns false.
func forEachLayer(start *state.State, visit func(depth int, layer []state.State) bool) {
	visited, layer := map[state.State]bool{*start: true}, []state.State{*start}
	for depth := 0; len(layer) > 0 && visit(depth, layer); depth++ {
		var next []state.State
		for _, s := range layer {
			for _, m := range s.AppendMoves(nil) {
				s.Apply(m)
				if !visited[s] {
					visited[s] = true
					next = append(next, s)
				}
				s.Undo(m)
			}
		}
		layer = next
	}
}

func TestExactMethodsAgreeWithTheTable(t *testing.T) {
	for pairs := 1; pairs <= 5 && (pairs < 4 || !testing.Short()); pairs++ {
		for s := range state.Classic.Layouts(pairs) {
			steps, solvable := table.Steps(&s)
			for _, method := range []Method{BreadthFirst, AStar, HierarchicalIDAStar} {
				r := Run(t.Context(), &s, Config{Method: method, Memory: testMemoryLimit})
				if r.Found != solvable || r.Stopped != nil || solvable && (r.Steps != steps || r.AtLeast != steps) {
					t.Fatalf("method %d on %s: %+v, expected %d", method, s.Layout(), r, steps)
				}
			}
		}
	}
}

func TestPruningPreservesOptimality(t *testing.T) {
	for _, c := range []struct{ floors, capacity, pairs int }{
		{2, 2, 6}, {2, 3, 7}, {2, 5, 9}, {3, 2, 6}, {3, 3, 5}, {4, 3, 3}, {5, 2, 3}, {6, 4, 2},
	} {
		building := state.Building{Floors: c.floors, Capacity: c.capacity}
		for pairs := 1; pairs <= c.pairs && (pairs < 3 || !testing.Short()); pairs++ {
			for s := range building.Layouts(pairs) {
				for s.Elevator = range c.floors {
					compareWithBreadthFirst(t, &s)
				}
			}
		}
	}
}

// With fewer than minFloorsForRelaxation floors, only plain IDA* runs.
func TestManyPairsOnFewFloors(t *testing.T) {
	for _, layout := range []string{"1:1x52 1:2x48", "1:1x7 1:2x90"} {
		compareWithBreadthFirst(t, parseState(t, 2, 4, layout))
	}
	compareWithBreadthFirst(t, parseState(t, 3, 4, "1:1x12 1:2x10 1:3x8"))
}

// IsDeadlocked does not detect these, so only a search proves them unsolvable.
func TestUnsolvableWithoutDeadlock(t *testing.T) {
	for floors, layout := range map[int]string{3: "2:2x3 3:1", 4: "3:3x2 4:1x2", 6: "4:4 5:1x2 6:1"} {
		s := parseState(t, floors, 2, layout)
		r := Run(t.Context(), s, Config{Memory: testMemoryLimit})
		if s.IsDeadlocked() || r.Found || r.Stopped != nil {
			t.Errorf("%s: %+v", formatState(s), r)
		}
		compareWithBreadthFirst(t, s)
	}
}

func compareWithBreadthFirst(t *testing.T, s *state.State) {
	t.Helper()
	if !s.IsSafe() {
		t.Fatalf("%s is not safe", formatState(s))
	}
	expected := Run(t.Context(), s, Config{Method: BreadthFirst, Memory: testMemoryLimit})
	for _, method := range []Method{AStar, HierarchicalIDAStar, BestFirst} {
		r := Run(t.Context(), s, Config{Method: method, Memory: testMemoryLimit})
		valid := r.Steps == expected.Steps && r.AtLeast == expected.Steps
		if method == BestFirst {
			valid = r.Steps >= expected.Steps && r.AtLeast <= expected.Steps
		}
		if r.Found != expected.Found || r.Stopped != nil || r.Found && !valid {
			t.Fatalf("method %d on %s: %+v, expected %d", method, formatState(s), r, expected.Steps)
		}
		if r.Found {
			verifyPlan(t, *s, r)
		}
	}
}

// BreadthFirst detects duplicates in only two layers; a full visited set must give the same counts.
func TestDepthsMatchAFullVisitedSet(t *testing.T) {
	start := parseState(t, 4, 2, "1:1 2:3x3")
	var expected []int
	forEachLayer(start, func(_ int, layer []state.State) bool {
		expected = append(expected, len(layer))
		return !slices.ContainsFunc(layer, func(s state.State) bool { return s.IsSolved() })
	})
	actual := Run(t.Context(), start, Config{Method: BreadthFirst, Memory: testMemoryLimit}).Depths
	if !slices.Equal(actual, expected) {
		t.Errorf("depths %v, expected %v", actual, expected)
	}
}

func TestEveryKeySize(t *testing.T) {
	wordCounts := map[int]bool{}
	for _, c := range []struct{ floors, onTop int }{{2, 1}, {5, 8}, {6, 8}, {8, 8}, {10, 8}, {10, 600}, {10, 3e6}} {
		s := parseState(t, c.floors, 4, "1:1")
		s.Add(c.floors-1, c.floors-1, c.onTop)
		wordCounts[newKeyLayout(s).wordCount] = true
		for _, method := range []Method{HierarchicalIDAStar, AStar} {
			r := Run(t.Context(), s, Config{Method: method, Memory: testMemoryLimit})
			if r.Steps != c.floors-1 {
				t.Errorf("%v: %+v", c, r)
			}
		}
	}
	if len(wordCounts) != 7 {
		t.Errorf("only the word counts %v were tested", wordCounts)
	}
}
