package judge

import (
	"cmp"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// minProgressCount is the number of values with one key from which they are progress messages, not
// answers. Of those, only the first few and the last are stored.
const minProgressCount = 5

// A number is an integer in a solver's output.
type number struct {
	value int // or rtg.None
	line  string
}

// A numberKey is the context of a number, which stays the same from puzzle to puzzle.
type numberKey struct {
	isStderr bool
	part     int    // as named in the number's line or in a heading above it, or 0
	word     string // the preceding word, or else the following one
	emphasis emphasis
}

// An emphasis is the degree to which the output presents a number as an answer.
type emphasis int

const (
	unmarked emphasis = iota // "depth 47"
	hinted                   // "47 steps", or "47" alone on its line
	labelled                 // "Part 1: 47", "Part 1 takes 47 steps" or "Answer: 47"
)

// matchKey is the key of all matches of Config.AnswerPattern.
var matchKey = numberKey{emphasis: labelled}

// A numberIndex holds the integers that a solver printed for one puzzle.
type numberIndex struct {
	keys  []numberKey // in order of first occurrence
	byKey map[numberKey][]number
}

// indexNumbers indexes every number in out or, if pattern is not nil, only its matches.
func indexNumbers(out output, pattern *regexp.Regexp) *numberIndex {
	index := &numberIndex{byKey: map[numberKey][]number{}}
	switch {
	case pattern == nil:
		index.addLines(out.stdout, false)
		index.addLines(out.stderr, true)
	case pattern.MatchString(out.stdout):
		index.addMatches(out.stdout, pattern)
	default:
		index.addMatches(out.stderr, pattern)
	}
	return index
}

func (x *numberIndex) addNumber(key numberKey, value int, line string) {
	numbers, isKnown := x.byKey[key]
	if !isKnown {
		x.keys = append(x.keys, key)
	}
	x.byKey[key] = append(numbers[:min(len(numbers), minProgressCount-1)], number{value, truncateLine(line)})
}

// all yields the numbers of each key, in order of first occurrence.
func (x *numberIndex) all() iter.Seq2[numberKey, []number] {
	return func(yield func(numberKey, []number) bool) {
		for _, key := range x.keys {
			if !yield(key, x.byKey[key]) {
				return
			}
		}
	}
}

func (x *numberIndex) contains(value int) bool {
	return slices.ContainsFunc(x.keys, func(key numberKey) bool { return containsValue(x.byKey[key], value) })
}

func containsValue(numbers []number, value int) bool {
	return slices.ContainsFunc(numbers, func(n number) bool { return n.value == value })
}

func (x *numberIndex) hasSameValues(other *numberIndex) bool {
	return maps.EqualFunc(x.byKey, other.byKey, func(a, b []number) bool {
		return slices.EqualFunc(a, b, func(m, n number) bool { return m.value == n.value })
	})
}

// addMatches adds the last number in each group of each match, or in the match if pattern has no group.
func (x *numberIndex) addMatches(text string, pattern *regexp.Regexp) {
	for _, match := range pattern.FindAllStringSubmatchIndex(text, minProgressCount) {
		if pattern.NumSubexp() > 0 {
			match = match[2:]
		}
		for span := range slices.Chunk(match, 2) {
			start, end := max(0, span[0]), max(0, span[1]) // an unmatched group has -1
			for _, token := range slices.Backward(tokeniseLine(text[start:end])) {
				if value, ok := parseValue(token); ok {
					line, _, _ := strings.Cut(text[strings.LastIndexByte(text[:end-1], '\n')+1:], "\n")
					x.addNumber(matchKey, value, line)
					break
				}
			}
		}
	}
}

func (x *numberIndex) addLines(text string, isStderr bool) {
	headingPart := 0
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		tokens := tokeniseLine(line)
		linePart, hasNumber := 0, false
		for i, token := range tokens {
			if part := parsePartName(tokens.getToken(i-1), token); part != 0 {
				linePart, tokens[i] = part, "answer" // "Part 1" introduces an answer
			} else if value, ok := parseValue(token); ok {
				x.addNumber(numberKey{
					isStderr: isStderr,
					part:     cmp.Or(linePart, headingPart),
					word:     cmp.Or(tokens.getWord(i-1), tokens.getWord(i+1)),
					emphasis: tokens.classifyEmphasis(i, linePart != 0),
				}, value, line)
				hasNumber = true
			}
		}
		if !hasNumber {
			headingPart = cmp.Or(linePart, headingPart)
		}
	}
}
