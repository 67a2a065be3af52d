package syntax

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/rtg/rtg/internal/input/element"
)

// A class is a set of the roles that a token can have, one bit for each. A word may have several.
type class uint64

const (
	// The words of the grammar.
	ordinalWord class = 1 << iota
	numberWord
	floorWord
	generatorWord
	chipWord
	compatibleWord
	elevatorWord
	letterE
	nothingWord
	upWord
	downWord
	articleWord
	andWord
	butWord
	containsVerb
	copula
	toWord
	fromWord
	onWord
	listFiller
	moveFiller
	startWord
	stateWord // may stand between "elevator" and its floor

	// The words that matter only to the classifiers.
	determiner
	preposition
	conditionWord
	negation
	goalWord
	pronoun
	locationWord
	groundWord
	floorsWord
	heightWord
	outerFloorWord
	additionWord
	countWord
	capacityWord
	sizeWord
	itemUnit
	stepUnit
	pairWord
	pluralNoun
	revisionWord
	againWord

	// The classes that the scanner derives from a word's form.
	numeral    // 3
	rowLabel   // F3
	symbolWord // ends in a capital G, M or C
	jsonObject
	endOfInput

	// The classes of phrases.
	itemPhrase  // "argon generator"
	floorPhrase // "third floor" or "floor 3"

	// The attributes of a token of any class.
	lowercase  // its first letter is
	indefinite // it follows "a" or "an", or it is an item with "compatible"
	definite   // it follows "the"
	identifier // it is a phrase written as in source code: "has_chip", "class Chip", "floor = 0"
	heading    // its line starts with # and has only a label
)

const (
	attributes = lowercase | indefinite | definite | identifier | heading
	noun       = generatorWord | chipWord
	direction  = upWord | downWord
	floorLabel = floorPhrase | rowLabel
	anyFloor   = floorLabel | ordinalWord | numeral
	rowEnding  = symbolWord | letterE | rowLabel
	anyNumber  = numeral | numberWord

	// A sentence does not end in a connective.
	connective = articleWord | andWord | butWord | containsVerb | toWord | fromWord | onWord | conditionWord | negation
	// A function word is rarely an element's name: "each chip" is not an item.
	functionWord = connective | copula | listFiller | determiner | preposition
)

// wordTable has every word that the package knows. In the first two rows, a word's index is its value.
var wordTable = [...]struct {
	class class
	words string
}{
	{ordinalWord, strings.Join(element.Ordinals[:], " ")},
	{numberWord, "zero one two three four five six seven eight nine ten eleven twelve"},
	{floorWord, "floor level storey"},
	{generatorWord, "generator gen"},
	{chipWord, "microchip chip"},
	{compatibleWord, "compatible"},
	{elevatorWord, "elevator lift"},
	{letterE, "e"},
	{nothingWord, "nothing empty none"},
	{upWord, "up u"},
	{downWord, "down d"},
	{articleWord, "a an the"},
	{andWord, "and"},
	{butWord, "but except"},
	{containsVerb, "contains contain has have holds"},
	{copula, "is are"},
	{toWord, "to"},
	{fromWord, "from"},
	{onWord, "on at in"},
	{listFiller, "also only with plus there here relevant its"},
	{moveFiller, "step move moves moved moving go goes take bring carry carrying send then now next finally both " +
		"back again alone together with its we"},
	{startWord, "starts start started starting begins begin initial initially current currently"},
	{stateWord, "am here now already still always will out off stands sits waits waiting located parked " +
		"position pos location"},

	{determiner, "each every any some no another other own same their my your this that these those which where " +
		"all both matching"},
	{preposition, "or of per for by without"},
	{conditionWord, "if when whenever until unless while"},
	{negation, "not never cannot isn doesn"},
	{goalWord, "goal target end ends finish finished final finally done solved win must need needs reach reaches"},
	{pronoun, "i you we"},
	{locationWord, "top upper middle last highest higher above upstairs downstairs here beside near elsewhere"},
	{groundWord, "ground bottom lowest"},
	{floorsWord, "floors levels storeys stories story"},
	{heightWord, "height tall high"},
	{outerFloorWord, "basement cellar attic roof rooftop penthouse mezzanine taller"},
	{additionWord, "another more extra additional further new add adds added above below beyond fewer remove removed"},
	{countWord, "count number num total"},
	{capacityWord, "capacity cap carry carries hold holds take takes fit fits load room space size max maximum most " +
		"limit trip ride once time"},
	{sizeWord, "bigger larger smaller wider unlimited infinite double doubled twice triple single"},
	{itemUnit, "item items thing things object objects parts pieces components devices slots"},
	{stepUnit, "step steps move moves times day part year line"},
	{pairWord, "pair pairs"},
	{pluralNoun, "generators gens microchips chips pairs rtgs"},
	{revisionWord, "undo redo repeat revert reverse cancel skip scratch ditto instead twice thrice"},
	{againWord, "again back same"},
}

type wordInfo struct {
	class class
	value uint8
}

// A dictionary is wordTable, in buckets by a word's size and initial. A lookup is several times as fast as in a map.
type dictionary [maxKnownWordSize + 1][letterCount][]dictionaryEntry

type dictionaryEntry struct {
	word string
	wordInfo
}

