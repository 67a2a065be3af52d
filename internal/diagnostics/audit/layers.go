package audit

import (
	"context"
	"slices"
)

const (
	// layerMargin is how many layers after it must have begun for a layer to be finished. Threads
	// without a barrier print the end of one layer after the beginning of the next.
	layerMargin = 2
	// minBreadthFirstStates is the fewest expanded states that can show a breadth-first order. The
	// steps of several depth-first threads may not fall for a few lines.
	minBreadthFirstStates = 16
)

// hasFinishedLayer reports whether a breadth-first search has logged all states with that step count.
func (g *graph) hasFinishedLayer(steps int) bool { return steps+layerMargin <= g.maxSteps }

// addFinishedLayers applies case 2, and returns its moves or else those of case 1, in missing.
func addFinishedLayers(ctx context.Context, g *graph, legal *legality, missing *missingMoves) (*missingMoves, error) {
	isDepthFirst := g.isDepthFirst && g.hasFinishedLayer(1)
	if g.stepsFall || g.fromGoal || isDepthFirst {
		return missing, nil
	}
	layered, err := collectMissing(ctx, g, func(source *node, m move, target *node) (isRequired, isMissing bool) {
		return g.hasFinishedLayer(int(source.steps)+1) && !source.reachesGoal(m.Move), isLate(source, target)
	})
	if err != nil {
		return nil, err
	}

	// A move that a logged expansion lacks says nothing about the order.
	unproven := slices.DeleteFunc(slices.Clone(layered.moves), func(m move) bool {
		return g.hasMoveLines && g.nodes[m.source].isExpanded
	})
	if len(unproven) == 0 {
		missing.isChecked, missing.isBreadthFirst = true, len(missing.moves) > 0
		return missing, nil
	}
	if isBreadthFirst, err := rulesOutAStar(ctx, g, legal, unproven); err != nil || !isBreadthFirst {
		return missing, err
	}
	layered.isChecked, layered.isBreadthFirst = true, true
	return layered, nil
}

// checkForwardHalf returns the moves that a search misses if it is half of a bidirectional one, or nil if it
// cannot be. It has ended, and so has no running threads: every layer but the last is finished.
func checkForwardHalf(ctx context.Context, g *graph, missing *missingMoves) (*missingMoves, error) {
	layered, err := collectMissing(ctx, g, func(source *node, _ move, target *node) (isRequired, isMissing bool) {
		return int(source.steps)+1 < g.maxSteps, isLate(source, target)
	})
	switch {
	case err != nil, len(layered.moves) <= len(missing.moves):
		return missing, err
	case g.isDepthFirst:
		return nil, nil
	}
	layered.isChecked, layered.isBreadthFirst = true, true
	return layered, nil
}

// rulesOutAStar reports whether the search expanded a state that every heuristic ranks after one that
// would still be waiting in its queue: the target of a missing move or, in a move log, its source.
//
// That the steps never fall is not enough. It also holds for the beginning of any A*, and to the
// end of one whose heuristic is tight.
func rulesOutAStar(ctx context.Context, g *graph, legal *legality, missing []move) (bool, error) {
	if g.counts.expandedNodes < minBreadthFirstStates {
		return false, nil
	}
	worst, err := findWorstPriorities(ctx, g, legal.isExpanded)
	if err != nil {
		return false, err
	}
	for i, m := range missing {
		if err := checkContext(ctx, i); err != nil {
			return false, err
		}
		source := &g.nodes[m.source]
		waiting := source.computeTargetPriorities(m.Move)
		if g.hasMoveLines {
			waiting = source.computePriorities()
		}
		if slices.ContainsFunc(worst[:], waiting.precedes) {
			return true, nil
		}
	}
	return false, nil
}
