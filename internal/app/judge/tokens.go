package judge

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rtg/rtg"
)

// A tokenList holds the numerals, words and commas of one line of output, in lower case.
type tokenList []string

// getTokenPattern matches a duration, a numeral, a word or a comma. The "3 seconds" in
// "steps=3 seconds=2" is not a duration.
var getTokenPattern = sync.OnceValue(func() *regexp.Regexp {
	const unit = `(?:[nuµμm]?s|sec|seconds)`
	return regexp.MustCompile(`[\d.]*\d(?:` + unit + `\b| ` + unit + `(?:$|[^\pL:=]))` +
		`|\B-1\b|\d+(?:\.\d+)*|no solution|no path|\pL+|,`)
})

// tokeniseLine omits "is", and durations, whose units vary between runs.
func tokeniseLine(line string) tokenList {
	return slices.DeleteFunc(getTokenPattern().FindAllString(strings.ToLower(line), -1), func(token string) bool {
		isDuration := isNumeral(token) && strings.Contains(token, "s")
		return isDuration || token == "is"
	})
}

// getToken returns "" if i is out of range.
func (tokens tokenList) getToken(i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i]
}

// getWord returns token i if it is a word that does not stand for a value, and "" otherwise.
func (tokens tokenList) getWord(i int) string {
	token := tokens.getToken(i)
	if _, isValue := parseValue(token); isValue || isNumeral(token) || token == "," {
		return ""
	}
	return token
}

// classifyEmphasis returns the emphasis of the number at index i. namesPart is set if the line names a part before it.
func (tokens tokenList) classifyEmphasis(i int, namesPart bool) emphasis {
	before, after := tokens.getToken(i-1), tokens.getToken(i+1)
	followsLabel := isOneOf(before, "answer", "result", "solution")
	// In "3 steps 20 visited", the unit belongs to the first number.
	isUnitTaken := isNumeral(tokens.getToken(i-2)) && tokens.getWord(i+1) != ""
	hasUnit := isStepUnit(after) || isStepUnit(before) && !isUnitTaken
	// In "1> 47", the first number only names the part.
	isAlone := len(tokens) == 1 || len(tokens) == 2 && isOneOf(before, "1", "2")
	switch {
	case followsLabel && isOneOf(after, "", ","):
		return labelled
	case hasUnit && (followsLabel || namesPart):
		return labelled
	case followsLabel, hasUnit, isAlone, isNoSolutionPhrase(tokens[i]):
		return hinted
	}
	return unmarked
}

// parsePartName returns the part that two consecutive tokens name, or 0.
func parsePartName(first, second string) int {
	switch {
	case !isOneOf(first, "part", "p", "star"):
		return 0
	case isOneOf(second, "1", "01", "one", "a", "i"):
		return 1
	case isOneOf(second, "2", "02", "two", "b", "ii"):
		return 2
	}
	return 0
}

// parseValue returns the integer that token stands for, or rtg.None if it means that there is no solution.
func parseValue(token string) (value int, ok bool) {
	if isNoSolutionPhrase(token) || isOneOf(token, "none", "nil", "null", "undefined") {
		return rtg.None, true
	}
	n, err := strconv.ParseFloat(token, 64)
	if n == -1 || n >= math.MaxInt32 { // a failed search often returns its initial upper bound
		return rtg.None, true
	}
	return int(n), err == nil && n == math.Trunc(n)
}

func isNumeral(token string) bool { return strings.ContainsAny(token, "0123456789") }

func isStepUnit(token string) bool { return isOneOf(token, "steps", "moves") }

func isNoSolutionPhrase(token string) bool {
	return isOneOf(token, "no solution", "no path", "impossible")
}

func isOneOf(token string, words ...string) bool { return slices.Contains(words, token) }
