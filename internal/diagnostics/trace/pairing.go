package trace

import (
	"slices"
	"strings"
	"unicode"
)

// A pairing matches up named items. Each pair is the indexes of a generator and of its chip.
type pairing struct {
	pairs [][2]int
	// marksGenerators is set if the text that sets the generators apart is "generator" or an
	// abbreviation of it. It decides between pairings that each give a valid start.
	marksGenerators bool
}

// A difference is what remains of two names without their common prefix and suffix, such as G and M.
type difference [2]string

// A partnerRule returns the names that the partner of an item may have.
type partnerRule func(name string) []string

// findPairings returns every way to match up names by one difference, with either half as the
// generators. If their number is odd, one name is left over.
func findPairings(names []string) []pairing {
	var pairings []pairing
	add := func(pairs [][2]int, d difference) {
		slices.SortFunc(pairs, func(a, b [2]int) int { return min(a[0], a[1]) - min(b[0], b[1]) })
		isKnown := slices.ContainsFunc(pairings, func(p pairing) bool { return slices.Equal(p.pairs, pairs) })
		if len(pairs) == 0 || len(pairs) != len(names)/2 || isKnown {
			return
		}
		swapped := make([][2]int, len(pairs))
		for i, pair := range pairs {
			swapped[i] = [2]int{pair[1], pair[0]}
		}
		first, second := abbreviatesGenerator(d[0]), abbreviatesGenerator(d[1])
		pairings = append(pairings, pairing{pairs, first && !second}, pairing{swapped, second && !first})
	}
	var differences []difference
	// One of the first two names has a partner.
	for i, name := range names[:min(2, len(names))] {
		for _, other := range names[i+1:] {
			d, prefixLength, suffixLength := subtractNames(name, other)
			add(matchNames(names, d.replaceAt(func(string) int { return prefixLength })), d)
			add(matchNames(names, d.replaceAt(func(s string) int { return len(s) - suffixLength - len(d[0]) })), d)
			differences = append(differences, d)
		}
	}
	if len(pairings) == 0 { // the difference is between two fields of varying length
		for _, d := range differences {
			add(matchNames(names, d.replaceAnywhere), d)
		}
	}
	add(matchNames(names, func(name string) []string { return []string{strings.ToLower(name)} }), difference{})
	return pairings
}

func subtractNames(a, b string) (d difference, prefixLength, suffixLength int) {
	limit := min(len(a), len(b))
	for prefixLength < limit && a[prefixLength] == b[prefixLength] {
		prefixLength++
	}
	for prefixLength+suffixLength < limit && a[len(a)-1-suffixLength] == b[len(b)-1-suffixLength] {
		suffixLength++
	}
	d = difference{a[prefixLength : len(a)-suffixLength], b[prefixLength : len(b)-suffixLength]}
	return d, prefixLength, suffixLength
}

// replaceAt returns the rule that replaces d[0] with d[1] at the index that locate gives.
func (d difference) replaceAt(locate func(name string) int) partnerRule {
	return func(name string) []string {
		index := locate(name)
		if index < 0 || index > len(name) || !strings.HasPrefix(name[index:], d[0]) {
			return nil
		}
		return []string{name[:index] + d[1] + name[index+len(d[0]):]}
	}
}

func (d difference) replaceAnywhere(name string) (partners []string) {
	for index := range len(name) + 1 {
		partners = append(partners, d.replaceAt(func(string) int { return index })(name)...)
	}
	return partners
}

// matchNames greedily pairs each name with one that rule derives from it.
func matchNames(names []string, rule partnerRule) (pairs [][2]int) {
	isMatched := make([]bool, len(names))
	for i, name := range names {
		for _, partner := range rule(name) {
			if j := slices.Index(names, partner); j >= 0 && j != i && !isMatched[i] && !isMatched[j] {
				pairs = append(pairs, [2]int{i, j})
				isMatched[i], isMatched[j] = true, true
			}
		}
	}
	return pairs
}

func abbreviatesGenerator(text string) bool {
	const fullWord = "generator"
	words := splitWords(text)
	return len(words) > 0 && strings.EqualFold(words[0], fullWord[:min(len(words[0]), len(fullWord))])
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

// deriveElementNames returns, for each pair of item names, the text that both items have and the
// other pairs do not.
func deriveElementNames(pairs [][2]string) []string {
	wordLists := make([][]string, len(pairs))
	pairCounts := map[string]int{}
	for i, pair := range pairs {
		_, prefixLength, suffixLength := subtractNames(pair[0], pair[1])
		common := pair[0][:prefixLength] + " " + pair[0][len(pair[0])-suffixLength:]
		wordLists[i] = splitWords(common)
		for _, word := range slices.Compact(slices.Sorted(slices.Values(wordLists[i]))) {
			pairCounts[word]++
		}
	}
	elements := make([]string, len(pairs))
	for i, words := range wordLists {
		if index := slices.IndexFunc(words, func(word string) bool { return pairCounts[word] == 1 }); index >= 0 {
			elements[i] = words[index]
		}
	}
	return elements
}
