package syntax

import "fmt"

// checkLabel rejects a sentence that starts with a label, but is not a statement.
func (c *classifier) checkLabel(s *sentence) *Error {
	switch {
	case s.label.text == nil:
		return c.checkUnknownLabel(s.tokens)
	case s.hasSymbols():
		return c.checkRowBesideSentences(s)
	case s.form == floorForm:
		return c.checkBlankLabel(s)
	case s.syntaxError != nil && c.isFloorDescription(s):
		return s.syntaxError
	}
	return nil
}

// isFloorDescription reports whether s, which has a label and an invalid list, describes a
// floor rather than is a note.
func (c *classifier) isFloorDescription(s *sentence) bool {
	label := &s.label
	if !label.is(floorLabel) { // an answer or a bullet, unless the floors are labelled like it
		if label.after.has(colon) {
			return c.labelStyles&label.getLabelStyle() != 0
		}
		if !getToken(s.tokens, 1).is(symbolWord | letterE | containsVerb) {
			return s.hasListIntroducer
		}
	}
	return s.hasListIntroducer || c.isUndescribed(int(label.value))
}

// checkRowBesideSentences rejects a row of symbols, unless it is part of a diagram of
// floors that sentences describe.
func (c *classifier) checkRowBesideSentences(s *sentence) *Error {
	isAssignment := s.label.after.has(equals) && s.hasLongLowercaseSymbol() // "floor 1 = lithium"
	isDescription := s.hasListIntroducer || isAssignment
	isIllustration := c.hasFullDiagram || !isDescription
	switch {
	case isIllustration && !c.isUndescribed(int(s.label.value)):
		return nil
	case s.hasLongLowercaseSymbol():
		return newListError(s.items)
	}
	return newError(s.line, "this floor is given only in symbols, but others list their items in words; "+
		"use one notation throughout")
}

// checkBlankLabel rejects a bare number or a heading that would add an empty floor if it were a label.
func (c *classifier) checkBlankLabel(s *sentence) *Error {
	floor := int(s.label.value)
	var mayBeLabel bool
	switch {
	case s.label.is(heading):
		mayBeLabel = c.hasHeadings && floor > c.getRequestedTop()
	case s.label.is(numeral) && s.label.after.has(colon):
		mayBeLabel = floor > c.getRequestedTop()
	case s.label.is(numeral):
		mayBeLabel = c.labelStyles&numeral != 0 && floor == c.getRequestedTop()+1
	}
	if !mayBeLabel {
		return nil
	}
	return newError(s.line, `this may or may not be an empty floor; write "Floor %d: nothing", or remove it`, floor)
}

// checkUnknownLabel rejects a label with an unknown word: "The thrid floor contains",
// "The third flor contains", "Top floor:", "Floor V:".
func (c *classifier) checkUnknownLabel(tokens []token) *Error {
	for i := 1; i < len(tokens); i++ {
		last, first, _ := getNeighborhood(tokens, i) // the two words of the label
		switch {
		case last.before.has(clauseBreak | underscore | colon):
		case !last.mayBeFloorWord() && !first.is(floorWord):
		case !hasListIntroducer(tokens[i:]):
		case i > 1 && last.after.has(colon): // "for each next floor:"

		case first.is(floorWord):
			if i == 1 && last.isUnknown() {
				return newFloorError(last.line, quoteWord(last.text))
			}
		case first.is(ordinalWord) && last.isUnknown():
			return newFloorError(first.line, quoteWord(fmt.Appendf(nil, "%s %s", first.text, last.text)))
		case c.describesEmptyTopFloor(tokens[i-1:]):
			return nil
		case first.isUnknown(), first.is(locationWord | groundWord):
			return newFloorError(first.line, quoteWord(first.text))
		}
	}
	return nil
}

// describesEmptyTopFloor reports whether tokens are like "top floor: empty" and no statement describes
// that floor, which is then empty by default.
func (c *classifier) describesEmptyTopFloor(tokens []token) bool {
	if !tokens[0].isWord("top", "last", "forth") || c.isDescribed[c.topFloor] {
		return false
	}
	var l list
	l.parse(tokens[2:], tokens[0].depth)
	return l.isEmpty
}
