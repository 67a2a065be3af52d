package rtg_test

import (
	"errors"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

// testingT is what both *testing.T and *rapid.T offer.
type testingT interface {
	Helper()
	Fatalf(format string, args ...any)
}

func mustParse(t testingT, text string) rtg.Puzzle {
	t.Helper()
	p, err := rtg.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return p
}

func mustParseLayout(t testingT, layout string, b rtg.Building) rtg.Puzzle {
	t.Helper()
	p, err := rtg.ParseLayout(layout)
	if err == nil {
		p, err = p.In(b)
	}
	if err != nil {
		t.Fatalf("%s: %v", layout, err)
	}
	return p
}

// loadWorkedExample has HM and LM on floor 1, HG on 2 and LG on 3.
func loadWorkedExample(t testing.TB) rtg.Puzzle {
	text, err := os.ReadFile("examples/two-pairs.txt")
	if err != nil {
		t.Fatal(err)
	}
	return mustParse(t, string(text))
}

// getSteps takes what Solve returns.
func getSteps(solution rtg.Solution, err error) int {
	if errors.Is(err, rtg.ErrNoSolution) {
		return rtg.None
	}
	if err != nil {
		panic(err)
	}
	return solution.Steps
}

func formatPlan(solution rtg.Solution) string {
	var b strings.Builder
	for m := range solution.Moves() {
		b.WriteString(m.String() + "\n")
	}
	return b.String()
}

// haveSameDiagram compares by symbols, which are all that a diagram keeps of the names.
func haveSameDiagram(a, b rtg.Puzzle) bool {
	floorsBySymbol := func(p rtg.Puzzle) map[string][2]int {
		floors := map[string][2]int{}
		for _, pair := range p.Pairs() {
			floors[pair.Symbol] = [2]int{pair.Generator, pair.Chip}
		}
		return floors
	}
	return a.Elevator() == b.Elevator() && a.Building() == b.Building() && a.Len() == b.Len() &&
		maps.Equal(floorsBySymbol(a), floorsBySymbol(b))
}
