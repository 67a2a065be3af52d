package syntax

// This file is the part of puzzleParser that continues a floor's list in later sentences and lines.

// parseContinuation adds the start of a sentence to the open list if it belongs there, and returns its size.
func (p *puzzleParser) parseContinuation(tokens []token) int {
	floor, first := p.openFloor, &tokens[0]
	if floor == nil || floor.isEmpty {
		return 0
	}
	if first.before.has(commentedLabel) {
		return 0
	}
	extended, size, err := p.extendList(tokens)
	switch {
	case err != nil && p.isIndentedUnderLabel(first):
		if prose := p.addProse(append([]token{floor.label}, tokens...), token{}); prose != nil {
			prose.label, prose.hasListIntroducer, prose.syntaxError = floor.label, true, err
		}
		return len(tokens)
	case err != nil, size == 0:
		return 0
	case !getToken(tokens, size).is(endOfInput | anyFloor | elevatorWord | letterE): // "Nothing says so."
		return 0
	case !p.acceptsContinuation(first, &extended):
		return 0
	}

	floor.list = extended
	if p.proseLabel != nil {
		p.proseLabel.precedesList, p.proseLabel.syntaxError = true, nil
		p.proseLabel = nil
		p.addSentence(floor)
	}
	p.addAsides(floor)
	return size
}

// extendList returns the open list with the start of tokens added, and the number of tokens that it took.
func (p *puzzleParser) extendList(tokens []token) (extended list, size int, err *Error) {
	start := 0
	if p.isListBelowLabel && tokens[0].isBullet() && getToken(tokens, 1).is(itemPhrase) {
		start = 1
	}
	extended = p.openFloor.list
	size, ok := extended.parse(tokens[start:], p.openFloor.label.depth)
	if !ok {
		return extended, 0, newListError(tokens[start+size:])
	}
	return extended, start + size, checkNames(extended.items[len(p.openFloor.items):])
}

// expectsListBelow reports whether the open floor's label has a form that introduces a
// list on the following lines.
func (p *puzzleParser) expectsListBelow() bool {
	if !p.isListBelowLabel {
		return false
	}
	return p.openFloor.hasListIntroducer || p.openFloor.label.is(floorPhrase)
}

// isIndentedUnderLabel reports whether a line is in the open list whatever its words are.
func (p *puzzleParser) isIndentedUnderLabel(first *token) bool {
	label := &p.openFloor.label
	switch {
	case p.proseLabel != nil, !p.expectsListBelow(), label.is(heading):
		return false
	case !first.before.has(lineBreak), first.before.has(blankLine):
		return false
	case first.before.has(dash) && !label.before.has(dash): // a bullet
		return true
	}
	return first.indent > label.indent
}

// acceptsContinuation reports whether a sentence that parses as more of the open list belongs to that list.
func (p *puzzleParser) acceptsContinuation(first *token, extended *list) bool {
	floor := p.openFloor
	added := extended.items[len(floor.items):]
	isBlankHeading := floor.label.is(heading) && floor.isBlank()
	switch {
	case p.isIndentedUnderLabel(first):
		return true
	case isBlankHeading && first.before.has(commentLine): // the label was commented out with its list
		return false
	case first.before.has(blankLine) && !p.isListBelowLabel:
		return false
	case len(added) == 0:
		return !extended.isBlank() && p.acceptsLineWithoutItems(first)
	case added[0].after.has(colon | equals): // a legend
		return false
	case extended.hasWords():
		return floor.label.is(floorLabel) || floor.hasListIntroducer
	case !added[0].isClearSymbol():
		return false
	}
	return p.expectsListBelow() || !first.before.has(lineBreak) // symbols on another line are another row
}

// acceptsLineWithoutItems is acceptsContinuation for a line that has only "nothing" or the elevator.
func (p *puzzleParser) acceptsLineWithoutItems(first *token) bool {
	switch {
	case p.proseLabel != nil:
		return false
	case p.expectsListBelow():
		return true
	case first.before.has(period), first.is(letterE):
		return false
	}
	return p.openFloor.hasWords()
}
