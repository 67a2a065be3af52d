package judge

import (
	"context"
	"slices"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/diagnostics/mistake"
)

// The evidence required to name mistakes, since many fit one or two wrong answers by chance.
const (
	minRunsToName = 8
	// minExplainedAnswers is the number of answers that each named mistake must be necessary for.
	minExplainedAnswers = 3
	maxCombinedMistakes = 3
	// namingTimeout bounds the searches that simulate the mistakes.
	namingTimeout = 3 * time.Second
)

// An observation is the solver's answer to one part of a puzzle.
type observation struct {
	*mistake.Instance
	actual int
}

// listObservations returns the wrong answers first, since they refute the most mistakes, and the
// smallest puzzles first among those. A run that exited without an answer counts as finding no solution.
func listObservations(e evidence) (observations []observation) {
	runs := e.listApplicableRuns()
	slices.SortStableFunc(runs, func(a, b *testRun) int { return compareBySize(a.testCase, b.testCase) })
	for _, run := range runs {
		for _, part := range e.listParts() {
			a, instance := e.extractor.extractAnswer(run, part), mistake.NewClassicInstance(run.parseStart(), part)
			if a.confidence == certain {
				observations = append(observations, observation{instance, a.value})
				continue
			}
			if a.confidence == absent && (run.isFinished() || run.status == verdict.Crashed) {
				observations = append(observations, observation{instance, rtg.None})
			}
			break
		}
	}
	slices.SortStableFunc(observations, func(a, b observation) int {
		return compareBools(a.actual == a.Optimal, b.actual == b.Optimal)
	})
	return observations
}

// getNameableMistakes returns the mistakes that give the same answers in every solver.
func getNameableMistakes() mistake.Set {
	return mistake.Predictable() &^ mistake.Select((*mistake.Mistake).DependsOnOrder)
}

// countUnexplained counts, up to limit, the observations that a solver with the mistakes in set would not produce.
func countUnexplained(ctx context.Context, observations []observation, set mistake.Set, limit int) (count int) {
	for _, o := range observations {
		if isExplained, _ := o.GivesAnswer(ctx, set, o.actual); !isExplained { // a cancelled search explains nothing
			count++
		}
		if count == limit {
			break
		}
	}
	return count
}

// findExplanations returns the smallest sets of at most maxSize mistakes that reproduce every observation.
func findExplanations(ctx context.Context, observations []observation, maxSize int) []mistake.Set {
	sets := mistake.FindSmallest(getNameableMistakes(), maxSize, func(set mistake.Set) bool {
		return ctx.Err() == nil && countUnexplained(ctx, observations, set, 1) == 0
	})
	return filter(sets, func(set mistake.Set) bool { return set != 0 })
}

// findSingleMistakes returns each mistake that alone reproduces every answer so far.
func findSingleMistakes(ctx context.Context, e evidence) []mistake.Set {
	ctx, cancel := context.WithTimeout(ctx, namingTimeout)
	defer cancel()
	return findExplanations(ctx, listObservations(e), 1)
}

// exposesAnyMistake reports whether any of sets gives a wrong answer to part of c.
func exposesAnyMistake(c testCase, part int, sets []mistake.Set) bool {
	instance := mistake.NewClassicInstance(c.parseStart(), part)
	return slices.ContainsFunc(sets, func(set mistake.Set) bool { return instance.Answers(set)[0] != instance.Optimal })
}

// nameMistakes returns the smallest sets of mistakes that reproduce every answer, or nil if the evidence
// is insufficient. The answers do not distinguish those sets.
func nameMistakes(ctx context.Context, e evidence) []mistake.Set {
	observations := listObservations(e)
	// Any broken search can fail to find a solution, so only step counts identify a mistake.
	stepCounts := filter(observations, func(o observation) bool { return o.actual != rtg.None })
	if len(e.listApplicableRuns()) < minRunsToName || len(stepCounts) < minExplainedAnswers {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, namingTimeout)
	defer cancel()
	sets := findExplanations(ctx, observations, maxCombinedMistakes)
	for _, set := range sets {
		for single := range set.All() {
			if countUnexplained(ctx, observations, set&^single, minExplainedAnswers) < minExplainedAnswers {
				return nil
			}
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return sets
}
