package mistake

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

var update = flag.Bool("update", false, "rewrite examples.tsv and the generated parts of docs/shortcuts.md")

const docPath = "../../../docs/shortcuts.md"

// listSolvableStarts returns the solvable starts with an item on floor 1, sorted by pair count,
// then with an empty top floor first, then by optimal steps.
func listSolvableStarts(minPairs, maxPairs int) (found []state.State) {
	for pairs := minPairs; pairs <= maxPairs; pairs++ {
		for s := range state.Classic.Layouts(pairs) {
			if table.Distance(&s) > 0 {
				found = append(found, s)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b state.State) int {
		return cmp.Or(a.PairCount()-b.PairCount(), min(1, a.ItemCount(3))-min(1, b.ItemCount(3)),
			table.Distance(&a)-table.Distance(&b))
	})
	return found
}

// checkDocContains fails the test unless the document contains the formatted text, ignoring line breaks.
func checkDocContains(t *testing.T, format string, args ...any) {
	t.Helper()
	text, err := os.ReadFile(docPath)
	expected := fmt.Sprintf(format, args...)
	if !strings.Contains(strings.Join(strings.Fields(string(text)), " "), expected) {
		t.Errorf("%s (%v) does not contain:\n%s", docPath, err, expected)
	}
}

func formatAnswers(answers ...int) string {
	var words []string
	for _, steps := range answers {
		words = append(words, strings.Replace(fmt.Sprint(steps), "-1", "none", 1))
	}
	return strings.Join(words, " or ")
}

// findWrongAnswers runs mistake m on the starts that are solvable in its part, and returns those with a wrong answer.
func findWrongAnswers(singleton Set, m *Mistake, starts []state.State) (wrong []*Instance, totalCount int) {
	for _, s := range starts {
		instance := NewClassicInstance(s, m.firstAffectedPart())
		if instance.Optimal == state.None {
			continue
		}
		totalCount++
		if instance.Answers(singleton)[0] != instance.Optimal {
			wrong = append(wrong, instance)
		}
	}
	return wrong, totalCount
}

func formatCountsTable(t *testing.T) (table, examples string) {
	table = "| Name | Wrong on | Smallest puzzle that shows it | Right | It gives |\n|---|---|---|---|---|\n"
	for singleton, m := range Predictable().All() {
		wrong, totalCount := findWrongAnswers(singleton, m, listSolvableStarts(1, 4))
		frequency := fmt.Sprint(len(wrong), " of ", totalCount)
		if len(wrong) == 0 {
			wrong, totalCount = findWrongAnswers(singleton, m, listSolvableStarts(5, 5))
			frequency += fmt.Sprintf("; %d of %d with five pairs", len(wrong), totalCount)
		}
		if len(wrong) == 0 {
			t.Fatalf("%s is correct on every start of up to five pairs", m.Name)
		}
		instance, layout := wrong[0], wrong[0].Starts[0].Layout()
		table += fmt.Sprintf("| `%s` | %s | `%s` | %d | %s |\n",
			m.Name, frequency, layout, instance.Optimal, formatAnswers(instance.Answers(singleton)...))
		examples += m.Name + "\t" + layout + "\n"
	}
	return table, examples
}

var officialLayouts = []string{"1:1x3 1:2x2", "1:1x2 2:2x2 2:3", "1:1 2:3x4", "1:1 1:2x2 3:3x2"}

func formatOfficialTable() string {
	formatRow := func(title string, set Set) string {
		line := "| " + title + " |"
		for _, layout := range officialLayouts {
			s, _ := state.ParseLayout(layout)
			partOne, partTwo := NewClassicInstance(s, 1), NewClassicInstance(s, 2)
			gotOne, gotTwo := partOne.Answers(set)[0], partTwo.Answers(set)[0]
			if set == 0 || gotOne != partOne.Optimal || gotTwo != partTwo.Optimal {
				line += " " + formatAnswers(gotOne) + ", " + formatAnswers(gotTwo)
			}
			line += " |"
		}
		return line + "\n"
	}
	table := "| | `" + strings.Join(officialLayouts, "` | `") + "` |\n|---|---|---|---|---|\n" + formatRow("Right", 0)
	for singleton, m := range (Predictable() & selectSearchMistakes()).All() {
		table += formatRow("`"+m.Name+"`", singleton)
	}
	return table
}

func formatDescriptionTable() string {
	table := "| Name | The solver does this | Why it is wrong | What to look for |\n|---|---|---|---|\n"
	for _, m := range All {
		rule := strings.ToUpper(m.Rule[:1]) + m.Rule[1:]
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", m.Name, rule, m.Why, m.LookFor)
	}
	return table
}

func TestFiguresAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("runs thousands of searches")
	}
	t.Parallel()
	text, err := os.ReadFile(docPath)
	if err != nil {
		t.Fatal(err)
	}
	counts, examples := formatCountsTable(t)
	tables := map[string]string{"words": formatDescriptionTable(), "counts": counts, "official": formatOfficialTable()}
	for name, table := range tables {
		marker := "<!-- generated: " + name + " -->\n"
		pattern := regexp.MustCompile(marker + `(\|.*\n)*`)
		if !pattern.Match(text) {
			t.Fatalf("%s lacks %s", docPath, marker)
		}
		text = pattern.ReplaceAllLiteral(text, []byte(marker+table))
	}
	for file, expected := range map[string]string{docPath: string(text), "examples.tsv": examples} {
		if *update {
			err = os.WriteFile(file, []byte(expected), 0o644)
		}
		if got, _ := os.ReadFile(file); string(got) != expected {
			t.Errorf("%s is out of date (%v); run go generate ./...", file, err)
		}
	}
	checkDocContains(t, "the %d solvable starts", len(listSolvableStarts(1, 4)))
}

func TestChipWithOtherGeneratorIsNeverSafe(t *testing.T) {
	stateCount, loadCount := 0, 0
	for pairs := 1; pairs <= 7; pairs++ {
		for s := range state.Classic.Layouts(pairs) {
			for s.Elevator = range s.Floors {
				stateCount++
				for _, m := range s.AppendUncheckedMoves(nil) {
					if m.Cargo(0).IsChip() || !m.Cargo(1).IsChip() || carriesPair(&s, m) {
						continue
					}
					loadCount++
					successor := s
					successor.Apply(m)
					if successor.IsSafe() {
						t.Fatalf("a chip with another generator reaches the safe state %s", successor.Layout())
					}
				}
			}
		}
	}
	checkDocContains(t, "all %d such loads from the %d safe states of up to 7 pairs", loadCount, stateCount)
}

func TestCountKeyMergesDistinctStates(t *testing.T) {
	a, _ := state.ParseLayout("1:4 2:3")
	b, _ := state.ParseLayout("1:3 2:4")
	a.Elevator, b.Elevator = 2, 2
	appendKey := Lookup("key-by-counts").Rules().appendKey
	if !slices.Equal(appendKey(nil, &a), appendKey(nil, &b)) {
		t.Error("the keys differ; expected a collision")
	}
	checkDocContains(t, "on floor 3, `1:4 2:3` takes %d steps and `1:3 2:4` takes %d",
		table.Distance(&a), table.Distance(&b))
}
