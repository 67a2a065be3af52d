package audit

import (
	"context"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
)

var (
	pruningMistakes = mistake.Select((*mistake.Mistake).SkipsMoves)
	keyMistakes     = mistake.Select((*mistake.Mistake).ChangesKey)
	// irrefutableMistakes explain many moves by chance, and no log refutes them.
	irrefutableMistakes = mistake.Select(func(m *mistake.Mistake) bool { return m.HasKeyVariants })
	emptyElevator       = mistake.Select((*mistake.Mistake).AllowsEmptyMoves)
)

const (
	// minStatesPerMistake is how many states each named mistake needs. Some would fit any log of a few.
	minStatesPerMistake = 5
	// minStatesForKey is how many a faulty key needs, since among few states none share a key and refute it.
	minStatesForKey = 12
	// minEvidenceCount is how many moves must point to a mistake that does not explain all.
	minEvidenceCount = 10
	// maxUnexplainedShare is the most of the other required moves that may then be missing without a known cause.
	// Where more are, the search drops moves indiscriminately, and any rule would seem to fit.
	maxUnexplainedShare = 0.25
)

// attribution is the result of attributeMistakes.
type attribution struct {
	named, refuted mistake.Set
	missing        []move
	explanations   []mistake.Set // for each missing move, the mistakes that would lose it
}

// attributeMistakes names the fewest unrefuted mistakes that explain the missing moves.
func attributeMistakes(
	ctx context.Context, g *graph, legal *legality, rule mistake.Set, missing *missingMoves,
) (*attribution, error) {
	a := &attribution{missing: missing.moves}
	if len(missing.moves) == 0 {
		return a, nil
	}
	solver := newSolverModel(g, legal, rule)
	keys, err := indexFaultyKeys(ctx, g, legal)
	if err != nil {
		return nil, err
	}
	refuted, err := solver.findRefuted(ctx)
	if err != nil {
		return nil, err
	}
	refuted |= keys.refuted

	if a.explanations, err = solver.explain(ctx, missing.moves, keys, 0); err != nil {
		return nil, err
	}
	a.named, a.refuted = a.chooseMistakes(refuted, missing), refuted
	if a.named != 0 && a.countUnexplained(a.named) > 0 {
		// A solver that never takes a pair up does take one item where only a pair could go.
		second := *a
		if second.explanations, err = solver.explain(ctx, missing.moves, keys, a.named); err != nil {
			return nil, err
		}
		if refuted, err = solver.withPruning(a.named).findRefuted(ctx); err != nil {
			return nil, err
		}
		second.named = second.chooseMistakes(refuted|keys.refuted, missing)
		if second.countUnexplained(second.named) < a.countUnexplained(a.named) {
			a = &second
		}
	}
	if len(g.nodes) < minStatesForKey || g.stepsFall && a.isKeyAmbiguous() {
		a.named &^= keyMistakes
	}
	if len(g.nodes) < minStatesPerMistake*a.named.Len() {
		a.named = 0
	}
	return a, nil
}

// isKeyAmbiguous reports whether an irrefutable mistake explains as many moves as another faulty key that is named.
func (a *attribution) isKeyAmbiguous() bool {
	namedKeys := a.named & keyMistakes &^ irrefutableMistakes
	alternative := a.named&^namedKeys | irrefutableMistakes
	return namedKeys != 0 && a.countUnexplained(alternative) <= a.countUnexplained(a.named)
}

// partition splits the missing moves by whether a named mistake or the safety rule explains them.
func (a *attribution) partition(safetyRule mistake.Set) (explained, unexplained []move) {
	for i, m := range a.missing {
		if a.explanations[i]&(a.named|safetyRule) != 0 {
			explained = append(explained, m)
		} else {
			unexplained = append(unexplained, m)
		}
	}
	return explained, unexplained
}

