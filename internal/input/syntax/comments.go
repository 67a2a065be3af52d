package syntax

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/rtg/rtg/internal/input/element"
)

// A commentGroup is the text of comment lines that have the same marker and no other text between them.
// It keeps their line numbers, so that it can be parsed like a file.
type commentGroup struct {
	marker              byte
	firstLine, lastLine int
	text                []byte
	sentences           []*sentence
}

func (g *commentGroup) appendComment(comment segment) {
	switch {
	case g.firstLine == 0:
		g.marker, g.firstLine = comment.marker, comment.line
	case comment.line > g.lastLine:
		g.text = append(g.text, bytes.Repeat([]byte("\n"), comment.line-g.lastLine)...)
	case !comment.isContinuation:
		g.text = append(g.text, `\n`...)
	}
	g.text, g.lastLine = append(g.text, comment.text...), comment.line
}

// A commentCollector stores the comments of a puzzle.
type commentCollector struct {
	groups     []*commentGroup
	openGroups []*commentGroup // one for each marker since the last line with words
	wordLine   int             // that line
	trailing   []segment       // the trailing comments that mention an item
}

const (
	maxCommentGroups = 100_000
	maxCommentWords  = 100 // that are searched for items and the elevator in a trailing comment
	maxLabelWords    = 4   // that are searched for a floor in a comment line
)

// handleComment implements commentHandler. The scanner reads two kinds of comment: a heading such as
// "## Floor 2", and a trailing comment that mentions the elevator.
func (c *commentCollector) handleComment(comment segment) (punctuation, bool) {
	if comment.kind == trailingComment {
		tokens := readPhrases(comment.text, maxCommentWords)
		if containsClass(tokens, itemPhrase|symbolWord|pairWord) && len(c.trailing) < maxCommentGroups {
			c.trailing = append(c.trailing, comment)
		}
		return 0, containsClass(tokens, elevatorWord|letterE)
	}
	if len(c.groups) <= maxCommentGroups {
		c.findGroup(comment).appendComment(comment)
	}

	tokens := readPhrases(comment.text, maxLabelWords)
	switch {
	case !containsClass(tokens, floorLabel|floorWord|ordinalWord):
		return commentLine, false
	case isHeading(comment, tokens):
		return commentedLabel, true
	}
	return commentLine | commentedLabel, false
}

// isHeading reports whether comment is a heading such as "## Floor 2". "# ## Floor 2" is
// a comment, not a heading.
func isHeading(comment segment, tokens []token) bool {
	if comment.marker != '#' || hasPrefix(bytes.TrimSpace(comment.text), "#") {
		return false
	}
	return len(tokens) == 1 && tokens[0].is(floorPhrase)
}

func (c *commentCollector) findGroup(comment segment) *commentGroup {
	if comment.lastWordLine != c.wordLine {
		c.openGroups, c.wordLine = c.openGroups[:0], comment.lastWordLine
	}
	for _, group := range c.openGroups {
		if group.marker == comment.marker {
			return group
		}
	}
	group := new(commentGroup)
	c.groups, c.openGroups = append(c.groups, group), append(c.openGroups, group)
	return group
}

// A document is the syntax of a puzzle's text.
type document struct {
	sentences        []*sentence // those that count
	commentedOut     []*sentence
	trailingComments []segment // those that mention an item
	marker           byte      // of the comments that were read as the puzzle, or 0
	hasOtherText     bool      // some word is outside the comments
	hasProse         bool      // some word outside the comments is in no statement
}

