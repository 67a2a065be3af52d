// Package judge tests a user's solver on puzzles with known answers.
//
// It works in four phases. Calibration finds where the solver prints its answers. Testing runs the
// suite until a case fails. Minimisation looks for a smaller failure, and for evidence of its cause.
// The last phase grades all runs and builds the verdict. Each phase takes the [evidence] of the one
// before, and a [testRun] never changes once it is recorded.
package judge

import (
	"cmp"
	"context"
	"errors"
	"math"
	"regexp"
	"slices"
	"time"

	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// MaxPairs limits Config.MaxPairs, so that there are at most a few hundred thousand cases.
const MaxPairs = 10

// Config describes the solver, and how to test it.
type Config struct {
	Command   []string // an argument {} stands for a file that contains the puzzle
	InputFile string   // a fixed path that the solver opens, or ""
	InPlace   bool     // run the solver in the current directory, not in a copy

	AnswerPattern *regexp.Regexp // its matches are the parts in order; nil to infer the answers' location
	Part          int            // 0 judges the parts that the solver prints
	MaxPairs      int
	All           bool // run every case of up to MaxPairs pairs, not a sample

	Timeout time.Duration // for each puzzle
	Budget  time.Duration // for all puzzles; 0 for no limit

	Progress func(done, total int)
}

// ErrBudget means that Config.Budget ran out before the solver had finished any puzzle.
var ErrBudget = errors.New("the budget ran out before the solver finished its first puzzle; raise --budget")

// Run judges a solver. An error means that the solver could not be run, or that ctx is done.
func Run(ctx context.Context, config Config) (verdict.Verdict, error) {
	solver, err := newProcessSolver(ctx, config)
	if err != nil {
		return verdict.Verdict{}, err
	}
	defer solver.Close()
	return judgeSolver(ctx, config, solver)
}

// A session runs the phases for one solver.
type session struct {
	config Config
	solver solver
	suite  []testCase
	abort  context.CancelCauseFunc // ends all phases with an error
}

func judgeSolver(ctx context.Context, config Config, solver solver) (verdict.Verdict, error) {
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	s := &session{config: config, solver: solver, suite: buildSuite(config, config.Part == 1), abort: abort}
	budgetCtx, cancel := context.WithTimeoutCause(ctx, cmp.Or(config.Budget, math.MaxInt64), ErrBudget)
	defer cancel()

	e := s.calibrateExtractor(budgetCtx)
	if config.Part == 0 && !e.hasFailure() && slices.Equal(e.listParts(), []int{1}) {
		s.suite = buildSuite(config, true) // more puzzles are solvable in part 1 alone
	}
	for !e.ignoresStdin() && !e.allFailedOnLimit() {
		if e = s.runSuite(budgetCtx, e); !e.hasFailure() {
			break
		}
		// The further runs can show that the answers are elsewhere in the output. Then testing resumes.
		if e = s.minimiseFailure(budgetCtx, e); e.hasFailure() {
			break
		}
	}
	hasNameCollision := s.detectNameCollision(budgetCtx, e)

	if ctx.Err() != nil {
		return verdict.Verdict{}, context.Cause(ctx)
	}
	if len(e.runs) == 0 {
		return verdict.Verdict{}, ErrBudget
	}
	return s.buildVerdict(ctx, e, hasNameCollision), context.Cause(ctx)
}

// runSuite runs the suite until there is a failure that persists after recalibration.
func (s *session) runSuite(ctx context.Context, e evidence) evidence {
	if e.hasFailure() {
		return e
	}
	for untried := e.filterUntried(s.suite); len(untried) > 0; {
		index := s.selectNextCase(ctx, untried)
		run := s.runCase(ctx, e, untried[index], s.config.Timeout)
		untried = slices.Delete(untried, index, index+1)
		if run == nil {
			break
		}
		if e = e.withRun(run); e.gradeRun(run) == nil {
			continue
		}
		if e = e.recalibrateExtractor(); e.hasFailure() {
			break
		}
	}
	return e.recalibrateExtractor()
}

// selectNextCase returns the index in untried of the case to run next. The official layouts take
// priority in the second half of the budget, so that a slow solver is tested on real inputs too.
func (s *session) selectNextCase(ctx context.Context, untried []testCase) int {
	if deadline, _ := ctx.Deadline(); time.Until(deadline) > s.config.Budget/2 {
		return 0
	}
	return max(0, slices.IndexFunc(untried, testCase.isOfficial))
}
