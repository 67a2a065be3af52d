package judge

import (
	"cmp"
	"slices"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// An evidence is a sequence of runs, and the extractor with which they are graded. It is a value:
// no method modifies it.
type evidence struct {
	config    Config
	runs      []*testRun
	extractor extractor

	// assumesFivePairs is set if the solver passes most official layouts tried, but no smaller puzzle.
	// Then only the runs with five pairs show where its answers are, and which mistakes it has.
	assumesFivePairs bool
}

// newEvidence calibrates an extractor on runs.
func newEvidence(config Config, runs []*testRun) evidence {
	general := evidence{config: config, runs: runs, extractor: newExtractor(config, runs)}
	smallRuns := filter(runs, func(run *testRun) bool { return run.pairCount < verdict.OfficialPairCount })
	if general.countResults(smallRuns).Passed > 0 || general.hasConstantOutput() {
		return general
	}
	restricted := evidence{config: config, runs: runs, assumesFivePairs: true}
	restricted.extractor = newExtractor(config, restricted.listApplicableRuns())
	official := restricted.countResults(filter(runs, func(run *testRun) bool { return run.isOfficial() }))
	if official.Passed > official.Failed && restricted.countResults(smallRuns).Passed == 0 {
		return restricted
	}
	return general
}

// withRun adds run, unless it is nil, and keeps the extractor. Like append, it may reuse e's storage.
func (e evidence) withRun(run *testRun) evidence {
	if run != nil {
		e.runs = append(e.runs, run)
	}
	return e
}

func (e evidence) recalibrateExtractor() evidence { return newEvidence(e.config, e.runs) }

func (e evidence) isApplicable(c testCase) bool {
	return !e.assumesFivePairs || c.pairCount == verdict.OfficialPairCount
}

func (e evidence) listApplicableRuns() []*testRun {
	return filter(e.runs, func(run *testRun) bool { return e.isApplicable(run.testCase) })
}

func (e evidence) filterUntried(cases []testCase) []testCase {
	tried := map[testCase]bool{}
	for _, run := range e.runs {
		tried[run.testCase] = true
	}
	return filter(cases, func(c testCase) bool { return !tried[c] })
}

// listParts returns the parts to judge.
func (e evidence) listParts() []int {
	switch {
	case e.config.Part != 0:
		return []int{e.config.Part}
	case e.extractor.locateAnswer(2) == absent:
		return []int{1}
	case e.extractor.locateAnswer(1) == absent:
		return []int{2}
	}
	return []int{1, 2}
}

// gradeRun compares run with the expected answers. It returns nil for a pass.
func (e evidence) gradeRun(run *testRun) *verdict.Failure {
	parts := e.listParts()
	if run.status == verdict.IgnoresInput {
		return newTerminationFailure(run, parts[0])
	}
	for _, part := range parts {
		a, expected := e.extractor.extractAnswer(run, part), run.expected[part-1]
		isCorrect := a.confidence == certain && a.value == expected
		if !isCorrect && expected != rtg.None {
			return e.newAnswerFailure(run, part, a)
		}
	}
	isPartTwoIrrelevant := e.config.Part == 1 && !run.IgnoredStdin
	if run.status == "" || isPartTwoIrrelevant {
		return nil
	}
	failure := newTerminationFailure(run, parts[0])
	failure.HasAnswered = true
	return failure
}

func newTerminationFailure(run *testRun, part int) *verdict.Failure {
	return &verdict.Failure{
		Status: run.status, Reason: run.reason, IsUncertain: run.isUncertain,
		Part: part, Expected: run.expected[part-1],
		Line: run.crashMessage, ExitStatus: run.ExitStatus, Duration: run.duration,
	}
}

// newAnswerFailure describes a run whose answer a to part is wrong, uncertain or absent.
func (e evidence) newAnswerFailure(run *testRun, part int, a answer) *verdict.Failure {
	failure := newTerminationFailure(run, part)
	hasStepCount := a.confidence == certain && a.value != rtg.None
	attemptsUnsolvablePart := run.expected[1] == rtg.None && e.extractor.locateAnswer(2) != absent
	switch {
	case attemptsUnsolvablePart && !hasStepCount:
		failure.Status = cmp.Or(run.status, verdict.Unreadable)
		failure.Reason, failure.IsUncertain = verdict.UnsolvablePartTwo, true
	case a.confidence == certain:
		return &verdict.Failure{
			Status: verdict.Wrong, Part: part, Expected: failure.Expected, Actual: a.value, Line: a.line,
		}
	case run.status == "":
		failure.Status, failure.Line = verdict.Unreadable, a.line
		failure.Reason, failure.IsUncertain = e.extractor.explainAnswer(a, run)
	}
	return failure
}

func (e evidence) countResults(runs []*testRun) (tally verdict.Tally) {
	for _, run := range runs {
		tally.Add(e.gradeRun(run))
	}
	return tally
}

func (e evidence) hasFailure() bool { return e.countResults(e.runs).Passed < len(e.runs) }

// findSmallestFailure returns the smallest failing run, or nil. It prefers a certain failure, and
// then one that an assumption of five pairs does not explain.
func (e evidence) findSmallestFailure() (*testRun, *verdict.Failure) {
	failed := filter(e.runs, func(run *testRun) bool { return e.gradeRun(run) != nil })
	if len(failed) == 0 {
		return nil, nil
	}
	smallest := slices.MinFunc(failed, func(a, b *testRun) int {
		return cmp.Or(
			compareBools(e.gradeRun(a).IsUncertain, e.gradeRun(b).IsUncertain),
			compareBools(!e.isApplicable(a.testCase), !e.isApplicable(b.testCase)),
			compareBySize(a.testCase, b.testCase),
		)
	})
	return smallest, e.gradeRun(smallest)
}

// failedOnLimit reports whether run exceeded a limit before it answered.
// Similar cases would only exhaust the budget.
func (e evidence) failedOnLimit(run *testRun) bool {
	return run.hasExceededLimit() && e.gradeRun(run) != nil
}

// allFailedOnLimit reports whether failedOnLimit holds for every run, which it does if there are none.
func (e evidence) allFailedOnLimit() bool {
	return !slices.ContainsFunc(e.runs, func(run *testRun) bool { return !e.failedOnLimit(run) })
}

// ignoresStdin reports whether the first run exited without reading its puzzle. Further runs would be identical.
func (e evidence) ignoresStdin() bool {
	return len(e.runs) > 0 && e.runs[0].IgnoredStdin && e.runs[0].status != verdict.Hung
}

// hasPlausibleAnswer reports whether any run has passed, or is wrong by only a few steps.
func (e evidence) hasPlausibleAnswer() bool {
	return slices.ContainsFunc(e.runs, func(run *testRun) bool {
		f := e.gradeRun(run)
		if f == nil {
			return true
		}
		return f.Status == verdict.Wrong && f.Actual != rtg.None && isTrackingOffset(f.Actual-f.Expected)
	})
}

// hasConstantOutput reports whether the solver printed the same numbers, and no answer, for several puzzles.
func (e evidence) hasConstantOutput() bool {
	if len(e.runs) < 2 || e.extractor.locateAnswer(1) != absent || e.extractor.locateAnswer(2) != absent {
		return false
	}
	first := e.runs[0].numbers
	differs := func(run *testRun) bool { return !run.numbers.hasSameValues(first) }
	return len(first.keys) > 0 && !slices.ContainsFunc(e.runs, differs)
}
