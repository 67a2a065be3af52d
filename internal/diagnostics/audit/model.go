package audit

import (
	"context"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/engine/state"
)

// A solverModel generates moves as the solver does, as far as its mistakes are known.
type solverModel struct {
	*graph
	legal   *legality
	rules   *mistake.Rules // its safety rule, and whether it moves empty
	pruning *mistake.Rules // the pruning that is known already
	// hasUnknownRule is set if it expands unsafe states by no known rule. Its moves are then
	// taken to be those to safe states and to expanded ones.
	hasUnknownRule bool

	// The moves from the node that was loaded last, before and after pruning.
	source            state.State
	moves, candidates []state.Move
}

func newSolverModel(g *graph, legal *legality, rule mistake.Set) *solverModel {
	s := &solverModel{graph: g, legal: legal, hasUnknownRule: rule == 0 && len(legal.unsafe) > 0}
	if s.hasUnknownRule {
		rule = ignoreFrying
	}
	if legal.emptyMoveCount > 0 {
		rule |= emptyElevator
	}
	s.rules = rule.Rules()
	return s.withPruning(0)
}

// withPruning returns a model in which the mistakes that choose among moves see only those that known leaves.
func (s *solverModel) withPruning(known mistake.Set) *solverModel {
	return &solverModel{
		graph: s.graph, legal: s.legal, rules: s.rules, pruning: known.Rules(), hasUnknownRule: s.hasUnknownRule,
	}
}

func (s *solverModel) loadMoves(n *node) {
	s.source = n.state.Canonical()
	s.moves = s.rules.Moves(&s.source, s.moves)
	if s.hasUnknownRule {
		s.moves = slices.DeleteFunc(s.moves, func(m state.Move) bool {
			target, logged := s.source, s.find(n.key.apply(m))
			target.Apply(m)
			return !target.IsSafe() && (logged == nil || !logged.isExpanded)
		})
	}
	s.candidates = s.pruning.DeleteSkipped(&s.source, append(s.candidates[:0], s.moves...))
}

// explain returns, for each missing move, the mistakes that would lose it, given that the solver has those in known.
func (s *solverModel) explain(
	ctx context.Context, missing []move, keys *faultyKeys, known mistake.Set,
) ([]mistake.Set, error) {
	s = s.withPruning(known)
	explanations := make([]mistake.Set, len(missing))
	var target state.State
	for i, m := range missing {
		if err := checkContext(ctx, i); err != nil {
			return nil, err
		}
		n := &s.nodes[m.source]
		if i == 0 || m.source != missing[i-1].source {
			s.loadMoves(n)
		}
		if !slices.Contains(s.moves, m.Move) && !s.hasEquivalent(n, m.Move) { // its safety rule forbids the move
			explanations[i] = safetyMistakes
			continue
		}
		target = s.source
		target.Apply(m.Move)
		explanations[i] = keys.findHiding(&target, n)
		if !n.isExpanded { // or the solver may test its visited set when it dequeues a state
			explanations[i] |= keys.findShadowing(&s.source)
		}
		explanations[i] |= pruningMistakes.FilterSkipping(&s.source, m.Move, s.candidates) |
			known.FilterSkipping(&s.source, m.Move, s.moves)
	}
	return explanations, nil
}

// hasEquivalent reports whether a loaded move has the same target as m. One load has several encodings.
func (s *solverModel) hasEquivalent(n *node, m state.Move) bool {
	return slices.ContainsFunc(s.moves, func(other state.Move) bool { return n.key.apply(other) == n.key.apply(m) })
}

// maxRefutingStates bounds the states that are searched for a refutation. One of the first few hundred refutes
// nearly any mistake that the solver does not have.
const maxRefutingStates = 30_000

// findRefuted returns the pruning mistakes that the solver cannot have, since they would skip a move that it made.
//
// Many solvers prefer a load only if it leads to a new state. So only such a load refutes them.
func (s *solverModel) findRefuted(ctx context.Context) (refuted mistake.Set, err error) {
	nodeCount := min(len(s.nodes), maxRefutingStates)
	// For state lines, allowing has for each state the mistakes under which some move leads to it.
	allowing := make([]mistake.Set, nodeCount)
	isReached := make([]bool, len(s.nodes))
	var treeMoves []state.Move
	for id := range nodeID(nodeCount) {
		if err := checkContext(ctx, int(id)); err != nil {
			return 0, err
		}
		n := &s.nodes[id]
		if !s.legal.isExpanded(n) {
			continue
		}
		s.loadMoves(n)
		treeMoves = treeMoves[:0]
		for _, m := range s.candidates {
			if targetID, found := s.index[n.key.apply(m)]; found && s.isTreeEdge(id, targetID, isReached) {
				treeMoves = append(treeMoves, m)
			}
		}
		for _, m := range s.moves {
			targetID, found := s.index[n.key.apply(m)]
			if !found {
				continue
			}
			target := &s.nodes[targetID]
			switch isFirstExpansion, isLogged := s.graph.moves.edges[edge{id, targetID}]; {
			case isFirstExpansion:
				refuted |= s.findSkippingAllEncodings(n, m, treeMoves)
			case isLogged:
				refuted |= s.findSkippingAllEncodings(n, m, nil)
			case s.hasMoveLines, target.steps <= n.steps, int(targetID) >= nodeCount:
			case target.steps == n.steps+1:
				allowing[targetID] |= ^pruningMistakes.FilterSkipping(&s.source, m, treeMoves)
			default:
				allowing[targetID] |= ^pruningMistakes.FilterSkipping(&s.source, m, nil)
			}
			isReached[targetID] = isReached[targetID] || target.steps > n.steps
		}
	}
	for _, mistakes := range allowing {
		if mistakes != 0 { // a state to which no move leads says nothing
			refuted |= ^mistakes
		}
	}
	return refuted | safetyMistakes, nil
}

// isTreeEdge reports whether the solver certainly saw the move between two nodes as leading to a new state.
func (s *solverModel) isTreeEdge(source, target nodeID, isReached []bool) bool {
	if s.hasMoveLines {
		return s.graph.moves.edges[edge{source, target}]
	}
	return s.nodes[target].steps == s.nodes[source].steps+1 && !isReached[target]
}

// findSkippingAllEncodings returns the mistakes that skip every move with the same target as m.
func (s *solverModel) findSkippingAllEncodings(n *node, m state.Move, candidates []state.Move) mistake.Set {
	skipping, targetKey := pruningMistakes, n.key.apply(m)
	for _, other := range s.moves {
		if other.Size() == m.Size() && n.key.apply(other) == targetKey {
			skipping = skipping.FilterSkipping(&s.source, other, candidates)
		}
	}
	return skipping
}
