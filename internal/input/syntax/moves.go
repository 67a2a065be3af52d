package syntax

import (
	"iter"
	"slices"

	"github.com/rtg/rtg/internal/input/element"
)

// A clause is a node of a plan's syntax. One sentence may have many. The parser sets its form,
// and the classifier decides its role.
type clause struct {
	Move
	form           clauseForm
	tokens         []token
	startsSentence bool
	row            row

	unexpected           *token    // the first token that has no meaning in a move
	asides               [][]token // in parentheses, after the move
	err                  *Error    // an error whatever the clause is
	hasTrailingDirection bool      // the direction follows the items, so any further item starts the next move
}

type clauseForm uint8

const (
	otherClause clauseForm = iota
	moveClause
	itemsClause // items without a direction
	rowClause
)

func (c *clause) hasDirection() bool { return c.Rise != 0 || c.To != 0 }

func (c *clause) isEmpty() bool { return len(c.Items) == 0 && c.From == 0 && !c.hasDirection() }

func (c *clause) isCompleteMove() bool {
	return c.unexpected == nil && len(c.Items) > 0 && c.hasDirection()
}

// parseClauses is the third stage for a plan. It reuses the clause that it yields.
func (r *planReader) parseClauses(handleComment commentHandler) iter.Seq[*clause] {
	return func(yield func(*clause) bool) {
		reader := sentenceReader{
			scanner: newScanner(r.lineReader, handleComment), isElement: r.isElement, terminators: period | semicolon,
		}
		maxCount := maxClauseWords + wordsPerItem*len(r.roster.Pairs)
		var c clause
		buffer := r.tokenBuffer[:0]
		startsSentence := true
		for reader.readFirstPhrase(); !reader.isAtEnd(); {
			var isComplete bool
			buffer, isComplete = reader.appendSentence(buffer, maxCount)
			isFull := len(buffer) == maxCount && !isComplete
			tokens := removeRemarks(buffer)
			for start := len(tokens); len(tokens) > 0; tokens = tokens[len(c.tokens):] {
				c = clause{Line: int(tokens[0].line), Items: c.Items[:0], startsSentence: startsSentence}
				r.parseClause(&c, tokens)
				if isFull && len(c.tokens) == len(tokens) { // the rest of this clause has not been read
					if len(tokens) < start {
						break
					}
					c.err = newError(c.Line, "a sentence exceeds the limit of %d words; is this a plan?", maxCount)
				}
				if !yield(&c) {
					return
				}
				startsSentence = false
			}
			buffer, startsSentence = append(buffer[:0], tokens...), isComplete
		}
		r.tokenBuffer = buffer
	}
}

// removeRemarks removes the notes after "<-".
func removeRemarks(tokens []token) []token {
	for i := range tokens {
		if tokens[i].depth >= remarkDepth {
			return slices.DeleteFunc(tokens, func(t token) bool { return t.depth >= remarkDepth })
		}
	}
	return tokens
}

// parseClause parses the clause that tokens start with.
func (r *planReader) parseClause(c *clause, tokens []token) {
	switch {
	case tokens[0].is(jsonObject):
		c.tokens = tokens[:1]
		if c.err = r.parseJSONMove(tokens[0].text, &c.Move); c.err == nil {
			c.form = moveClause
		}
	case r.parseRow(c, tokens):
		c.form, c.tokens = rowClause, tokens
	default:
		r.parseMove(c, tokens)
	}
}

// parseRow parses a label and a list of the puzzle's items that fill the rest of the sentence.
func (r *planReader) parseRow(c *clause, tokens []token) bool {
	label := &tokens[0]
	if !isLabel(tokens, 0) || label.isBullet() {
		return false
	}
	var l list
	size, ok := l.parse(tokens[1:], label.depth)
	if !ok || 1+size < len(tokens) {
		return false
	}
	if l.isBlank() && label.before.has(arrow) { // "-> 3" is a destination
		return false
	}
	mayBeStepNumber := label.is(numeral) && l.isBlank()
	for i := range l.items {
		item := r.findItem(&l.items[i])
		if item < 0 {
			c.Items = c.Items[:0]
			return false
		}
		c.Items = append(c.Items, item)
	}
	c.row = row{
		line: c.Line, floor: int(label.value), items: c.Items, hasElevator: l.hasElevator(),
		followsBlankLine: label.before.has(blankLine), mayBeStepNumber: mayBeStepNumber,
	}
	return true
}

// parseMove parses as much as can belong to one move:
//
//	move      = [step number] (direction items | items direction) {aside}
//	direction = one or more of "up", "down", "from" floor, "to" floor, "->" floor
func (r *planReader) parseMove(c *clause, tokens []token) {
	first, size := &tokens[0], 0
	for size < len(tokens) {
		t := &tokens[size]
		if t.depth <= first.depth && r.endsClause(c, first, tokens[size:]) {
			break
		}
		opensParentheses := t.depth > first.depth && t.before.has(leftParen)
		if opensParentheses && c.acceptsAside(first, tokens[size:]) {
			aside := cutGroup(tokens[size:])
			c.asides, size = append(c.asides, aside), size+len(aside)
			continue
		}
		size += r.parseMoveWord(c, tokens[size:])
	}
	c.tokens = tokens[:size]

	// "up" on a line of its own is a move, although an illegal one unless a line of items follows.
	isDirectionAlone := c.Rise != 0 && first.before.has(lineBreak) && containsOnly(c.tokens[:size-1], numeral)
	switch {
	case c.unexpected != nil:
	case c.isCompleteMove(), isDirectionAlone:
		c.form = moveClause
	case c.hasDirection() && c.tokens[size-1].after.has(colon): // "Move to floor 2:"
		c.form = moveClause
	case len(c.Items) > 0 && c.From == 0:
		c.form = itemsClause
	}
}

