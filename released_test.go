package rtg_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

// testdata/released holds what the first release wrote: puzzles, and their plans as text, diagrams and JSON.
// Users have such files, so these are never regenerated.
const releasedDirectory = "testdata/released/"

// A releasedCase is a row of index.tsv. Its pairs are 0 if the puzzle was not generated.
type releasedCase struct {
	name, layout       string
	building           rtg.Building
	pairs, part, steps int
	seed               uint64
}

func readFile(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestReleasedFilesOpen(t *testing.T) {
	for _, row := range strings.Split(strings.TrimSpace(readFile(t, releasedDirectory+"index.tsv")), "\n")[1:] {
		fields := strings.Split(row, "\t")
		r := releasedCase{name: fields[0], layout: fields[6]}
		numbers := strings.Join(fields[1:6], " ") + " " + fields[7]
		_, err := fmt.Sscan(numbers, &r.building.Floors, &r.building.Capacity, &r.pairs, &r.seed, &r.part, &r.steps)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(r.name, r.checkFiles)
	}
}

func (r releasedCase) checkFiles(t *testing.T) {
	text := readFile(t, releasedDirectory+r.name+".puzzle")
	p, err := mustParse(t, text).In(r.building)
	if err != nil || p.Layout() != r.layout {
		t.Fatalf("layout is %s, with error %v; expected %s", p.Layout(), err, r.layout)
	}
	if r.pairs > 0 {
		regenerated, err := rtg.Generate(t.Context(), r.building, r.pairs, r.seed)
		if err != nil || regenerated.String() != text {
			t.Errorf("the same seed gives\n%s%v", regenerated, err)
		}
	}
	if r.part == 2 {
		p = p.PartTwo()
	}
	files, _ := filepath.Glob(releasedDirectory + r.name + ".*")
	for _, file := range files {
		if filepath.Ext(file) == ".puzzle" {
			continue
		}
		plan := readFile(t, file)
		if v := checkText(t, p, plan); !v.Finished || v.Steps != r.steps || v.Shortest != r.steps {
			t.Errorf("%s: verdict is %+v; expected a finished, optimal plan of %d steps", file, v, r.steps)
		}
		if filepath.Ext(file) == ".diagrams" {
			r.checkDiagrams(t, p, plan)
		}
	}
}

// checkDiagrams reads each diagram of a plan as a puzzle, whose answer must be one less than the previous one's.
func (r releasedCase) checkDiagrams(t *testing.T, start rtg.Puzzle, plan string) {
	for step, diagram := range strings.Split(plan, "\n\n") {
		p, err := mustParse(t, diagram).In(r.building)
		if err != nil || p.Len() != start.Len() || getSteps(rtg.Solve(t.Context(), p)) != r.steps-step {
			t.Errorf("%v\n%s\nis read as\n%s", err, diagram, p.Diagram())
		}
	}
}
