package syntax

import (
	"cmp"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

// This file is the part of puzzleParser that keeps prose for the classifier.

// parseProse adds the end of a sentence. If that names one floor and ends in a colon, a list may follow it.
func (p *puzzleParser) parseProse(tokens []token, owner token) {
	prose := p.addProse(tokens, owner)
	p.openFloor = nil
	if prose == nil || !tokens[len(tokens)-1].after.has(colon) {
		return
	}
	index := indexClass(tokens, floorPhrase)
	if index < 0 || containsClass(tokens[index+1:], floorPhrase) {
		return
	}
	label := tokens[index]
	p.openFloor = &sentence{form: floorForm, line: int(label.line), label: label, hasListIntroducer: true}
	p.proseLabel, p.isListBelowLabel = prose, true
}

// addProse adds prose, and returns it. It returns nil for prose that mentions nothing of a puzzle.
func (p *puzzleParser) addProse(tokens []token, owner token) *sentence {
	p.hasProse = p.hasProse || len(tokens) > 0
	if !mayMentionPuzzle(tokens) {
		return nil
	}
	s := &sentence{line: int(tokens[0].line), ownerLabel: owner}
	if start := findLeadingLabel(tokens); start >= 0 {
		floor, _ := parseLabelAndList(tokens[start:])
		s.label, s.hasListIntroducer, s.syntaxError = floor.label, floor.hasListIntroducer, floor.syntaxError
		if s.syntaxError == nil && floor.hasLongLowercaseSymbol() {
			s.syntaxError = newListError(floor.items)
		}
	}
	if len(tokens) > maxSentenceWords { // most likely a long list with an error in it
		p.err = cmp.Or(p.err, s.syntaxError, newSentenceLimitError(s.line))
		return nil
	}

	s.tokens = slices.Clone(tokens)
	if !s.isAside() { // only the comments of a floor can move the elevator
		s.tokens = slices.DeleteFunc(s.tokens, func(t token) bool { return t.depth == commentDepth })
	}
	if len(s.tokens) == 0 {
		return nil
	}
	p.addSentence(s)
	return s
}

func (p *puzzleParser) addAsides(floor *sentence) {
	for _, tokens := range floor.asideTokens {
		if aside := p.addProse(tokens, floor.label); aside != nil {
			aside.isComment = tokens[0].depth == commentDepth
		}
	}
	floor.asideTokens = nil
}

// findLeadingLabel returns the index of the label in "Floor 3 ...", "2. On floor 3 ..." or "Note: floor 3 ...", or -1.
func findLeadingLabel(tokens []token) int {
	start := 0
	for tokens[start].is(numeral|onWord) && getToken(tokens, start+1).is(floorLabel|onWord) {
		start++
	}
	if isLabel(tokens, start) {
		return start
	}
	return slices.IndexFunc(tokens, func(t token) bool { return t.is(floorLabel) && t.before.has(colon|quote) })
}

// joinWrappedNote adds two lines of prose as one further note if they may be one sentence.
// Otherwise a line break between "the elevator" and "floor 3" would hide both from the classifier.
func (p *puzzleParser) joinWrappedNote(tokens []token) {
	if len(p.lastNote) > 0 && mayContinueNote(&p.lastNote[len(p.lastNote)-1], tokens) {
		joined := slices.Concat(p.lastNote, tokens)
		if !isSourceCode(joined) || tokens[len(tokens)-1].after.has(period) {
			p.addProse(joined, token{})
		}
	}
	p.lastNote = append(p.lastNote[:0], tokens...)
}

// mayContinueNote reports whether a line of prose may continue a sentence that has reached previous.
func mayContinueNote(previous *token, tokens []token) bool {
	first, last := &tokens[0], &tokens[len(tokens)-1]
	switch {
	case first.before.has(period | commentLine), first.isBullet():
		return false
	case isStandaloneLabel(tokens): // "3" and "floor 3" may end a sentence, but "F3" and "Floor 3" start a floor
		if first.is(floorPhrase) && first.is(lowercase) {
			return true
		}
		return first.is(numeral) || last.after.has(period)
	case previous.is(functionWord), first.is(lowercase):
		return true
	case !last.after.has(period):
		return false
	case first.isUnknown(): // a name, if a noun follows
		return getToken(tokens, 1).is(pairWord | pluralNoun | itemUnit)
	}
	return first.is(numeral | rowLabel | symbolWord)
}

// isStandaloneLabel reports whether tokens are only "3", "F3" or "floor 3": an empty floor,
// or a part of a wrapped note.
func isStandaloneLabel(tokens []token) bool {
	t := &tokens[0]
	if len(tokens) > 1 || t.after.has(colon) {
		return false
	}
	return t.is(floorLabel|numeral) && t.value <= state.MaxFloors
}

// mayMentionPuzzle reports whether any rule of the classifier can apply to prose.
func mayMentionPuzzle(tokens []token) bool {
	const (
		floorClasses    = anyFloor | numberWord | floorWord | floorsWord | outerFloorWord | heightWord | nothingWord
		itemClasses     = itemPhrase | symbolWord | noun | pairWord | pluralNoun | itemUnit
		elevatorClasses = elevatorWord | letterE | startWord | pronoun | capacityWord
	)
	for i := range tokens {
		switch t := &tokens[i]; {
		case t.is(floorClasses | itemClasses | elevatorClasses), t.isShortSymbol():
			return true
		case t.isNounTypo(), t.isTypoOf("floor"), isElevatorMention(t):
			return true
		}
	}
	return false
}
