package syntax

import (
	"bytes"
	"encoding/json/v2"

	"github.com/rtg/rtg/internal/input/element"
)

const (
	maxObjectSize = 64 << 20 // an object may contain a diagram
	maxKeyOffset  = 512      // of the colon after an object's first key
)

// isObjectAt reports whether a JSON object starts at offset: {"from": 1}, but not the set {"HG", "HM"}.
func (r *lineReader) isObjectAt(offset int) bool {
	if !r.findsObjects || r.text[offset] != '{' {
		return false
	}
	quoteCount := 0
	for end := offset + 1; end < offset+maxKeyOffset && r.fill(end+1); end++ {
		switch c := r.text[end]; {
		case c == '"' && quoteCount < 2:
			quoteCount++
		case c > ' ' && quoteCount != 1:
			return c == ':' && quoteCount == 2
		}
	}
	return false
}

// isStructural marks the bytes that decide where an object ends.
var isStructural = [256]bool{'"': true, '\\': true, '{': true, '}': true}

// readObject reads up to the brace that matches the first. The brackets and commas of an
// array around the object remain punctuation.
func (r *lineReader) readObject() segment {
	size, inString := 1, false
	for depth := 1; depth > 0 && size < maxObjectSize && r.fill(size+1); size++ {
		for size < len(r.text)-1 && !isStructural[r.text[size]] {
			size++
		}
		switch c := r.text[size]; {
		case c == '"':
			inString = !inString
		case c == '\\' && inString && r.fill(size+2):
			size++
		case c == '{' && !inString:
			depth++
		case c == '}' && !inString:
			depth--
		}
	}
	object := segment{kind: objectSegment, text: r.text[:size], line: r.line}
	r.text, r.line, r.hasWord = r.text[size:], r.line+bytes.Count(object.text, []byte("\n")), true
	return object
}

type jsonMove struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Items []struct {
		Element string `json:"element"`
		Kind    string `json:"kind"`
	} `json:"items"`
}

// parseJSONMove stores an object in m, whose Line is set.
func (r *planReader) parseJSONMove(object []byte, m *Move) *Error {
	if r.matchJSONMove(object, m) {
		return nil
	}
	return r.decodeJSONMove(object, m)
}

func (r *planReader) decodeJSONMove(object []byte, m *Move) *Error {
	var decoded jsonMove
	// A Go program that marshals its own struct writes "From" and "To".
	err := json.Unmarshal(object, &decoded, json.MatchCaseInsensitiveNames(true))
	if err != nil || decoded.From <= 0 || decoded.To <= 0 || decoded.Items == nil {
		return newJSONError(m.Line)
	}
	m.From, m.To, m.Items = decoded.From, decoded.To, m.Items[:0]
	for _, item := range decoded.Items {
		var kind token
		if item.Kind != "" {
			kind.class = lookUpWord([]byte(item.Kind)).class
		}
		if !kind.is(noun) {
			return newJSONError(m.Line)
		}
		pair := r.index.Find(r.roster, []byte(item.Element))
		if pair < 0 {
			return r.newUnknownElementError(m.Line, []byte(item.Element))
		}
		m.Items = append(m.Items, element.ItemOf(pair, int(kind.getNounKind())))
	}
	return nil
}

func newJSONError(line int) *Error {
	return newError(line, "this JSON is not a move; a move looks like %s, with floors counting from 1, or like %s",
		`{"from":1,"to":2,"items":[{"element":"hydrogen","kind":"microchip"}]}`, moveExample)
}