var getDictionary = sync.OnceValue(func() *dictionary {
	d := new(dictionary)
	for _, row := range wordTable {
		for index, word := range strings.Fields(row.words) {
			entry := d.find([]byte(word))
			if entry == nil {
				bucket := &d[len(word)][word[0]-'a']
				*bucket = append(*bucket, dictionaryEntry{word: word})
				entry = &(*bucket)[len(*bucket)-1]
			}
			entry.class |= row.class
			if row.class&(ordinalWord|numberWord) != 0 {
				entry.value = uint8(index)
			}
		}
	}
	return d
})

// find returns the entry of a word in any case, or nil.
func (d *dictionary) find(word []byte) *dictionaryEntry {
	if len(word) > maxKnownWordSize || !isLetter(word[0]) {
		return nil
	}
	bucket := d[len(word)][word[0]|lowercaseBit-'a']
	for i := range bucket {
		if equalFold(word, bucket[i].word) {
			return &bucket[i]
		}
	}
	return nil
}

// The values of numbers that cannot be floors.
const (
	largeValue    = 99
	negativeValue = 100
)

const (
	letterCount      = 26
	maxKnownWordSize = 12
	lowercaseBit     = 0x20 // the one bit in which the two cases of an ASCII letter differ; set in digits
)

// lookUpWord returns the class and the value of a word, whatever its context.
func lookUpWord(word []byte) wordInfo {
	var info wordInfo
	if isDigit(word[0]) || isDigit(word[len(word)-1]) {
		info = lookUpNumber(word)
	} else if entry := getDictionary().find(word); entry != nil {
		info = entry.wordInfo
	}
	if isSymbol(word, info.class) {
		return wordInfo{class: symbolWord}
	}
	return info
}

func isSymbol(word []byte, known class) bool {
	last := len(word) - 1
	if last == 0 || word[last] >= 'a' || !isKindLetter(word[last]) {
		return false
	}
	// NOTHING and FROM are words, but FroM and AM are symbols.
	return known == 0 || word[last-1] >= 'a' || len(word) == 2
}

func isKindLetter(c byte) bool {
	c |= lowercaseBit
	return c == 'g' || c == 'm' || c == 'c'
}

// lookUpNumber returns the class and the value of "3", "3rd", "f3" or "floor3". Any other
// word with a digit has only a value.
func lookUpNumber(word []byte) wordInfo {
	start := 0
	for !isDigit(word[start]) {
		start++
	}
	end, value := start, 0
	for ; end < len(word) && isDigit(word[end]); end++ {
		value = min(10*value+int(word[end]-'0'), largeValue)
	}
	prefix, suffix := word[:start], word[end:]

	switch {
	case len(prefix) == 0 && len(suffix) == 0:
		return wordInfo{numeral, uint8(value)}
	case len(prefix) == 0 && equalsAny(suffix, "st", "nd", "rd", "th"):
		return wordInfo{ordinalWord, uint8(value)}
	case len(suffix) == 0 && equalsAny(prefix, "f", "floor"):
		return wordInfo{rowLabel, uint8(value)}
	}
	return wordInfo{value: uint8(value)}
}

// IsReserved reports whether a word cannot be an element's name.
func IsReserved(name string) bool { return isReserved([]byte(element.Fold(name))) }

func isReserved(lower []byte) bool {
	switch string(lower) {
	case "generator", "microchip", "chip", "compatible":
		return true
	}
	return false
}

// IsName reports whether name is one word that can name an element.
func IsName(name string) bool {
	if name == "" || measureWord([]byte(name)) != len(name) {
		return false
	}
	return len(name) <= MaxName && utf8.ValidString(name) && !IsReserved(name)
}

// measureWord returns the size of the run of letters and digits, in any alphabet, at the start of text.
func measureWord(text []byte) int {
	size := 0
	for {
		for size < len(text) && isLetterOrDigit(text[size]) {
			size++
		}
		if size == len(text) || text[size] < utf8.RuneSelf {
			return size
		}
		runeSize := measureNonASCIILetter(text[size:])
		if runeSize == 0 {
			return size
		}
		size += runeSize
	}
}

func measureNonASCIILetter(text []byte) int {
	r, size := utf8.DecodeRune(text)
	switch {
	case size == 1 && text[0] >= 0xc0: // a letter in Latin-1, kept in its word so that the error can show it
		return size
	case unicode.Is(unicode.Variation_Selector, r): // part of an emoji
		return 0
	case unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark):
		return size
	}
	return 0
}

func isLetterOrDigit(c byte) bool { return isLetter(c) || isDigit(c) }

func isLetter(c byte) bool { return c|lowercaseBit-'a' < letterCount }

func isLowercase(c byte) bool { return c-'a' < letterCount }

func isUppercase(c byte) bool { return c-'A' < letterCount }

func isDigit(c byte) bool { return c-'0' < 10 }

// equalFold reports whether word is lower, which has ASCII letters and digits, in any case.
func equalFold(word []byte, lower string) bool {
	if len(word) != len(lower) {
		return false
	}
	for i, c := range word {
		if c|lowercaseBit != lower[i] {
			return false
		}
	}
	return true
}

func equalsAny(word []byte, choices ...string) bool {
	for _, lower := range choices {
		if equalFold(word, lower) {
			return true
		}
	}
	return false
}
