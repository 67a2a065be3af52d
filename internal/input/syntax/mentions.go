package syntax

import "github.com/rtg/rtg/internal/input/element"

// A kindSet has bit element.Generator for a generator, and bit element.Chip for a chip.
type kindSet uint8

const bothKinds kindSet = 1<<element.Generator | 1<<element.Chip

// A certainty is the confidence that a mention refers to an item.
type certainty uint8

const (
	possible certainty = iota // "hg", "DIAGRAM"
	probable                  // "ARGON_CHIP", "equivalent pairs", "AoC"
	certain                   // "argon chip", "an argon pair", "HG"
)

// An itemMention is a reference to an item or a pair in a note.
type itemMention struct {
	token     *token
	name      string // folded; empty if the item has none, as in "another pair"
	kinds     kindSet
	certainty certainty
	isSymbol  bool
	isExtra   bool // it is not a listed item even if it has a listed name: "another argon pair"
}

func (m itemMention) isCertainAndNamed() bool { return m.certainty == certain && m.name != "" }

func findItemMentions(tokens []token) []itemMention {
	var mentions []itemMention
	for i := range tokens {
		t := &tokens[i]
		var mention itemMention
		var ok bool
		switch {
		case t.is(itemPhrase):
			mention, ok = newPhraseMention(t, getToken(tokens, i-1))
		case t.mayBeSymbol():
			mention, ok = newSymbolMention(t)
		default:
			mention, ok = newNounMention(tokens, i)
		}
		if ok {
			mentions = append(mentions, mention)
		}
	}
	return mentions
}

func newPhraseMention(t, previous *token) (itemMention, bool) {
	mention := itemMention{token: t, kinds: 1 << t.value, certainty: certain}
	if t.is(identifier) {
		mention.certainty = probable
	}
	mention.isExtra = t.before == 0 && isExtraQuantifier(previous)
	name := lookUpWord(t.text).class
	switch {
	case name&(articleWord|additionWord|determiner|anyNumber) != 0 && !t.is(definite): // "a chip", "an extra chip"
	case name&^(symbolWord|letterE|direction) != 0 && !t.is(indefinite): // "the first chip"
		return mention, false
	default:
		mention.name = element.Fold(string(t.text))
	}
	return mention, true
}

// isExtraQuantifier reports whether t marks the next item as an additional one: "another", "a second".
func isExtraQuantifier(t *token) bool {
	if t.is(ordinalWord) {
		return t.is(indefinite)
	}
	return t.isWord("another", "more", "extra")
}

func newSymbolMention(t *token) (itemMention, bool) {
	name, kind := t.splitItem()
	mention := itemMention{token: t, name: element.Fold(string(name)), kinds: 1 << kind, isSymbol: true}
	switch {
	case !t.isClearSymbol():
		return mention, t.isShortSymbol()
	case t.text[len(name)] == 'C':
		mention.certainty = probable
	default:
		mention.certainty = certain
	}
	return mention, true
}

// newNounMention returns the mention at tokens[index] for a noun that is in no item phrase: a pair, a
// plural, a typo, or a noun without a name.
func newNounMention(tokens []token, index int) (itemMention, bool) {
	t, previous, next := getNeighborhood(tokens, index)
	isTypo := t.isNounTypo()
	if !isTypo && !t.is(noun|pairWord|pluralNoun|itemUnit) {
		return itemMention{}, false
	}
	if t.before.has(clauseBreak|colon|equals) || t.is(definite|indefinite) {
		previous = &absentToken
	}
	hasName := previous.isUnknown() || previous.is(symbolWord)

	mention := itemMention{token: t, certainty: probable}
	switch owner := getToken(tokens, index+2); {
	case t.is(itemUnit): // "the argon parts are on floor 2", but not "take the remaining parts to floor 4"
		isLocated := !t.after.has(operator) && !next.is(toWord|direction)
		return newNamedMention(tokens, index-1), hasName && isLocated
	case hasName:
		return newNamedMention(tokens, index-1), true
	case isTypo:
		return mention, false
	case previous.is(additionWord) && getToken(tokens, index-2).isWord("each", "every"): // "each extra pair costs 12"
		return mention, false
	case next.isWord("of", "for") && owner.isUnknown(): // "the generator for argon"
		mention.token, mention.name = owner, element.Fold(string(owner.text))
		return mention, true
	case t.is(pluralNoun): // "two more pairs", but not "the other generators"
		return mention, previous.is(anyNumber|additionWord) || previous.isWord("some")
	}
	// "a pair" and "another chip", but not "the chip" and "its generator"
	isKnown := t.is(definite) || previous.is(determiner|listFiller|andWord|preposition)
	return mention, previous.is(additionWord) || !isKnown
}

// newNamedMention returns the mention whose name is tokens[index], as in "an argon pair",
// "two xenon chips" or "a neon genrator".
func newNamedMention(tokens []token, index int) itemMention {
	name, quantifier, nounToken := getToken(tokens, index), getToken(tokens, index-1), &tokens[index+1]
	mention := itemMention{token: name, name: element.Fold(string(name.text)), certainty: probable}
	mention.isExtra = isExtraQuantifier(quantifier)
	isCounted := name.is(indefinite) || quantifier.is(anyNumber|additionWord)
	if !isCounted || nounToken.is(itemUnit) {
		return mention
	}
	mention.certainty, mention.kinds = certain, bothKinds
	if nounToken.isTypoOf("generator") {
		mention.kinds = 1 << element.Generator
	} else if nounToken.isNounTypo() {
		mention.kinds = 1 << element.Chip
	}
	return mention
}
