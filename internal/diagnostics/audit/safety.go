package audit

import (
	"context"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/engine/state"
)

var (
	safetyMistakes = mistake.Select((*mistake.Mistake).ChangesSafetyRule)
	ignoreFrying   = mistake.Lookup("ignore-frying")
)

const (
	// maxSafetyMistakes is one test of a floor, with both ways to leave floors unchecked.
	maxSafetyMistakes = 3
	// minUnsafeStates is the fewest that tell a known rule from an unknown one that happens to allow them.
	// Combinations fit by chance more easily, so it grows with the square of their size.
	minUnsafeStates = 10
	// minPairsToConfirmPairing is the fewest pairs for which no known rule, other than ignoreFrying, fits a log
	// whose items are paired wrongly.
	minPairsToConfirmPairing = 3
)

// identifySafetyRule returns the tightest known safety rule that allows every expanded state. It returns
// the empty set if there is none, or if the solver avoids unsafe moves that the rule allows.
func identifySafetyRule(ctx context.Context, g *graph, legal *legality) (mistake.Set, error) {
	if len(legal.unsafe) < minUnsafeStates || legal.hasUnknownMoves {
		return 0, nil
	}
	expanded := slices.Clone(legal.unsafe) // first, since they rule out the most
	for id := range g.nodes {
		if n := &g.nodes[id]; n.isExpanded && n.isSafe && n.steps > 0 {
			expanded = append(expanded, nodeID(id))
		}
	}
	var fitting []mistake.Set
	mistake.FindSmallest(safetyMistakes, maxSafetyMistakes, func(rule mistake.Set) bool {
		switch {
		case rule == 0, includesAny(rule, fitting):
		case len(legal.unsafe) < minUnsafeStates*rule.Len()*rule.Len():
		case allowsAll(ctx, g, rule.Rules(), expanded):
			fitting = append(fitting, rule)
		}
		return false // a larger set may be tighter, so all are needed
	})
	classes, err := classifyMoves(ctx, g)
	if err != nil {
		return 0, err
	}

	var best mistake.Set
	minAllowedCount := -1
	for _, rule := range fitting {
		allowedCount := classes.sum(func(c *moveClass) bool { return c.isAllowedBy(rule) }).total
		switch {
		case minAllowedCount < 0, allowedCount < minAllowedCount:
			best, minAllowedCount = rule, allowedCount
		case allowedCount == minAllowedCount && rule.Len() == best.Len():
			best &= rule // the log does not tell them apart
		}
	}
	if best == 0 || !isRuleConfirmed(g, best, classes) {
		return 0, nil
	}
	return best, nil
}

// isRuleConfirmed reports whether the moves that the solver follows tell rule from an unknown one.
func isRuleConfirmed(g *graph, rule mistake.Set, classes moveClasses) bool {
	switch {
	case !classes.supports(rule):
		return false
	case rule == ignoreFrying: // it allows any state, under any pairing
		return !g.format.IsAmbiguous() && !classes.avoidsFrying(rule)
	case g.format.IsAmbiguous() && g.getRoot().state.PairCount < minPairsToConfirmPairing:
		return false
	case g.classifyOrder() == DepthFirst:
		// It follows only the first few moves of a state, which biases the rates by load.
		return true
	}
	return !classes.avoidsFrying(rule)
}

// confirmPairing returns g with its pairing of the items marked as certain.
func (g *graph) confirmPairing() *graph {
	confirmed, format := *g, *g.format
	format.AlternativeAnswers, confirmed.format = nil, &format
	return &confirmed
}

func includesAny(set mistake.Set, others []mistake.Set) bool {
	for _, other := range others {
		if set&other == other {
			return true
		}
	}
	return false
}

// allowsAll also returns false if ctx ends.
func allowsAll(ctx context.Context, g *graph, rules *mistake.Rules, ids []nodeID) bool {
	start := g.getRoot().state.Canonical()
	var canonical state.State
	for i, id := range ids {
		canonical = g.nodes[id].state.Canonical()
		if !allowsChangedFloors(rules, &canonical, &start) || checkContext(ctx, i) != nil {
			return false
		}
	}
	return true
}

// allowsChangedFloors reports whether rules accept each floor of s that is not as in start. A solver
// that tests only the two floors of a move never finds out that its start breaks its own rule.
func allowsChangedFloors(rules *mistake.Rules, s, start *state.State) bool {
	for floor := range s.Floors {
		if rules.RejectsFloor(s, floor) && !isFloorUnchanged(s, start, floor) {
			return false
		}
	}
	return true
}

func isFloorUnchanged(s, start *state.State, floor int) bool {
	return floor != s.Elevator && s.ItemCount(floor) == start.ItemCount(floor) &&
		s.GeneratorCount(floor) == start.GeneratorCount(floor) && s.Count(floor, floor) == start.Count(floor, floor)
}
