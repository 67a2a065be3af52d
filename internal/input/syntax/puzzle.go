// Package syntax parses puzzles and plans as people save and type them.
//
// It rejects by default. Inside a list or a move, every word must be known. Any other sentence is a
// note, and a note that mentions something that could change the result is an error, whatever it means.
//
// A text goes through five stages, each of which takes the output of the one before:
//
//	            shared                puzzle                 plan
//	lines       source.go, lines.go   comments.go            plan_comments.go
//	scanner     words.go, tokens.go,
//	            scanner.go
//	parser      phrases.go, list.go,  parser.go, prose.go,   moves.go, json.go,
//	            sentences.go          continuation.go        pending.go
//	classifier                        classify.go, rule_*.go plan_classify.go
//	                                  outline.go, mentions.go,
//	                                  abbreviations.go,
//	                                  row_marker.go
//	checks                            checks.go              positions.go
//
// readByGrammar runs the stages for a puzzle, and planReader.readPlan for a plan.
// classifier.classify decides what a sentence of a puzzle is, and planReader.classify does so for a plan.
// The fast paths, downloaded.go and *printed.go, match the wording in which puzzles are downloaded and plans
// are printed, and leave everything else to the stages. docs/input.md describes the forms for users.
package syntax

import (
	"bytes"
	"math/bits"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
	"github.com/rtg/rtg/internal/textutil"
)

// The limits of a puzzle's text, in bytes.
const (
	MaxInput = 256 << 20
	MaxName  = 64
)

// A Puzzle is the result of parsing a text. Floors count from 0.
type Puzzle struct {
	*element.Roster
	Elevator       int
	Described      uint16          // bit f is set if the text describes floor f
	Interpretation *Interpretation // nil if every field would be zero
}

// Height returns the number of floors that the text needs.
func (p *Puzzle) Height() int { return max(bits.Len16(p.Described), p.Elevator+1) }

// An Interpretation has the assumptions about a text that are reported to its author as notes.
type Interpretation struct {
	FromZero     bool  // it has a floor 0, which is the first
	FromComments bool  // it has text outside its comments, but only the comments list items
	CommentedOut []int // the lines with text that would have counted without its comment marker
}

// ReadPuzzle reads UTF-8 text, and keeps no reference to it. A note may mention the floors
// and the capacity of requested, whose fields are 0 where the caller has chosen none.
func ReadPuzzle(text []byte, requested state.Building) (Puzzle, *Error) {
	if len(text) > MaxInput {
		return Puzzle{}, newError(0, "the input exceeds the limit of %d MiB", MaxInput>>20)
	}
	if p, ok := matchDownloaded(text); ok {
		return p, nil
	}
	return readByGrammar(textutil.StripEscapes(text), requested)
}

func readByGrammar(text []byte, requested state.Building) (Puzzle, *Error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return Puzzle{}, newError(0, "the input is empty")
	}
	d, err := parseDocument(text)
	if err != nil {
		return Puzzle{}, err
	}
	if isPuzzleDescription(text, d.sentences) {
		return Puzzle{}, newError(0, "this is the puzzle's description with its worked example; "+
			"your input is a separate download, of four lines")
	}

	o := newOutline(d.sentences)
	c := classifier{outline: o, text: text, marker: d.marker, requested: requested}
	c.collectMentionedKinds(d.sentences)
	for _, s := range d.sentences {
		if role, err := c.classify(s); role == errorRole {
			err.Building = c.suggestBuilding(s, err)
			return Puzzle{}, err
		}
	}

	if err := c.checkRowMarker(); err != nil {
		return Puzzle{}, err
	}
	p, err := checkStatements(d, o)
	if err != nil {
		return Puzzle{}, err
	}
	p.Interpretation = collectInterpretation(d, o)
	return p, nil
}

func collectInterpretation(d *document, o *outline) *Interpretation {
	i := Interpretation{
		FromZero:     o.firstFloor == 0,
		FromComments: d.marker != 0 && d.hasOtherText,
		CommentedOut: findCommentedOutLines(d, o),
	}
	if i.FromZero || i.FromComments || len(i.CommentedOut) > 0 {
		return &i
	}
	return nil
}

// isPuzzleDescription reports whether text has the puzzle's title, its worked example, and
// prose about the example's items.
func isPuzzleDescription(text []byte, sentences []*sentence) bool {
	exampleSizes := []int{2, 1, 1}
	var listSizes []int
	for _, s := range sentences {
		if s.hasWords() && len(listSizes) < len(exampleSizes) {
			listSizes = append(listSizes, len(s.items))
		}
	}
	if !slices.Equal(listSizes, exampleSizes) {
		return false
	}
	lower := bytes.ToLower(text)
	hasTitle := bytes.Contains(lower, []byte("--- day 11")) || bytes.Contains(lower, []byte("radioisotope"))
	const exampleChipCount = 2
	return hasTitle && bytes.Count(lower, []byte("compatible microchip")) > exampleChipCount
}
