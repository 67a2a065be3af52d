package judge

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

// defaultSuiteSize is the number of test cases without Config.All.
const defaultSuiteSize = 100

var (
	// calibrationLayouts are quick to solve and have distinct answers, which reveals where a solver prints its own.
	calibrationLayouts = []string{"1:1", "1:1x2", "1:1 1:2", "1:1 2:2"}
	// nameCollisionLayouts fail a solver that confuses elements with the same initial.
	nameCollisionLayouts = []string{"1:1 2:3", "1:1 1:2x2"}
	workedExampleLayout  = "2:1 3:1"
	officialLayouts      = []string{"1:1 1:2x2 3:3x2", "1:1 2:3x4", "1:1x2 2:2x2 2:3", "1:1x3 1:2x2"}

	// sharedInitialNames share initials but differ in their first two letters, as in real inputs.
	// None has the initial of part 2's elerium or dilithium.
	sharedInitialNames = [...]string{"cerium", "cadmium", "barium", "chromium", "bismuth"}
)

// counterexamples lists the smallest layouts on which each known mistake gives a wrong answer, one
// a line: first one for each mistake and, after an empty line, those to run after the official layouts.
//
//go:generate go test -run TestCounterexamplesAreCurrent -update
//go:embed counterexamples.txt
var counterexamples string

// A testCase is a puzzle in the classic building, with its optimal answers.
type testCase struct {
	layout       string
	expected     [2]int // by part; part 2's is rtg.None if a chip starts below its generator
	pairCount    int
	usesTopFloor bool // unlike any real input
}

func newTestCase(start *state.State) testCase {
	partTwo := start.PartTwo()
	return testCase{
		layout:       start.Layout(),
		expected:     [2]int{table.Distance(start), table.Distance(&partTwo)},
		pairCount:    start.PairCount(),
		usesTopFloor: start.ItemCount(start.Floors-1) > 0,
	}
}

func (c testCase) parseStart() state.State {
	start, _ := state.ParseLayout(c.layout) // written by State.Layout
	return start
}

func (c testCase) isOfficial() bool { return slices.Contains(officialLayouts, c.layout) }

func (c testCase) hasSharedInitials() bool {
	return c.isOfficial() || slices.Contains(nameCollisionLayouts, c.layout)
}

// buildPuzzle returns the puzzle that the solver receives.
func (c testCase) buildPuzzle() rtg.Puzzle {
	puzzle := c.buildPuzzleWithDistinctInitials()
	if c.hasSharedInitials() {
		pairs := puzzle.Pairs()
		for i := range pairs {
			pairs[i].Element = sharedInitialNames[i]
		}
		puzzle, _ = rtg.New(pairs, 1) // only the names differ
	}
	return puzzle
}

func (c testCase) buildPuzzleWithDistinctInitials() rtg.Puzzle {
	puzzle, _ := rtg.ParseLayout(c.layout) // written by State.Layout
	return puzzle
}

func compareBySize(a, b testCase) int {
	return cmp.Or(a.pairCount-b.pairCount, compareBools(a.usesTopFloor, b.usesTopFloor), a.expected[0]-b.expected[0])
}

// compareBools orders false before true.
func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// listAllCases returns the cases of up to maxPairs pairs, the smallest first. Each is solvable in every
// part that the solver attempts, so that a solver that loops on an unsolvable puzzle does not fail.
func listAllCases(maxPairs int, isPartOneOnly bool) (cases []testCase) {
	for pairCount := 1; pairCount <= maxPairs; pairCount++ {
		for start := range state.Classic.Layouts(pairCount) {
			if c := newTestCase(&start); c.expected[0] > 0 && (isPartOneOnly || c.expected[1] != rtg.None) {
				cases = append(cases, c)
			}
		}
	}
	slices.SortStableFunc(cases, compareBySize)
	return cases
}

// buildSuite returns the cases to run, in order of priority.
func buildSuite(config Config, isPartOneOnly bool) []testCase {
	firstCounterexamples, furtherCounterexamples, _ := strings.Cut(counterexamples, "\n\n")
	priorities := slices.Concat(
		calibrationLayouts, nameCollisionLayouts, []string{workedExampleLayout},
		strings.Split(firstCounterexamples, "\n"), officialLayouts, strings.Split(furtherCounterexamples, "\n"),
	)
	var suite, others []testCase
	for _, c := range listAllCases(config.MaxPairs, isPartOneOnly) {
		if slices.Contains(priorities, c.layout) {
			suite = append(suite, c)
		} else {
			others = append(others, c)
		}
	}
	slices.SortFunc(suite, func(a, b testCase) int {
		return slices.Index(priorities, a.layout) - slices.Index(priorities, b.layout)
	})
	sampleSize := defaultSuiteSize - len(suite)
	if config.All || len(others) <= sampleSize {
		return append(suite, others...)
	}
	for i := range sampleSize { // a systematic sample, starting with the smallest
		suite = append(suite, others[i*len(others)/sampleSize])
	}
	return suite
}

// filter returns a new slice of the elements that match.
func filter[T any](elements []T, matches func(T) bool) (matching []T) {
	for _, element := range elements {
		if matches(element) {
			matching = append(matching, element)
		}
	}
	return matching
}
