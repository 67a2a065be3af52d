package rtg

import (
	"context"
	"errors"
	"io"
	"iter"
	"time"

	"github.com/rtg/rtg/internal/input/element"
	"github.com/rtg/rtg/internal/input/syntax"
)

// A Verdict is the result of checking a plan.
type Verdict struct {
	Steps    int    // the legal moves made
	Position Puzzle // the position after those moves
	Finished bool   // all moves are legal, and everything ends on top
	Reversed bool   // the text has diagrams from the goal to the start, which were checked in reverse

	// Illegal is the first move that breaks a rule. Nothing after it is read, and
	// the fields below are not set.
	Illegal *IllegalStep

	// CutShort says that the context ended before the plan did. The plan may or may not be legal
	// after Steps. Ungraded is then a [StoppedError], and the fields below it are not set.
	CutShort bool

	// Ungraded is a [NoSolutionError] or a [StoppedError] if the shortest lengths
	// could not be computed. Only Shortest may then be set, if it is not 0.
	Ungraded  error
	Shortest  int         // of the whole puzzle
	Remaining int         // the fewest steps that finish from Position
	Next      *Move       // a best move from Position, unless the plan is finished
	Waste     *WastedStep // the first move that is on no shortest plan, or nil
}

// A Step is a move, with its number and its line in a plan.
type Step struct {
	Number int // counting from 1
	Line   int // in the text given to [CheckText]; else 0
	Move   Move
}

// An IllegalStep is a move and the rule that it breaks.
type IllegalStep struct {
	Step
	Err *IllegalMoveError
}

// A WastedStep is a move that costs two steps. Better has no items where the puzzle
// was solved already.
type WastedStep struct {
	Step
	Better Move
}

// Check replays a plan, in memory that does not grow with its length. Legality is decided by plain
// rules that share no code with the solvers. The shortest length always comes from [Auto], whatever
// [WithMethod] says, since the verdict rests on its being exact.
//
// A context that ends stops the search for that length, but legality is still known for a plan of
// ordinary length. One that is far longer than the puzzle needs, or comes slowly, is then cut short:
// see [Verdict.CutShort].
func Check(ctx context.Context, p Puzzle, moves iter.Seq[Move], opts ...Option) Verdict {
	c := newChecker(ctx, p, opts)
	index := element.NewIndex(c.roster)
	var move element.Move
	var err *IllegalMoveError
	for m := range moves {
		move, err = c.resolveMove(index, m, move.Items)
		if err != nil {
			c.verdict.Illegal = &IllegalStep{Step{Number: c.verdict.Steps + 1, Move: m}, err}
			break
		}
		if !c.applyAndRecord(move, 0) {
			break
		}
	}
	return c.finish()
}

// CheckText is [Check] for a plan in UTF-8 text: as [Move.String] writes it, as JSON, as people type it
// ("up HM"), or as a run of diagrams. The error is an [InputError] or the reader's; or else the plan
// was cut short, the error matches [ErrStopped], and the verdict says how far it is legal.
//
// The context cannot interrupt a Read that blocks. If plan can block, make its Read fail when the context ends.
func CheckText(ctx context.Context, p Puzzle, plan io.Reader, opts ...Option) (Verdict, error) {
	c := newChecker(ctx, p, opts)
	isReversed, err := syntax.ReadPlan(&deadlineReader{plan, c}, c.roster, c)
	if c.verdict.CutShort {
		v := c.finish()
		return v, &cutShortError{v.Steps, &StoppedError{Cause: context.Cause(ctx)}}
	}
	if syntaxErr, ok := errors.AsType[*syntax.Error](err); ok {
		err = convertSyntaxError(syntaxErr)
	}
	if err != nil {
		return Verdict{}, err
	}
	v := c.finish()
	v.Reversed = isReversed
	return v, nil
}

type checker struct {
	*replay
	ctx            context.Context
	verdict        Verdict
	grader         grader
	onStep         func(Step) // or nil
	isStartUnsafe  bool       // a chip is fried at the start, so no move is applied
	contextEndTime time.Time  // when the context was first seen to have ended
}

