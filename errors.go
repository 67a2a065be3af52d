package rtg

import (
	"errors"
	"fmt"

	"github.com/rtg/rtg/internal/engine/search"
	"github.com/rtg/rtg/internal/input/syntax"
)

// The kinds of error, for [errors.Is].
var (
	ErrBadInput    = errors.New("bad input")      // an [InputError]
	ErrNoSolution  = errors.New("no solution")    // a [NoSolutionError]
	ErrStopped     = errors.New("search stopped") // a [StoppedError]
	ErrIllegalMove = errors.New("illegal move")   // an [IllegalMoveError]

	// ErrMemoryLimit is the Cause of a search stopped by [WithMemory].
	ErrMemoryLimit = search.ErrMemory
)

// An InputError is a puzzle, plan or building that is invalid or ambiguous.
type InputError struct {
	Line    int    // counting from 1; 0 if the error has no single line
	Message string // the cause and how to fix it, safe to print

	// Building has the floors or the capacity that a rejected note mentions, if [ParseIn]
	// accepts the note with them. Its other fields are 0.
	Building Building
}

func (e *InputError) Error() string {
	if e.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Message)
}

// Is matches [ErrBadInput].
func (e *InputError) Is(target error) bool { return target == ErrBadInput }

func newInputErrorf(format string, args ...any) error {
	return &InputError{Message: fmt.Sprintf(format, args...)}
}

func convertSyntaxError(e *syntax.Error) error {
	return &InputError{Line: e.Line, Message: e.Message, Building: Building(e.Building)}
}

// A NoSolutionError says why no plan exists.
type NoSolutionError struct {
	Reason string
	Frying *Frying // set if a chip is fried at the start
	Stats  Stats
}

func (e *NoSolutionError) Error() string { return "no solution: " + e.Reason }

// Is matches [ErrNoSolution].
func (e *NoSolutionError) Is(target error) bool { return target == ErrNoSolution }

// A Frying names the elements of a chip and of a generator that fries it.
type Frying struct {
	Chip      string `json:"chip"`
	Generator string `json:"generator"`
	Floor     int    `json:"floor"`
}

func (f *Frying) String() string {
	return fmt.Sprintf("the %s microchip is fried by the %s generator on floor %d", f.Chip, f.Generator, f.Floor)
}

// A StoppedError holds what a search knew when it reached a limit.
type StoppedError struct {
	AtLeast int       // no plan is shorter
	Best    *Solution // the shortest plan found, or nil
	Cause   error     // [ErrMemoryLimit], or the context's cause
	Stats   Stats
}

func (e *StoppedError) Error() string {
	if e.Best == nil {
		return fmt.Sprintf("stopped (%v): at least %d steps", e.Cause, e.AtLeast)
	}
	return fmt.Sprintf("stopped (%v): at least %d steps, at most %d", e.Cause, e.AtLeast, e.Best.Steps)
}

// Unwrap returns [ErrStopped] and the Cause.
func (e *StoppedError) Unwrap() []error { return []error{ErrStopped, e.Cause} }

// A cutShortError wraps a [StoppedError], with the message for a plan that was not read to its end.
type cutShortError struct {
	steps   int
	stopped *StoppedError
}

func (e *cutShortError) Error() string {
	return fmt.Sprintf("stopped (%v) before the end of the plan; its first %d steps are legal",
		e.stopped.Cause, e.steps)
}

func (e *cutShortError) Unwrap() error { return e.stopped }

// An IllegalMoveError names the rule that a move breaks.
type IllegalMoveError struct {
	Reason string
	Frying *Frying // set if the move would fry a chip
}

func (e *IllegalMoveError) Error() string { return e.Reason }

// Is matches [ErrIllegalMove].
func (e *IllegalMoveError) Is(target error) bool { return target == ErrIllegalMove }