// maxCandidateSetSize is the most unnamed mistakes that are suggested together. More would fit any missing moves.
const maxCandidateSetSize = 2

// findCandidates returns the unrefuted mistakes that would explain the other missing moves, but lack the
// evidence to be named.
func (a *attribution) findCandidates(safetyRule mistake.Set) (candidates mistake.Set) {
	t, known := a.buildTally(), a.named|safetyRule
	unrefuted := (pruningMistakes | keyMistakes) &^ a.refuted &^ known
	for _, cover := range mistake.FindSmallest(unrefuted, maxCandidateSetSize, func(set mistake.Set) bool {
		return t.countUnexplained(known|set) == 0
	}) {
		candidates |= cover
	}
	return candidates
}

// A tally counts missing moves by the mistakes that would lose them.
type tally map[mistake.Set]int

func (a *attribution) buildTally() tally {
	t := tally{}
	for _, explanation := range a.explanations {
		t[explanation]++
	}
	return t
}

func (t tally) countUnexplained(mistakes mistake.Set) (count int) {
	for explanation, n := range t {
		if explanation&mistakes == 0 {
			count += n
		}
	}
	return count
}

func (a *attribution) countUnexplained(mistakes mistake.Set) int {
	return a.buildTally().countUnexplained(mistakes)
}

// chooseMistakes returns the fewest mistakes that explain all missing moves, or else
// those that explain minEvidenceCount moves each.
func (a *attribution) chooseMistakes(refuted mistake.Set, missing *missingMoves) mistake.Set {
	t := a.buildTally()
	var candidates mistake.Set
	for explanation := range t {
		candidates |= explanation
	}
	unrefuted := candidates &^ refuted
	if named, found := t.findSmallestCover(unrefuted); found {
		return named
	}
	named, found := t.findSmallestCover(unrefuted | candidates&irrefutableMistakes)
	if found && missing.isBreadthFirst && t.countUnexplained(named&^irrefutableMistakes) >= 2*minEvidenceCount {
		return named
	}

	named = t.chooseGreedily(unrefuted)
	unexplainedCount := t.countUnexplained(named)
	otherCount := missing.requiredCount - (len(missing.moves) - unexplainedCount)
	switch {
	case float64(unexplainedCount) > maxUnexplainedShare*float64(otherCount):
		return 0
	case !missing.isChecked && 2*unexplainedCount > len(missing.moves): // such a log refutes few mistakes
		return 0
	}
	return named
}

// findSmallestCover returns the fewest candidates that explain every move. Where there is
// a choice, it returns only what every choice implies.
func (t tally) findSmallestCover(candidates mistake.Set) (named mistake.Set, found bool) {
	if t.countUnexplained(candidates) > 0 {
		return 0, false
	}
	covers := mistake.FindSmallest(candidates, candidates.Len(), func(set mistake.Set) bool {
		return t.countUnexplained(set) == 0
	})
	if len(covers) <= 1 {
		return removeImplied(slices.Max(append(covers, 0))), len(covers) == 1
	}
	for _, cover := range covers {
		candidates &= cover.WithImplied()
	}
	return removeImplied(candidates), true
}

// chooseGreedily adds the candidate that explains the most further moves, while that is minEvidenceCount or more.
func (t tally) chooseGreedily(candidates mistake.Set) (named mistake.Set) {
	for {
		best, minUnexplained := mistake.Set(0), t.countUnexplained(named)-minEvidenceCount+1
		for candidate := range candidates.All() {
			if count := t.countUnexplained(named | candidate); count < minUnexplained {
				best, minUnexplained = candidate, count
			}
		}
		if best == 0 {
			return removeImplied(named)
		}
		named |= best
	}
}

// removeImplied leaves out each mistake that another of the set implies.
func removeImplied(set mistake.Set) mistake.Set {
	if set.Len() < 2 {
		return set
	}
	for one := range set.All() {
		set &^= one.WithImplied() &^ one
	}
	return set
}
