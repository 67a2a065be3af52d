package syntax

import (
	"bytes"
	"unicode"
)

// A segment is a part of a line.
type segment struct {
	kind segmentKind
	text []byte // of a comment: without its delimiters
	line int

	// The fields of a comment.
	marker         byte // the first byte of its opening delimiter
	lastWordLine   int  // the last line that has a word outside comments, or 0
	isContinuation bool // it is a further piece of a long line
}

type segmentKind uint8

const (
	textSegment     segmentKind = iota
	lineEnd                     // real, or written as \n
	lineComment                 // a comment with no word before it, or a line of a block comment
	trailingComment             // a comment that follows a word and ends on the same line
	objectSegment               // a JSON object in a plan
	inputEnd
)

const (
	maxSegmentSize = 64 << 10 // a longer line of a plan is split into several segments
	maxMarkerSize  = len("<!--")
)

// blockComments has the delimiters of block comments.
var blockComments = [...]struct {
	opening, closing string
	needsSpace       bool // after the opening, which distinguishes it from "(*T)" and "{-1, 1}"
}{
	{"/*", "*/", false}, {"<!--", "-->", false}, {"--[[", "]]", false},
	{"(*", "*)", true}, {"{-", "-}", true}, {"=begin", "=end", true},
}

// startsDelimiter marks the bytes at which a segment may end.
var startsDelimiter = [256]bool{
	0: true, '\n': true, '\r': true, '\\': true, '#': true, '/': true, '<': true, '(': true, '{': true,
	'-': true, ';': true, '%': true, '*': true, ')': true, ']': true, '=': true, '~': true,
}

// A lineReader is the first stage. It splits a source into text, line ends and comments.
type lineReader struct {
	source
	line         int
	findsObjects bool
	pausesAtRows bool // readSegment returns inputEnd before each row that the plan's fast path may match
	isPaused     bool

	checkLine func() // called at each line end, if it is set

	hasWord          bool // on the current line, outside comments
	lastWordLine     int
	inStringLiteral  bool // the current line began at a written \n
	comment          openComment
	isCommentPending bool
}

// An openComment is a comment whose end has not been read.
type openComment struct {
	line    int
	marker  byte
	closing string // empty if the comment ends with its line
	// A written \n ends a comment inside a string literal, but not a comment around one.
	endsAtWrittenNewline bool
	hasSegment           bool // on the current line
}

func newLineReader(text []byte, firstLine int) *lineReader {
	return &lineReader{text: text, line: firstLine}
}

// readSegment returns the next segment. After an error, which it stores in r.err, that is inputEnd.
func (r *lineReader) readSegment() segment {
	r.isShared = true
	if r.isPaused || !r.fill(1) {
		r.rejectOpenComment()
		return segment{kind: inputEnd, line: r.line}
	}
	if r.text[0] == 0 {
		r.text = nil
		r.err = newError(r.line, "this is not text (it contains a zero byte); if it is UTF-16, save it as UTF-8")
		return segment{kind: inputEnd, line: r.line}
	}
	if size := r.measureLineEnd(0); size > 0 {
		return r.readLineEnd(size)
	}
	if r.isCommentPending || r.readCommentOpening() {
		return r.readComment()
	}
	if r.isObjectAt(0) {
		return r.readObject()
	}
	if r.isWrittenSpaceAt(0) {
		r.text = r.text[len(`\t`):]
		return segment{kind: textSegment, text: []byte(" "), line: r.line}
	}
	return r.readText()
}

func (r *lineReader) hasAt(offset int, delimiter string) bool {
	// Reading byte by byte waits for no more of a slow plan than the comparison needs.
	for i := range len(delimiter) {
		if !r.fill(offset+i+1) || r.text[offset+i] != delimiter[i] {
			return false
		}
	}
	return true
}

// measureLineEnd returns the size of the line end at offset, or 0.
func (r *lineReader) measureLineEnd(offset int) int {
	switch r.text[offset] {
	case '\n':
		return 1
	case '\r':
		if r.hasAt(offset, "\r\n") {
			return 2
		}
		return 1
	case '\\':
		if r.isCommentPending && !r.comment.endsAtWrittenNewline {
			return 0
		}
		if r.hasAt(offset, `\n`) {
			return 2
		}
	}
	return 0
}

func (r *lineReader) isWrittenSpaceAt(offset int) bool {
	return r.hasAt(offset, `\r`) || r.hasAt(offset, `\t`)
}

func (r *lineReader) readLineEnd(size int) segment {
	r.inStringLiteral = r.text[0] == '\\'
	if !r.inStringLiteral {
		r.line++
	}
	if r.comment.closing == "" {
		r.isCommentPending = false
	}
	r.text, r.hasWord, r.comment.hasSegment = r.text[size:], false, false
	if r.checkLine != nil {
		r.checkLine()
	}
	isPlainLine := !r.inStringLiteral && !r.isCommentPending
	r.isPaused = r.pausesAtRows && isPlainLine && r.isAtPrintedRow()
	return segment{kind: lineEnd, line: r.line}
}

func (r *lineReader) readText() segment {
	start := 0 // of the text that has not been searched for a word
	text := r.readUntil(1, func(offset int) bool {
		r.hasWord = r.hasWord || containsWord(r.text[start:offset])
		start = offset
		switch r.text[offset] {
		case '\\':
			return r.isWrittenSpaceAt(offset)
		case '{':
			if r.isObjectAt(offset) {
				return true
			}
		}
		size, _ := r.measureCommentOpening(offset)
		return size > 0
	})
	r.hasWord = r.hasWord || containsWord(text[min(start, len(text)):])
	if r.hasWord {
		r.lastWordLine = r.line
	}
	return segment{kind: textSegment, text: text, line: r.line}
}

