// Package textutil has text helpers that are independent of the puzzle.
package textutil

import "bytes"

const (
	escape  = '\x1b'
	bell    = '\a'
	shiftIn = '\x0f'
)

// StripEscapes returns text without its terminal escape sequences. It does not modify text, and
// returns text itself if that contains no ESC byte.
func StripEscapes(text []byte) []byte {
	if bytes.IndexByte(text, escape) < 0 {
		return text
	}
	stripped := make([]byte, 0, len(text))
	for len(text) > 0 {
		length := measureEscape(text)
		if length == 0 {
			before, _, _ := bytes.Cut(text[1:], []byte{escape})
			length = 1 + len(before)
			stripped = append(stripped, text[:length]...)
		}
		text = text[length:]
	}
	return stripped
}

// measureEscape returns the length in bytes of the escape sequence at the start of text, or 0 if there
// is none. It follows the grammar of ECMA-35 and ECMA-48. A sequence never includes a line break.
func measureEscape(text []byte) int {
	if len(text) < 2 || text[0] != escape {
		return 0
	}
	switch text[1] {
	case '[':
		return measureControlSequence(text)
	case ']', 'P', 'X', '^', '_', 'k': // OSC, DCS, SOS, PM, APC, and the window title of screen and tmux
		return measureControlString(text)
	}
	// ESC, intermediate bytes and a final byte, as in "ESC =" and "ESC ( B".
	end := skipByteRange(text, 1, ' ', '/')
	if !hasByteInRange(text, end, '0', '~') {
		return 0
	}
	return end + 1
}

// measureControlSequence measures "ESC [", parameter bytes, intermediate bytes and a final byte.
// A truncated sequence ends after its parameters.
func measureControlSequence(text []byte) int {
	parametersEnd := skipByteRange(text, 2, '0', '?')
	end := skipByteRange(text, parametersEnd, ' ', '/')
	if !hasByteInRange(text, end, '@', '~') {
		return parametersEnd
	}
	return skipByteRange(text, end+1, shiftIn, shiftIn) // some terminals' "tput sgr0" appends SI
}

// measureControlString measures a string that ends with BEL or "ESC \", such as a window title.
// It returns 0 if the line has no terminator, so that ordinary text is never discarded.
func measureControlString(text []byte) int {
	end := 2 + bytes.IndexAny(text[2:], "\a\x1b\n")
	switch {
	case end < 2:
		return 0
	case text[end] == bell:
		return end + 1
	case bytes.HasPrefix(text[end:], []byte{escape, '\\'}):
		return end + 2
	}
	return 0
}

func hasByteInRange(text []byte, index int, low, high byte) bool {
	return index < len(text) && low <= text[index] && text[index] <= high
}

func skipByteRange(text []byte, index int, low, high byte) int {
	for hasByteInRange(text, index, low, high) {
		index++
	}
	return index
}
