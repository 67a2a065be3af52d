package syntax

// A phraseReader is the lowest level of the parser. It joins words into one token for each phrase:
//
//	phrase = [article] (item | floor | word)
//	item   = name ["compatible"] noun | noun, after an item of the other kind: "argon generator and chip"
//	floor  = ordinal "floor" | "floor" number
type phraseReader struct {
	scanner   *scanner
	isElement func(name []byte) bool // nil in a puzzle, whose names are not known yet

	lookahead    [lookaheadSize]token // a ring buffer
	start, count int
	lastItem     token // the item whose name a lone noun may share; its text is nil if there is none
}

const lookaheadSize = 8 // a power of two, and more than the longest phrase

func (p *phraseReader) peek(index int) *token {
	for ; p.count <= index; p.count++ {
		p.scanner.scan(&p.lookahead[(p.start+p.count)&(lookaheadSize-1)])
	}
	return &p.lookahead[(p.start+index)&(lookaheadSize-1)]
}

// readPhrase stores the next phrase in t.
func (p *phraseReader) readPhrase(t *token) {
	first := p.peek(0)
	size := p.parseItem(t, 0, false)
	if size == 0 && first.is(articleWord) {
		size = p.parseAfterArticle(t)
	}
	if size == 0 {
		size = p.parseFloorOrWord(t, 0)
	}
	t.before, t.after = first.before, p.peek(size-1).after
	p.start, p.count = p.start+size, p.count-size

	switch {
	case t.is(itemPhrase):
		p.lastItem = *t
	case t.is(noun):
		p.shareLastName(t)
	case !t.is(andWord|listFiller) || t.before.has(period):
		p.lastItem.text = nil
	}
}

// shareLastName converts the noun t to an item with the previous item's name, as in "argon generator and chip".
func (p *phraseReader) shareLastName(t *token) {
	last := &p.lastItem
	if last.text != nil && last.value != t.getNounKind() && !t.before.has(period) {
		t.text, t.value, t.class = last.text, t.getNounKind(), last.class|t.class&lowercase
	}
	last.text = nil
}

// parseAfterArticle returns the number of words in the phrase, article included, or 0 if the article stands alone.
func (p *phraseReader) parseAfterArticle(t *token) int {
	article := p.peek(0)
	if article.after.has(clauseBreak|colon|equals) || !p.continuesPhrase(0) {
		return 0
	}
	attribute := indefinite
	if len(article.text) == len("the") {
		attribute = definite
	}
	size := p.parseItem(t, 1, attribute == indefinite)
	if size == 0 {
		if next := p.peek(1); next.before.has(lineBreak) && next.is(rowLabel|numeral) { // "Plan A" above a diagram
			return 0
		}
		size = p.parseFloorOrWord(t, 1)
	}
	t.class = t.class&^lowercase | article.class&lowercase | attribute
	t.line, t.indent = article.line, article.indent
	return 1 + size
}

// continuesPhrase reports whether the word after the one at index can be in the same phrase.
func (p *phraseReader) continuesPhrase(index int) bool {
	word := p.peek(index)
	if word.is(endOfInput|jsonObject) || word.after.has(clauseBreak) {
		return false
	}
	if word.after.has(lineBreak) && p.endsRow(word) {
		return false
	}
	next := p.peek(index + 1)
	if next.is(endOfInput|jsonObject) || next.depth != word.depth {
		return false
	}
	return !next.before.has(blankLine) || next.is(lowercase)
}

// endsRow reports whether a word at the end of a line is the end of a row, and so not a name.
// In a puzzle's wrapped sentences, "e" and "f1" may be names.
func (p *phraseReader) endsRow(word *token) bool {
	if p.isElement == nil {
		return word.is(symbolWord)
	}
	return word.is(rowEnding)
}

// parseItem returns the number of words in the item at index, or 0 if there is none.
func (p *phraseReader) parseItem(t *token, index int, isIndefinite bool) int {
	name, nounIndex := p.peek(index), index+1
	if name.after.has(colon|equals) || !p.continuesPhrase(index) {
		return 0
	}
	if p.peek(nounIndex).is(compatibleWord) {
		isIndefinite = true
		if !p.continuesPhrase(nounIndex) {
			return 0
		}
		nounIndex++
	}
	if !p.isNoun(nounIndex) || !p.isName(name, isIndefinite) {
		return 0
	}

	nounToken := p.peek(nounIndex)
	*t = *name
	t.class, t.value = itemPhrase|name.class&lowercase, nounToken.getNounKind()
	switch {
	case isIndefinite:
		t.class |= indefinite
	case (name.before | name.after | nounToken.after).has(underscore), nounToken.after.has(colon | equals | operator):
		t.class |= identifier
	case name.is(lowercase) && !nounToken.is(lowercase):
		t.class |= identifier
	}
	return nounIndex + 1 - index
}

// isNoun reports whether the word at index is a noun. "gen" is a noun in "argon gen", but
// a name in "gen generator".
func (p *phraseReader) isNoun(index int) bool {
	word := p.peek(index)
	if !word.is(noun) {
		return false
	}
	if len(word.text) != len("gen") || !p.continuesPhrase(index) {
		return true
	}
	next := p.peek(index + 1)
	return !next.is(noun|compatibleWord) || next.isWord("gen")
}

// isName reports whether the word before a noun is an element's name. An element may be called A, or even No.
func (p *phraseReader) isName(word *token, isIndefinite bool) bool {
	switch {
	case word.is(noun | compatibleWord):
		return word.isWord("gen")
	case !word.is(functionWord), isIndefinite, len(word.text) == 1:
		return true
	}
	return p.isElement != nil && p.isElement(word.text)
}

// parseFloorOrWord returns the number of words that it stores in t.
func (p *phraseReader) parseFloorOrWord(t *token, index int) int {
	*t = *p.peek(index)
	switch {
	case t.is(ordinalWord) && p.isOrdinalFloor(index):
	case t.is(floorWord) && p.isNumberedFloor(index):
		t.value = p.peek(index + 1).value
		if t.after.has(equals | underscore) {
			t.class |= identifier
		}
	default:
		return 1
	}
	t.class = floorPhrase | t.class&attributes
	return 2
}

// isOrdinalFloor reports whether the ordinal at index starts a phrase such as "third floor". It does not if it
// ends a line and the next line starts with "Floor 3".
func (p *phraseReader) isOrdinalFloor(index int) bool {
	ordinal := p.peek(index)
	if ordinal.after.has(colon|equals) || !p.continuesPhrase(index) || !p.peek(index+1).is(floorWord) {
		return false
	}
	return !ordinal.after.has(lineBreak) || !p.isNumberedFloor(index+1)
}

func (p *phraseReader) isNumberedFloor(index int) bool {
	if !p.continuesPhrase(index) {
		return false
	}
	number := p.peek(index + 1)
	switch {
	case number.isBullet():
		return false
	case number.before.has(dash): // a minus sign, or else a separator
		return number.is(anyNumber) && number.value == negativeValue
	}
	return number.is(anyNumber)
}

// readPhrases returns the phrases of a short text, up to maxCount of them. It does not look for comments.
func readPhrases(text []byte, maxCount int) []token {
	s := scanner{lines: new(lineReader), text: text, previous: '\n', separator: lineBreak}
	s.skipSeparator()
	p := phraseReader{scanner: &s}
	var tokens []token
	for len(tokens) < maxCount && !p.peek(0).is(endOfInput) {
		tokens = append(tokens, token{})
		p.readPhrase(&tokens[len(tokens)-1])
	}
	return tokens
}
