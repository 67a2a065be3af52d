package syntax

import (
	"bytes"

	"github.com/rtg/rtg/internal/engine/state"
)

// markerCharacters are those with which a solver's output points to one row of a diagram.
const markerCharacters = "*<>@^→←►◄▶◀"

// checkRowMarker rejects a diagram that has no elevator, but a marker such as ">" or "*" on exactly one
// row above the first. The scanner ignores such punctuation, which would leave the elevator on the first floor.
func (c *classifier) checkRowMarker() *Error {
	if !c.isDiagram || len(c.statements) > state.MaxFloors {
		return nil
	}
	var markedRows []*sentence
	for _, s := range c.statements {
		if s.locatesElevator() {
			return nil
		}
		if hasRowMarker(findLineText(c.text, s.line)) {
			markedRows = append(markedRows, s)
		}
	}
	if len(markedRows) != 1 || len(c.statements) == 1 || int(markedRows[0].label.value) == c.firstFloor {
		return nil
	}
	row := markedRows[0]
	return newError(row.line,
		"the marker on this row may or may not be the elevator: %s; replace it with E, or remove it",
		quoteLine(c.text, &row.label))
}

// hasRowMarker reports whether line has one of markerCharacters before any comment, parentheses or remark.
func hasRowMarker(line []byte) bool {
	if index := bytes.IndexAny(line, "#/("); index >= 0 {
		line = bytes.TrimSuffix(line[:index], []byte("*")) // "*/" ends a comment
	}
	for _, arrow := range []string{"<-", "←"} {
		if before, remark, _ := bytes.Cut(line, []byte(arrow)); containsWord(remark) {
			line = before
		}
	}
	return bytes.ContainsAny(line, markerCharacters)
}
