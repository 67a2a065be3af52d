package syntax

import (
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
	"github.com/rtg/rtg/internal/textutil"
)

// A token is a word or a phrase, with the punctuation on both sides of it.
type token struct {
	text          []byte // of a phrase: its first word after any article
	class         class
	line          int32
	before, after punctuation
	value         uint8 // of a number or a floor, or the kind of an item
	depth         uint8 // the number of enclosing parentheses, or remarkDepth, or commentDepth
	indent        uint8 // of its line
}

const (
	maxParenDepth = 100
	remarkDepth   = maxParenDepth + 1 // from "<-" to the end of the line
	commentDepth  = maxParenDepth + 2 // in a trailing comment that the commentHandler passed on
)

// punctuation is the set of what separates two words, one bit for each kind.
type punctuation uint16

const (
	lineBreak      punctuation = 1 << iota
	blankLine                  // a line without words
	commentLine                // a line that has only a comment
	commentedLabel             // a comment line that may be a floor's label, and so ends a list
	period                     // or ! or ?, but not a dot of a diagram
	comma
	semicolon
	colon
	equals
	dash // after a space, unlike a hyphen; or a bullet
	arrow
	quote
	leftParen
	rightParen
	underscore // between two words
	operator   // any other punctuation that marks source code, or a word boundary in camel case
)

// clauseBreak is the punctuation that no phrase spans.
const clauseBreak = period | comma | semicolon | arrow | leftParen | rightParen | operator | commentLine

func (p punctuation) has(kinds punctuation) bool { return p&kinds != 0 }

func (t *token) is(classes class) bool { return t.class&classes != 0 }

// isUnknown reports whether the token is a word that is not in wordTable, and no number or symbol.
func (t *token) isUnknown() bool { return t.class&^attributes == 0 }

// isWord reports whether the token is one of words, in any case.
func (t *token) isWord(words ...string) bool {
	return !t.is(itemPhrase) && equalsAny(t.text, words...)
}

// isTypoOf reports whether the token is an unknown word within a small edit distance of word.
func (t *token) isTypoOf(word string) bool {
	const maxSizeDifference = 2 // skips the comparison for most words
	if !t.isUnknown() || max(len(t.text)-len(word), len(word)-len(t.text)) > maxSizeDifference {
		return false
	}
	return textutil.IsNearMatch(string(t.text), word)
}

// isBullet reports whether the token is the number of "2." or "2)" at the start of a line that has more words.
func (t *token) isBullet() bool {
	if !t.is(numeral) || !t.before.has(lineBreak) {
		return false
	}
	return t.after.has(period|rightParen) && !t.after.has(lineBreak)
}

// mayBeSymbol reports whether the token is a symbol, or an unknown word such as "hg" that is one in a list.
func (t *token) mayBeSymbol() bool {
	if t.isUnknown() || t.isWord("am") {
		return len(t.text) > 1 && isKindLetter(t.text[len(t.text)-1])
	}
	return t.is(symbolWord)
}

// isShortSymbol reports whether a word in a note is short enough to be a symbol in any case.
func (t *token) isShortSymbol() bool { return t.mayBeSymbol() && len(t.text) <= maxShortSymbolSize }

// maxShortSymbolSize is the size of the longest word that is a symbol although it is all in one case.
const maxShortSymbolSize = 4

// isClearSymbol reports whether the token is a symbol in any context: "HG" or "LithiumM",
// but not "hg" or "DIAGRAM".
func (t *token) isClearSymbol() bool {
	if !t.is(symbolWord) {
		return false
	}
	return len(t.text) <= maxShortSymbolSize || t.text[1] >= 'a'
}

// isNounTypo reports whether an unknown word may be a typo of a noun.
func (t *token) isNounTypo() bool {
	return t.isTypoOf("generator") || t.isTypoOf("microchip") || t.isTypoOf("chip")
}

// mayBeFloorWord reports whether the token is "floor", "level", or a typo of "floor".
func (t *token) mayBeFloorWord() bool { return t.is(floorWord) || t.isTypoOf("floor") }

// splitItem returns the element's name and the kind of an item phrase or a symbol.
func (t *token) splitItem() (name []byte, kind int) {
	if t.is(itemPhrase) {
		return t.text, int(t.value)
	}
	last := len(t.text) - 1
	if t.text[last]|lowercaseBit == 'g' {
		return t.text[:last], element.Generator
	}
	return t.text[:last], element.Chip
}

// getNounKind returns the kind of item that a noun names.
func (t *token) getNounKind() uint8 {
	if t.is(generatorWord) {
		return element.Generator
	}
	return element.Chip
}

// getLabelStyle returns how a label is written: ordinalWord, floorWord, rowLabel or numeral.
func (t *token) getLabelStyle() class { return lookUpWord(t.text).class }

// isLabel reports whether tokens[index] can be a floor's label.
func isLabel(tokens []token, index int) bool {
	t := &tokens[index]
	switch {
	case t.depth >= remarkDepth:
		return false
	case t.is(numeral):
		isKey := t.before.has(comma|semicolon) && t.after.has(colon) // as in "{1: ..., 2: ...}"
		startsRow := isKey || t.before.has(lineBreak)
		return startsRow && t.value <= state.MaxFloors
	case t.is(ordinalWord):
		return t.after.has(colon|equals) || getToken(tokens, index+1).is(containsVerb)
	}
	return t.is(floorLabel)
}

var absentToken = token{class: endOfInput}

// getToken returns tokens[index], or an endOfInput token if index is out of range.
func getToken(tokens []token, index int) *token {
	if index < 0 || index >= len(tokens) {
		return &absentToken
	}
	return &tokens[index]
}

// getNeighborhood returns tokens[index] and the tokens on both sides of it.
func getNeighborhood(tokens []token, index int) (t, previous, next *token) {
	return &tokens[index], getToken(tokens, index-1), getToken(tokens, index+1)
}

// indexClass returns the index of the first token in one of classes, or -1.
func indexClass(tokens []token, classes class) int {
	for i := range tokens {
		if tokens[i].is(classes) {
			return i
		}
	}
	return -1
}

func containsClass(tokens []token, classes class) bool { return indexClass(tokens, classes) >= 0 }

func containsWords(tokens []token, words ...string) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.isWord(words...) })
}

// containsOnly reports whether every token is in one of classes.
func containsOnly(tokens []token, classes class) bool {
	for i := range tokens {
		if !tokens[i].is(classes) {
			return false
		}
	}
	return true
}

// cutGroup returns the tokens of the parentheses, the remark or the comment that tokens start with.
func cutGroup(tokens []token) []token {
	size := 1
	for size < len(tokens) && tokens[size].depth >= tokens[0].depth {
		if tokens[size].before.has(leftParen|lineBreak) || tokens[size].depth > max(tokens[0].depth, maxParenDepth) {
			break
		}
		size++
	}
	return tokens[:size]
}
