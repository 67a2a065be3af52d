package audit

import (
	"context"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

// A frontier is the logged state on a shortest plan that has the most steps.
type frontier struct {
	id    nodeID // none, if there is no plan
	steps int
}

func findFrontier(ctx context.Context, g *graph) (frontier, error) {
	front := frontier{id: none}
	var onPlan []nodeID
	for id := range g.nodes {
		n := &g.nodes[id]
		if n.isFromGoal || n.distance == state.None || int(n.steps)+int(n.distance) > g.getOptimal() {
			continue
		}
		onPlan = append(onPlan, nodeID(id))
		if front.id == none || int(n.steps) > front.steps {
			front = frontier{nodeID(id), int(n.steps)}
		}
	}
	if !g.hasMoveLines || !g.isDepthFirst {
		return front, nil
	}

	// A depth-first search may log a move before it finds the shortest path to its source.
	isReached := map[nodeID]bool{}
	var moves []state.Move
	for i := 0; i < len(onPlan); i++ {
		if err := checkContext(ctx, i); err != nil {
			return front, err
		}
		source := &g.nodes[onPlan[i]]
		canonical := source.state.Canonical()
		moves = canonical.AppendMoves(moves[:0])
		for _, m := range moves {
			targetKey := source.key.apply(m)
			if !g.hasEdge(onPlan[i], targetKey) {
				continue
			}
			id := g.index[targetKey]
			if isReached[id] || g.nodes[id].distance != source.distance-1 {
				continue
			}
			isReached[id], onPlan = true, append(onPlan, id)
			if steps := g.getOptimal() - int(g.nodes[id].distance); steps > front.steps {
				front = frontier{id, steps}
			}
		}
	}
	return front, nil
}

// findBestMove returns a move from the frontier that stays on a shortest plan, or nil.
func (f frontier) findBestMove(g *graph) *move {
	if f.id == none {
		return nil
	}
	source := &g.nodes[f.id]
	canonical := source.state.Canonical()
	for _, m := range canonical.AppendMoves(nil) {
		if target := source.apply(m); table.Distance(&target) == int(source.distance)-1 {
			return &move{f.id, m}
		}
	}
	return nil
}

// A LateExpansion is a state of a shortest plan that the search expands only at too many steps.
type LateExpansion struct {
	Line       int // that expands it
	SourceLine int // that has the shorter path to it, or the state from which one move gives that
	ExtraSteps int
}

// findLateExpansion returns the first state at which a search leaves every shortest plan by expanding it late, or nil.
func (f frontier) findLateExpansion(g *graph) *LateExpansion {
	if best := f.findBestMove(g); best != nil {
		source := &g.nodes[best.source]
		target := g.find(source.key.apply(best.Move))
		if target != nil && target.isExpanded && isLate(source, target) {
			return &LateExpansion{int(target.line), int(source.line), int(target.steps - source.steps - 1)}
		}
	}
	// A move line may precede the test of the visited set, and so show the shorter path itself.
	for id, x := range g.moves.expansions {
		n := &g.nodes[id]
		isOnPlan := n.distance != state.None && int(n.steps)+int(n.distance) == g.getOptimal()
		if isOnPlan && n.isExpanded && x.shortcutLine > x.lastLine {
			return &LateExpansion{int(n.line), int(x.shortcutLine), int(x.stepsAtLastLine - n.steps)}
		}
	}
	return nil
}
