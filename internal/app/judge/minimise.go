package judge

import (
	"context"
	"time"
)

// minimisationStepTimeout bounds each step of minimisation, so that a failure is reported within seconds.
const minimisationStepTimeout = 2500 * time.Millisecond

// minimiseFailure runs further cases after a failure, to determine whether it affects real inputs,
// the smallest puzzle that shows it, and which mistake causes it.
func (s *session) minimiseFailure(ctx context.Context, e evidence) evidence {
	smallest, failure := e.findSmallestFailure()
	candidateMistakes := findSingleMistakes(ctx, e)
	candidates := filter(s.suite, e.isApplicable)
	for _, isSelected := range []func(testCase) bool{
		testCase.hasSharedInitials, // includes the official layouts
		func(c testCase) bool { return compareBySize(c, smallest.testCase) < 0 },
		func(c testCase) bool { return exposesAnyMistake(c, failure.Part, candidateMistakes) },
		func(testCase) bool { return true },
	} {
		stepCtx, cancel := context.WithTimeout(ctx, minimisationStepTimeout)
		for _, c := range e.filterUntried(candidates) {
			if stepCtx.Err() == nil && isSelected(c) {
				e = e.withRun(s.runCase(stepCtx, e, c, s.config.Timeout))
			}
		}
		cancel()
	}
	return e.recalibrateExtractor()
}

// detectNameCollision reports whether the solver fails only because elements share their initials.
// Other names can also help by chance, since they change the order of moves. So at least half of
// the cases with shared initials must have failed, and the first of those must pass when renamed.
func (s *session) detectNameCollision(ctx context.Context, e evidence) bool {
	const renamedRunCount = 2
	smallest, _ := e.findSmallestFailure()
	candidates := filter(e.listApplicableRuns(), func(run *testRun) bool { return run.hasSharedInitials() })
	failed := filter(candidates, func(run *testRun) bool { return e.gradeRun(run) != nil })
	if smallest == nil || !smallest.hasSharedInitials() || 2*len(failed) < len(candidates) {
		return false
	}
	for _, run := range failed[:min(renamedRunCount, len(failed))] {
		renamed := s.runPuzzle(ctx, e, run.testCase, run.buildPuzzleWithDistinctInitials(), s.config.Timeout)
		if renamed == nil || e.gradeRun(renamed) != nil {
			return false
		}
	}
	return true
}
