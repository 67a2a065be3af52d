package judge

import (
	"cmp"
	"slices"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// An inferredExtractor finds the answers by comparing the output of several runs. Unusual output
// needs no rule of its own: it makes an answer uncertain, and the user can then give a pattern.
type inferredExtractor struct {
	locations   [2]*location // by part; nil if the solver seems to print no answer to it
	confidences [2]confidence
}

func newInferredExtractor(runs []*testRun, requestedPart int) (x inferredExtractor) {
	// Rule 1: an answer has a fixed location, and changes with the puzzle.
	candidates := filter(listLocations(runs), func(l *location) bool {
		return l.count < minProgressCount && !l.isConstant(runs)
	})
	for i := range x.locations {
		x.locations[i], x.confidences[i] = inferLocation(candidates, runs, i+1, requestedPart)
	}
	return x
}

func inferLocation(candidates []*location, runs []*testRun, part, requestedPart int) (*location, confidence) {
	// Rule 2: it is the number that tracks the expected answer best, or else the most emphasised.
	tracker := findBestTracker(candidates, runs, part)
	otherTracker := findBestTracker(candidates, runs, getOtherPart(part))
	emphasised := findMostEmphasised(candidates, part, requestedPart)
	if emphasised == otherTracker && (tracker != nil || requestedPart != part) {
		emphasised = nil // it is the other part's answer
	}
	best := cmp.Or(tracker, emphasised)
	lacksExpected := func(run *testRun) bool {
		return run.expected[part-1] != rtg.None && !run.numbers.contains(run.expected[part-1])
	}
	switch {
	case best == nil:
		return nil, absent
	// Rule 3: it is uncertain if another number has more emphasis.
	case emphasised != nil && emphasised.emphasis > best.emphasis:
		return emphasised, uncertain
	// Rule 4: unless it is always correct or labelled, it is uncertain if only the other part's
	// answer tracks, or if every run prints the expected answer somewhere.
	case best.isAlwaysCorrect(runs, part), best.emphasis == labelled:
		return best, certain
	case tracker == nil && otherTracker != nil && otherTracker != best:
		return best, uncertain
	case !slices.ContainsFunc(runs, lacksExpected):
		return best, uncertain
	}
	return best, certain
}

// findBestTracker returns, of the candidates that track the expected answer, the one that is most often correct.
func findBestTracker(candidates []*location, runs []*testRun, part int) *location {
	trackers := filter(candidates, func(l *location) bool {
		isOtherAnswer := l.emphasis == labelled && l.part == getOtherPart(part)
		return !isOtherAnswer && l.tracksExpected(runs, part)
	})
	if len(trackers) == 0 {
		return nil
	}
	return slices.MaxFunc(trackers, func(a, b *location) int {
		correctA, _ := a.countCorrect(runs, part)
		correctB, _ := b.countCorrect(runs, part)
		return cmp.Or(cmp.Compare(correctA, correctB), cmp.Compare(a.emphasis, b.emphasis))
	})
}

// findMostEmphasised returns the candidate that standard output presents as the answer to part, whatever
// its value. If no part is named, one number is part 1 or the requested part, and two are both parts.
func findMostEmphasised(candidates []*location, part, requestedPart int) *location {
	for _, level := range []emphasis{labelled, hinted} {
		matches := filter(candidates, func(l *location) bool {
			return l.emphasis == level && l.part != getOtherPart(part) && !l.isStderr
		})
		switch {
		case len(matches) == 0:
			continue
		case len(matches) == 1 && cmp.Or(matches[0].part, requestedPart, 1) == part:
			return matches[0]
		case len(matches) == 2 && matches[0].numberKey == matches[1].numberKey && matches[0].part == 0:
			return matches[part-1]
		}
		break
	}
	return nil
}

func (x inferredExtractor) locateAnswer(part int) confidence { return x.confidences[part-1] }

func (x inferredExtractor) extractAnswer(run *testRun, part int) answer {
	l, expected := x.locations[part-1], run.expected[part-1]
	n, isFound := l.findNumber(run)
	switch {
	case x.confidences[part-1] == uncertain:
		return answer{n, uncertain}
	case isFound && n.value == expected:
		return answer{n, certain}
	// Rule 5: a wrong number counts only if no number with its key is missing, and none is the expected one.
	case isFound && l.isAligned(run) && !containsValue(run.numbers.byKey[l.numberKey], expected):
		return answer{n, certain}
	case !run.isFinished():
		return answer{n, absent}
	// Rule 6: otherwise, unless the expected answer is printed elsewhere, an emphasised "no solution" counts.
	case run.numbers.contains(expected):
		return answer{n, uncertain}
	}
	if noSolution, ok := findNoSolution(run, part); ok {
		return answer{noSolution, certain}
	}
	hasUnlocatedNumbers := len(run.numbers.keys) > 0 && x.locations == [2]*location{}
	if isFound || hasUnlocatedNumbers {
		return answer{n, uncertain}
	}
	return answer{n, absent}
}

func findNoSolution(run *testRun, part int) (number, bool) {
	for key, numbers := range run.numbers.all() {
		isCandidate := len(numbers) < minProgressCount && key.emphasis != unmarked && key.part != getOtherPart(part)
		if isCandidate && numbers[0].value == rtg.None {
			return numbers[0], true
		}
	}
	return number{}, false
}

func (inferredExtractor) explainAnswer(a answer, run *testRun) (verdict.Reason, bool) {
	if a.confidence == absent && !run.wasStopped {
		return verdict.NoAnswer, false
	}
	return verdict.AmbiguousAnswer, true
}

func getOtherPart(part int) int { return 3 - part }
