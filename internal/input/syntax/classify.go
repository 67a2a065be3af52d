package syntax

import (
	"github.com/rtg/rtg/internal/engine/state"
)

// A role is the result of classifying a sentence.
type role uint8

const (
	statementRole role = iota // it describes a floor or the elevator
	noteRole                  // it cannot change the puzzle
	errorRole
)

// A classifier is the fourth stage for a puzzle. It classifies a note by what it mentions, never by what it means.
type classifier struct {
	*outline
	text      []byte         // for quoting a line
	marker    byte           // of the comments that were read as the puzzle, or 0
	requested state.Building // the caller's choices; 0 where there is none

	mentionedKinds map[string]kindSet // for each name, the kinds of item that the notes mention
}

// classify decides what a sentence is. It returns an error exactly if the role is errorRole.
func (c *classifier) classify(s *sentence) (role, *Error) {
	if c.isStatement(s) {
		if err := c.checkFloorNumber(s); err != nil {
			return errorRole, err
		}
		return statementRole, nil
	}

	// Any other sentence is a note, unless it breaks one of these rules.
	for _, check := range [...]func(*sentence) *Error{
		c.checkLabel,    // it starts like a floor's description
		c.checkFloors,   // it mentions a floor outside the building, or another number of floors
		c.checkCapacity, // it gives the elevator another capacity
		c.checkItems,    // it mentions an item that no floor lists
		c.checkElevator, // it mentions the elevator and a floor other than its start
	} {
		if err := check(s); err != nil {
			return errorRole, err
		}
	}
	return noteRole, nil
}

// suggestBuilding returns the building in which a rejected sentence would be a note, or the zero Building.
func (c *classifier) suggestBuilding(s *sentence, err *Error) state.Building {
	candidate := *c
	var suggested state.Building
	for range 2 { // a sentence may mention both the floors and the capacity
		if err.Building.Floors != 0 {
			suggested.Floors, candidate.requested.Floors = err.Building.Floors, err.Building.Floors
		}
		if err.Building.Capacity != 0 {
			suggested.Capacity, candidate.requested.Capacity = err.Building.Capacity, err.Building.Capacity
		}
		if _, err = candidate.classify(s); err == nil {
			return suggested
		}
	}
	return state.Building{}
}

func (c *classifier) checkFloorNumber(s *sentence) *Error {
	label := &s.label
	isOrdinalElevator := s.form == elevatorForm && label.getLabelStyle() == ordinalWord
	switch {
	case int(label.value)-c.firstFloor >= state.MaxFloors:
		return newFloorError(label.line, describeToken(label))
	case isOrdinalElevator && c.firstFloor == 0:
		return newError(s.line, "this may or may not be where the elevator starts, since the floors count from 0; "+
			`write its floor as a number, as in "Elevator: %d"`, label.value)
	}
	return nil
}

// newNoteError rejects a note because of what it mentions at token t. The fix, for a
// sentence that is meant to count, may be empty.
func (c *classifier) newNoteError(s *sentence, t *token, cause, fix string) *Error {
	marker := "# "
	if c.marker == '#' { // one marker does not comment a line out
		marker = "# # "
	}
	advice := "move it to a line that starts with"
	if s.form == floorForm || isWholeLine(s.tokens) {
		advice = "start the line with"
	}
	if fix != "" {
		fix += "; "
	}
	return newError(int(t.line), "%s: %s; %sif it is a note, %s %q", cause, quoteLine(c.text, t), fix, advice, marker)
}

func isWholeLine(tokens []token) bool {
	first, last := &tokens[0], &tokens[len(tokens)-1]
	return first.line == last.line && (first.before & last.after).has(lineBreak)
}

// isSourceCode reports whether a note has the punctuation of source code. Its numbers are then operands,
// unless they are assigned to the floors, the capacity or the elevator.
func isSourceCode(tokens []token) bool {
	for i := range tokens {
		if t := &tokens[i]; t.is(identifier) || (t.before | t.after).has(underscore|operator|equals) {
			return true
		}
	}
	return false
}

// isBareNumber reports whether tokens[index] is a number that neither counts something, as in "7 tries"
// or "step 7", nor is a bullet.
func isBareNumber(tokens []token, index int) bool {
	t, previous, next := getNeighborhood(tokens, index)
	startsLine := index == 0 && t.before.has(lineBreak)
	switch {
	case !t.is(anyNumber | ordinalWord):
		return false
	case previous.is(stepUnit) && t.before == 0:
		return false
	case startsLine && t.is(numeral) && t.after.has(period|rightParen|colon):
		return false
	case t.after.has(clauseBreak | colon | dash):
		return true
	}
	return next.is(endOfInput | functionWord | floorWord | floorsWord | heightWord | stateWord | anyNumber)
}
