package rtg_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

func joinMistakeNames(mistakes []rtg.Mistake) string {
	var names []string
	for _, m := range mistakes {
		names = append(names, m.Name)
	}
	return strings.Join(names, " ")
}

func TestDiagnose(t *testing.T) {
	for _, test := range []struct {
		layout    string
		part, got int
		expected  string
	}{
		{"1:1 2:3x4", 1, 35, "no-pair-down"},
		{"1:1 2:3x4", 2, 59, "no-pair-down no-chip-down"},
		{"1:1 2:3x4", 1, 29, "arrival-only safety-by-counts top-floor-unchecked"},
		{"1:1 2:3x4", 2, 51, "ignore-frying paired-generators-harmless top-floor-unchecked"},
		{"1:1 2:3x4", 1, rtg.None,
			"chips-fry-generators never-two-down never-one-up key-drops-duplicates key-ignores-elevator"},
		{"1:1x3 1:2x2", 1, 25, "empty-elevator"},
		{"1:1x3 1:2x2", 2, 59, "one-extra-pair"},
		{"1:1 2:3x4", 1, 33, ""},
		{"1:1 2:3x4", 1, 57, "other-part"},
		{"1:1 2:3x4", 2, 56, "off-by-one"},
		{"1:1 2:3x4", 1, 41, ""},
		{"1:2", 2, 27, "chips-fry-generators no-chip-down plus-24"},
		{"1:1 1:4 3:3x2", 1, 25, "prefer-two-up"},
		{"2:1 3:1", 2, 35, "arrival-only plus-24"},
	} {
		d, err := rtg.Diagnose(t.Context(), mustParseLayout(t, test.layout, rtg.Building{}), test.part, test.got)
		if names := joinMistakeNames(d.Mistakes); err != nil || names != test.expected || len(d.NotTried) > 0 {
			t.Errorf("%v: got %q, NotTried %v, error %v", test, names, d.NotTried, err)
		}
		for _, m := range d.Mistakes {
			if m.Gives == m.Right {
				t.Errorf("%s gives the correct answer on its example", m.Name)
			}
		}
	}
}

func TestDiagnoseListsStoppedSearches(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	d, err := rtg.Diagnose(cancelled, mustParseLayout(t, "1:1x500 2:3x500", rtg.Building{}), 1, rtg.None)
	if err != nil || len(d.Shortcuts) > 0 || !slices.Contains(d.NotTried, "never-two-down") {
		t.Errorf("%+v, %v", d, err)
	}
}

func TestDiagnoseTriesPairsIfNoSingleMistakeMatches(t *testing.T) {
	p := mustParseLayout(t, "1:1 2:3x4", rtg.Building{})
	d, err := rtg.Diagnose(t.Context(), p, 1, 36)
	if err != nil || !d.WrongParity || len(d.Mistakes) > 0 || len(d.Pairs) != 1 ||
		d.Pairs[0][0].Name != "no-pair-down" || d.Pairs[0][1].Name != "off-by-one" {
		t.Errorf("36: %+v, %v", d, err)
	}
	if d, _ := rtg.Diagnose(t.Context(), p, 1, 35); d.WrongParity || len(d.Pairs) > 0 {
		t.Errorf("35: %+v", d)
	}
}

func TestDiagnoseSolvesEachPartOnce(t *testing.T) {
	p := mustParseLayout(t, "1:1 2:3x2", rtg.Building{Floors: 5})
	reportCount := 0
	countReports := rtg.WithProgress(func(stats rtg.Stats) {
		if stats.AtLeast > 0 { // a mistake's search reportCount no lower bound
			reportCount++
		}
	})
	partTwo := getSteps(rtg.Solve(t.Context(), p.PartTwo(), countReports))
	getSteps(rtg.Solve(t.Context(), p, countReports))
	expectedCount := reportCount

	reportCount = 0
	d, err := rtg.Diagnose(t.Context(), p, 1, partTwo+100, countReports)
	if err != nil || len(d.Mistakes) > 0 || expectedCount == 0 || reportCount != expectedCount {
		t.Errorf("%d progress reports, expected %d: %+v, %v", reportCount, expectedCount, d, err)
	}
}

func TestDiagnoseShortcutsOmitAlwaysWrongMistakes(t *testing.T) {
	p := mustParseLayout(t, "1:1 2:3x4", rtg.Building{})
	for got, expected := range map[int]string{34: "", 35: "no-pair-down", 57: ""} {
		d, err := rtg.Diagnose(t.Context(), p, 1, got)
		if err != nil || len(d.Mistakes) != 1 || joinMistakeNames(d.Shortcuts) != expected {
			t.Errorf("answer %d: got %+v, %v; expected the shortcuts %q", got, d, err, expected)
		}
	}
}

// The answers are from a separate solver that stores one-letter names in a map, in sets and in lists.
func TestDiagnoseTriesNameCollision(t *testing.T) {
	newPuzzle := func(names string) rtg.Puzzle {
		var pairs []rtg.Pair
		for i, name := range strings.Fields(names) {
			floors := [][2]int{{1, 1}, {2, 3}, {2, 3}, {2, 3}, {2, 3}}[i]
			pairs = append(pairs, rtg.Pair{Element: name, Generator: floors[0], Chip: floors[1]})
		}
		p, err := rtg.New(pairs, 1)
		if err != nil {
			t.Fatal(err)
		}
		return p
	}
	for _, test := range []struct {
		names    string
		expected []int
	}{
		{"neon boron zinc xenon helium", nil},
		{"neon boron Bromine xenon helium", []int{25, 29}},
		{"neon nickel zinc xenon helium", []int{rtg.None, 25, 29}},
		{"neon boron bromine nickel helium", []int{rtg.None, 17, 29}},
	} {
		var matches []int
		for _, got := range []int{rtg.None, 15, 17, 19, 21, 23, 25, 27, 29, 31, 35} {
			d, err := rtg.Diagnose(t.Context(), newPuzzle(test.names), 1, got)
			if err != nil || len(d.NotTried) > 0 {
				t.Fatalf("%s, answer %d: %+v, %v", test.names, got, d, err)
			}
			if strings.Contains(joinMistakeNames(d.Mistakes), "name-collision") {
				matches = append(matches, got)
			}
		}
		if !slices.Equal(matches, test.expected) {
			t.Errorf("%s: name-collision matches %v, expected %v", test.names, matches, test.expected)
		}
	}
}
