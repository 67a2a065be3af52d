package syntax

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/rtg/rtg/internal/input/element"
	"github.com/rtg/rtg/internal/textutil"
)

// A checker is the last stage for a puzzle. It assigns the items of the statements to their floors,
// and checks the statements against each other.
type checker struct {
	*outline
	document     *document
	puzzle       Puzzle
	itemCount    int
	descriptions [negativeValue + 1]*sentence // for each floor as written, the first list with items or "nothing"
}

func checkStatements(d *document, o *outline) (Puzzle, *Error) {
	c := checker{outline: o, document: d, puzzle: Puzzle{Roster: o.roster, Elevator: o.elevatorFloor - o.firstFloor}}
	for pair := range o.roster.Pairs {
		o.roster.Pairs[pair].Floors = [2]uint8{noFloor, noFloor}
	}
	for _, s := range o.statements {
		if err := c.addFloor(s); err != nil {
			return Puzzle{}, err
		}
	}
	for _, check := range [...]func() *Error{
		c.checkSecondPuzzle, c.checkPairs, c.checkHasItems, c.checkUniqueElevator,
	} {
		if err := check(); err != nil {
			return Puzzle{}, err
		}
	}
	return c.puzzle, nil
}

func (c *checker) addFloor(s *sentence) *Error {
	if s.form != floorForm {
		return nil
	}
	if err := c.recordDescription(s); err != nil {
		return err
	}
	floor := int(s.label.value) - c.firstFloor
	c.puzzle.Described |= 1 << floor
	for i, item := range s.resolvedItems {
		if c.roster.Floor(item) != noFloor {
			return c.newDuplicateItemError(item, &s.items[i])
		}
		c.roster.SetFloor(item, floor)
	}
	c.itemCount += len(s.items)
	return nil
}

// recordDescription rejects a floor that is described twice.
func (c *checker) recordDescription(s *sentence) *Error {
	const advice = "keep one puzzle to a file, " + commentAdvice
	previous := c.descriptions[s.label.value]
	switch {
	case len(s.items) == 0 && !s.isEmpty:
	case previous == nil:
		c.descriptions[s.label.value] = s
	case s.isEmpty && !previous.isEmpty:
		return c.newDuplicateFloorError(s, advice)
	case int(s.label.value) == c.firstFloor: // how people add part two
	case s.isEmpty && !s.hasListIntroducer: // a note may repeat that a floor "is empty"
	default:
		return c.newDuplicateFloorError(s, advice)
	}
	return nil
}

func (c *checker) newDuplicateFloorError(s *sentence, advice string) *Error {
	cause := "the " + element.Ordinals[int(s.label.value)-c.firstFloor+1] + " floor is described twice"
	return newConflictError(c.descriptions[s.label.value].line, s.line, cause, advice)
}

func (c *checker) newDuplicateItemError(item element.Item, duplicate *token) *Error {
	firstLine, line := c.findLine(item), int(duplicate.line)
	if c.isDiagram {
		cause := string(duplicate.text) + " is listed twice"
		return newConflictError(firstLine, line, cause, "give each element a longer symbol")
	}
	return newConflictError(firstLine, line, describeItem(c.roster, item)+" is listed twice", "remove one")
}

// findLine returns the line on which an item is first listed.
func (c *checker) findLine(item element.Item) int {
	for _, s := range c.statements {
		if index := slices.Index(s.resolvedItems, item); index >= 0 {
			return int(s.items[index].line)
		}
	}
	return 0
}

// checkSecondPuzzle rejects comments that list other elements on several floors. One such floor is allowed.
func (c *checker) checkSecondPuzzle() *Error {
	floorCount := 0
	for _, s := range c.document.commentedOut {
		if !c.hasOtherElement(s.items) {
			continue
		}
		floorCount++
		isRedescribed := int(s.label.value) > c.firstFloor && c.descriptions[s.label.value] != nil
		if floorCount > 1 && isRedescribed {
			return c.newDuplicateFloorError(s, "keep one puzzle to a file, comments included")
		}
	}
	return nil
}

// checkPairs rejects an item without its partner. Of two similar names, the later is reported as the typo.
func (c *checker) checkPairs() *Error {
	r := c.roster
	if c.itemCount == 2*len(r.Pairs) {
		return nil
	}
	missing := element.Item(2*len(r.Pairs) - 1)
	for r.Floor(missing) != noFloor {
		missing--
	}
	unpaired := missing ^ 1
	return newError(c.findLine(unpaired), "%s has no %s; %s",
		r.Name(unpaired.Pair()), element.Noun(missing.Kind()), c.suggestPartner(missing))
}

func (c *checker) suggestPartner(missing element.Item) string {
	for _, s := range c.document.sentences {
		for i := range s.tokens {
			t := &s.tokens[i]
			isItem := t.is(itemPhrase) || t.isClearSymbol()
			if isItem && c.findItem(t) == missing {
				return fmt.Sprintf("line %d names it, but not in a floor's list; write %s", t.line, floorExamples)
			}
		}
	}
	r := c.roster
	for pair := range missing.Pair() {
		other := element.ItemOf(pair, missing.Kind())
		if r.Floor(other^1) == noFloor && textutil.IsNearMatch(r.Name(missing.Pair()), r.Name(pair)) {
			return fmt.Sprintf("did you mean %s, as on line %d?", r.Name(pair), c.findLine(other))
		}
	}
	return "add it, or remove " + describeItem(r, missing^1)
}

// checkHasItems rejects a text without items, unless it describes every floor and has no notes. Otherwise
// its items are most likely in an unknown notation.
func (c *checker) checkHasItems() *Error {
	described := c.puzzle.Described
	switch {
	case c.itemCount > 0:
		return nil
	case described == 0:
		return newError(0, "no floor is described, so no item is listed; each row needs its floor's label, as in %s",
			floorExamples)
	}
	hasEveryFloor := described > 1 && described == 1<<bits.Len16(described)-1
	hasElevator := slices.ContainsFunc(c.statements, (*sentence).hasElevator)
	hasBlankRow := slices.ContainsFunc(c.statements, func(s *sentence) bool {
		return s.form == floorForm && s.isBlank()
	})
	isExplicit := hasElevator || !hasBlankRow
	if hasEveryFloor && isExplicit && !c.document.hasProse {
		return nil
	}
	return newError(0, "no item is listed, neither a generator nor a microchip; a line looks like %s", floorExamples)
}

func (c *checker) checkUniqueElevator() *Error {
	var first *sentence
	for _, s := range c.statements {
		switch {
		case !s.locatesElevator():
		case first == nil:
			first = s
		case max(int(s.label.value), c.firstFloor) != max(int(first.label.value), c.firstFloor):
			return newConflictError(first.line, s.line, "the elevator is on two floors", "keep one")
		}
	}
	return nil
}
