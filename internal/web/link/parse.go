package link

import (
	"errors"
	"fmt"
	"math"
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rtg/rtg"
)

// floorDigits holds the digit of each floor that a link can specify.
const floorDigits = "1234"

var errTruncated = errors.New("the link is truncated before the end of its puzzle; copy the full link again")

// Parse returns the game in text. If text is truncated after its puzzle, Parse returns the remaining moves, and
// a note that reports the truncation.
func Parse(text string) (g Game, note string, err error) {
	text, suffix := splitTrailingPunctuation(text)
	version := parseVersion(text)
	switch version {
	case "":
		if text == "v" || text == "v=" {
			return Game{}, "", errTruncated
		}
		return Game{}, "", errors.New(`the address is not a link to a puzzle: it has no "v=" field`)
	case "1":
		g, note, err = parseVersion1(text, suffix)
		return addPartTwoPairs(g), note, err
	case "2":
		return parseVersion2(text)
	}
	return Game{}, "", fmt.Errorf("the link has version %.20q; expected 1 or 2, so it needs a newer page", version)
}

func parseVersion(text string) string {
	fields, _ := url.ParseQuery(text) // parseFields reports invalid fields
	return fields.Get("v")
}

// splitTrailingPunctuation splits off a suffix that comes from the surrounding sentence, such as ")." or a
// percent-encoded quotation mark.
func splitTrailingPunctuation(text string) (link, suffix string) {
	link = text
	for link != "" {
		last, size := decodeLastRune(link)
		if unicode.IsLetter(last) || unicode.IsDigit(last) || strings.ContainsRune("&=%", last) {
			break
		}
		link = link[:len(link)-size]
	}
	return link, text[len(link):]
}

// decodeLastRune returns the last rune of percent-encoded text, and its encoded size in bytes.
func decodeLastRune(text string) (last rune, size int) {
	const escapeLength = len("%20")
	maxSize := min(utf8.UTFMax*escapeLength, len(text))
	for size = escapeLength; size <= maxSize && text[len(text)-size] == '%'; size += escapeLength {
		decoded, _ := url.PathUnescape(text[len(text)-size:]) // empty if the escape is invalid
		if runes := []rune(decoded); len(runes) == 1 && runes[0] != unicode.ReplacementChar {
			return runes[0], size
		}
	}
	return rune(text[len(text)-1]), 1
}

func parseVersion2(text string) (Game, string, error) {
	body, _, hasEndMarker := strings.Cut(text, endMarker)
	if hasEndMarker {
		g, err := parseFields(body)
		return g, "", err
	}
	prefix, name, value := splitLastField(text)
	if name == "moves" || name == "other" {
		// The last move may be missing an item, so it is discarded.
		prefix += "&" + name + "=" + strings.TrimRight(strings.TrimRight(value, itemLetters), floorDigits)
	}
	if !strings.Contains(prefix, "&pairs=") {
		return Game{}, "", errTruncated
	}
	g, err := parseFields(prefix)
	return g, "the link is truncated: its puzzle is complete, but moves may be missing", err
}

// parseVersion1 has no end marker to check, so it detects only a truncation that leaves an incomplete field.
func parseVersion1(text, suffix string) (Game, string, error) {
	prefix, name, value := splitLastField(text)
	isTruncated := true
	switch {
	case name == "pairs":
		isTruncated = value == "" || strings.HasPrefix(suffix, ",")
		prefix = text
	case name == "moves":
		moves := strings.TrimRight(value, floorDigits)
		isTruncated = moves == "" || moves != value
		prefix += "&moves=" + moves
	case value != "":
		isTruncated, prefix = false, text
	}
	g, err := parseFields(prefix)
	switch {
	case err != nil && (name == "pairs" || !strings.Contains(prefix, "pairs=")):
		return Game{}, "", errTruncated
	case err != nil || !isTruncated:
		return g, "", err
	}
	return g, "the link seems to be truncated, so pairs or moves may be missing", nil
}

// splitLastField splits off the last field, which is the only one that a truncation can corrupt.
func splitLastField(text string) (before, name, value string) {
	index := strings.LastIndexByte(text, '&')
	name, value, _ = strings.Cut(text[index+1:], "=")
	return text[:max(index, 0)], name, value
}

func newInvalidFieldError(field string) error {
	return fmt.Errorf("the link has an invalid %q field; copy the full link again", field+"=")
}

// parseFields parses both versions, since version 2 only added fields.
func parseFields(text string) (Game, error) {
	values, err := url.ParseQuery(text)
	if err != nil || !values.Has("pairs") {
		return Game{}, newInvalidFieldError("pairs")
	}
	f := fieldParser{values: values}
	g := Game{
		Pairs:    f.parsePairs(),
		Elevator: f.parseInt("elevator", 1, len(floorDigits)),
		Part:     f.parseInt("part", 1, 2),
		Moves:    f.parseMoves("moves"),
		Other:    f.parseMoves("other"),
		Debug:    f.parseInt("debug", 0, 1) == 1,
	}
	if values.Has("watch") {
		g.Watch = new(f.parseInt("watch", 0, math.MaxInt32))
	}
	return g, f.err
}

// A fieldParser parses a link's values, and records an error if one is invalid.
type fieldParser struct {
	values url.Values
	err    error
}

// parseInt parses an integer field, whose default is minValue.
func (f *fieldParser) parseInt(name string, minValue, maxValue int) int {
	if f.values.Get(name) == "" {
		return minValue
	}
	n, err := strconv.Atoi(f.values.Get(name))
	if err != nil || n < minValue || n > maxValue {
		f.err = newInvalidFieldError(name)
	}
	return n
}

func (f *fieldParser) parsePairs() (pairs []rtg.Pair) {
	for pair := range strings.FieldsFuncSeq(f.values.Get("pairs"), func(r rune) bool { return r == ',' }) {
		element, floors, _ := strings.Cut(pair, ":")
		if len(floors) != 2 || strings.Trim(floors, floorDigits) != "" {
			f.err = newInvalidFieldError("pairs")
			return nil
		}
		pairs = append(pairs, rtg.Pair{Element: element, Generator: int(floors[0] - '0'), Chip: int(floors[1] - '0')})
	}
	return pairs
}

// parseMoves parses a value such as "2a3Aa": for each move the destination floor, then a letter for each item.
func (f *fieldParser) parseMoves(name string) (moves []Move) {
	text := f.values.Get(name)
	for text != "" {
		rest := strings.TrimLeft(text[1:], itemLetters)
		items := text[1 : len(text)-len(rest)]
		if items == "" || !strings.Contains(floorDigits, text[:1]) {
			f.err = newInvalidFieldError(name)
			return nil
		}
		m := Move{To: int(text[0] - '0')}
		for _, letter := range items {
			m.Items = append(m.Items, strings.IndexRune(itemLetters, letter))
		}
		moves, text = append(moves, m), rest
	}
	return moves
}
