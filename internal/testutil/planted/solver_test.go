package planted_test

import (
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/testutil/planted"
)

var algorithms = []struct {
	name string
	run  planted.Algorithm
}{
	{"BFS", planted.BFS},
	{"uniform cost", planted.UniformCost},
	{"Dijkstra", planted.Dijkstra},
	{"AStar", planted.AStar},
	{"IDAStar", planted.IDAStar},
	{"branch and bound", planted.BranchAndBound},
	{"bidirectional", planted.Bidirectional},
	{"parallel BFS", planted.ParallelBFS},
	{"work queue", planted.WorkQueue},
	{"parallel branch and bound", planted.ParallelBranchAndBound},
}

// A testPuzzle is one puzzle, for both rtg and the planted solvers.
type testPuzzle struct {
	puzzle  rtg.Puzzle
	start   planted.State
	optimal int
}

func newTestPuzzle(t *testing.T, layout string) testPuzzle {
	t.Helper()
	puzzle, err := rtg.ParseLayout(layout)
	if err != nil {
		t.Fatal(err)
	}
	solution, err := rtg.Solve(t.Context(), puzzle)
	if err != nil {
		t.Fatalf("%s: %v", layout, err)
	}
	var pairs [][2]int
	for _, pair := range puzzle.Pairs() {
		pairs = append(pairs, [2]int{pair.Generator - 1, pair.Chip - 1})
	}
	return testPuzzle{puzzle, planted.Start(pairs...), solution.Steps}
}

func TestAlgorithmsAreOptimal(t *testing.T) {
	for _, layout := range []string{"1:1", "2:1 3:1", "1:1 3:3x2", "3:1 3:3x3", "1:1 2:3x3"} {
		p := newTestPuzzle(t, layout)
		for _, algorithm := range algorithms {
			solver := planted.Solver{Algorithm: algorithm.run}
			if answer := solver.Solve(p.start); answer != p.optimal {
				t.Errorf("%s on %s: got %d, expected %d", algorithm.name, layout, answer, p.optimal)
			}
		}
	}
}
