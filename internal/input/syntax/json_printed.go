package syntax

import "github.com/rtg/rtg/internal/input/element"

// matchJSONMove is the fast path for an object with the members that "rtg plan --json" prints, in that
// order, however it is spaced. If object matches, it stores the floors and the items in m.
func (r *planReader) matchJSONMove(object []byte, m *Move) bool {
	c := jsonCursor{rest: object, isValid: true}
	c.expect('{')
	if c.acceptKey(`"step"`) {
		c.readNumber()
		c.expect(',')
	}
	m.Rise, m.Items = 0, m.Items[:0]
	c.expectKey(`"from"`)
	m.From = c.readNumber()
	c.expect(',')
	c.expectKey(`"to"`)
	m.To = c.readNumber()
	c.expect(',')
	c.expectKey(`"items"`)
	c.expect('[')
	for hasMore := true; hasMore; hasMore = c.accept(',') {
		item, ok := r.matchJSONItem(&c)
		if !ok {
			return false
		}
		m.Items = append(m.Items, item)
	}
	c.expect(']')
	c.expect('}')
	return c.isValid && len(c.rest) == 0
}

func (r *planReader) matchJSONItem(c *jsonCursor) (item element.Item, ok bool) {
	c.expect('{')
	c.expectKey(`"element"`)
	pair := r.index.Find(r.roster, c.readWord())
	c.expect(',')
	c.expectKey(`"kind"`)
	kind := element.Generator
	switch string(c.readWord()) {
	case "generator":
	case "microchip":
		kind = element.Chip
	default:
		return 0, false
	}
	c.expect('}')
	return element.ItemOf(pair, kind), c.isValid && pair >= 0
}

// A jsonCursor consumes tokens of JSON. An unexpected token clears isValid, which stays false.
type jsonCursor struct {
	rest    []byte
	isValid bool
}

// accept consumes a punctuation byte, and the white space around it, if it is next.
func (c *jsonCursor) accept(punctuation byte) bool {
	offset := skipJSONSpace(c.rest, 0)
	if offset == len(c.rest) || c.rest[offset] != punctuation {
		return false
	}
	c.rest = c.rest[skipJSONSpace(c.rest, offset+1):]
	return true
}

var isJSONSpace = [256]bool{' ': true, '\t': true, '\r': true, '\n': true}

func skipJSONSpace(text []byte, offset int) int {
	for offset < len(text) && isJSONSpace[text[offset]] {
		offset++
	}
	return offset
}

func (c *jsonCursor) expect(punctuation byte) {
	c.isValid = c.accept(punctuation) && c.isValid
}

// acceptKey consumes a quoted key and its colon, if the key is next.
func (c *jsonCursor) acceptKey(key string) bool {
	if !hasPrefix(c.rest, key) {
		return false
	}
	c.rest = c.rest[len(key):]
	c.expect(':')
	return true
}

func (c *jsonCursor) expectKey(key string) {
	c.isValid = c.acceptKey(key) && c.isValid
}

// readNumber consumes a positive integer.
func (c *jsonCursor) readNumber() (number int) {
	const maxDigitCount = 9 // so that it cannot overflow
	digitCount := 0
	for digitCount < min(len(c.rest), maxDigitCount) && isDigit(c.rest[digitCount]) {
		number = 10*number + int(c.rest[digitCount]-'0')
		digitCount++
	}
	if digitCount == 0 || c.rest[0] == '0' {
		c.isValid = false
	}
	c.rest = c.rest[digitCount:]
	return number
}

// readWord consumes a string of lower-case ASCII letters and digits, and returns its contents.
func (c *jsonCursor) readWord() []byte {
	end := findNameEnd(c.rest, 1)
	if end >= len(c.rest) || c.rest[0] != '"' || c.rest[end] != '"' {
		c.isValid = false
		return nil
	}
	word := c.rest[1:end]
	c.rest = c.rest[end+1:]
	return word
}
