package judge

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/app/process"
)

// The causes for which a run is killed, other than the end of a phase or of the budget.
var (
	errTimeout     = errors.New("the run timed out")
	errOutputLimit = errors.New("the run exceeded the output limit")
	errAnswered    = errors.New("the run has answered part 1")
)

// A testRun records one execution of the solver.
type testRun struct {
	testCase
	process.Result
	termination
	duration   time.Duration
	numbers    *numberIndex
	outputTail string
}

// A termination describes how a run ended, regardless of its answers. The zero value is a normal exit.
type termination struct {
	wasStopped bool // it was killed, but not for a failure

	status       verdict.Status
	reason       verdict.Reason
	isUncertain  bool
	crashMessage string
}

// isFinished reports whether the run's output is complete.
func (r *testRun) isFinished() bool { return r.termination == termination{} }

// hasExceededLimit reports whether the run had to be killed for exceeding a limit.
func (r *testRun) hasExceededLimit() bool {
	return r.status == verdict.Hung || r.status == verdict.Flooded
}

func (r *testRun) hasSameOutcome(other *testRun) bool {
	return r.termination == other.termination && r.numbers.hasSameValues(other.numbers)
}

// printsExpectedAnswer reports whether the answer to either part occurs anywhere in the output.
func (r *testRun) printsExpectedAnswer() bool {
	return slices.ContainsFunc(r.expected[:], func(expected int) bool {
		return expected != rtg.None && r.numbers.contains(expected)
	})
}

// runCase runs the solver on c. It returns nil if ctx ended the run before it had a result.
func (s *session) runCase(ctx context.Context, e evidence, c testCase, timeout time.Duration) *testRun {
	s.config.Progress(len(e.runs), len(s.suite))
	return s.runPuzzle(ctx, e, c, c.buildPuzzle(), timeout)
}

// runPuzzle is runCase with the element names of puzzle.
func (s *session) runPuzzle(
	ctx context.Context, e evidence, c testCase, puzzle rtg.Puzzle, timeout time.Duration,
) *testRun {
	if ctx.Err() != nil {
		return nil
	}
	runCtx, kill := context.WithCancelCause(ctx)
	defer kill(nil)
	start := time.Now()
	defer time.AfterFunc(timeout, func() { kill(errTimeout) }).Stop()

	capture := newCapture(func() { kill(errOutputLimit) })
	if s.config.Part == 1 {
		go killOnceAnswered(runCtx, e, c, capture, func() { kill(errAnswered) })
	}
	result, err := s.solver.Solve(runCtx, puzzle.String(), capture.stdout, capture.stderr)
	if err != nil {
		s.abort(err)
		return nil
	}
	run := &testRun{testCase: c, Result: result, duration: time.Since(start)}
	out := capture.finishOutput()
	out = output{stdout: s.solver.RestorePaths(out.stdout), stderr: s.solver.RestorePaths(out.stderr)}
	run.termination = s.classifyTermination(e, run, context.Cause(runCtx), out)
	run.outputTail = out.getTail()
	if run.status == verdict.Crashed {
		out.stderr = "" // the line numbers of a stack trace are not answers
	}
	run.numbers = indexNumbers(out, s.config.AnswerPattern)

	if run.wasStopped && ctx.Err() != nil {
		if failure := e.gradeRun(run); failure == nil || failure.Status != verdict.Wrong {
			return nil
		}
	}
	return run
}

// classifyTermination takes the cause for which the run was killed, or nil.
func (s *session) classifyTermination(e evidence, run *testRun, cause error, out output) termination {
	mayIgnoreInput := run.IgnoredStdin || s.config.hasInputFile()
	hasCompleted := run.Succeeded || errors.Is(cause, errAnswered)
	hasExhaustedBudget := errors.Is(cause, ErrBudget) && run.duration >= getHangThreshold(e.runs, run.testCase)
	switch {
	case errors.Is(cause, errOutputLimit):
		return termination{status: verdict.Flooded, reason: verdict.OutputLimit}
	case run.IgnoredStdin && len(e.runs) == 0 && hasCompleted:
		return termination{status: verdict.IgnoresInput, reason: verdict.UnreadStdin, isUncertain: true}
	case run.Succeeded:
		return termination{}
	case errors.Is(cause, errTimeout), hasExhaustedBudget:
		return classifyHang(e, run, run.duration >= s.config.Timeout, mayIgnoreInput)
	case cause != nil:
		return termination{wasStopped: true}
	}
	return termination{status: verdict.Crashed, reason: verdict.ExitFailure, crashMessage: out.findCrashMessage()}
}
