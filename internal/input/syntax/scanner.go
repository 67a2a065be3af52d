package syntax

import (
	"math"
	"unicode"
	"unicode/utf8"
)

// A commentHandler receives each comment. It returns the punctuation that stands for the comment,
// and whether the scanner is to read the comment's words too.
type commentHandler func(comment segment) (p punctuation, isScanned bool)

// A scanner is the second stage. It turns segments into words and the punctuation between them.
// A word's class depends on the word alone, and no token changes once it is returned.
type scanner struct {
	lines         *lineReader
	handleComment commentHandler // nil to ignore comments

	kind     segmentKind // of the current segment
	text     []byte      // the rest of the current segment; between two calls of scan, it starts with a word
	previous rune        // the character before text; wordRune after a word

	// The state that becomes part of the next token.
	line       int32
	separator  punctuation
	depth      uint8
	indent     uint8
	isNegative bool
}

const wordRune = 'a'

func newScanner(lines *lineReader, handleComment commentHandler) *scanner {
	s := &scanner{lines: lines, handleComment: handleComment, previous: '\n', separator: lineBreak}
	if lines.followsBlankLine() {
		s.separator |= blankLine
	}
	s.skipSeparator()
	return s
}

// scan stores the next word in t.
func (s *scanner) scan(t *token) {
	*t = token{line: s.line, before: s.separator, depth: s.depth, indent: s.indent}
	isCompound := false // the word is not the last of an identifier in camel case
	switch s.kind {
	case inputEnd:
		t.class = endOfInput
		return
	case objectSegment:
		t.text, t.class = s.text, jsonObject
	default:
		t.text = s.text[:measureWord(s.text)]
		info := lookUpWord(t.text)
		if info.class == 0 && isNumberAssignment(s.text[len(t.text):]) {
			word := cutCamelCase(t.text)
			t.text, info, isCompound = word, lookUpWord(word), len(word) < len(t.text)
		}
		if info.class&numeral != 0 && hasPrefix(s.text[len(t.text):], "×") { // a multiplier, like "3x"
			info.class = 0
		}
		t.class, t.value = info.class, info.value
	}
	if t.text[0] >= 'a' {
		t.class |= lowercase
	}
	if s.kind == lineComment {
		t.class |= heading
	}
	if s.isNegative {
		t.value = negativeValue
	}

	s.text, s.previous, s.separator, s.isNegative = s.text[len(t.text):], wordRune, 0, false
	if isCompound {
		s.separator = operator
	}
	s.skipSeparator()
	t.after = s.separator
}

// isNumberAssignment reports whether the text after a word starts like ` = 3` or `": 3`.
func isNumberAssignment(text []byte) bool {
	hasOperator := false
	for _, c := range text {
		switch c {
		case ' ', '"', '\'':
		case '=', ':':
			hasOperator = true
		default:
			return hasOperator && isDigit(c)
		}
	}
	return false
}

// cutCamelCase returns the first word of an identifier such as "startFloor".
func cutCamelCase(word []byte) []byte {
	if len(word) > MaxName { // each further word would rescan it
		return word
	}
	for i := 1; i < len(word)-1; i++ {
		if isLowercase(word[i-1]) && isUppercase(word[i]) && isLowercase(word[i+1]) {
			return word[:i]
		}
	}
	return word
}

// skipSeparator advances to the next word, and collects the punctuation before it.
func (s *scanner) skipSeparator() {
	for s.kind != inputEnd {
		switch {
		case len(s.text) == 0:
			s.readSegment()
		case s.text[0] == ' ' && !s.separator.has(lineBreak): // the most common case by far
			s.text, s.previous = s.text[1:], ' '
		case isLetterOrDigit(s.text[0]), s.kind == objectSegment:
			return
		case s.text[0] >= utf8.RuneSelf && measureNonASCIILetter(s.text) > 0:
			return
		default:
			s.scanPunctuation()
		}
	}
}

func (s *scanner) readSegment() {
	if s.kind == trailingComment {
		s.depth = 0
	}
	next := s.lines.readSegment()
	s.kind, s.text, s.line = next.kind, next.text, int32(next.line)
	switch next.kind {
	case lineEnd, inputEnd:
		if s.separator.has(lineBreak) {
			s.separator |= blankLine
		}
		s.separator |= lineBreak
		s.previous, s.depth, s.indent = '\n', 0, 0
	case lineComment, trailingComment:
		s.kind, s.text, s.previous = textSegment, nil, ' '
		if s.handleComment == nil {
			return
		}
		p, isScanned := s.handleComment(next)
		s.separator |= p
		if isScanned {
			s.kind, s.text = next.kind, next.text
		}
		if s.kind == trailingComment {
			s.depth = commentDepth
		}
	}
}

