package api

import (
	"bytes"
	"encoding/json/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

// The first release wrote these links, and the file records how it opened them. Never change or delete a line.
func TestLinksOfVersion1(t *testing.T) {
	type openedLink struct {
		Link            string
		Elements, Moves []string
		Floors          []int
		Elevator, Part  int
		Watch           *int
	}
	lines, err := os.ReadFile("testdata/links-v1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(lines) {
		var expected openedLink
		if err := json.Unmarshal(line, &expected, json.MatchCaseInsensitiveNames(true)); err != nil {
			t.Fatal(err)
		}
		g, b, warnings := openLink(t, expected.Link)
		got := openedLink{
			Link: expected.Link, Elements: []string{}, Moves: getMoveTexts(b.Steps), Floors: b.Start.Floors,
			Elevator: b.Start.Elevator, Part: g.Part, Watch: g.Watch,
		}
		for _, n := range b.Names {
			got.Elements = append(got.Elements, n.Element)
		}
		// The link of an empty building equals a link truncated after "pairs=".
		if !reflect.DeepEqual(got, expected) || warnings != "" && len(expected.Elements) > 0 {
			t.Errorf("got %+v\nexpected %+v\nwarnings: %s", got, expected, warnings)
		}
	}
}

func TestInvalidLinkOpensDefaultGame(t *testing.T) {
	var tooManyPairs strings.Builder
	for letter := 'a'; letter <= 'y'; letter++ {
		tooManyPairs.WriteString("x" + string(letter) + ":11,")
	}
	for text, expected := range map[string]string{
		"top":                         "not a link",
		"v=2&pairs=argon:11,ne":       "truncated",
		"v=1&pairs=argon:11,argon:22": "invalid puzzle",
		"v=1&pairs=%3Cb%3Eargon:11":   "invalid puzzle",
		"v=2&part=2&pairs=" + tooManyPairs.String() + "&end": "up to 24 pairs",
	} {
		_, b, warnings := openLink(t, text)
		if !strings.Contains(warnings, expected) || b.Names[0].Element != "hydrogen" {
			t.Errorf("%s opens %v with the notes %q, expected %q in them", text, b.Names, warnings, expected)
		}
	}
}

func TestLinkOpensLegalPrefixOfMoves(t *testing.T) {
	for _, c := range []struct {
		moves string
		steps int
		note  string
	}{
		{"2a3Aa2", 2, "truncated"},
		{"2a3A", 1, "truncated"},
		{"2a3a4a&end", 1, "move 2, which is illegal: the hydrogen microchip is fried"},
		{"2a3Z&end", 1, "only 4 items"},
		{strings.Repeat("2a1a", 10*maxMoves) + "&end", maxMoves, "limit of 5000 moves"},
	} {
		_, b, warnings := openLink(t, exampleLink+"&moves="+c.moves)
		if len(b.Steps) != c.steps || !strings.Contains(warnings, c.note) {
			t.Errorf("%.20s: %d steps and %q, expected %d and %q", c.moves, len(b.Steps), warnings, c.steps, c.note)
		}
	}
}

func TestOpenReplaysBothParts(t *testing.T) {
	loaded := sendRequest[LoadedGame](t, "resolve-link",
		resolveLinkRequest{"v=2&part=2&pairs=argon:11&moves=2b&other=2Aa3Aa1A&end"})
	opened := sendRequest[openResponse](t, "open", loaded.Game)
	if len(opened.Boards[0].Steps) != 2 || len(opened.Boards[1].Steps) != 1 {
		t.Errorf("boards = %+v; expected 2 steps in part 1, and 1 in part 2", opened.Boards)
	}
	if len(opened.LinkWarnings) != 1 || !strings.Contains(opened.LinkWarnings[0], "part 1 stops before move 3") {
		t.Errorf("warnings = %q; expected one on move 3 of part 1", opened.LinkWarnings)
	}
}

// A link holds only the names and floors, so those must determine every puzzle that the page parses.
func FuzzLinkFieldsDeterminePuzzle(f *testing.F) {
	f.Add("F4 .\nF3 . AG IG\nF2 E AM IM\nF1 .")
	f.Add("F2 E 1G 1M 2G\nF1 . 2M")
	f.Add("Floor 1: Ünobtainium generator, 水素 generator, ünobtainium chip. Floor 3: 水素 microchip.")
	f.Fuzz(func(t *testing.T, text string) {
		loaded, err := ParsePuzzle([]byte(text))
		if err != nil {
			t.Skip()
		}
		expected, _ := rtg.Parse([]byte(text))
		for i := range loaded.Game.Pairs {
			loaded.Game.Pairs[i].Symbol = ""
		}
		got, _, err := buildStart(loaded.Game)
		if err != nil || !slices.Equal(got.Pairs(), expected.Pairs()) || got.Elevator() != expected.Elevator() {
			t.Errorf("the game starts at %v (%v), expected %v", got.Pairs(), err, expected.Pairs())
		}
	})
}
