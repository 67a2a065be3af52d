package element

import (
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Symbols abbreviates names, and reads abbreviations back.
type Symbols struct {
	roster *Roster
	sorted []foldedName
	cache  map[string]int
}

type foldedName struct {
	name string
	pair int
}

// NewSymbols sorts the names, so that those with a common prefix are adjacent.
func NewSymbols(r *Roster) *Symbols {
	s := &Symbols{roster: r, sorted: make([]foldedName, len(r.Pairs)), cache: map[string]int{}}
	for pair := range r.Pairs {
		s.sorted[pair] = foldedName{Fold(r.Name(pair)), pair}
	}
	slices.SortFunc(s.sorted, func(a, b foldedName) int { return strings.Compare(a.name, b.name) })
	return s
}

// FindMatches returns the pair whose name equals prefix, or else up to two pairs whose names
// start with it. A symbol stands for a pair if count is 1.
func (s *Symbols) FindMatches(prefix string) (pairs [2]int, count int) {
	prefix = Fold(prefix)
	first := sort.Search(len(s.sorted), func(i int) bool { return s.sorted[i].name >= prefix })
	for _, f := range s.sorted[first:min(first+2, len(s.sorted))] {
		if strings.HasPrefix(f.name, prefix) {
			pairs[count], count = f.pair, count+1
		}
		if f.name == prefix {
			break
		}
	}
	return pairs, count
}

// Find returns the pair that a symbol stands for, or -1. It caches the result, since diagrams
// repeat their symbols.
func (s *Symbols) Find(symbol []byte) int {
	if pair, ok := s.cache[string(symbol)]; ok {
		return pair
	}
	pairs, count := s.FindMatches(string(symbol))
	if count != 1 {
		return -1
	}
	if len(s.cache) < 4*len(s.sorted) { // bounds the cache, since a symbol has many spellings
		s.cache[string(symbol)] = pairs[0]
	}
	return pairs[0]
}

// All returns, for each pair, the shortest prefix of its name that matches only it. It skips reserved
// words, and any prefix that would change [Roster.HasPartTwoPairs] for a diagram.
func (s *Symbols) All(isReserved func(string) bool) []string {
	// Beside an element called E or D, others must not be abbreviated to A, B and C.
	hasEOrD := s.roster.hasLetter('e') || s.roster.hasLetter('d')
	changesPartTwo := func(prefix, name string) bool {
		if len(prefix) == 1 {
			return MayBePartTwoName(prefix) || hasEOrD && strings.ContainsAny(prefix, "abcABC")
		}
		return MayBePartTwoName(prefix) != MayBePartTwoName(name)
	}
	symbols := make([]string, len(s.sorted))
	for i, f := range s.sorted {
		sharedLength := 0
		for _, neighbor := range [...]int{i - 1, i + 1} {
			if neighbor >= 0 && neighbor < len(s.sorted) {
				sharedLength = max(sharedLength, countSharedRunes(f.name, s.sorted[neighbor].name))
			}
		}
		name := s.roster.Name(f.pair)
		symbol, runeCount := name, 0
		for end := range name {
			if prefix := name[:end]; runeCount > sharedLength && !isReserved(prefix) && !changesPartTwo(prefix, name) {
				symbol = prefix
				break
			}
			runeCount++
		}
		symbols[f.pair] = capitalize(symbol)
	}
	return symbols
}

func countSharedRunes(a, b string) (count int) {
	for i, r := range a {
		if other, _ := utf8.DecodeRuneInString(b[i:]); other != r {
			break
		}
		count++
	}
	return count
}

func capitalize(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	// A few letters need more bytes in the other case, which could exceed the limit on a name.
	if capitalized := string(unicode.ToUpper(first)) + strings.ToLower(s[size:]); len(capitalized) == len(s) {
		return capitalized
	}
	return s
}
