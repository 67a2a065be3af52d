// Package report holds the text of results, shared by the command and the page.
package report

import (
	"fmt"

	"github.com/rtg/rtg"
)

// A Block is one element of a report. It has a Heading, a Text or a Position.
type Block struct {
	Heading string
	Text    string // a paragraph, without line breaks
	Detail  bool   // it belongs to the Heading above

	Position *rtg.Puzzle
	Move     *rtg.Move // a move from the Position, legal or not, that the text refers to
	// ExamplePart is 1 or 2 if the Position is an example puzzle, to run a solver on in that part.
	ExamplePart int
}

// An Audience selects the variant of a report.
type Audience struct {
	AllowsSpoilers bool // the report may state the correct answer
	OnPage         bool // the report refers to the page's controls instead of the command's flags
}

// A writer collects blocks.
type writer struct {
	Audience
	blocks []Block
}

// chooseText returns page if the report is for the page, and command otherwise.
func (w *writer) chooseText(command, page string) string {
	if w.OnPage {
		return page
	}
	return command
}

func (w *writer) addHeading(format string, args ...any) {
	w.blocks = append(w.blocks, Block{Heading: fmt.Sprintf(format, args...)})
}

func (w *writer) addText(format string, args ...any) {
	w.blocks = append(w.blocks, Block{Text: fmt.Sprintf(format, args...)})
}

func (w *writer) addDetail(format string, args ...any) {
	w.blocks = append(w.blocks, Block{Text: fmt.Sprintf(format, args...), Detail: true})
}

func (w *writer) addPosition(p rtg.Puzzle, move *rtg.Move) {
	w.blocks = append(w.blocks, Block{Position: &p, Move: move})
}

// Mistake describes m.
func Mistake(m rtg.Mistake) []Block {
	var w writer
	w.addMistake(m, "")
	return w.blocks
}

// addMistake adds m's name and description. Its evidence, which may be empty, precedes m.Why.
func (w *writer) addMistake(m rtg.Mistake, evidence string) {
	w.addHeading("%s: %s.", m.Name, m.Rule)
	w.addDetail("%s%s", evidence, m.Why)
	w.addDetail("Look for: %s", m.LookFor)
}
