package syntax

import (
	"cmp"
	"fmt"

	"github.com/rtg/rtg/internal/engine/state"
)

// checkCapacity rejects a note that gives the elevator another capacity.
func (c *classifier) checkCapacity(s *sentence) *Error {
	if s.isComment {
		return nil
	}
	tokens := s.getTokens()
	context := newCapacityContext(tokens)
	var largest, relative *token
	for i := range tokens {
		t, _, next := getNeighborhood(tokens, i)
		switch {
		case context.isRelativeCapacity(i):
			relative = t
		case !context.isCapacity(i):
		case next.is(additionWord | pairWord): // "two more items", "two pairs"
			return c.newNoteError(s, t, "this mentions another capacity", "")
		case largest == nil, t.value > largest.value: // "one or two items"
			largest = t
		}
	}
	switch {
	case largest != nil:
		return c.compareCapacity(s, largest)
	case relative != nil:
		return c.newNoteError(s, relative, "this mentions another capacity", "")
	}
	return nil
}

func (c *classifier) compareCapacity(s *sentence, number *token) *Error {
	capacity, actual := int(number.value), cmp.Or(c.requested.Capacity, state.Classic.Capacity)
	if capacity == actual || capacity == state.Classic.Capacity {
		return nil
	}
	cause := fmt.Sprintf("this mentions a capacity of %s, but the elevator takes %d items",
		describeNumber(number), actual)
	err := c.newNoteError(s, number, cause, "")
	if state.Classic.Capacity < capacity && capacity <= state.MaxCapacity {
		err.Building.Capacity = capacity
	}
	return err
}

// A capacityContext has the properties of a whole note that decide whether a number in it is a capacity.
type capacityContext struct {
	tokens          []token
	isSourceCode    bool
	hasSubject      bool // it has "elevator" or "capacity"
	hasCapacityWord bool
}

func newCapacityContext(tokens []token) capacityContext {
	context := capacityContext{tokens: tokens, isSourceCode: isSourceCode(tokens)}
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.isWord("capacity", "cap", "load"), t.isTypoOf("capacity"):
			context.hasSubject, context.hasCapacityWord = true, true
		case t.is(capacityWord):
			context.hasCapacityWord = true
		case isElevatorMention(t):
			context.hasSubject = true
		}
	}
	return context
}

// isCapacity reports whether the token at index is a capacity, as in "capacity: 3",
// "the elevator holds three" or "carry 3 items".
func (c *capacityContext) isCapacity(index int) bool {
	t, previous, next := getNeighborhood(c.tokens, index)
	switch {
	case !t.is(anyNumber | ordinalWord), previous.isWord("least"), t.isBullet():
		return false
	case next.is(itemUnit|pluralNoun) && !t.after.has(clauseBreak):
		return c.isCapacityInItems(index, next)
	case c.isItemLimit(index):
		return true
	case t.is(ordinalWord), !c.hasCapacityWord, t.before.has(operator):
		return false
	case previous.is(capacityWord) && t.before.has(colon|equals):
	case c.isSourceCode, t.value > state.MaxFloors:
		return false
	case previous.is(onWord | stepUnit), next.is(stepUnit | floorWord | floorsWord):
		return false
	}
	return c.hasSubject || previous.isWord("carry", "carries")
}

// maxCapacityDistance is the distance in tokens between the number and the capacity word of "carry up to 3".
const maxCapacityDistance = 3

// isItemLimit reports whether the token at index is the value of a key such as "max items" or "items per trip".
func (c *capacityContext) isItemLimit(index int) bool {
	number := &c.tokens[index]
	if !number.before.has(colon|equals) || number.value > state.MaxCapacity {
		return false
	}
	key := c.tokens[max(index-maxCapacityDistance, 0):index]
	return containsClass(key, itemUnit) && containsClass(key, capacityWord)
}

// isCapacityInItems reports whether the number of items at index is about the elevator.
func (c *capacityContext) isCapacityInItems(index int, unit *token) bool {
	switch {
	case unit.is(pairWord):
		return c.hasSubject && c.hasCapacityWord
	case c.hasSubject:
		return true
	case int(c.tokens[index].value) <= state.Classic.Capacity: // "take one item down" is a move
		return false
	}
	// "Carry up to 3 items" and "3 items at a time", but not "it takes 27 steps to move 8 items".
	start, end := max(index-maxCapacityDistance, 0), min(index+2+maxCapacityDistance, len(c.tokens))
	return containsClass(c.tokens[start:end], capacityWord)
}

// isRelativeCapacity reports whether the token at index changes the capacity without a number:
// "a bigger elevator", "it holds more", "no limit".
func (c *capacityContext) isRelativeCapacity(index int) bool {
	switch t, previous, _ := getNeighborhood(c.tokens, index); {
	case !c.hasSubject, c.isSourceCode:
		return false
	case t.isWord("limit"):
		return previous.isWord("no")
	case t.is(additionWord | countWord):
		return c.hasCapacityWord
	default:
		return t.is(sizeWord)
	}
}

func describeNumber(t *token) string {
	if t.value >= largeValue {
		return quoteWord(t.text)
	}
	return fmt.Sprint(t.value)
}
