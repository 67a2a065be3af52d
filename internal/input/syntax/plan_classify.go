package syntax

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/rtg/rtg/internal/input/element"
	"github.com/rtg/rtg/internal/textutil"
)

// minProseWords is the number of words of prose that distinguish a note from a move with two typos.
const minProseWords = 3

// classify decides what a clause of a plan is. It returns an error exactly if the role is errorRole.
func (r *planReader) classify(c *clause) (role, *Error) {
	switch {
	case c.err != nil:
		return errorRole, c.err
	case c.form == rowClause:
		return statementRole, nil
	case c.form == moveClause:
		if err := r.checkAsides(c); err != nil {
			return errorRole, err
		}
		return statementRole, nil
	}

	m := r.countMentions(c.tokens)
	var isRejected bool
	switch {
	case r.isRemark(c, m): // "up HM - LM stays"
		isRejected = m.hasDirection || m.hasRevision
	case m.hasClearItem, len(c.Items) > 0 && c.hasDirection():
		isRejected = true
	case r.hasMoves && m.mayChangePlan():
		isRejected = true
	case m.moveWordCount > 0: // it may be a move with typos
		isRejected = m.proseCount < max(m.moveWordCount+1, minProseWords) || startsWithDirection(c.tokens)
	}
	if isRejected {
		return errorRole, r.newMoveError(c, m)
	}
	return noteRole, nil
}

// isRemark reports whether a clause is prose after a dash or a period, on the line of a move.
func (r *planReader) isRemark(c *clause, m planMentions) bool {
	followsMove := c.Line == r.lastLine && c.tokens[0].before.has(dash|period)
	return followsMove && m.proseCount > 0
}

// planMentions is what a clause that is not a move mentions.
type planMentions struct {
	hasItem      bool
	hasClearItem bool // unlike "am", which may be a word
	hasDirection bool
	hasRevision  bool // "undo"
	hasAgain     bool

	moveWordCount int // items, directions, and possible typos of them
	proseCount    int
}

func (m planMentions) mayChangePlan() bool {
	return m.hasItem || m.hasDirection || m.hasRevision || m.hasAgain
}

func (r *planReader) countMentions(tokens []token) planMentions {
	var m planMentions
	for i := range tokens {
		t, previous, _ := getNeighborhood(tokens, i)
		isTarget := t.before.has(arrow) || previous.is(toWord)
		isDestination := t.is(anyFloor) && isTarget
		switch {
		case r.findItem(t) >= 0:
			m.hasItem = true
			m.hasClearItem = m.hasClearItem || t.is(itemPhrase|symbolWord)
		case t.is(direction), isDestination:
			m.hasDirection = true
		case t.is(revisionWord), isMultiplier(t):
			m.hasRevision = true
		case t.is(againWord):
			m.hasAgain = true
		case t.is(identifier | functionWord | anyNumber):
		case t.is(itemPhrase), r.isElement(t.text):
			m.hasItem = true
		}
		if isDestination || r.isMoveWord(t) {
			m.moveWordCount++
		} else if r.isProse(t) {
			m.proseCount++
		}
	}
	return m
}

// isMultiplier reports whether t is like "x2" or "2x".
func isMultiplier(t *token) bool {
	if len(t.text) != len("x2") || !t.isUnknown() {
		return false
	}
	if isDigit(t.text[0]) {
		return equalFold(t.text[1:], "x")
	}
	return equalFold(t.text[:1], "x") && isDigit(t.text[1])
}

// mayBeDirection reports whether t is "up", "down", or a typo of either.
func mayBeDirection(t *token) bool {
	switch {
	case t.is(direction), t.isTypoOf("up"), t.isTypoOf("down"), t.isWord("own"):
		return true
	case len(t.text) > len("up"):
		return false
	}
	// IsNearMatch does not compare words this short.
	return t.isUnknown() && bytes.ContainsAny(t.text, "up")
}

// startsWithDirection reports whether tokens start with a direction, after any step number:
// "2. up xyz", but not "Up to here".
func startsWithDirection(tokens []token) bool {
	for i := range tokens {
		if !tokens[i].is(anyFloor | moveFiller | andWord) {
			return mayBeDirection(&tokens[i]) && !getToken(tokens, i+1).is(toWord)
		}
	}
	return false
}

