package judge

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// calibrateExtractor runs the smallest cases, to find where the solver prints its answers. If it answers
// none of them, it may assume the size of a real input, so calibration continues on those.
func (s *session) calibrateExtractor(ctx context.Context) evidence {
	e := newEvidence(s.config, nil)
	for i, c := range s.suite[:min(len(calibrationLayouts), len(s.suite))] {
		run := s.runCase(ctx, e, c, s.getCalibrationTimeout(ctx, e, c))
		if run == nil {
			break
		}
		if i == 0 {
			run = s.retryWithExternalInput(ctx, e, s.retryWithExtendedCopy(ctx, e, run))
		}
		if e = e.withRun(run).recalibrateExtractor(); e.ignoresStdin() || e.failedOnLimit(run) {
			break
		}
	}
	if len(e.runs) == 0 || e.ignoresStdin() || e.hasPlausibleAnswer() {
		return e
	}
	return s.retryInitialHang(ctx, s.calibrateOnOfficialLayouts(ctx, e))
}

// getCalibrationTimeout keeps half of the budget for the official layouts, until the solver has given an answer.
func (s *session) getCalibrationTimeout(ctx context.Context, e evidence, c testCase) time.Duration {
	deadline, _ := ctx.Deadline()
	if e.hasPlausibleAnswer() || !slices.ContainsFunc(s.suite, testCase.isOfficial) {
		return s.config.Timeout
	}
	return min(s.config.Timeout, max(time.Until(deadline)/2, getHangThreshold(e.runs, c)))
}

// retryWithExtendedCopy repeats a first run that crashed, since it may have needed a file that the copy lacked.
func (s *session) retryWithExtendedCopy(ctx context.Context, e evidence, first *testRun) *testRun {
	if first.status != verdict.Crashed || !s.solver.ExtendCopy(ctx) {
		return first
	}
	return cmp.Or(s.runCase(ctx, e, first.testCase, s.getCalibrationTimeout(ctx, e, first.testCase)), first)
}

// retryWithExternalInput supports a solver that opens Config.InputFile by its absolute path, although
// that was given as a relative one. It repeats an unsuccessful first run with the puzzle at the real
// path, if that is unused, and keeps that setting only if the outcome differs.
func (s *session) retryWithExternalInput(ctx context.Context, e evidence, first *testRun) *testRun {
	if first.printsExpectedAnswer() || first.hasExceededLimit() || !s.solver.SetExternalInput(true) {
		return first
	}
	retry := s.runCase(ctx, e, first.testCase, s.getCalibrationTimeout(ctx, e, first.testCase))
	if retry == nil || retry.hasSameOutcome(first) {
		s.solver.SetExternalInput(false)
		return first
	}
	return retry
}

// calibrateOnOfficialLayouts runs the official layouts for as long as the solver answers them correctly.
func (s *session) calibrateOnOfficialLayouts(ctx context.Context, e evidence) evidence {
	for _, c := range filter(s.suite, testCase.isOfficial) {
		run := s.runCase(ctx, e, c, s.config.Timeout)
		if e = e.withRun(run); run == nil || !run.printsExpectedAnswer() {
			break
		}
	}
	return e.recalibrateExtractor()
}

// retryInitialHang repeats a first run that hung if a later run has finished, since the first may
// only have been compiling.
func (s *session) retryInitialHang(ctx context.Context, e evidence) evidence {
	first, later := e.runs[0], e.runs[1:]
	finished := filter(later, (*testRun).isFinished)
	if first.status != verdict.Hung || len(finished) == 0 {
		return e
	}
	timeout := min(s.config.Timeout, max(minHangDuration, retryFactor*findMaxDuration(finished)))
	retry := s.runCase(ctx, e, first.testCase, timeout)
	if retry == nil {
		return e
	}
	return newEvidence(s.config, append([]*testRun{retry}, later...))
}
