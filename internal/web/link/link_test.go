package link

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

const fullLink = "v=2&part=2&elevator=2&pairs=n%C3%A9on:22,argon2:13&moves=1Aa2Cc1c&other=3a&watch=12&debug=1&end"

var fullGame = Game{
	Pairs:    []rtg.Pair{{Element: "néon", Generator: 2, Chip: 2}, {Element: "argon2", Generator: 1, Chip: 3}},
	Elevator: 2,
	Part:     2,
	Moves:    []Move{{1, []int{0, 1}}, {2, []int{4, 5}}, {1, []int{5}}},
	Other:    []Move{{3, []int{1}}},
	Watch:    new(12),
	Debug:    true,
}

// Users store links like fullLink. It must open the same game in every release.
func TestVersion2(t *testing.T) {
	if got, note, err := Parse(fullLink); !reflect.DeepEqual(got, fullGame) || note != "" || err != nil {
		t.Errorf("Parse = %+v, %q, %v; expected %+v", got, note, err, fullGame)
	}
}

func TestEveryTruncationIsDetected(t *testing.T) {
	equalMoves := func(a, b Move) bool { return reflect.DeepEqual(a, b) }
	for end := 1; end < len(fullLink); end++ {
		for _, suffix := range []string{"", ").", "%E2%80%A6"} {
			text := fullLink[:end] + suffix
			g, note, err := Parse(text)
			if err != nil {
				if !strings.Contains(err.Error(), "truncated") || strings.Contains(text, "13&") {
					t.Errorf("%s: %v", text, err)
				}
				continue
			}
			hasPuzzle := slices.Equal(g.Pairs, fullGame.Pairs) && g.Part == 2 && g.Elevator == 2
			hasMovePrefix := slices.EqualFunc(g.Moves, fullGame.Moves[:len(g.Moves)], equalMoves)
			if !strings.Contains(note, "truncated") || !hasPuzzle || !hasMovePrefix {
				t.Errorf("%s parses as %+v, %q; expected a prefix of fullGame and a truncation note", text, g, note)
			}
		}
	}
}

func TestTruncatedVersion1(t *testing.T) {
	const start = "v=1&pairs=argon:11"
	for _, text := range []string{
		"v=1", "v=1&pai", "v=1&pairs=", "v=1&pairs=arg", "v=1&pairs=argon:", "v=1&pairs=argon:1", "v=1&pairs=n%C",
		start + ",", start + "&", start + "&mov", start + "&moves=", start + "&moves=2a3", start + "&part=",
	} {
		_, note, err := Parse(text)
		if err != nil {
			note = err.Error()
		}
		if !strings.Contains(note, "truncated") {
			t.Errorf("%s: note = %q; expected a truncation note", text, note)
		}
	}
}

func TestTrailingPunctuationIsIgnored(t *testing.T) {
	for _, text := range []string{fullLink, "v=1&pairs=a:11", "v=1&pairs=a:11&moves=2a", "v=1&pairs=a:11&watch=3"} {
		expected, _, _ := Parse(text)
		for _, suffix := range []string{".", ")", ").", ";", "!", "?", "]", "*", "%22", "%3E", "%E2%80%9D.", "%20"} {
			if got, note, err := Parse(text + suffix); !reflect.DeepEqual(got, expected) || note != "" || err != nil {
				t.Errorf("%s parses as %+v, %q, %v; expected %+v", text+suffix, got, note, err, expected)
			}
		}
	}
}

func TestInvalidLinks(t *testing.T) {
	for text, expected := range map[string]string{
		"top":                             "not a link",
		"...":                             "not a link",
		"v=3&pairs=a:11&end":              "newer page",
		"v=2&end":                         `"pairs="`,
		"v=2&pairs=argon:15&end":          `"pairs="`,
		"v=1&pairs=argon:11&elevator=5":   `"elevator="`,
		"v=1&pairs=argon:11&part=3":       `"part="`,
		"v=1&pairs=argon:11&watch=-1":     `"watch="`,
		"v=1&pairs=argon:11&moves=2A.3A":  `"moves="`,
		"v=2&pairs=argon:11&other=5A&end": `"other="`,
	} {
		if _, _, err := Parse(text); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%s: the error is %v, expected %q in it", text, err, expected)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(fullLink)
	f.Add("v=1&pairs=a:11,b:23&moves=2a3")
	f.Fuzz(func(t *testing.T, text string) {
		g, _, err := Parse(text)
		if err != nil {
			return
		}
		floors := []int{g.Elevator}
		for _, pair := range g.Pairs {
			floors = append(floors, pair.Generator, pair.Chip)
		}
		for _, m := range slices.Concat(g.Moves, g.Other) {
			floors = append(floors, m.To)
		}
		if slices.Min(floors) < 1 || slices.Max(floors) > len(floorDigits) || g.Part < 1 || g.Part > 2 {
			t.Errorf("Parse(%q) = %+v; expected floors from 1 to 4, and part 1 or 2", text, g)
		}
	})
}
