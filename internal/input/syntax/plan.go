package syntax

import (
	"cmp"
	"io"

	"github.com/rtg/rtg/internal/input/element"
)

// A Move is one step of a plan as it is written, legal or not. Unlike an [element.Move], it may omit floors.
type Move struct {
	Line     int
	Rise     int // 1 for up and -1 for down; 0 if the plan gives only floors
	From, To int // counting from 1; 0 if the plan omits them
	Items    []element.Item
}

// A MoveHandler applies the moves of a plan as they are read.
type MoveHandler interface {
	// HandleMove applies a move to the roster, and reports whether to continue. The Move is reused.
	HandleMove(*Move) bool
	// Elevator returns the elevator's floor, counting from 0.
	Elevator() int
}

// The limits that end an endless input without moves.
const (
	maxLinesWithoutMove = 100_000
	maxCommentedSize    = 16 << 20 // bytes of comments before the first move
	maxClauseWords      = 4096     // besides wordsPerItem for each pair, since a row may list every item
)

// A planReader reads a plan clause by clause, and passes each move to the handler:
//
//	plan = {move | row | note}
//	row  = label list
//
// Rows that list every item are a position. It must be where the moves before it lead, or else follow
// another position, and then the two are a move.
type planReader struct {
	*lineReader
	roster  *element.Roster
	index   *element.Index
	symbols *element.Symbols // built on first use
	handler MoveHandler

	isStopped   bool // the handler accepts no more moves
	syntaxError *Error

	pending          pendingMove
	positions        positionTracker
	hasMoves         bool
	lastLine         int // of the last move or position, or 0
	firstNoteLine    int
	matchedLineCount int // by the fast path
	tokenBuffer      []token
	comments         commentGroup // before the first move or position
}

// ReadPlan passes the moves in UTF-8 text to handler. It reports whether the text is a sequence of positions
// from the goal to the start, whose moves it then passes in reverse. The error is an *Error or the reader's.
func ReadPlan(input io.Reader, roster *element.Roster, handler MoveHandler) (isReversed bool, err error) {
	return newPlanReader(roster, handler).readPlan(input, true)
}

func (r *planReader) readPlan(input io.Reader, usesFastPath bool) (isReversed bool, err error) {
	// Plans, and their diagrams, grow with the puzzle.
	maxMebibytes := MaxInput>>20 + len(r.roster.Pairs)
	limited := &io.LimitedReader{R: input, N: int64(maxMebibytes) << 20}
	r.lineReader = &lineReader{reader: limited, line: 1, findsObjects: true, pausesAtRows: usesFastPath}
	r.checkLine = r.checkLinesWithoutMove
	matcher := printedMatcher{planReader: r}
	for {
		if usesFastPath {
			matcher.readPrinted()
		}
		r.readClauses(r.collectComment)
		if !r.isPaused || !r.isActive() {
			break
		}
		r.isPaused = false
		r.flushMove()
	}

	// A text that ends early may end in the middle of a word, so the cause of that precedes any syntax error.
	if limited.N == 0 {
		return false, newError(r.line, "the plan exceeds the limit of %d MiB for this puzzle", maxMebibytes)
	}
	if err := r.getError(); err != nil {
		return false, err
	}
	r.finishPlan()
	if r.syntaxError != nil {
		return false, r.syntaxError
	}
	return r.positions.isReversed, nil
}

func newPlanReader(roster *element.Roster, handler MoveHandler) *planReader {
	return &planReader{roster: roster, index: element.NewIndex(roster), handler: handler}
}

func (r *planReader) isActive() bool { return r.syntaxError == nil && !r.isStopped }

func (r *planReader) recordError(err *Error) { r.syntaxError = cmp.Or(r.syntaxError, err) }

// checkLinesWithoutMove ends the input after too many lines without a move or a position.
func (r *planReader) checkLinesWithoutMove() {
	if r.line-r.lastLine > maxLinesWithoutMove {
		r.text, r.err = nil, newError(r.line, "%d lines in a row have no move; is this a plan?", maxLinesWithoutMove)
	}
}

func (r *planReader) finishPlan() {
	r.flushMove()
	r.endPosition()
	if r.lastLine == 0 && r.isActive() && r.hasCommentedPlan() { // pasted from source code
		r.switchToComments()
		r.readClauses(nil)
		r.flushMove()
		r.endPosition()
	}
	r.applyReversedMoves()
	if r.lastLine == 0 && r.firstNoteLine != 0 {
		r.recordError(newError(r.firstNoteLine, "no line is a move; a move looks like %s", moveExample))
	}
}

func (r *planReader) readClauses(handleComment commentHandler) {
	if !r.isActive() {
		return
	}
	for c := range r.parseClauses(handleComment) {
		if r.mayContinueMove(c) {
			r.continueMove(c)
			if c.form == itemsClause && r.syntaxError == nil {
				continue
			}
		}
		r.flushMove()
		// The rest of a sentence is read even after an illegal move, since an error in it may be the cause.
		if r.isStopped && c.startsSentence {
			return
		}
		r.handleClause(c)
		if r.syntaxError != nil {
			return
		}
	}
}

func (r *planReader) handleClause(c *clause) {
	switch role, err := r.classify(c); {
	case role == errorRole:
		r.recordError(err)
	case role == noteRole:
		r.firstNoteLine = cmp.Or(r.firstNoteLine, c.Line)
	case c.form == rowClause:
		r.addRow(c.row)
	default:
		r.setPendingMove(c)
	}
}

// applyWrittenMove applies a move that the text states, as opposed to one derived from two positions.
func (r *planReader) applyWrittenMove(m *Move) {
	r.endPosition()
	if r.positions.isReversed {
		r.recordError(r.positions.newStartError())
	}
	r.positions.followsPosition = false
	r.applyMove(m)
}

func (r *planReader) applyMove(m *Move) {
	r.hasMoves, r.lastLine = true, max(r.lastLine, m.Line)
	if r.isActive() {
		r.isStopped = !r.handler.HandleMove(m)
	}
}

func (r *planReader) isElement(name []byte) bool { return r.index.Find(r.roster, name) >= 0 }

func (r *planReader) getSymbols() *element.Symbols {
	if r.symbols == nil {
		r.symbols = element.NewSymbols(r.roster)
	}
	return r.symbols
}

// findItem returns the puzzle's item that a token names, or a negative number.
func (r *planReader) findItem(t *token) element.Item {
	switch {
	case t.is(itemPhrase):
		return element.ItemOf(r.index.Find(r.roster, t.text), int(t.value))
	case !t.mayBeSymbol():
		return -1
	case t.isUnknown() && r.isElement(t.text): // "lithium" is not the chip of "lithiu"
		return -1
	}
	name, kind := t.splitItem()
	return element.ItemOf(r.getSymbols().Find(name), kind)
}
