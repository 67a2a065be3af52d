package judge

import (
	"context"
	"slices"
	"time"
)

const (
	// The output of a running solver is polled after minPollInterval, and then at intervals that
	// grow with the elapsed time, so that rescanning it takes a bounded share of that time.
	minPollInterval = 20 * time.Millisecond
	pollBackoff     = 8

	// answerGracePeriod is how long a solver may continue after printing what may be its answer to part 1.
	answerGracePeriod = 2 * time.Second
)

// killOnceAnswered polls the output of a running solver until it has answered part 1, so that a slow
// part 2 costs no time.
func killOnceAnswered(ctx context.Context, e evidence, c testCase, capture *capture, kill func()) {
	for start := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(minPollInterval + time.Since(start)/pollBackoff):
		}
		numbers := indexNumbers(capture.peekOutput(), e.config.AnswerPattern)
		partial := &testRun{testCase: c, wasStopped: true, numbers: numbers}
		if hasAnsweredPartOne(e, partial, time.Since(start) > answerGracePeriod) {
			kill()
			return
		}
	}
}

// hasAnsweredPartOne accepts the expected answer at its known location immediately. Anything less
// certain counts only after the grace period.
func hasAnsweredPartOne(e evidence, partial *testRun, isGracePeriodOver bool) bool {
	expected := partial.expected[0]
	if e.extractor.locateAnswer(1) == certain && len(e.runs) > 1 {
		a := e.extractor.extractAnswer(partial, 1)
		return a.confidence == certain && (a.value == expected || isGracePeriodOver)
	}
	if !isGracePeriodOver {
		return false
	}
	for key, numbers := range partial.numbers.all() {
		isNearExpected := slices.ContainsFunc(numbers, func(n number) bool { return abs(n.value-expected) <= 1 })
		if len(numbers) < minProgressCount && (isNearExpected || key.emphasis == labelled) {
			return true
		}
	}
	return false
}

func abs(n int) int { return max(n, -n) }
