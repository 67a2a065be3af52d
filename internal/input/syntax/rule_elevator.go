package syntax

import (
	"fmt"
	"iter"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

// unknownFloor is the floor of a mention such as "upstairs".
const unknownFloor = -1

// checkElevator rejects a note that mentions the elevator and a floor other than its start,
// unless that clause is a condition or a goal.
func (c *classifier) checkElevator(s *sentence) *Error {
	tokens := s.getTokens()
	subject := findElevatorMention(tokens)
	if s.isAside() && containsOnly(tokens, startWord) { // "F2 BG <- start"
		subject = 0
	}
	if subject < 0 || c.isDiagramRow(s) {
		return nil
	}
	isAboutOwner := s.isAside() // an aside is about its floor, unless it names another
	if s.isComment {
		isAboutOwner = containsClass(tokens, copula|stateWord|startWord)
	}

	for clause := range splitClauses(s) {
		if clause.isCondition || clause.isGoal {
			isAboutOwner = false
		}
		if clause.isCondition || s.isComment {
			continue
		}
		for i := range clause.tokens {
			if clause.capacity.isCapacity(clause.offset + i) {
				isAboutOwner = false
			}
			floor, ok := c.findFloorMention(clause, i)
			if !ok {
				continue
			}
			isAboutOwner = false
			isStart := floor == c.elevatorFloor && !clause.isNegated
			if !isStart && !c.isGoalFloor(clause, i) {
				return c.newElevatorError(s, &clause.tokens[i], floor)
			}
		}
	}
	if floor := int(s.ownerLabel.value); isAboutOwner && floor != c.elevatorFloor {
		return c.newElevatorError(s, &tokens[subject], floor)
	}
	return nil
}

func (c *classifier) newElevatorError(s *sentence, t *token, floor int) *Error {
	if floor < c.firstFloor || floor > state.MaxFloors {
		floor = 3 // an example
	}
	advice := fmt.Sprintf(`to set its floor, write a line such as "Elevator: %d" instead`, floor)
	return c.newNoteError(s, t, "this may or may not be where the elevator starts", advice)
}

// isElevatorMention reports whether t is "elevator", a typo of it, an unknown word that starts with "elev",
// "E", or "e" as a key.
func isElevatorMention(t *token) bool {
	switch {
	case t.is(elevatorWord), t.isTypoOf("elevator"):
		return true
	case !t.is(letterE):
		return t.isUnknown() && equalFold(t.text[:min(len(t.text), len("elev"))], "elev")
	case t.is(lowercase):
		return t.after.has(colon)
	}
	return !t.after.has(operator) // "E.g."
}

// findElevatorMention returns the index of the first mention of the elevator or of the player in it, or -1.
func findElevatorMention(tokens []token) int {
	for i := range tokens {
		if isElevatorMention(&tokens[i]) || isPlayerMention(tokens, i) {
			return i
		}
	}
	return -1
}

// isPlayerMention reports whether tokens[index] refers to the player's location: "start on",
// "starting floor", "start:", "you are on".
func isPlayerMention(tokens []token, index int) bool {
	t, previous, next := getNeighborhood(tokens, index)
	switch {
	case t.after.has(comma):
		return false
	case t.is(pronoun) && next.is(copula|stateWord):
		location := getToken(tokens, index+2)
		return location.is(onWord) || location.isWord("here")
	case t.is(pronoun):
		return next.is(onWord) && !previous.isWord("for") // "for i in"
	case !t.is(startWord):
		return false
	case t.after.has(colon | equals):
		return true
	case next.is(floorPhrase):
		return next.getLabelStyle() == floorWord
	}
	return next.is(onWord|fromWord|floorWord|stateWord) || next.isWord("there")
}

// A noteClause is a part of a note between commas and conjunctions.
type noteClause struct {
	tokens   []token
	note     *sentence
	offset   int // in the note
	capacity *capacityContext

	subject           int // the index of the elevator's first mention, or -1
	firstVerb         int // the index of the first word that locates something, or -1
	isCondition       bool
	isGoal            bool
	namesGoal         bool // it has the word "goal" or "target"
	isNegated         bool
	mentionsAllItems  bool // it has "everything" or "all"
	hasBothDirections bool // it has "up" and "down"
	isExpression      bool // it is source code without a copula
}

func splitClauses(s *sentence) iter.Seq[*noteClause] {
	return func(yield func(*noteClause) bool) {
		tokens := s.getTokens()
		capacity := newCapacityContext(tokens)
		start := 0
		for end := 1; end <= len(tokens); end++ {
			next := getToken(tokens, end)
			endsClause := next.is(endOfInput|andWord|butWord) || next.before.has(comma|semicolon|period)
			if !endsClause {
				continue
			}
			clause := newNoteClause(tokens[start:end])
			clause.note, clause.offset, clause.capacity = s, start, &capacity
			clause.isExpression = capacity.isSourceCode && !slices.ContainsFunc(clause.tokens, isProseCopula)
			if !yield(clause) {
				return
			}
			start = end
		}
	}
}

// isProseCopula reports whether t is "is" or "are" outside an identifier such as "is_safe".
func isProseCopula(t token) bool { return t.is(copula) && !t.after.has(underscore) }

func newNoteClause(tokens []token) *noteClause {
	clause := &noteClause{
		tokens:            tokens,
		subject:           findElevatorMention(tokens),
		firstVerb:         indexClass(tokens, copula|startWord|stateWord),
		namesGoal:         containsWords(tokens, "goal", "target"),
		isNegated:         containsClass(tokens, negation),
		mentionsAllItems:  containsWords(tokens, "everything", "all"),
		hasBothDirections: containsClass(tokens, upWord) && containsClass(tokens, downWord),
	}
	if !containsClass(tokens, startWord) { // "the elevator must start on floor 2" is neither
		clause.isCondition, clause.isGoal = hasCondition(tokens), hasGoal(tokens)
	}
	return clause
}

// hasCondition reports whether the elevator is inside a condition: "if the elevator is on floor 2", but not
// "the elevator is on floor 2 when you arrive".
func hasCondition(clause []token) bool {
	index := indexClass(clause, conditionWord)
	if index < 0 || findElevatorMention(clause[:index]) >= 0 {
		return false
	}
	// In "when you arrive the elevator is on floor 2", the condition has ended before the elevator.
	condition := clause[index+1:]
	elevator := indexClass(condition, elevatorWord)
	return elevator <= 0 || !getToken(condition, elevator+1).is(copula)
}

func hasGoal(clause []token) bool {
	index := indexClass(clause, containsVerb)
	hasObligation := index >= 0 && getToken(clause, index+1).is(toWord) // "has to"
	return hasObligation || containsClass(clause, goalWord)
}

// isGoalFloor reports whether the token at index is the destination of a goal.
func (c *classifier) isGoalFloor(clause *noteClause, index int) bool {
	// "Get everything to floor 4" needs no word for a goal.
	isDestination := containsClass(clause.tokens[max(index-2, 0):index], toWord)
	isAboutItems := clause.subject < 0 || clause.mentionsAllItems
	isImplicitGoal := isDestination && isAboutItems
	isGoal := clause.isGoal || isImplicitGoal

	switch t := &clause.tokens[index]; {
	case !isGoal:
		return false
	case clause.namesGoal, !t.is(anyFloor | anyNumber):
		return true
	default: // "the elevator finally stopped on floor 2" is no goal
		return int(t.value)-c.firstFloor+1 >= state.Classic.Floors
	}
}

// findFloorMention returns the floor, as written, that the token at index refers to, or unknownFloor.
func (c *classifier) findFloorMention(clause *noteClause, index int) (floor int, ok bool) {
	switch t := &clause.tokens[index]; {
	case t.is(anyFloor | anyNumber):
		return max(int(t.value), c.firstFloor), clause.isNumberedFloor(index) // floor 0 is the lowest in any case
	case clause.isExpression:
		return 0, false
	case t.is(groundWord):
		return c.firstFloor, true
	case t.isWord("here", "there") && clause.note.isAside():
		return int(clause.note.ownerLabel.value), true
	}
	return unknownFloor, clause.isUnnumberedFloor(index)
}

func (c *noteClause) isNumberedFloor(index int) bool {
	t, previous, next := getNeighborhood(c.tokens, index)
	isLocation := isElevatorMention(previous) || previous.is(stateWord|startWord)
	switch {
	case t.is(floorLabel):
		return true
	case c.capacity.isCapacity(c.offset + index):
		return false
	case isLocation && t.before.has(colon|equals|arrow):
		return !t.before.has(operator)
	case next.mayBeFloorWord(), next.is(floorsWord): // "third flor", but not "two floors"
		return t.is(ordinalWord)
	case c.isExpression:
		return false
	case t.is(ordinalWord):
		return previous.is(onWord|toWord|fromWord|copula) || t.before.has(colon)
	}
	isInRange := t.value <= state.MaxFloors || t.value == negativeValue
	return isInRange && isBareNumber(c.tokens, index)
}

// isUnnumberedFloor reports whether the token at index refers to a floor without a number: "the top floor",
// "the secnd floor", "one floor up", "is with the boron chip".
func (c *noteClause) isUnnumberedFloor(index int) bool {
	t, previous, next := getNeighborhood(c.tokens, index)
	switch {
	case t.is(locationWord):
		return true
	case t.isWord("there"): // "the elevator is there", but not "there is an elevator"
		return c.subject >= 0 && previous.is(copula|startWord|stateWord)
	case next.mayBeFloorWord():
		return t.isUnknown() || t.isWord("next", "another")
	case c.subject < 0:
		return false
	case t.isWord("up", "down"):
		return !c.hasBothDirections && !next.is(toWord|andWord) // "up or down", "up to 2 items"
	case t.is(indefinite), c.firstVerb < 0:
		return false
	case t.is(itemPhrase), t.isClearSymbol():
		return max(c.subject, c.firstVerb) < index
	}
	return false
}
