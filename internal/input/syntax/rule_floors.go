package syntax

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

// getRequestedTop returns the number of the top floor, as written, in the caller's building.
func (c *classifier) getRequestedTop() int {
	return max(c.topFloor, c.firstFloor+c.requested.Floors-1)
}

// checkFloors rejects a note that mentions a floor outside the building, or another number of floors.
func (c *classifier) checkFloors(s *sentence) *Error {
	if s.isComment || s.label.is(heading) {
		return nil
	}
	tokens := s.getTokens()
	context := newFloorContext(tokens)
	var highest *token
	for i := range tokens {
		t := &tokens[i]
		switch {
		case context.isFloorCount(i):
			if count := int(t.value); !c.matchesFloorCount(count) {
				return c.newFloorCountError(s, t, count, "this mentions another number of floors")
			}
		case context.isGoalValue(i):
			if count := int(t.value) - c.firstFloor + 1; !c.matchesFloorCount(count) {
				return c.newFloorCountError(s, t, count, "this mentions "+describeFloor(t)+" as the top floor")
			}
		case context.isFloorNumber(i) && int(t.value) > c.getRequestedTop():
			if highest == nil || t.value > highest.value {
				highest = t
			}
		case t.is(floorLabel) && int(t.value) < c.firstFloor:
			if !context.countsFromZero && !c.isDiagramRow(s) {
				return c.newNoteError(s, t, "this mentions floor 0, but the floors count from 1", "")
			}
		case t.is(outerFloorWord), c.changesFloorCount(&context, i):
			return c.newNoteError(s, t, "this may add or remove a floor", "")
		}
	}
	if highest == nil {
		return nil
	}
	count := int(highest.value) - c.firstFloor + 1
	return c.newFloorCountError(s, highest, count, "this mentions "+describeFloor(highest))
}

func (c *classifier) matchesFloorCount(count int) bool {
	return count == c.getFloorCount() || count == c.requested.Floors
}

func (c *classifier) newFloorCountError(s *sentence, t *token, count int, mention string) *Error {
	cause := fmt.Sprintf("%s, but the building has %d floors", mention, cmp.Or(c.requested.Floors, c.getFloorCount()))
	err := c.newNoteError(s, t, cause, "")
	highestUsed := c.elevatorFloor
	for _, statement := range c.statements {
		if len(statement.items) > 0 {
			highestUsed = max(highestUsed, int(statement.label.value))
		}
	}
	if max(highestUsed-c.firstFloor+1, 2) <= count && count <= state.MaxFloors {
		err.Building.Floors = count
	}
	return err
}

// A floorContext has the properties of a whole note that decide whether a number in it refers to floors.
type floorContext struct {
	tokens         []token
	isSourceCode   bool
	countsFromZero bool // in source code and for the elevator, floor 0 is the lowest floor
	hasFloorWord   bool
	hasLocation    bool
	hasEmptyMarker bool
}

func newFloorContext(tokens []token) floorContext {
	isCode := isSourceCode(tokens)
	isFloorWord := func(t token) bool { return t.is(floorPhrase|floorsWord|heightWord) || t.mayBeFloorWord() }
	return floorContext{
		tokens:         tokens,
		isSourceCode:   isCode,
		countsFromZero: isCode || containsClass(tokens, elevatorWord),
		hasFloorWord:   slices.ContainsFunc(tokens, isFloorWord),
		hasLocation:    containsClass(tokens, locationWord),
		hasEmptyMarker: containsClass(tokens, nothingWord),
	}
}

// isFloorCount reports whether the token at index is a number of floors: "5 floors", "five-storey",
// "Floors: 5", "the floor count is 5".
func (f *floorContext) isFloorCount(index int) bool {
	t, previous, next := getNeighborhood(f.tokens, index)
	switch {
	case !t.is(anyNumber), t.before.has(operator):
		return false
	case next.is(floorsWord|floorWord|heightWord) && !t.after.has(clauseBreak|colon|equals):
		isOperand := f.isSourceCode && !next.is(floorsWord)
		return t.value != 1 && !isOperand // not "one floor at a time"
	case previous.is(copula):
		return f.namesFloorCount(getToken(f.tokens, index-2))
	case t.before.has(colon | equals):
		return f.namesFloorCount(previous)
	case f.isSourceCode:
		return false
	}
	return next.is(endOfInput) && f.namesFloorCount(previous)
}

// isGoalValue reports whether the token at index is the floor of "Goal: floor 3" or "the target is floor 3".
func (f *floorContext) isGoalValue(index int) bool {
	t, previous, next := getNeighborhood(f.tokens, index)
	if f.isSourceCode || !t.is(floorLabel) || !next.is(endOfInput) {
		return false
	}
	if previous.is(copula) {
		previous = getToken(f.tokens, index-2)
	}
	return previous.isWord("goal", "target") && t.value > 0
}

// namesFloorCount reports whether t is "floors", "height", or the "count" of "floor count".
func (f *floorContext) namesFloorCount(t *token) bool {
	if t.is(countWord) {
		return f.hasFloorWord
	}
	return t.is(floorsWord) || t.isWord("height")
}

// isFloorNumber reports whether the token at index is a floor's number: "floor 5", "F5",
// "floors 5 and 6", "the fifth is empty".
func (f *floorContext) isFloorNumber(index int) bool {
	t, previous, next := getNeighborhood(f.tokens, index)
	endsInNothing := index == len(f.tokens)-2 && next.is(nothingWord)
	switch {
	case t.is(rowLabel):
		return t.value <= state.MaxFloors // unlike the type "f32" and the key "F12"
	case t.is(floorPhrase):
		return true
	case endsInNothing && t.after.has(colon): // "L5: empty"
		return t.value <= state.MaxFloors
	case t.is(ordinalWord):
		return f.isFloorOrdinal(index)
	case !t.is(anyNumber):
		return false
	case previous.is(floorsWord) && t.before == 0:
		return true
	case f.isSourceCode, t.value > state.MaxFloors:
		return false
	}
	return f.hasFloorWord && isBareNumber(f.tokens, index)
}

func (f *floorContext) isFloorOrdinal(index int) bool {
	switch t, _, next := getNeighborhood(f.tokens, index); {
	case next.mayBeFloorWord():
		return true
	case f.isSourceCode:
		return false
	case f.hasEmptyMarker:
		return true
	case !isBareNumber(f.tokens, index): // "my fifth try"
		return false
	default:
		return f.hasFloorWord || t.is(definite|indefinite)
	}
}

// changesFloorCount reports whether the token at index adds or removes a floor: "one more floor",
// "above the fourth floor", "no fourth floor".
func (c *classifier) changesFloorCount(f *floorContext, index int) bool {
	t, previous, next := getNeighborhood(f.tokens, index)
	switch {
	case f.isSourceCode:
		return false
	case t.is(floorLabel):
		return previous.isWord("above", "beyond", "over", "no") && int(t.value) == c.getRequestedTop()
	case !t.is(floorWord | floorsWord):
		return false
	case previous.is(determiner): // "each floor", "another floor"
		return previous.is(additionWord)
	case containsClass(f.tokens[max(index-2, 0):index], additionWord), next.isWord("above", "below", "more"):
		return true
	}
	isIndefinite := t.is(indefinite) || previous.is(indefinite)
	return isIndefinite && f.hasLocation // "an empty floor on top"
}

func describeFloor(t *token) string {
	if t.value >= largeValue {
		return "a floor out of range"
	}
	return fmt.Sprint("floor ", t.value)
}