// scanPunctuation consumes one character that is in no word, or a sequence such as "->".
func (s *scanner) scanPunctuation() {
	r, size := utf8.DecodeRune(s.text)
	next := ' '
	if size < len(s.text) {
		next, _ = utf8.DecodeRune(s.text[size:])
	}
	startsLine := s.separator.has(lineBreak)
	if startsLine && unicode.IsSpace(r) && unicode.IsSpace(s.previous) && s.indent < math.MaxUint8 {
		s.indent++
	}

	switch r {
	case '.':
		s.separator |= classifyDot(s.previous, next)
	case '!', '?':
		if next != '=' {
			s.separator |= period
		}
	case ',':
		if !startsLine {
			s.separator |= comma
		}
	case ';':
		s.separator |= semicolon
	case ':':
		s.separator |= colon
	case '=':
		if !startsLine { // unlike an underline
			s.separator |= classifyEquals(s.previous, next)
		}
	case '-', '–', '−':
		s.isNegative = s.previous != wordRune && unicode.IsDigit(next)
		if unicode.IsSpace(s.previous) && next != '>' {
			s.separator |= dash
		}
	case '*', '•':
		if startsLine && next == ' ' {
			s.separator |= dash
		} else if s.previous == ' ' && next == ' ' { // a product
			s.separator |= operator
		}
	case '—':
		s.separator |= dash
	case '→':
		s.separator |= arrow
	case '>':
		if s.previous == '-' || s.previous == '=' {
			s.separator |= arrow
		} else if !startsLine {
			s.separator |= operator
		}
	case '<', '←':
		s.scanLeftAngle(r == '←' || next == '-')
	case '\'', '’':
		if suffixSize := s.measureContraction(size); suffixSize > 0 {
			size, r = size+suffixSize, wordRune
		} else {
			s.separator |= quote
		}
	case '"', '`', '“', '”':
		s.separator |= quote
	case '(':
		s.openParen()
	case ')':
		s.closeParen()
	case '_':
		if s.previous == wordRune && unicode.In(next, unicode.Letter, unicode.Digit) {
			s.separator |= underscore
		}
	case '{', '}', '[':
		if !startsLine {
			s.separator |= operator
		}
	}
	s.text, s.previous = s.text[size:], r
}

// scanLeftAngle handles "<" and, if isArrow, "<-". After a word, the arrow starts a remark.
func (s *scanner) scanLeftAngle(isArrow bool) {
	startsLine := s.separator.has(lineBreak)
	switch {
	case isArrow && !startsLine:
		s.depth = max(s.depth, remarkDepth)
	case isArrow, !startsLine:
		s.separator |= operator
	}
}

func classifyDot(previous, next rune) punctuation {
	switch {
	case unicode.IsSpace(previous), previous == '.', next == '.': // a cell of a diagram
		return 0
	case unicode.IsDigit(next):
		return 0
	case previous == wordRune && unicode.IsLower(next): // "self.floor"
		return operator
	}
	return period
}

func classifyEquals(previous, next rune) punctuation {
	switch previous {
	case '=', '!', '<', '>', '+', '-':
		return operator
	}
	switch next {
	case '=':
		return operator
	case '>':
		return 0
	}
	return equals
}

// measureContraction returns the size of the suffix after the apostrophe of "it's" or "we'd", or 0.
func (s *scanner) measureContraction(apostropheSize int) int {
	if s.previous != wordRune {
		return 0
	}
	rest := s.text[apostropheSize:]
	if suffix := rest[:measureWord(rest)]; equalsAny(suffix, "s", "d", "t", "m", "ll", "re", "ve") {
		return len(suffix)
	}
	return 0
}

func (s *scanner) openParen() {
	if s.depth >= remarkDepth {
		return
	}
	if s.previous == wordRune { // a call
		s.separator |= operator
	}
	s.separator |= leftParen
	s.depth = min(s.depth+1, maxParenDepth)
}

func (s *scanner) closeParen() {
	if s.depth >= remarkDepth {
		return
	}
	s.separator |= rightParen
	s.depth = max(s.depth, 1) - 1
}