func parseDocument(text []byte) (*document, *Error) {
	var parser puzzleParser
	var comments commentCollector
	lines := newLineReader(text, 1)
	sentences, err := parser.parse(lines, comments.handleComment)
	if err != nil {
		return nil, err
	}
	if len(comments.groups) > maxCommentGroups {
		return nil, newError(0, "the input exceeds the limit of %d separate comments", maxCommentGroups)
	}

	d := &document{sentences: sentences, trailingComments: comments.trailing, hasOtherText: lines.lastWordLine > 0}
	d.hasProse = parser.hasProse
	hasItems := containsItems(sentences)
	for _, group := range comments.groups {
		group.sentences, err = parser.parse(newLineReader(group.text, group.firstLine), handleNestedComment)
		groupHasItems := containsItems(group.sentences)
		// An unclosed comment inside a comment is harmless, unless it truncates a puzzle.
		isTruncatedPuzzle := err != nil && groupHasItems
		if isTruncatedPuzzle || parser.retainedCount > maxRetainedTokens {
			return nil, err
		}
		if groupHasItems && !hasItems {
			d.marker, hasItems = group.marker, true
		}
	}
	// If only comments have items, the puzzle was pasted from source code, and the comments that describe it count.
	for _, group := range comments.groups {
		if group.marker == d.marker && slices.ContainsFunc(group.sentences, describesPuzzle) {
			d.sentences = append(d.sentences, group.sentences...)
		} else {
			d.commentedOut = append(d.commentedOut, group.sentences...)
		}
	}
	if d.marker != 0 {
		slices.SortStableFunc(d.sentences, func(a, b *sentence) int { return cmp.Compare(a.line, b.line) })
	}
	return d, nil
}

// handleNestedComment implements commentHandler for the text of a commentGroup, whose own comments never count.
func handleNestedComment(comment segment) (punctuation, bool) {
	return new(commentCollector).handleComment(comment)
}

func containsItems(sentences []*sentence) bool {
	return slices.ContainsFunc(sentences, func(s *sentence) bool {
		return len(s.items) > 0 && !s.hasLongLowercaseSymbol()
	})
}

// describesPuzzle reports whether s is a statement that is not blank, or a label with an invalid list of items.
func describesPuzzle(s *sentence) bool {
	switch s.form {
	case elevatorForm:
		return true
	case floorForm:
		return !s.isBlank()
	}
	return s.syntaxError != nil && s.hasListIntroducer && len(findItemMentions(s.tokens)) > 0
}

// findCommentedOutLines returns the lines with text that would have counted without its comment marker.
func findCommentedOutLines(d *document, o *outline) []int {
	var lines []int
	for _, s := range d.commentedOut {
		isListLine := s.form == proseForm && containsOnly(s.tokens, itemPhrase|symbolWord|andWord)
		addsItems := isListLine && o.hasOtherElement(s.tokens)
		if describesPuzzle(s) || addsItems {
			lines = append(lines, s.line)
		}
	}
	lines = append(lines, findCommentedOutPairs(d.trailingComments, o)...)
	slices.Sort(lines)
	return slices.Compact(lines)
}

// findCommentedOutPairs returns the lines of lists whose trailing comments mention a whole pair that no floor lists.
func findCommentedOutPairs(comments []segment, o *outline) []int {
	if len(comments) == 0 {
		return nil
	}
	isListLine := map[int]bool{}
	for _, s := range o.statements {
		isListLine[s.line] = true
		for i := range s.items {
			isListLine[int(s.items[i].line)] = true
		}
	}
	var lines []int
	for _, comment := range comments {
		if !isListLine[comment.line] {
			continue
		}
		kinds := map[string]kindSet{}
		for _, mention := range findItemMentions(readPhrases(comment.text, maxCommentWords)) {
			if mention.name == "" || o.isListed(mention) {
				continue
			}
			kinds[mention.name] |= mention.kinds
			if kinds[mention.name] == bothKinds {
				lines = append(lines, comment.line)
			}
		}
	}
	return lines
}

// hasOtherElement reports whether tokens have an item, in the puzzle's notation, of an element that no floor lists.
func (o *outline) hasOtherElement(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool {
		isInNotation := t.is(itemPhrase)
		if o.isDiagram {
			isInNotation = t.mayBeSymbol()
		}
		return isInNotation && o.findItem(&t) < 0
	})
}

// findItem returns the listed item that an item phrase or a symbol names in full, or a negative number.
func (o *outline) findItem(t *token) element.Item {
	name, kind := t.splitItem()
	return element.ItemOf(o.index.Find(o.roster, name), kind)
}
