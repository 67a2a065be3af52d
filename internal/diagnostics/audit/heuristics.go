package audit

import (
	"context"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

// priorities are a state's steps plus each of the admissible heuristics that solvers use, in half
// steps. A correct A* or bounded search leaves out only states that its heuristic ranks last.
type priorities [heuristicCount]int

const heuristicCount = 5

// roundingSlack is how far a solver's rounding of half steps can move a priority.
const roundingSlack = 1

func computePriorities(s *state.State, steps, distance int) priorities {
	crossings := s.CrossingBound()
	floorsToRise := 0
	for floor := range trace.TopFloor {
		floorsToRise += s.ItemCountUpTo(floor)
	}
	itemsBelowTop := s.ItemCountUpTo(trace.TopFloor - 1)
	return priorities{
		2 * steps,
		2*steps + itemsBelowTop,
		2*steps + floorsToRise,
		2 * (steps + crossings),
		2 * (steps + max(distance, crossings)), // the exact distance, where there is one
	}
}

func (n *node) computePriorities() priorities {
	canonical := n.state.Canonical()
	return computePriorities(&canonical, int(n.steps), int(n.distance))
}

// precedes reports whether every heuristic ranks p before other, however it is rounded.
func (p priorities) precedes(other priorities) bool {
	for i := range p {
		if p[i]+roundingSlack >= other[i] {
			return false
		}
	}
	return true
}

// isNoWorseThan reports whether no heuristic ranks p after other.
func (p priorities) isNoWorseThan(other priorities) bool {
	for i := range p {
		if p[i] > other[i] {
			return false
		}
	}
	return true
}

func (n *node) computeTargetPriorities(m state.Move) priorities {
	target := n.apply(m)
	return computePriorities(&target, int(n.steps)+1, table.Distance(&target))
}

// findWorstPriorities returns, for each heuristic, the priorities of the safe state that it
// ranks last among those that satisfy predicate.
func findWorstPriorities(
	ctx context.Context, g *graph, predicate func(*node) bool,
) (worst [heuristicCount]priorities, err error) {
	for id := range g.nodes {
		if err := checkContext(ctx, id); err != nil {
			return worst, err
		}
		if n := &g.nodes[id]; n.isSafe && predicate(n) {
			p := n.computePriorities()
			for i := range worst {
				if p[i] >= worst[i][i] {
					worst[i] = p
				}
			}
		}
	}
	return worst, nil
}

// isExplainedByBound reports whether the missing moves are exactly those that one heuristic puts beyond
// a fixed bound above the optimal answer. That is correct pruning, in any order of search.
func isExplainedByBound(ctx context.Context, g *graph, missing []move) (bool, error) {
	if len(missing) == 0 {
		return false, nil
	}
	lowest := g.nodes[missing[0].source].computeTargetPriorities(missing[0].Move)
	for i, m := range missing {
		if err := checkContext(ctx, i); err != nil {
			return false, err
		}
		for heuristic, priority := range g.nodes[m.source].computeTargetPriorities(m.Move) {
			lowest[heuristic] = min(lowest[heuristic], priority)
		}
	}
	worst, err := findWorstPriorities(ctx, g, func(*node) bool { return true })
	if err != nil {
		return false, err
	}
	for heuristic, priority := range lowest {
		// A bound of exactly the optimal answer is rather a pruning rule that happens to work.
		if bound := worst[heuristic][heuristic]; priority > bound && bound > 2*g.getOptimal() {
			return true, nil
		}
	}
	return false, nil
}

// maxOrderSample bounds the states whose order is examined. A greedy order shows within far fewer.
const maxOrderSample = 20_000

// hasAdmissibleOrder reports whether, under some heuristic, the search never expanded a state after one
// with a higher priority. That is the order of A*, whose first plan is its best.
func hasAdmissibleOrder(ctx context.Context, g *graph, legal *legality) (bool, error) {
	var expanded []*node
	for id := range g.nodes[:min(len(g.nodes), maxOrderSample)] {
		if n := &g.nodes[id]; legal.isExpanded(n) && n.distance != state.None {
			expanded = append(expanded, n)
		}
	}
	slices.SortFunc(expanded, func(a, b *node) int { return int(a.line - b.line) })
	var highest priorities
	var hasFallen [len(highest)]bool
	for i, n := range expanded {
		if err := checkContext(ctx, i); err != nil {
			return false, err
		}
		for heuristic, priority := range n.computePriorities() {
			hasFallen[heuristic] = hasFallen[heuristic] || priority+roundingSlack < highest[heuristic]
			highest[heuristic] = max(highest[heuristic], priority)
		}
	}
	return slices.Contains(hasFallen[:], false), nil
}
