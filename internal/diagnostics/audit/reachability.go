package audit

import (
	"cmp"
	"context"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
)

// parentSummary says from which logged states the state lines can have been reached.
type parentSummary struct {
	orphans           []nodeID // no move leads to them from a state with fewer steps
	emptyMoveCount    int      // the orphans to which an empty move does
	consecutiveCount  int      // the states that have a parent with exactly one step less
	needsUnsafeParent bool     // some state has only unsafe parents
}

func findParents(ctx context.Context, g *graph) (summary parentSummary, err error) {
	var moves []state.Move
	for id := range g.nodes {
		if err := checkContext(ctx, id); err != nil {
			return summary, err
		}
		n := &g.nodes[id]
		if n.steps == 0 {
			continue
		}
		canonical := n.state.Canonical()
		moves = appendAllMoves(moves[:0], &canonical) // every move can be reversed
		summary.add(g, nodeID(id), moves)
	}
	return summary, nil
}

// add looks for the parents of a node among the targets of moves.
func (s *parentSummary) add(g *graph, id nodeID, moves []state.Move) {
	n := &g.nodes[id]
	var hasLoadedMove, hasEmptyMove, hasSafeParent, isConsecutive bool
	for _, m := range moves {
		parent := g.find(n.key.apply(m))
		switch {
		case parent == nil, parent.steps >= n.steps:
			continue
		case m.Size() == 0:
			hasEmptyMove = true
		default:
			hasLoadedMove = true
		}
		if parent.isSafe || parent.steps == 0 {
			hasSafeParent = true
		}
		if n.steps <= parent.maxSteps+1 {
			isConsecutive = true
		}
		if hasLoadedMove && hasSafeParent && isConsecutive {
			break
		}
	}

	if isConsecutive {
		s.consecutiveCount++
	}
	switch {
	case !hasLoadedMove:
		s.orphans = append(s.orphans, id)
		if hasEmptyMove {
			s.emptyMoveCount++
		}
	case !hasSafeParent:
		s.needsUnsafeParent = true
	}
}

// minDroppedStates is how many unsafe states without a successor show that the print line
// precedes the safety test, even though a known safety rule would allow them all.
const minDroppedStates = 10

// areDropped reports whether unsafe states, none of which is the only parent of a logged state, were
// logged early enough for their successors to appear.
func areDropped(ctx context.Context, g *graph, unsafe []nodeID) bool {
	earlyCount := 0
	for _, id := range unsafe {
		if int(g.nodes[id].steps)+1 < g.maxSteps {
			earlyCount++
		}
	}
	if earlyCount == 0 || earlyCount >= minDroppedStates {
		return earlyCount > 0
	}
	for rule := range (safetyMistakes &^ ignoreFrying).All() {
		if allowsAll(ctx, g, rule.Rules(), unsafe) {
			return false
		}
	}
	return true
}

// The breadth-first search of findPrematureState visits at most baseSearchBudget states, and
// searchBudgetPerState more for each logged one. That covers all states of seven pairs, and keeps its
// time in proportion to the log.
const baseSearchBudget, searchBudgetPerState = 20_000, 2

// findPrematureState returns the orphan with the fewest steps that no plan reaches in that many, or none.
// Not every orphan is one: a correct solver may move several floors at once, and count each.
func findPrematureState(ctx context.Context, g *graph, orphans []nodeID, ignoresSafety bool) (nodeID, error) {
	if g.start == none {
		return none, nil
	}
	orphans = slices.SortedStableFunc(slices.Values(orphans), func(a, b nodeID) int {
		return cmp.Compare(g.nodes[a].steps, g.nodes[b].steps)
	})
	rules := mistake.Set(0).Rules()
	if ignoresSafety {
		rules = ignoreFrying.Rules()
	}
	root := g.getRoot()
	search := breadthFirstSearch{
		rules: rules, layer: []trace.State{root.state}, visited: map[key]bool{root.key: true},
		budget: baseSearchBudget + searchBudgetPerState*len(g.nodes),
	}
	for _, id := range orphans {
		n := &g.nodes[id]
		isExhaustive, err := search.advanceTo(ctx, int(n.steps))
		if err != nil {
			return none, err
		}
		switch {
		case !n.isSafe && !ignoresSafety: // it is dropped by the solver's safety test
		case isExhaustive && !search.visited[n.key]:
			return id, nil
		case ignoresSafety, n.distance == state.None:
		case int(n.steps)+int(n.distance) < g.getOptimal():
			return id, nil
		}
	}
	return none, nil
}

type breadthFirstSearch struct {
	rules   *mistake.Rules
	layer   []trace.State
	depth   int
	visited map[key]bool
	budget  int
}

// advanceTo visits the states within depth steps, and reports whether the budget allowed that.
func (s *breadthFirstSearch) advanceTo(ctx context.Context, depth int) (isExhaustive bool, err error) {
	var moves []state.Move
	for ; s.depth < depth && len(s.layer) > 0; s.depth++ {
		var next []trace.State
		for i, source := range s.layer {
			if err := checkContext(ctx, i); err != nil || len(s.visited) > s.budget {
				return false, err
			}
			canonical, sourceKey := source.Canonical(), computeKey(&source)
			moves = s.rules.Moves(&canonical, moves)
			for _, m := range moves {
				if k := sourceKey.apply(m); !s.visited[k] {
					s.visited[k], next = true, append(next, applyMove(source, resolveMove(source, m)))
				}
			}
		}
		s.layer = next
	}
	return true, nil
}

// findIllegalMove returns the move by which the solver reached an illegal state. It prefers one
// that keeps the order of the pairs, which is then the very move that the solver made.
func findIllegalMove(g *graph, id nodeID) *Witness {
	n := &g.nodes[id]
	witness := &Witness{State: n.state, Steps: int(n.steps), Line: int(n.line), After: n.state, AfterLine: int(n.line)}
	profile := n.state.Profile()
	for parentID := range g.nodes {
		parent := &g.nodes[parentID]
		isCandidate := parent.steps == n.steps-1 && parent.line < n.line
		if g.hasMoveLines {
			isCandidate = parent.line < n.line && g.hasEdge(nodeID(parentID), n.key)
		}
		if !isCandidate {
			continue
		}
		move, isExact := subtractStates(&parent.state, &n.state)
		found := isExact && (move.To == move.From+1 || move.To == move.From-1)
		if !isExact && witness.Move == nil && parent.state.Profile().IsAdjacent(profile) {
			move, found = findMove(&parent.state, &n.state)
		}
		if !found {
			continue
		}
		witness.State, witness.Steps, witness.Line = parent.state, int(parent.steps), int(parent.line)
		witness.Move, witness.After = &move, applyMove(parent.state, move)
		if isExact {
			break
		}
	}
	return witness
}