// isMoveWord reports whether a token is an item, a direction, or a possible typo of one.
func (r *planReader) isMoveWord(t *token) bool {
	switch {
	case t.is(itemPhrase | noun), t.isNounTypo(), t.isClearSymbol(), mayBeDirection(t):
		return true
	case t.isUnknown() && len(t.text) == len("HX") && unicode.IsUpper(rune(t.text[1])):
		return true
	}
	return r.findItem(t) >= 0 || r.isElement(t.text)
}

// isProse reports whether a token is a word that no move has.
func (r *planReader) isProse(t *token) bool {
	switch {
	case t.is(anyFloor | toWord | fromWord | moveFiller | andWord | articleWord | revisionWord):
		return false
	case len(t.text) == 1: // it may be half of a symbol
		return t.is(pronoun)
	}
	return !isMultiplier(t) && !r.isMoveWord(t)
}

// checkAsides rejects parentheses after a move that may extend it: "up HM (and LM)", "up HM (twice)".
func (r *planReader) checkAsides(c *clause) *Error {
	for _, aside := range c.asides {
		m := r.countMentions(aside)
		repeatsDirection := c.Rise != 0 && containsClass(aside, direction)
		addsMove := m.hasAgain || repeatsDirection // "and back", "then down"
		isMove := addsMove && m.proseCount == 0
		if m.hasRevision || isMove {
			return newError(int(aside[0].line), "the words in parentheses may or may not change the plan; "+
				"write each move in full, %s", commentAdvice)
		}
		if m.proseCount > 0 {
			continue
		}
		for i := range aside {
			if item := r.findItem(&aside[i]); item >= 0 && !c.containsItem(item) {
				return newError(int(aside[0].line),
					"the items in parentheses may or may not belong to the move; remove them or the parentheses")
			}
		}
	}
	return nil
}

func (r *planReader) newMoveError(c *clause, m planMentions) *Error {
	err := newError(c.Line, "a move needs items and a direction; write each as %s, %s", moveExample, commentAdvice)
	if c.unexpected != nil {
		err = r.newUnexpectedError(c.unexpected)
	}
	switch index := indexClass(c.tokens, direction|revisionWord|againWord); {
	case len(c.Items) > 0 && !m.hasDirection:
		err.Message = "this line names an item, but is not a move: " + err.Message
	case len(c.Items) > 0:
	case index > 0 && c.unexpected == &c.tokens[0]:
		err.Message = "this line has " + quoteWord(c.tokens[index].text) + ", but is not a move: " + err.Message
	}
	return err
}

// newUnexpectedError returns the error for a token t that is invalid in a move.
func (r *planReader) newUnexpectedError(t *token) *Error {
	line := int(t.line)
	switch {
	case t.is(anyFloor) && !isMoveFloor(t), t.is(anyFloor) && t.before.has(arrow):
		return newError(line, "a move goes from one floor to one other, and floors count from 1")
	case t.is(itemPhrase):
		return r.newUnknownElementError(line, t.text)
	case !t.is(symbolWord):
		return newError(line, "%s has no meaning in a move; write each as %s, %s",
			quoteWord(t.text), moveExample, commentAdvice)
	}
	name, _ := t.splitItem()
	if pairs, matchCount := r.getSymbols().FindMatches(string(name)); matchCount > 1 {
		return newError(line, "%s could be %s or %s; use more letters, or the name",
			quoteWord(t.text), r.roster.Name(pairs[0]), r.roster.Name(pairs[1]))
	}
	return r.newUnknownElementError(line, name)
}

func (r *planReader) newUnknownElementError(line int, name []byte) *Error {
	advice := "its symbols are " + r.listSymbols()
	if element.MayBePartTwoName(string(name)) {
		advice += "; is this a plan for part 2?"
	}
	if len(name) <= MaxName {
		for pair := range r.roster.Pairs {
			if textutil.IsNearMatch(string(name), r.roster.Name(pair)) {
				advice = "did you mean " + r.roster.Name(pair) + "?"
			}
		}
	}
	return newError(line, "the puzzle has no element %s; %s", quoteWord(name), advice)
}

// listSymbols returns "H (hydrogen), L (lithium), each followed by G or M".
func (r *planReader) listSymbols() string {
	const maxSize = 200 // bytes, which hold the symbols of any real puzzle
	var b strings.Builder
	for pair, symbol := range r.getSymbols().All(IsReserved) {
		if b.Len() > maxSize {
			b.WriteString("and others, ")
			break
		}
		b.WriteString(symbol + " (" + r.roster.Name(pair) + "), ")
	}
	return b.String() + "each followed by G or M"
}