func (r *planReader) endsClause(c *clause, first *token, rest []token) bool {
	if c.isCompleteMove() {
		return r.startsNextClause(c, rest)
	}
	return c.isItemsLine(first) && r.endsItemsLine(rest)
}

// acceptsAside reports whether the parentheses that rest starts with are a note, as in "up HM (safe)",
// rather than a part of the move, as in "up (HM)".
func (c *clause) acceptsAside(first *token, rest []token) bool {
	if c.isItemsLine(first) {
		return !containsClass(rest, direction|anyFloor|itemPhrase|symbolWord)
	}
	return c.isCompleteMove()
}

// startsNextClause reports whether tokens, which follow a complete move, start another clause.
func (r *planReader) startsNextClause(c *clause, tokens []token) bool {
	t := &tokens[0]
	switch {
	case t.isWord("then"):
		return true
	case t.before.has(dash) && r.startsRemark(tokens):
		return true
	case t.is(direction):
		completesMove := c.Rise == 0 && c.hasTrailingDirection // "HM to floor 2, up"
		return len(tokens) > 1 && !completesMove               // "up HM, HG up" is an error
	case t.is(numeral): // the next step's number
		isDestination := t.before.has(arrow)
		precedesStep := t.after.has(period|colon|rightParen) && !t.after.has(lineBreak)
		return precedesStep && !isDestination
	case t.is(toWord):
		return c.To != 0
	case t.is(fromWord):
		return c.From != 0
	}
	return c.hasTrailingDirection && r.findItem(t) >= 0
}

// isItemsLine reports whether the clause so far may be a line of further items for the move before it.
func (c *clause) isItemsLine(first *token) bool {
	if !first.before.has(lineBreak) || c.unexpected != nil {
		return false
	}
	return len(c.Items) > 0 && !c.hasDirection()
}

// endsItemsLine reports whether tokens start a remark, or the next move as in "HG, down HM".
func (r *planReader) endsItemsLine(tokens []token) bool {
	t := &tokens[0]
	if t.before.has(dash) {
		return r.startsRemark(tokens)
	}
	startsPhrase := t.before.has(comma) && !t.after.has(comma)
	if !t.is(direction) || !startsPhrase {
		return false
	}
	return t.after.has(colon) || r.findItem(getToken(tokens, 1)) >= 0
}

// startsRemark reports whether tokens have a word of prose before any further dash or parenthesis.
func (r *planReader) startsRemark(tokens []token) bool {
	for i := range tokens {
		if i > 0 && tokens[i].before.has(dash|leftParen) {
			return false
		}
		if r.isProse(&tokens[i]) {
			return true
		}
	}
	return false
}

// parseMoveWord adds the first token to a move, with any that belongs to it, and returns their number.
func (r *planReader) parseMoveWord(c *clause, tokens []token) int {
	t, next := &tokens[0], getToken(tokens, 1)
	if item := r.findItem(t); item >= 0 {
		c.Items = append(c.Items, item)
		return 1
	}
	switch {
	case t.is(direction) && c.Rise == 0:
		c.Rise, c.hasTrailingDirection = 1, len(c.Items) > 0
		if t.is(downWord) {
			c.Rise = -1
		}
	case t.is(toWord) && next.is(anyFloor):
		c.setFloor(&c.To, next)
		return 2
	case t.is(fromWord) && next.is(anyFloor):
		c.setFloor(&c.From, next)
		return 2
	case t.is(anyFloor) && t.before.has(arrow):
		c.setFloor(&c.To, t)
	case t.is(anyFloor) && precedesDestination(t, next):
		c.setFloor(&c.From, t)
	case t.is(anyFloor) && c.isEmpty(): // the step's number
	case c.Rise != 0 && t.isWord("one", "1") && next.is(floorWord): // "up one floor"
		return 2
	case t.is(floorWord) && t.is(indefinite): // "up a floor"
	case t.is(moveFiller | andWord | articleWord | elevatorWord | letterE):
	case c.unexpected == nil:
		c.unexpected = t
	}
	return 1
}

// precedesDestination reports whether t is a source floor, as in "1 -> 2", rather than a step
// number, as in "1 -> up HM" or "1. to 2".
func precedesDestination(t, next *token) bool {
	switch {
	case t.after.has(period | colon):
		return false
	case next.is(anyFloor):
		return next.before.has(arrow)
	}
	return next.is(toWord)
}

func (c *clause) setFloor(field *int, floor *token) {
	if *field == 0 && isMoveFloor(floor) {
		*field, c.hasTrailingDirection = int(floor.value), len(c.Items) > 0
	} else if c.unexpected == nil {
		c.unexpected = floor
	}
}

// isMoveFloor reports whether a number can be a floor in a move, where floors count from 1.
func isMoveFloor(t *token) bool { return t.value != 0 && t.value != negativeValue }

func (c *clause) containsItem(item element.Item) bool { return slices.Contains(c.Items, item) }
