package judge

import (
	"fmt"
	"slices"
	"testing"

	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/diagnostics/mistake"
)

func printPartOne(mistakes ...string) printer {
	return func(c testCase) string { return fmt.Sprint("Part 1: ", solveIndependently(c, 1, mistakes...)) }
}

func printBothParts(mistakes ...string) printer {
	return func(c testCase) string {
		return fmt.Sprintf("Part 1: %d\nPart 2: %d",
			solveIndependently(c, 1, mistakes...), solveIndependently(c, 2, mistakes...))
	}
}

func TestTheSuiteSufficesToNameEachMistake(t *testing.T) {
	if testing.Short() {
		t.Skip("runs a thousand searches")
	}
	// The official layouts take the independent solver longer than all the rest.
	priorityCases := filter(bothPartsSuite[:50], func(c testCase) bool { return !c.isOfficial() })
	for single, m := range getNameableMistakes().All() {
		cases, printOutput := priorityCases, printPartOne(m.Name)
		if m.PartTwoOnly || m.Name == "other-part" {
			cases, printOutput = smallSuite, printBothParts(m.Name)
		}
		if result := gradeOutput(t, Config{}, cases, printOutput); !slices.Contains(result.Mistakes, single) {
			t.Errorf("%s: %s, and the named mistakes are %v",
				m.Name, summariseVerdict(result), result.MergeMistakes().Names())
		}
	}
}

func TestMistakesAreNamedInEveryOutputStyle(t *testing.T) {
	styles := []string{
		"$A\n$B", "$A $B", "11\n$A\n$B", "1> $A\n2> $B", "Part 1: $A ($TIME)\nPart 2: $B ($TIME)",
		"$DEPTHSAnswer: $A\n$DEPTHSAnswer: $B", "$A steps, $N visited\n$B steps, $N visited",
		"Minimum number of steps: $A\nIncluding 4 new objects: $B", "answer_a: $A\nanswer_b: $B",
	}
	for _, name := range []string{"arrival-only", "off-by-one", "plus-24", "one-extra-pair"} {
		answers := map[testCase][2]int{}
		for _, c := range smallSuite {
			answers[c] = [2]int{solveIndependently(c, 1, name), solveIndependently(c, 2, name)}
		}
		for _, style := range styles {
			result := gradeOutput(t, Config{}, smallSuite, func(c testCase) string {
				c.expected = answers[c]
				return expandTemplate(style)(c)
			})
			isWrong := result.Failure != nil && result.Failure.Status == verdict.Wrong
			if named := result.MergeMistakes(); !isWrong || named&mistake.Lookup(name) == 0 {
				t.Errorf("%s, as %q: %s, and the named mistakes are %v",
					name, style, summariseVerdict(result), named.Names())
			}
		}
	}
}

func TestMistakesAreNamedOnlyOnSufficientEvidence(t *testing.T) {
	failsOnce := func(c testCase) string {
		if c.layout == "1:2" {
			return printBothParts("plus-24")(c)
		}
		return expandTemplate("Part 1: $A\nPart 2: $B")(c)
	}
	for _, test := range []struct {
		name        string
		cases       []testCase
		printOutput printer
		expected    string
	}{
		{"one mistake", smallSuite, printBothParts("plus-24"), "[[plus-24]]"},
		{"two mistakes", bothPartsSuite[:40], printPartOne("never-one-up", "off-by-one"),
			"[[never-one-up off-by-one]]"},
		{"too few runs", smallSuite[:minRunsToName-1], printPartOne("off-by-one"), "[]"},
		{"too few wrong answers", smallSuite, failsOnce, "[]"},
		{"no step count", smallSuite, expandTemplate("None"), "[]"},
		{"depends on the order of moves", bothPartsSuite[:20], printPartOne("key-ignores-elevator"), "[]"},
	} {
		result := gradeOutput(t, Config{}, test.cases, test.printOutput)
		var names [][]string
		for _, set := range result.Mistakes {
			names = append(names, set.Names())
		}
		if result.Failure == nil || fmt.Sprint(names) != test.expected {
			t.Errorf("%s: %s, and the named mistakes are %v; expected %s",
				test.name, summariseVerdict(result), names, test.expected)
		}
	}
}
