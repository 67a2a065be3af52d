package judge

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/diagnostics/mistake"
)

var update = flag.Bool("update", false, "rewrite counterexamples.txt")

// An instanceCache shares instances, which memoise their searches, between the scopes that contain a case.
type instanceCache map[instanceKey]*mistake.Instance

type instanceKey struct {
	layout string
	part   int
}

func (cache instanceCache) getInstance(c testCase, part int) *mistake.Instance {
	key := instanceKey{c.layout, part}
	if cache[key] == nil {
		cache[key] = mistake.NewClassicInstance(c.parseStart(), part)
	}
	return cache[key]
}

// findCounterexamples returns the first count of cases on which a single mistake gives a wrong answer to part.
func findCounterexamples(
	cache instanceCache, cases []testCase, part int, single mistake.Set, count int,
) (found []testCase) {
	const maxPartTwoPairs = 4 // part 2 of larger cases is slow for most solvers
	for _, c := range cases {
		instance := cache.getInstance(c, part)
		isTooLarge := part == 2 && c.pairCount > maxPartTwoPairs
		if len(found) == count || isTooLarge || instance.FilterApplicable(single) == 0 {
			break
		}
		if instance.Answers(single)[0] != instance.Optimal {
			found = append(found, c)
		}
	}
	return found
}

// generateCounterexamples returns the text of counterexamples.txt. Each mistake gets its smallest
// counterexamples for a solver of part 1 alone, for part 1 of a solver of both parts, and for part 2.
func generateCounterexamples() string {
	var first, further []testCase
	cache := instanceCache{}
	partOneCases, bothPartsCases := listAllCases(5, true), listAllCases(5, false)
	for single, m := range mistake.Predictable().All() {
		count := minExplainedAnswers
		if m.DependsOnOrder() {
			count = 1 // it can be detected, but not named
		}
		for _, scope := range []struct {
			cases []testCase
			part  int
		}{{partOneCases, 1}, {bothPartsCases, 1}, {bothPartsCases, 2}} {
			for i, c := range findCounterexamples(cache, scope.cases, scope.part, single, count) {
				isPrimaryScope := scope.part == 1 || m.PartTwoOnly
				// A case as large as an official layout must not delay those.
				if i == 0 && isPrimaryScope && c.pairCount < verdict.OfficialPairCount {
					first = append(first, c)
				} else {
					further = append(further, c)
				}
			}
		}
	}
	isListed := map[testCase]bool{}
	formatLines := func(cases []testCase) (text string) {
		slices.SortStableFunc(cases, compareBySize)
		for _, c := range cases {
			if !isListed[c] {
				text, isListed[c] = text+c.layout+"\n", true
			}
		}
		return text
	}
	return formatLines(first) + "\n" + formatLines(further)
}

func TestCounterexamplesAreCurrent(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates every mistake on hundreds of layouts")
	}
	expected := generateCounterexamples()
	if *update {
		if err := os.WriteFile("counterexamples.txt", []byte(expected), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if counterexamples != expected {
		t.Error("counterexamples.txt is out of date: run go generate ./internal/app/judge")
	}
}

func TestSuiteIsInOrderOfPriority(t *testing.T) {
	for _, isPartOneOnly := range []bool{false, true} {
		var layouts []string
		for _, c := range buildSuite(Config{MaxPairs: 5}, isPartOneOnly) {
			layouts = append(layouts, c.layout)
			if !isPartOneOnly && c.expected[1] == rtg.None {
				t.Errorf("%s has no solution in part 2", c.layout)
			}
		}
		distinctCount := len(slices.Compact(slices.Sorted(slices.Values(layouts))))
		if distinctCount != defaultSuiteSize || !slices.Equal(layouts[:4], calibrationLayouts) {
			t.Fatalf("the suite is %q", layouts)
		}
		if slices.Contains(layouts[:10], workedExampleLayout) != isPartOneOnly {
			t.Errorf("the worked example is for part 1 alone, but the suite is %q", layouts)
		}
		for _, layout := range officialLayouts {
			if !slices.Contains(layouts[:30], layout) {
				t.Errorf("%s is not among the first 30 cases", layout)
			}
		}
		for layout := range strings.Lines(counterexamples) {
			layout = strings.TrimSpace(layout)
			if isPartOneOnly && layout != "" && !slices.Contains(layouts, layout) {
				t.Errorf("the suite lacks the counterexample %s", layout)
			}
		}
	}
	if suite := buildSuite(Config{MaxPairs: 5, All: true}, false); len(suite) != 850 {
		t.Errorf("with All, the suite has %d cases; expected 850", len(suite))
	}
}

func TestOfficialLayoutsHaveTheirPublishedAnswers(t *testing.T) {
	var answers [][2]int
	for _, c := range filter(bothPartsSuite, testCase.isOfficial) {
		answers = append(answers, c.expected)
	}
	if expected := [][2]int{{31, 55}, {33, 57}, {37, 61}, {47, 71}}; !slices.Equal(answers, expected) {
		t.Errorf("the answers are %v, expected %v", answers, expected)
	}
}
