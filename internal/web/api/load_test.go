package api

import (
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
)

var emptyRequest = struct{}{}

func TestReadDecodesUTF8AndUTF16(t *testing.T) {
	text, err := os.ReadFile("../../../examples/two-pairs.txt")
	if err != nil {
		t.Fatal(err)
	}
	expected, _, _ := buildStart(newWorkedExample())
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	for _, file := range [][]byte{text, utf16} {
		got := sendRequest[LoadedGame](t, "read", emptyRequest, string(file)).Game
		if !slices.Equal(got.Pairs, expected.Pairs()) || got.Elevator != 1 {
			t.Errorf("%.20q parses as %+v; expected the worked example", file, got)
		}
	}
}

func TestReadReturnsParseError(t *testing.T) {
	const text = "Floor 1: argon generator\nFloor 2: argn microchip"
	_, err := rtg.Parse([]byte(text))
	got := sendRequest[puzzleErrorResponse](t, "read", emptyRequest, text)
	expected := puzzleErrorResponse{Error: err.Error(), Line: 2, Text: text}
	if got != expected {
		t.Errorf("got %+v, expected %+v", got, expected)
	}
}

func TestNotesMatchCommand(t *testing.T) {
	for _, text := range []string{
		"Floor 1: argon generator\nFloor 2: argon microchip",
		"Floor 1: elerium generator, elerium microchip, dilithium generator, dilithium microchip",
	} {
		p, _ := rtg.Parse([]byte(text))
		got := sendRequest[LoadedGame](t, "read", emptyRequest, text).Notes
		expected := loader.Notes(p, loader.NoteOptions{PartTwo: true})
		if !slices.Equal(got, expected) || len(got) == 0 {
			t.Errorf("%q: the notes are %q, expected %q", text, got, expected)
		}
	}
}

func TestReadRejectsUnsupportedFiles(t *testing.T) {
	const pngHeader = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
	formatLayout := func(layout string) string {
		p, _ := rtg.ParseLayout(layout)
		return p.String()
	}
	for _, c := range []struct {
		file, expected string
		returnsText    bool
	}{
		{formatLayout("1:1x25"), `24 pairs, and this puzzle has 25; "rtg plan"`, true},
		{formatLayout("1:1 5:5"), `4 floors, and this puzzle has 5; "rtg plan"`, true},
		{strings.Repeat(" ", maxTextBytes+1), `1 MiB for a puzzle; "rtg plan"`, false},
		{pngHeader, "this is not text", false},
		{pngHeader + strings.Repeat("x", maxTextBytes), "this is not text", false},
	} {
		got := sendRequest[puzzleErrorResponse](t, "read", emptyRequest, c.file)
		if !strings.Contains(got.Error, c.expected) || (got.Text != "") != c.returnsText {
			t.Errorf("%.20q: got error %q and %d bytes of text; expected %q, returnsText = %t",
				c.file, got.Error, len(got.Text), c.expected, c.returnsText)
		}
	}
}

func TestExamplesAreSolvable(t *testing.T) {
	examples := sendRequest[[]example](t, "examples", emptyRequest)
	if len(examples) == 0 {
		t.Fatal("there are no examples")
	}
	for _, e := range examples {
		if b := openBoard(t, e.Game); b.Start.Distance == nil {
			t.Errorf("%s: board = %+v; expected a solvable puzzle", e.Title, b)
		}
	}
}
