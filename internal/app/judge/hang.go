package judge

import (
	"slices"
	"time"

	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// The thresholds that distinguish a hang from slowness. docs/judge.md states them.
const (
	// minHangDuration exceeds the start-up time of any usual runtime.
	minHangDuration = 5 * time.Second
	// outlierFactor exceeds the variation between puzzles with the same number of pairs.
	outlierFactor = 20
	// growthPerPair is the factor by which each further pair raises the limit.
	growthPerPair = 5
	// retryFactor is the margin for a small puzzle over the time that a large one took.
	retryFactor = 2
	// maxTrivialPairs is the largest number of pairs that any finite search solves immediately.
	maxTrivialPairs = 2
)

func findMaxDuration(runs []*testRun) (longest time.Duration) {
	for _, run := range runs {
		longest = max(longest, run.duration)
	}
	return longest
}

// getOutlierThreshold returns the duration above which a run of c is an outlier among the earlier runs.
func getOutlierThreshold(earlier []*testRun, c testCase) time.Duration {
	if len(earlier) == 0 {
		return 0
	}
	largest := slices.MaxFunc(earlier, func(a, b *testRun) int { return a.pairCount - b.pairCount })
	if len(earlier) > 1 {
		earlier = earlier[1:] // the first run may include compilation
	}
	threshold := outlierFactor * findMaxDuration(earlier)
	for range c.pairCount - largest.pairCount {
		threshold *= growthPerPair
	}
	return threshold
}

// getHangThreshold returns the duration from which a run of c that the budget ends counts as hung.
func getHangThreshold(earlier []*testRun, c testCase) time.Duration {
	return max(minHangDuration, getOutlierThreshold(earlier, c))
}

// classifyHang explains a run that was killed after Config.Timeout or, if hasTimedOut is false, to keep
// within the budget. mayIgnoreInput is set if nothing shows that the solver has read its puzzle.
func classifyHang(e evidence, run *testRun, hasTimedOut, mayIgnoreInput bool) termination {
	isOutlier := run.duration > getOutlierThreshold(e.runs, run.testCase)
	// Part 2 of two pairs can be slow, until a second run has shown that it is not.
	isTrivial := run.pairCount <= maxTrivialPairs && (len(e.runs) > 1 || e.extractor.locateAnswer(2) == absent)
	hasSolvedLarger := slices.ContainsFunc(e.runs, func(other *testRun) bool {
		return other.isFinished() && other.pairCount > maxTrivialPairs && retryFactor*other.duration <= run.duration
	})

	hang := termination{status: verdict.Hung}
	switch {
	case mayIgnoreInput && e.allFailedOnLimit():
		hang.reason, hang.isUncertain = verdict.HangAtStartup, true
	case isTrivial && (isOutlier || hasSolvedLarger):
		hang.reason = verdict.EndlessLoop
	case isOutlier:
		hang.reason, hang.isUncertain = verdict.LatencyOutlier, !hasTimedOut
	default:
		hang.reason = verdict.SlowSolver
	}
	return hang
}