func containsWord(text []byte) bool {
	return bytes.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// readUntil consumes text up to the end of the line, or to the first offset from start on for which isEnd is true.
func (r *lineReader) readUntil(start int, isEnd func(offset int) bool) []byte {
	end := start
	for r.fill(end + 1) {
		for end < len(r.text) && !startsDelimiter[r.text[end]] {
			end++
		}
		if r.reader != nil && end >= maxSegmentSize {
			end = findSplitOffset(r.text[:end])
			break
		}
		if end == len(r.text) {
			continue
		}
		if r.text[end] == 0 || r.measureLineEnd(end) > 0 || isEnd(end) {
			break
		}
		end++
	}
	text := r.text[:end]
	r.text = r.text[end:]
	return text
}

// findSplitOffset returns where to split a long line so that no word is split.
func findSplitOffset(text []byte) int {
	if offset := bytes.LastIndexAny(text, " \t,;"); offset > 0 {
		return offset
	}
	return len(text)
}

// measureCommentOpening returns the size of the delimiter that opens a comment at offset, or 0,
// and the delimiter that closes it if it is a block comment.
func (r *lineReader) measureCommentOpening(offset int) (size int, closing string) {
	previous := byte(' ')
	if offset > 0 {
		previous = r.text[offset-1]
	}
	marker := r.text[offset]
	if marker == '-' && previous > ' ' { // a hyphen, which is by far the most common delimiter
		return 0, ""
	}
	for _, block := range blockComments {
		if !r.hasAt(offset, block.opening) {
			continue
		}
		end := offset + len(block.opening)
		isSpaced := r.fill(end+1) && r.text[end] <= ' '
		mayBeGlob := marker == '/' && endsPath(previous) // "inputs/*.txt"
		needsSpace := block.needsSpace || mayBeGlob
		if isSpaced || !needsSpace {
			return len(block.opening), block.closing
		}
	}

	if marker == '~' && previous != '~' && r.isStrikethroughAt(offset) {
		return len(strikethrough), strikethrough
	}

	var isComment bool
	switch marker {
	case '#':
		isNumberSign := r.fill(offset+2) && isDigit(r.text[offset+1]) // "step #3"
		isRawString := previous == 'r' && r.hasAt(offset, `#"`)
		isComment = !isNumberSign && !isRawString
	case '/':
		isComment = r.hasAt(offset, "//") && previous != ':' // unlike a URL
	case '-':
		isComment = !r.hasWord && r.hasAt(offset, "-- ")
	case ';', '%':
		isComment = !r.hasWord && previous <= ' '
	}
	for isComment && size < maxMarkerSize && r.hasAt(offset+size, string(marker)) {
		size++
	}
	return size, ""
}

// strikethrough delimits deleted text in Markdown, which counts as a comment.
const strikethrough = "~~"

// isStrikethroughAt reports whether a word starts a strikethrough that ends on the same line,
// unlike a code fence or an operator.
func (r *lineReader) isStrikethroughAt(offset int) bool {
	start := offset + len(strikethrough)
	if !r.hasAt(offset, strikethrough) {
		return false
	}
	if startsWord := r.fill(start+1) && isLetterOrDigit(r.text[start]); !startsWord {
		return false
	}
	for end := start; end < start+maxSegmentSize && r.fill(end+1); end++ {
		if r.measureLineEnd(end) > 0 {
			return false
		}
		if r.hasAt(end, strikethrough) {
			return true
		}
	}
	return false
}

func endsPath(c byte) bool { return isLetterOrDigit(c) || c == '.' || c == '*' }

func (r *lineReader) readCommentOpening() bool {
	if !startsDelimiter[r.text[0]] {
		return false
	}
	size, closing := r.measureCommentOpening(0)
	if size == 0 {
		return false
	}
	r.comment = openComment{line: r.line, marker: r.text[0], closing: closing, endsAtWrittenNewline: r.inStringLiteral}
	r.text, r.isCommentPending = r.text[size:], true
	return true
}

// readComment reads the open comment to its end, or to the end of the line.
func (r *lineReader) readComment() segment {
	closing := r.comment.closing
	s := segment{kind: lineComment, line: r.line, marker: r.comment.marker, lastWordLine: r.lastWordLine}
	s.isContinuation, r.comment.hasSegment = r.comment.hasSegment, true
	s.text = r.readUntil(0, func(offset int) bool { return closing != "" && r.hasAt(offset, closing) })

	endsOnThisLine := closing == "" || r.hasAt(0, closing)
	if endsOnThisLine && r.hasWord {
		s.kind = trailingComment
	}
	if endsOnThisLine && closing != "" {
		r.text, r.isCommentPending = r.text[len(closing):], false
	}
	return s
}

// followsBlankLine reports whether the line before the current one has no word.
func (r *lineReader) followsBlankLine() bool { return r.lastWordLine < r.line-1 }

// rejectOpenComment sets r.err if a block comment is unclosed, since it would discard the rest of the text.
func (r *lineReader) rejectOpenComment() {
	inBlockComment := r.isCommentPending && r.comment.closing != ""
	if inBlockComment && r.getError() == nil {
		r.err = newError(r.comment.line, "the comment that starts here has no closing %q", r.comment.closing)
	}
}
