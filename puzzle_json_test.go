package rtg_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rtg/rtg"
)

func TestStoredJSONPuzzleOpens(t *testing.T) {
	stored, err := os.ReadFile("testdata/formats/puzzle-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	expected, _ := rtg.New([]rtg.Pair{newPair("argon", 2, 1), newPair("Żelazo", 5, 5)}, 2)
	expected, _ = expected.PartTwo().In(rtg.Building{Capacity: 3})

	var decoded rtg.Puzzle
	if err := json.Unmarshal(stored, &decoded); err != nil || !decoded.Equal(expected) || !decoded.HasPartTwo() {
		t.Errorf("Unmarshal gives %v and\n%s\nexpected\n%s", err, decoded, expected)
	}
	if encoded, err := json.Marshal(expected); err != nil || !bytes.Equal(encoded, bytes.TrimSpace(stored)) {
		t.Errorf("Marshal = %s, %v; expected %s", encoded, err, stored)
	}
}

func TestPuzzleRoundTripsThroughJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		building := rtg.Building{
			Floors:   rapid.IntRange(2, 10).Draw(t, "floors"),
			Capacity: rapid.IntRange(2, 8).Draw(t, "capacity"),
		}
		floor := rapid.IntRange(1, building.Floors)
		var pairs []rtg.Pair
		for _, name := range drawNames(t, rapid.IntRange(0, 8).Draw(t, "pairCount")) {
			pairs = append(pairs, newPair(name, floor.Draw(t, "generator"), floor.Draw(t, "chip")))
		}
		original, err := rtg.New(pairs, floor.Draw(t, "elevator"))
		if err != nil {
			t.Fatal(err)
		}
		original, _ = original.In(building)

		for _, p := range []rtg.Puzzle{original, original.PartTwo()} {
			encoded, err := json.Marshal(p)
			if err != nil {
				t.Fatal(err)
			}
			var decoded rtg.Puzzle
			if err := json.Unmarshal(encoded, &decoded); err != nil {
				t.Fatal(err)
			}
			if !decoded.Equal(p) || decoded.Building() != building || !slices.Equal(decoded.Pairs(), p.Pairs()) {
				t.Fatalf("%s decodes to\n%s", encoded, decoded)
			}
		}
	})
}

func TestUnmarshalRejectsInvalidPuzzles(t *testing.T) {
	const valid = `{"building":{"floors":3,"capacity":2},"elevator":1,` +
		`"pairs":[{"element":"tin","generator":1,"chip":3}]}`
	for _, edit := range []struct{ old, new string }{
		{valid, `{}`},
		{valid, `"F1 HG HM"`},
		{valid, `{"building":{"floors":3,"capacity":2},"elevator":1}`},
		{`,"capacity":2`, ``},
		{`"elevator":1,`, ``},
		{`,"chip":3`, ``},
		{`"floors":3`, `"floors":2`},
		{`"capacity":2`, `"capacity":9`},
		{`"elevator":1`, `"elevator":1,"part":2`},
		{`"elevator":1`, `"elevator":1,"elevator":2`},
		{`"tin"`, `"heavy water"`},
	} {
		text := strings.Replace(valid, edit.old, edit.new, 1)
		p := loadWorkedExample(t)
		if err := json.Unmarshal([]byte(text), &p); !errors.Is(err, rtg.ErrBadInput) || !p.Equal(loadWorkedExample(t)) {
			t.Errorf("%s: error is %v; expected ErrBadInput and an unchanged puzzle", text, err)
		}
	}
	if err := json.Unmarshal([]byte(valid), new(rtg.Puzzle)); err != nil {
		t.Error(err)
	}
}
