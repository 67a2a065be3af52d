package audit

// A state that a log lacks may only be waiting in a queue: A* leaves most states waiting forever, and
// any log may be cut short. A legal move is provably missing in three cases, and no other:
//
//  1. In a move log, the expansion of its source is finished (expansion.go).
//  2. The search is breadth-first, and the layer of its target is finished (layers.go).
//  3. The search is over, and the move leads to a shorter plan than any that it found.

import (
	"context"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

// A move is a move from a node.
type move struct {
	source nodeID
	state.Move
}

// missingMoves is the result of findMissingMoves.
type missingMoves struct {
	moves         []move
	requiredCount int // the moves that had to appear, missing or not

	isChecked      bool // case 1 or 2 applied, so the absence of missing moves means something
	isBreadthFirst bool
	mayBeQueued    bool // only case 3 applied, so a wrong order may have left the targets waiting in a queue
	isPlanLost     bool
}

// maxMissingMoves bounds the time for attribution. A search that loses more loses them by the same causes.
const maxMissingMoves = 100_000

// A requirementRule reports whether the log must have the target of m, and whether it lacks it.
// target is nil if not logged.
type requirementRule func(source *node, m move, target *node) (isRequired, isMissing bool)

// findMissingMoves applies the three cases.
func findMissingMoves(
	ctx context.Context, g *graph, legal *legality, front frontier, result *answer,
) (*missingMoves, error) {
	missing, err := findInFinishedWork(ctx, g, legal)
	if err != nil {
		return nil, err
	}
	if result.mayBeHalf && result.isLost && front.steps >= g.maxSteps-1 {
		// A search from the goal may have met the shortest plan that this one still has.
		if half, err := checkForwardHalf(ctx, g, missing); err != nil || half != nil {
			return half, err
		}
	}
	missing.isPlanLost = missing.losesPlan(g, front, result)
	hasPlan := result.plan.end != nil
	switch {
	case !missing.isPlanLost, !result.isLost, legal.countsOtherwise:
		return missing, nil
	case hasPlan && len(missing.moves) > 0:
		return missing, nil
	}
	lost, err := collectMissing(ctx, g, newShorterPlanRule(g, &result.plan))
	if err != nil {
		return nil, err
	}
	if len(lost.moves) > len(missing.moves) {
		missing.moves, missing.requiredCount, missing.mayBeQueued = lost.moves, lost.requiredCount, hasPlan
	}
	return missing, nil
}

// losesPlan reports whether the search can no longer find a shortest plan.
func (missing *missingMoves) losesPlan(g *graph, front frontier, result *answer) bool {
	switch {
	case result.isLost:
		return true
	case front.id == none, result.plan.end != nil && result.plan.steps <= g.getOptimal():
		return false
	}
	return missing.isBreadthFirst && g.hasFinishedLayer(front.steps+1)
}

// findInFinishedWork applies cases 1 and 2.
func findInFinishedWork(ctx context.Context, g *graph, legal *legality) (*missingMoves, error) {
	missing := &missingMoves{}
	if !legal.isComplete(g) || legal.hasUnknownMoves {
		return missing, nil
	}
	if g.hasMoveLines {
		var err error
		if missing, err = collectMissing(ctx, g, newExpansionRule(g)); err != nil {
			return nil, err
		}
		if isBounded, err := isExplainedByBound(ctx, g, missing.moves); err != nil || isBounded {
			return &missingMoves{}, err
		}
		missing.isChecked = missing.requiredCount > 0
	}
	return addFinishedLayers(ctx, g, legal, missing)
}

// collectMissing applies rule to every legal move from a safe state.
func collectMissing(ctx context.Context, g *graph, rule requirementRule) (*missingMoves, error) {
	missing := &missingMoves{}
	var moves []state.Move
	for id := 0; id < len(g.nodes) && len(missing.moves) < maxMissingMoves; id++ {
		if err := checkContext(ctx, id); err != nil {
			return nil, err
		}
		source := &g.nodes[id]
		isFinal := source.stepsToGoal == 0 && !source.isFromGoal
		if isFinal || !source.isSafe {
			continue
		}
		canonical := source.state.Canonical()
		moves = canonical.AppendMoves(moves[:0])
		for _, m := range moves {
			target := g.find(source.key.apply(m))
			if target != nil && target.steps <= source.steps {
				continue
			}
			isRequired, isMissing := rule(source, move{nodeID(id), m}, target)
			if !isRequired {
				continue
			}
			missing.requiredCount++
			if isMissing {
				missing.moves = append(missing.moves, move{nodeID(id), m})
			}
		}
	}
	return missing, nil
}

// newShorterPlanRule is case 3.
func newShorterPlanRule(g *graph, found *plan) requirementRule {
	if found.steps <= g.getOptimal() { // the search ran out of states, with no plan or without its last move
		return func(_ *node, _ move, target *node) (isRequired, isMissing bool) { return true, target == nil }
	}
	return func(source *node, m move, target *node) (isRequired, isMissing bool) {
		after := source.apply(m.Move)
		isShorter := int(source.steps)+1+table.Distance(&after) < found.steps
		return isShorter && source.isExpanded, isLate(source, target)
	}
}

// isLate reports whether the log lacks target, or has it only at more steps than from source.
func isLate(source, target *node) bool { return target == nil || target.steps > source.steps+1 }

// reachesGoal reports whether m is the last move. Many solvers stop before they would log it.
func (n *node) reachesGoal(m state.Move) bool {
	if n.stepsToGoal != 1 {
		return false
	}
	target := n.apply(m)
	return target.IsSolved()
}

// apply returns the state that m leads to.
func (n *node) apply(m state.Move) state.State {
	target := n.state.Canonical()
	target.Apply(m)
	return target
}
