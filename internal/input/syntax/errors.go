package syntax

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// An Error is the reason why a text is rejected.
type Error struct {
	Line    int // counting from 1; 0 for the whole text
	Message string

	// Building has the floors or the capacity that a rejected note mentions, if requesting
	// them would make the note acceptable.
	Building state.Building
}

func (e *Error) Error() string { return e.Message }

func newError(line int, format string, args ...any) *Error {
	return &Error{Line: line, Message: fmt.Sprintf(format, args...)}
}

const (
	floorExample  = `"The first floor contains an argon generator and an argon-compatible microchip."`
	rowExample    = `"F1 E AG AM"`
	floorExamples = floorExample + " or " + rowExample
	moveExample   = `"up HM" or "down hydrogen chip, lithium chip"`
	commentAdvice = `and start a note with "# "`
)

// newConflictError reports two lines that contradict each other.
func newConflictError(line, otherLine int, cause, advice string) *Error {
	first, second := min(line, otherLine), max(line, otherLine)
	if first == second {
		return newError(first, "%s, on line %d; %s", cause, first, advice)
	}
	return newError(second, "%s, on lines %d and %d; %s", cause, first, second, advice)
}

func newFloorError(line int32, label string) *Error {
	return newError(int(line),
		"%s is not a floor; the limit is %d floors, first to tenth, and a label precedes its items",
		label, state.MaxFloors)
}

// newListError reports the first of tokens, which a list cannot contain.
func newListError(tokens []token) *Error {
	t, next := &tokens[0], getToken(tokens, 1)
	if isTruncatedAt(tokens, 0) {
		return newError(int(t.line), `the list is incomplete; finish it, or write "nothing"`)
	}
	words := describeToken(t)
	switch {
	case t.is(itemPhrase | floorPhrase), t.after.has(clauseBreak):
	case next.isUnknown(), next.is(pairWord | pluralNoun): // "xenon genrator", "argon pair"
		words = quoteWord(fmt.Appendf(nil, "%s %s", t.text, next.text))
	}
	return newError(int(t.line), `%s is not an item; write each item in full, `+
		`as in "an argon generator, an argon chip", or each as a symbol, as in %s, %s`,
		words, rowExample, commentAdvice)
}

func describeToken(t *token) string {
	switch {
	case t.value == negativeValue:
		return "a negative number"
	case t.is(floorPhrase) && t.value == largeValue:
		return "a number above " + strconv.Itoa(largeValue-1)
	case t.is(floorPhrase):
		return fmt.Sprint("floor ", t.value)
	case t.is(itemPhrase):
		return quoteWord(fmt.Appendf(nil, "%s %s", t.text, element.Noun(int(t.value))))
	}
	return quoteWord(t.text)
}

func describeItem(r *element.Roster, item element.Item) string {
	return "the " + r.Name(item.Pair()) + " " + element.Noun(item.Kind())
}

// The maximum number of bytes that a message quotes.
const (
	maxQuotedWordSize = 32
	maxQuotedLineSize = 72
)

func quoteWord(word []byte) string { return quoteText(word, maxQuotedWordSize) }

// quoteText returns text, cut to maxSize bytes, in a form that is safe to print.
func quoteText(text []byte, maxSize int) string {
	if len(text) <= maxSize {
		return strconv.Quote(string(text))
	}
	end := maxSize
	for end > maxSize-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return strconv.Quote(string(text[:end]) + "...")
}

// quoteLine quotes the line of text that t is on. Of a long line, it quotes the part around t.
func quoteLine(text []byte, t *token) string {
	line := bytes.TrimSpace(findLineText(text, int(t.line)))
	if len(line) <= maxQuotedLineSize {
		return quoteText(line, maxQuotedLineSize)
	}
	contextStart := max(bytes.LastIndex(line, t.text)-maxQuotedLineSize/2, 0)
	if offset := bytes.IndexByte(line[contextStart:], ' '); contextStart > 0 && offset >= 0 {
		line = append([]byte("..."), line[contextStart+offset:min(contextStart+offset+maxQuotedLineSize, len(line))]...)
	}
	return quoteText(line, maxQuotedLineSize)
}

func findLineText(text []byte, number int) []byte {
	for {
		end := bytes.IndexAny(text, "\r\n")
		if end < 0 {
			return text
		}
		if number--; number <= 0 {
			return text[:end]
		}
		if hasPrefix(text[end:], "\r\n") {
			end++
		}
		text = text[end+1:]
	}
}