func newChecker(ctx context.Context, p Puzzle, opts []Option) *checker {
	c := &checker{replay: newReplay(p), ctx: ctx, onStep: applyOptions(opts).onStep}
	c.isStartUnsafe = c.findFrying() != nil
	c.grader = grader{ctx: ctx, opts: withExactMethod(opts), start: p, replay: c.replay, verdict: &c.verdict}
	return c
}

// Elevator implements [syntax.MoveHandler].
func (c *checker) Elevator() int { return c.elevator }

// HandleMove implements [syntax.MoveHandler]. It infers the floors that the text omits.
func (c *checker) HandleMove(m *syntax.Move) bool {
	move := element.Move{From: c.elevator, To: m.To - 1, Items: m.Items}
	if m.From != 0 {
		move.From = m.From - 1
	}
	if m.Rise != 0 {
		move.To = move.From + m.Rise
	}
	if m.To != 0 && m.To != move.To+1 && move.From == c.elevator && !c.isStartUnsafe {
		err := newIllegalMoveErrorf("that move leads from floor %d to floor %d, not to %d",
			move.From+1, move.To+1, m.To)
		return c.rejectMove(move, m.Line, err)
	}
	return c.applyAndRecord(move, m.Line)
}

// applyAndRecord applies a move, and reports whether to continue.
func (c *checker) applyAndRecord(move element.Move, line int) bool {
	if c.isStartUnsafe || c.checkDeadline() {
		return false
	}
	if err := c.applyMove(move); err != nil {
		return c.rejectMove(move, line, err)
	}
	c.verdict.Steps++
	if c.onStep != nil {
		c.onStep(Step{c.verdict.Steps, line, c.toPublicMove(move)})
	}
	c.grader.recordMove(move, line)
	return true
}

func (c *checker) rejectMove(move element.Move, line int, err *IllegalMoveError) bool {
	c.verdict.Illegal = &IllegalStep{Step{c.verdict.Steps + 1, line, c.toPublicMove(move)}, err}
	return false
}

// checkDeadline sets and returns CutShort: the context has ended, and the plan is unusually long or slow.
func (c *checker) checkDeadline() bool {
	if c.ctx.Err() == nil {
		return false
	}
	if c.contextEndTime.IsZero() {
		c.contextEndTime = time.Now()
	}
	// A shortest plan takes about four steps for each pair and floor.
	maxOrdinarySteps := 10_000 + 8*len(c.roster.Pairs)*c.building.Floors
	gracePeriod := 250*time.Millisecond + time.Duration(maxOrdinarySteps)*time.Microsecond
	if c.verdict.Steps > maxOrdinarySteps || time.Since(c.contextEndTime) > gracePeriod {
		c.verdict.CutShort = true
	}
	return c.verdict.CutShort
}

// A deadlineReader checks the deadline before each Read, to stop a slow text or one without moves.
type deadlineReader struct {
	io.Reader
	checker *checker
}

func (r *deadlineReader) Read(p []byte) (int, error) {
	if r.checker.checkDeadline() {
		return 0, ErrStopped
	}
	n, err := r.Reader.Read(p)
	// A reader that obeys the same context fails when it ends. The text is then incomplete, not invalid.
	if err != nil && !errors.Is(err, io.EOF) && r.checker.ctx.Err() != nil {
		r.checker.verdict.CutShort = true
	}
	return n, err
}

func (c *checker) finish() Verdict {
	partial := Verdict{Steps: c.verdict.Steps, Position: c.position(), Illegal: c.verdict.Illegal}
	switch {
	case c.verdict.Illegal != nil:
		return partial
	case c.verdict.CutShort:
		partial.CutShort, partial.Ungraded = true, &StoppedError{Cause: context.Cause(c.ctx)}
		return partial
	}
	c.verdict.Position, c.verdict.Finished = c.position(), c.isFinished()
	c.grader.finish()
	return c.verdict
}
