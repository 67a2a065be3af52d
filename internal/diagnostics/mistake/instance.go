package mistake

import (
	"context"
	"math"
	"slices"

	"github.com/rtg/rtg/internal/engine/search"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

// An Instance is one part of a puzzle, as a solver's input. It caches the results of its searches.
type Instance struct {
	Starts  [2]state.State // of both parts; equal if the puzzle has part two's pairs already
	Part    int            // 1 or 2
	Optimal int            // the correct answer, or state.None
	Limits  search.Config  // for each search

	cache map[query]result
}

// A query identifies a search: its start, and the mistakes in its Rules.
type query struct {
	start    state.State
	mistakes Set
}

type result struct {
	steps          int // or state.None, or exceedsBound
	maxSteps       int // the bound of the search
	planPreserving Set // mistakes that are known to skip no move of the plan found
	err            error
}

// NewClassicInstance returns a part of a puzzle in the classic building, with no limits.
func NewClassicInstance(partOne state.State, part int) *Instance {
	in := &Instance{Starts: [2]state.State{partOne, partOne.PartTwo()}, Part: part}
	in.Optimal, in.Limits.Memory = table.Distance(&in.Starts[part-1]), math.MaxInt64
	return in
}

// Predictable returns the mistakes whose answer can be computed from an Instance. For those
// that depend on the order of moves, it is the answer in rtg's own order.
func Predictable() Set {
	return Select(func(m *Mistake) bool { return !m.isGreedy && !m.changesItems })
}

// FilterApplicable returns set without the mistakes that cannot affect this instance.
func (in *Instance) FilterApplicable(set Set) Set {
	for singleton, m := range set.All() {
		if m.PartTwoOnly && (in.Part == 1 || in.Starts[0] == in.Starts[1]) {
			set &^= singleton
		}
	}
	return set
}

// ResolveStart returns the start of a solver with the mistakes in set, and its possible
// step offsets. The solver's answer is its step count plus one element of offsets.
func (in *Instance) ResolveStart(set Set) (start state.State, offsets []int) {
	start, offsets = in.Starts[in.Part-1], []int{0}
	for _, m := range in.FilterApplicable(set).All() {
		if m.selectStart != nil {
			start = m.selectStart(in)
		}
		if m.stepOffsets != nil {
			var sums []int
			for _, previous := range offsets {
				for _, offset := range m.stepOffsets {
					sums = append(sums, previous+offset)
				}
			}
			offsets = sums
		}
	}
	return start, offsets
}

// Answers returns what a solver with the Predictable mistakes in set prints: one number
// or state.None, or several where a mistake has several offsets. It is for puzzles
// of a few pairs, whose searches reach no limit.
func (in *Instance) Answers(set Set) []int {
	start, offsets := in.ResolveStart(set)
	steps := in.getResult(context.Background(), query{start, set & selectSearchMistakes()}, exceedsBound).steps
	if steps == state.None {
		return []int{state.None}
	}
	for i := range offsets {
		offsets[i] += steps
	}
	return offsets
}

// GivesAnswer reports whether a solver with the Predictable mistakes in set prints got, which
// may be state.None. The error is the reason that a search was stopped.
func (in *Instance) GivesAnswer(ctx context.Context, set Set, got int) (bool, error) {
	start, offsets := in.ResolveStart(set)
	q := query{start, set & selectSearchMistakes()}
	if got == state.None {
		found := in.getResult(ctx, q, exceedsBound)
		return found.err == nil && found.steps == state.None, found.err
	}
	if !slices.ContainsFunc(offsets, func(offset int) bool { return q.isFeasible(got - offset) }) {
		return false, nil
	}
	found := in.getResult(ctx, q, got-slices.Min(offsets))
	return found.err == nil && found.steps != state.None && slices.Contains(offsets, got-found.steps), found.err
}

// selectSearchMistakes returns the mistakes that change the result of a search from a given start.
func selectSearchMistakes() Set {
	return Select(func(m *Mistake) bool { return m.selectStart == nil && m.stepOffsets == nil })
}

// isFeasible reports whether steps has the parity of a plan and meets the lower bound. It does not search.
func (q *query) isFeasible(steps int) bool {
	return !HasWrongParity(&q.start, steps) && steps >= q.mistakes.Rules().lowerBound(&q.start)
}

// HasWrongParity reports whether no plan from start can have this number of steps,
// since each step changes the parity of the elevator's floor.
func HasWrongParity(start *state.State, steps int) bool {
	return !start.IsSolved() && (start.Elevator+steps)%2 != (start.Floors-1)%2
}

// getResult is computeResult with memoisation.
func (in *Instance) getResult(ctx context.Context, q query, maxSteps int) result {
	cached, ok := in.cache[q]
	if ok && (cached.steps != exceedsBound || cached.maxSteps >= maxSteps) {
		return cached
	}
	computed := in.computeResult(ctx, q, maxSteps)
	computed.maxSteps = maxSteps
	if in.cache == nil {
		in.cache = map[query]result{}
	}
	in.cache[q] = computed
	return computed
}

func (in *Instance) computeResult(ctx context.Context, q query, maxSteps int) result {
	rules := q.mistakes.Rules()
	switch {
	case rules.ignoresSafety && q.mistakes.Len() == 1:
		return result{steps: q.start.CrossingBound()}
	case rules.hasCorrectSafetyRule && !q.start.IsSafe():
		return result{steps: state.None}
	case q.mistakes == 0:
		return in.solveCorrectly(ctx, &q.start)
	}
	// Pruning more moves makes no plan shorter, and changes nothing if the plan uses none of them.
	if last := q.mistakes.findLastPruning(); last != 0 && !rules.hasWrongKey() {
		relaxed := in.getResult(ctx, query{q.start, q.mistakes &^ last}, maxSteps)
		if relaxed.err != nil || relaxed.steps == state.None || relaxed.planPreserving&last != 0 {
			return result{steps: relaxed.steps, err: relaxed.err}
		}
		if relaxed.steps > maxSteps {
			return result{steps: exceedsBound}
		}
	}
	return rules.findShortestPlan(ctx, &q.start, maxSteps, in.Limits)
}

// findLastPruning returns the singleton of the last mistake in set that skips moves, or the empty set.
func (set Set) findLastPruning() (last Set) {
	for singleton := range (set & Select((*Mistake).SkipsMoves)).All() {
		last = singleton
	}
	return last
}

// solveCorrectly returns the result of a correct search from start.
func (in *Instance) solveCorrectly(ctx context.Context, start *state.State) result {
	switch {
	case *start == in.Starts[in.Part-1]:
		return result{steps: in.Optimal}
	case start.Building == state.Classic:
		return result{steps: table.Distance(start)}
	}
	found := search.Run(ctx, start, in.Limits)
	if !found.Found {
		return result{steps: state.None, err: found.Stopped}
	}
	return result{steps: found.Steps, err: found.Stopped}
}
