package rtg

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"

	"github.com/rtg/rtg/internal/diagnostics/audit"
	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
)

// PrintLine is the statement with which a solver in Python logs each state that it takes from its queue.
// The state may be pairs of floors, with the generator's first, or named items as the solver holds them.
const PrintLine = `print("rtg", steps, elevator, state)`

// ErrNoStart matches the [InputError] for a log that begins after the start of its search.
var ErrNoStart = errors.New("the log lacks the start of its search")

// A Visit is a state that a search expands, in the classic building with at most 12 pairs.
//
// The first Visit is the start, with 0 steps. Its elevator is on the first floor, which shows
// whether floors count from 0 or from 1. Another state with 0 steps starts another search.
type Visit struct {
	Steps    int
	Elevator int
	Pairs    [][2]int // the floors of each generator and its chip, in any order of the pairs
}

// AuditOptions say what else is known about a solver. The zero value says nothing.
type AuditOptions struct {
	// Puzzle is the solver's input, as written. The reports use its element
	// names, and the start of each search is checked against it.
	Puzzle *Puzzle
	Part   int // that the solver is meant to solve, or 0 for either
	// Ended says that the solver ran to its end. A search that stops short of the goal
	// then has a bug, where otherwise its log might only be cut short.
	Ended bool
	// Got is the answer that the solver printed, or [None]. It implies Ended. Of several searches,
	// it applies to that of Part, or else to the last that comes within 1 of it, or else to the last.
	Got *int
}

// Audit checks the searches of any solver from the states that they expand, and returns
// a report on each. Its memory grows with the distinct states, not with the visits.
//
// The error is an [InputError], whose Line is the number of the visit. Or it matches [ErrStopped],
// if the context ended or the visits passed a limit, and the reports then cover the beginning of the log.
func Audit(ctx context.Context, visits iter.Seq[Visit], options AuditOptions) ([]Search, error) {
	return runAudit(ctx, options, func(decoder *trace.Decoder) error {
		var line []byte
		number := 0
		for visit := range visits {
			number++
			line = visit.appendLine(line[:0])
			if err := decoder.AddLine(number, line); err != nil {
				return err
			}
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
		}
		return nil
	})
}

// appendLine appends v as a state line.
func (v Visit) appendLine(line []byte) []byte {
	appendNumber := func(number int) { line = strconv.AppendInt(append(line, ' '), int64(number), 10) }
	line = append(line, "rtg"...)
	appendNumber(v.Steps)
	appendNumber(v.Elevator)
	for _, pair := range v.Pairs {
		appendNumber(pair[0])
		appendNumber(pair[1])
	}
	return append(line, '\n')
}

// AuditText is [Audit] for a solver's output in UTF-8 text, with either or both kinds of line:
//
//	rtg STEPS ELEVATOR STATE               where a state is expanded; see [PrintLine]
//	rtg ELEVATOR STATE -> ELEVATOR STATE   where a state is queued or recursed on
//
// Other lines are ignored. Once ctx has ended it briefly reads on, since an interrupted solver
// flushes its buffer; it cannot interrupt a Read that blocks. The error may also be the reader's.
func AuditText(ctx context.Context, output io.Reader, options AuditOptions) ([]Search, error) {
	return runAudit(ctx, options, func(decoder *trace.Decoder) error { return decoder.ReadLines(ctx, output) })
}

func runAudit(ctx context.Context, options AuditOptions, read func(*trace.Decoder) error) ([]Search, error) {
	puzzle, err := options.newInstance()
	if err != nil {
		return nil, err
	}
	findings, err := audit.Run(ctx, audit.Options{Puzzle: puzzle, Ended: options.Ended, Got: options.Got}, read)
	lineErr, isLineErr := errors.AsType[*trace.LineError](err)
	switch {
	case isLineErr && lineErr.LacksStart:
		return nil, &noStartError{&InputError{Line: lineErr.Line, Message: lineErr.Message}}
	case isLineErr:
		return nil, &InputError{Line: lineErr.Line, Message: lineErr.Message}
	case errors.Is(err, trace.ErrTooLong), err != nil && ctx.Err() != nil:
		err = &auditStoppedError{err}
	case err != nil:
		return nil, err
	case len(findings) == 0:
		return nil, newInputErrorf(`no line starts with "rtg", so there is no search to audit`)
	}

	var searches []Search
	for i := range findings {
		searches = append(searches, newSearch(&findings[i], options.Puzzle))
	}
	return searches, err
}

// newInstance validates the options, and returns their puzzle or nil.
func (o AuditOptions) newInstance() (*mistake.Instance, error) {
	switch {
	case o.Part < 0 || o.Part > 2:
		return nil, newInputErrorf("part is %d; expected 1 or 2", o.Part)
	case o.Got != nil && *o.Got < 0 && *o.Got != None:
		return nil, newInputErrorf("the printed answer is %d; expected 0 or more, or none", *o.Got)
	case o.Puzzle == nil:
		return nil, nil
	case o.Puzzle.Building() != Building(state.Classic) || o.Puzzle.Len() > trace.MaxPairs:
		return nil, newInputErrorf("a puzzle to audit has four floors, an elevator for two and at most %d pairs",
			trace.MaxPairs)
	}
	instance := &mistake.Instance{Part: o.Part}
	o.Puzzle.fillState(&instance.Starts[0])
	o.Puzzle.PartTwo().fillState(&instance.Starts[1])
	return instance, nil
}

type noStartError struct{ input *InputError }

func (e *noStartError) Error() string { return e.input.Error() }

func (e *noStartError) Unwrap() []error { return []error{e.input, ErrNoStart} }

type auditStoppedError struct{ cause error }

func (e *auditStoppedError) Error() string {
	return fmt.Sprintf("the rest of the log was not read: %v", e.cause)
}

func (e *auditStoppedError) Unwrap() []error { return []error{ErrStopped, e.cause} }
