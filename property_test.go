package rtg_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rtg/rtg"
)

func TestMain(m *testing.M) {
	// Seeded, unless the command line says otherwise.
	if flag.Set("rapid.seed", "11") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		panic("rapid.seed or rapid.nofailfile is not a flag")
	}
	os.Exit(m.Run())
}

// Names that share a prefix, or that are keywords of the parser.
var awkwardNames = strings.Fields(`a an no e d el elerium dilithium dilithium2 tin tinium ti h hm hg up down floor
	first f1 2 3rd nothing empty elevator and the from to on gen geb level step frost frog chipa chiq nothinx contains
	żelazo бор 鉄 U235 BORON barium`)

func drawNames(t *rapid.T, n int) []string {
	name := rapid.OneOf(rapid.SampledFrom(awkwardNames), rapid.StringMatching(`[a-d][a-z]{0,2}|x[a-z0-9]{3,40}`))
	return rapid.SliceOfNDistinct(name, n, n, strings.ToLower).Draw(t, "names")
}

// write lists the items in any order, under any names.
func write(t *rapid.T, pairs []rtg.Pair) string {
	var floors [4][]string
	for i, name := range drawNames(t, len(pairs)) {
		floors[pairs[i].Generator-1] = append(floors[pairs[i].Generator-1], "a "+name+" generator")
		floors[pairs[i].Chip-1] = append(floors[pairs[i].Chip-1], "a "+name+"-compatible microchip")
	}
	var lines []string
	for floor, items := range floors {
		list := strings.Join(rapid.Permutation(items).Draw(t, "items"), ", ")
		if list == "" {
			list = "nothing"
		}
		lines = append(lines, fmt.Sprintf("Floor %d holds %s.", floor+1, list))
	}
	return strings.Join(rapid.Permutation(lines).Draw(t, "lines"), "\n")
}

func drawPuzzle(t *rapid.T) rtg.Puzzle {
	pairs, seed := rapid.IntRange(1, 24).Draw(t, "pairs"), rapid.Uint64().Draw(t, "seed")
	p, err := rtg.Generate(t.Context(), rtg.Building{}, pairs, seed)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestAnswerIsInvariantUnderRenamingAndReordering(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t)
		renamed := mustParse(t, write(t, p.Pairs()))
		got, expected := getSteps(rtg.Solve(t.Context(), renamed)), getSteps(rtg.Solve(t.Context(), p))
		if got != expected || renamed.Layout() != p.Layout() {
			t.Fatalf("%d steps for %s, expected %d for %s", got, renamed.Layout(), expected, p.Layout())
		}
	})
}

func TestPlansAndDiagramsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := mustParse(t, write(t, drawPuzzle(t).Pairs())).PartTwo()
		solution, err := rtg.Solve(t.Context(), start)
		if err != nil {
			t.Fatal(err)
		}
		symbols := map[string]string{}
		for _, pair := range start.Pairs() {
			symbols[pair.Element] = pair.Symbol
		}
		var inWords, inSymbols strings.Builder
		p := start
		for m, diagram := range solution.Diagrams() {
			p, err = p.Apply(m)
			if err != nil {
				t.Fatal(err)
			}
			drawn := mustParse(t, m.String()+"\n"+diagram)
			if !haveSameDiagram(drawn, p) || drawn.HasPartTwo() != p.HasPartTwo() ||
				!p.Equal(mustParse(t, p.String())) {
				t.Fatalf("this does not round-trip:\n%s%s", p, diagram)
			}
			inWords.WriteString(m.String() + "\n" + diagram)
			inSymbols.WriteString("\n" + strings.Fields(m.String())[0])
			for _, item := range m.Items {
				inSymbols.WriteString(" " + symbols[item.Element] + strings.ToUpper(string(item.Kind[:1])))
			}
		}
		for _, plan := range []string{inWords.String(), inSymbols.String()} {
			v, err := rtg.CheckText(t.Context(), start, strings.NewReader(plan))
			if err != nil || !v.Finished || v.Steps != solution.Steps || v.Shortest != v.Steps || v.Waste != nil {
				t.Fatalf("%+v, %v, for\n%s", v, err, plan)
			}
		}
	})
}

func TestGenerateIsSolvableAndDeterministic(t *testing.T) {
	for _, b := range []rtg.Building{{}, {Floors: 3}, {Floors: 5, Capacity: 3}, {Floors: 2, Capacity: 4}} {
		layouts := map[string]bool{}
		for seed := range uint64(20) {
			p, err := rtg.Generate(t.Context(), b, 4, seed)
			again, _ := rtg.Generate(t.Context(), b, 4, seed)
			if err != nil || p.Len() != 4 || p.String() != again.String() ||
				getSteps(rtg.Solve(t.Context(), p)) < 1 || getSteps(rtg.Solve(t.Context(), p.PartTwo())) < 1 {
				t.Fatalf("%v, seed %d: %v\n%s", b, seed, err, p)
			}
			layouts[p.Layout()] = true
		}
		if len(layouts) < 3 && b.Floors != 2 {
			t.Errorf("%v: only %v", b, layouts)
		}
	}
}
