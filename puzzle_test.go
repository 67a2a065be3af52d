package rtg_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

func newPair(element string, generator, chip int) rtg.Pair {
	return rtg.Pair{Element: element, Generator: generator, Chip: chip}
}

func TestNew(t *testing.T) {
	p, err := rtg.New([]rtg.Pair{newPair("argon", 1, 2), newPair("żelazo", 6, 6)}, 2)
	if err != nil || p.Layout() != "1:2 6:6" || p.Elevator() != 2 || p.Building().Floors != 6 {
		t.Fatalf("%v\n%s", err, p)
	}
	for _, name := range awkwardNames {
		p, err := rtg.New([]rtg.Pair{newPair(name, 1, 3)}, 1)
		if err != nil || p.Building().Floors != 4 || !p.Equal(mustParse(t, p.String())) {
			t.Errorf("%s: %v\n%s", name, err, p)
		}
	}
}

func TestNewRejectsInvalidArguments(t *testing.T) {
	for expected, pairs := range map[string][]rtg.Pair{
		"argon is on floors 0 and 1":  {newPair("argon", 0, 1)},
		"argon is on floors 1 and 11": {newPair("argon", 1, 11)},
		"two pairs are named Argon":   {newPair("argon", 1, 1), newPair("Argon", 2, 2)},
		`"" cannot be`:                {newPair("", 1, 1)},
		`"Chip" cannot be`:            {newPair("Chip", 1, 1)},
		`"heavy water" cannot be`:     {newPair("heavy water", 1, 1)},
		`"a\x1b" cannot be`:           {newPair("a\x1b", 1, 1)},
		"at most 64 bytes":            {newPair(strings.Repeat("x", 65), 1, 1)},
	} {
		if _, err := rtg.New(pairs, 1); !errors.Is(err, rtg.ErrBadInput) || !strings.Contains(err.Error(), expected) {
			t.Errorf("%v; expected %s", err, expected)
		}
	}
	for _, elevator := range []int{0, 11} {
		if _, err := rtg.New(nil, elevator); !errors.Is(err, rtg.ErrBadInput) {
			t.Errorf("elevator %d: %v", elevator, err)
		}
	}
}

func TestEqual(t *testing.T) {
	p := mustParse(t, "F2 BG BM\nF1 E AG AM")
	for text, expected := range map[string]bool{
		"F1 E AM AG\nF2 BM BG":       true,
		"F1 E aG aM\nF2 bG bM":       true,
		"F2 E BG BM\nF1 AG AM":       false, // the elevator
		"F2 AG AM\nF1 E BG BM":       false, // the same layout under other names
		"F2 CG CM\nF1 E AG AM":       false,
		"F2 BG\nF1 E AG AM BM":       false,
		"F1 E AG AM":                 false,
		"F5 .\nF2 BG BM\nF1 E AG AM": false, // the building
	} {
		other := mustParse(t, text)
		if p.Equal(other) != expected || other.Equal(p) != expected {
			t.Errorf("%q: Equal is not %v in both directions", text, expected)
		}
	}
	if !p.PartTwo().Equal(mustParse(t, p.PartTwo().String())) || p.PartTwo().Equal(p) {
		t.Error("Equal does not count the pairs of part two")
	}
}
