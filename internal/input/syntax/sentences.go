package syntax

import "slices"

// A sentenceReader groups phrases into sentences. A sentence ends at a terminator, or with its line
// unless the next line continues it.
type sentenceReader struct {
	phraseReader
	terminators punctuation
	joinsProse  bool // a note may be wrapped at any word; in a plan, such lines are separate

	next token // the first phrase that has not been returned
}

func (r *sentenceReader) readFirstPhrase() { r.readPhrase(&r.next) }

func (r *sentenceReader) isAtEnd() bool { return r.next.is(endOfInput) }

// appendSentence appends phrases to tokens, which is empty or the start of the current sentence. It stops
// at the end of the sentence or at maxCount tokens, and reports whether the sentence is complete.
func (r *sentenceReader) appendSentence(tokens []token, maxCount int) ([]token, bool) {
	for len(tokens) < maxCount {
		if len(tokens) == cap(tokens) {
			tokens = slices.Grow(tokens, len(tokens)+16) // append would grow a long list in many small steps
		}
		tokens = append(tokens, r.next)
		r.readPhrase(&r.next)
		if r.endsSentence(&tokens[len(tokens)-1], &r.next) {
			return tokens, true
		}
	}
	return tokens, false
}

func (r *sentenceReader) endsSentence(last, next *token) bool {
	switch {
	case next.is(endOfInput | jsonObject), last.is(jsonObject):
		return true
	case next.before.has(lineBreak):
		return next.before.has(r.terminators) || !r.continuesLine(last, next)
	case next.depth > 0: // parentheses, remarks and comments stay whole, and with the words before them
		return next.before.has(r.terminators&semicolon) && next.depth < remarkDepth
	}
	return next.before.has(r.terminators) && !last.isBullet()
}

// continuesLine reports whether next, the first phrase of a line, is in the same sentence as last.
func (r *sentenceReader) continuesLine(last, next *token) bool {
	switch {
	case last.depth >= remarkDepth, last.is(heading), next.before.has(commentedLabel):
		return false
	case next.is(rowLabel | numeral):
		return r.needsNumber(last, next)
	case last.is(rowEnding) && !r.joinsProse:
		return next.before.has(comma) && continuesAfterComma(last, next)
	case last.is(connective) && !last.after.has(colon), next.is(containsVerb):
		return true
	case next.before.has(comma):
		return continuesAfterComma(last, next)
	}
	return r.joinsProse && continuesProse(last, next)
}

// needsNumber reports whether number, at the start of a line, continues the sentence that ends in last, as in
// "the elevator is on\n3", rather than labels a row.
func (r *sentenceReader) needsNumber(last, number *token) bool {
	isAlone := number.after.has(lineBreak|period) && !number.isBullet()
	switch {
	case !r.joinsProse && number.before.has(blankLine):
		return false
	case !r.joinsProse:
		isFloor := isAlone && number.is(numeral)
		return isFloor && last.is(toWord|fromWord)
	case last.is(listEnding):
		return false
	case !isAlone:
		return r.peek(0).is(itemUnit | floorsWord | pluralNoun)
	case last.is(elevatorWord | capacityWord | floorsWord | heightWord | countWord):
		return last.after.has(colon) && !last.after.has(rightParen)
	}
	return last.is(toWord | fromWord | onWord | copula | containsVerb)
}

func continuesAfterComma(last, next *token) bool {
	switch {
	case next.before.has(quote): // an array of strings
		return false
	case last.is(nothingWord | listFiller), next.is(floorPhrase | ordinalWord | onWord):
		return false
	}
	return !next.before.has(blankLine) || next.is(lowercase)
}

// listEnding has the classes that a floor's list commonly ends in.
const listEnding = itemPhrase | symbolWord | nothingWord | letterE | floorLabel | numeral

// continuesProse reports whether next, at the start of a line, continues a wrapped note that ends in last.
func continuesProse(last, next *token) bool {
	endsAtSpace := last.after&^(lineBreak|blankLine|commentLine) == 0
	switch {
	case last.is(goalWord) && last.after.has(colon):
		return !next.before.has(blankLine)
	case last.is(copula) && endsAtSpace:
		return true
	case !next.is(lowercase), last.depth > 0, last.isWord("relevant"):
		return false
	case next.is(copula):
		return true
	case next.is(andWord):
		return !last.is(nothingWord)
	case !endsAtSpace, last.before.has(operator | equals | underscore), next.after.has(operator | equals):
		return false // source code
	case last.is(floorPhrase):
		return !next.is(listEnding|elevatorWord) && !next.mayBeSymbol()
	case last.is(listEnding), last.mayBeSymbol() && len(last.text) <= len("arg"):
		return false
	case last.is(elevatorWord):
		return last.is(definite) && !next.is(itemPhrase|floorPhrase|ordinalWord)
	}
	return !next.is(elevatorWord | letterE)
}
