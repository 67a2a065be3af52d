package trace

import (
	"bytes"

	"github.com/rtg/rtg/internal/textutil"
)

var (
	marker = []byte("rtg")
	arrow  = []byte("->")
)

// A record is a line that contains the marker.
type record struct {
	line int
	text []byte // what follows the marker

	hasPrefix bool // other words or numbers precede the marker, such as a timestamp or a progress message
	isPartial bool // the line has no terminator, so it may be cut short
}

// isTentative reports whether the record counts only if it decodes without a defect.
func (r *record) isTentative() bool { return r.hasPrefix || r.isPartial }

// IsLogLine reports whether line is a state line or a move line, in any form of state.
func IsLogLine(line []byte) bool {
	r, found := findRecord(line)
	if !found || r.hasPrefix {
		return false
	}
	const minNumberCount = 4 // the steps, the elevator and one pair
	numberCount := len(appendNumbers(nil, r.text))
	if _, _, isMove := cutArrow(r.text); isMove || numberCount >= minNumberCount {
		return true
	}
	// The steps, and then named items or a string of digits.
	_, rest, hasSteps := cutSteps(r.text)
	bracketCount := 0
	for _, opener := range []string{"[", "{", "("} {
		bracketCount += bytes.Count(rest, []byte(opener))
	}
	return hasSteps && (bracketCount >= FloorCount || isDigitString(rest))
}

// isDigitString reports whether text is only digits that can be the floors of the elevator and two pairs.
func isDigitString(text []byte) bool {
	const minDigitCount = 5
	return len(appendDigits(nil, text)) >= minDigitCount && len(bytes.Trim(text, "01234 ,'\")\r\n")) == 0
}

// findRecord returns the record in a line, without its line number.
func findRecord(line []byte) (r record, found bool) {
	prefix, text, found := cutMarker(line)
	if !found {
		return record{}, false
	}
	return record{text: textutil.StripEscapes(text), hasPrefix: !isBlank(prefix)}, true
}

// cutMarker slices text around the first marker that no letter follows.
func cutMarker(text []byte) (before, after []byte, found bool) {
	for offset := 0; ; {
		index := bytes.Index(text[offset:], marker)
		if index < 0 {
			return text, nil, false
		}
		offset += index + len(marker)
		if offset == len(text) || !isLetter(text[offset]) {
			return text[:offset-len(marker)], text[offset:], true
		}
	}
}

// isBlank reports whether a terminal shows no word or number for prefix, as for the "('" of a printed tuple.
func isBlank(prefix []byte) bool {
	if len(prefix) == 0 {
		return true
	}
	visible := textutil.StripEscapes(prefix[bytes.LastIndexByte(prefix, '\r')+1:])
	return len(bytes.Trim(visible, " \t.([{'\"")) == 0
}

// cutArrow splits a move line into its two states. Arrows inside brackets belong to a printed map.
func cutArrow(text []byte) (source, target []byte, isMove bool) {
	index := bytes.Index(text, arrow)
	if index < 0 {
		return nil, nil, false
	}
	if bytes.Contains(text[index+len(arrow):], arrow) || !bytes.ContainsAny(text[index:], "0123456789[{(") {
		index = findOuterArrow(text)
	}
	const minStateLength = len(" 0 0 0") // anything shorter is the steps of a state line
	if index < minStateLength {
		return nil, nil, false
	}
	return text[:index], text[index+len(arrow):], true
}

// findOuterArrow returns the index of the only arrow outside all brackets, or -1.
func findOuterArrow(text []byte) int {
	found, depth := -1, 0
	for i, c := range text {
		switch {
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		case depth == 0 && bytes.HasPrefix(text[i:], arrow):
			if found >= 0 {
				return -1
			}
			found = i
		}
	}
	return found
}

// cutSteps returns the first number of a state line, and the text after it.
func cutSteps(text []byte) (steps int, rest []byte, found bool) {
	steps, end, found := scanNumber(text, 0)
	return steps, text[end:], found
}
