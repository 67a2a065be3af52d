package report

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

func formatDiagnosis(t *testing.T, layout string, got int, audience Audience) string {
	t.Helper()
	p, err := rtg.ParseLayout(layout)
	if err != nil {
		t.Fatal(err)
	}
	d, err := rtg.Diagnose(t.Context(), p, 1, got)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, block := range Diagnosis(p, 1, got, d, audience) {
		text.WriteString(block.Heading + block.Text + "\n")
	}
	return text.String()
}

func TestDiagnosisStartsWithVerdict(t *testing.T) {
	for _, test := range []struct {
		layout   string
		got      int
		expected string
	}{
		{"2:1 3:1", 11, `^Your answer, 11, is right. Part 1 takes 11 steps.`},
		{"2:1 3:1", 9, `^Your answer, 9, is too low. .*\n.*only a candidate`},
		{"2:1 3:1", 91, `^Your answer, 91, is too high. (?s:.*)search order can cause any answer that is too high \(`},
		{"2:1 3:1", 90, `^Your answer, 90, is too high. (?s:.*)an odd number(?s:.*)miscounted as well`},
		{"2:1 3:1", rtg.None, `^Your answer, none, is wrong. Part 1 takes 11 steps.`},
		{"1:1 2:1", 9, `^Your answer, 9, is wrong. Part 1 has no solution: .*fried.*\n.*does not check its start`},
	} {
		text := formatDiagnosis(t, test.layout, test.got, Audience{AllowsSpoilers: true})
		if !regexp.MustCompile(test.expected).MatchString(text) {
			t.Errorf("%s, answer %d: expected a match for %s:\n%s", test.layout, test.got, test.expected, text)
		}
	}
}

// These puzzles are examples in the catalogue, or have the same answer as one.
func TestDiagnosisWithoutSpoilersOmitsAnswer(t *testing.T) {
	for layout, optimal := range map[string]int{"2:1 3:1": 11, "1:1 3:3x2": 13, "1:1 2:4 3:4": 11, "3:1 3:3x2": 13} {
		answerPattern := regexp.MustCompile(fmt.Sprintf(`\b%d\b`, optimal))
		for _, got := range []int{rtg.None, optimal - 2, optimal + 1, optimal + 2} {
			for _, allowsSpoilers := range []bool{false, true} {
				text := formatDiagnosis(t, layout, got, Audience{AllowsSpoilers: allowsSpoilers})
				if answerPattern.MatchString(text) != allowsSpoilers {
					t.Errorf("%s, answer %d, AllowsSpoilers %v:\n%s", layout, got, allowsSpoilers, text)
				}
			}
		}
	}
}

func TestDiagnosisMentionsSharedInitial(t *testing.T) {
	for secondName, expected := range map[string]bool{"curium": true, "neon": false} {
		pairs := []rtg.Pair{{Element: "cobalt", Generator: 1, Chip: 1}, {Element: secondName, Generator: 1, Chip: 1}}
		p, err := rtg.New(pairs, 1)
		if err != nil {
			t.Fatal(err)
		}
		const unexplainedAnswer = 99
		d, err := rtg.Diagnose(t.Context(), p, 1, unexplainedAnswer)
		if err != nil {
			t.Fatal(err)
		}
		text := fmt.Sprint(Diagnosis(p, 1, unexplainedAnswer, d, Audience{}))
		if strings.Contains(text, "same first letter") != expected {
			t.Errorf("cobalt and %s: expected a mention to be %v:\n%s", secondName, expected, text)
		}
	}
}
