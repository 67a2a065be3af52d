package syntax

import (
	"slices"
	"unicode/utf8"

	"github.com/rtg/rtg/internal/input/element"
)

// isListed reports whether a floor lists the element of mention. A note may spell out a diagram's
// symbols, or abbreviate the names in sentences.
func (o *outline) isListed(mention itemMention) bool {
	hasName := func(name string) bool { return o.index.Find(o.roster, []byte(name)) >= 0 }
	switch {
	case mention.name == "", mention.isExtra, len(mention.name) > MaxName:
		return false
	case hasName(mention.name):
		return true
	case o.isDiagram && !mention.isSymbol:
		return slices.ContainsFunc(listAbbreviations(mention.name), hasName)
	case o.isDiagram:
		return false
	}
	isAbbreviation := mention.isSymbol || len(mention.name) <= len("Pm")
	return isAbbreviation && o.abbreviations.contains(o.roster, mention.name)
}

// listAbbreviations returns the prefixes of a name, and its initial with each later letter: Pr and Pm for promethium.
func listAbbreviations(name string) []string {
	_, initialSize := utf8.DecodeRuneInString(name)
	var abbreviations []string
	for offset, letter := range name {
		if offset > 0 {
			abbreviations = append(abbreviations, name[:offset], name[:initialSize]+string(letter))
		}
	}
	return abbreviations
}

// An abbreviationSet has the abbreviations of a roster's names. It is built on first use.
type abbreviationSet struct {
	prefixes   *element.Symbols
	twoLetters map[[2]rune]bool
}

func (a *abbreviationSet) contains(roster *element.Roster, symbol string) bool {
	if a.prefixes == nil {
		a.prefixes, a.twoLetters = element.NewSymbols(roster), map[[2]rune]bool{}
		for pair := range roster.Pairs {
			name := []rune(element.Fold(roster.Name(pair)))
			for _, letter := range name[1:] {
				a.twoLetters[[2]rune{name[0], letter}] = true
			}
		}
	}
	if letters := []rune(symbol); len(letters) == 2 {
		return a.twoLetters[[2]rune(letters)]
	}
	_, matchCount := a.prefixes.FindMatches(symbol)
	return matchCount > 0
}
