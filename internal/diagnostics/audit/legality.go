package audit

import (
	"cmp"
	"context"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// legality is the result of checkLegality.
type legality struct {
	illegal   *Witness    // the first illegal move, or nil
	outside   *Corruption // the first expanded state outside the building, or nil
	premature *Witness    // the first state line that no plan reaches in its steps, or nil
	unsafe    []nodeID    // the expanded states, other than the start, that fry a chip

	emptyMoveCount     int  // if the empty moves account for every move that is no trip; else 0
	hasUnknownMoves    bool // some moves follow no known rule
	expandsUnsafeStart bool
	needsUnsafeParent  bool // some state line has only unsafe parents
	printsBeforeCheck  bool // state lines have invalid states, which are taken to be dropped
	countsOtherwise    bool // the logged steps are not the lengths of paths
	gapLine            int  // the first legal state to which no logged state leads, or 0

	// ifExpanded is the result if the solver expands its invalid state lines, where the log does not show that.
	ifExpanded *legality
}

// isComplete reports whether the log has every state that the solver expanded, with its true steps and items.
func (l *legality) isComplete(g *graph) bool {
	return l.gapLine == 0 && !g.format.IsAmbiguous() && !l.countsOtherwise && g.defects.findGarbledLine() == 0
}

// isExpanded reports whether the solver expanded n.
func (l *legality) isExpanded(n *node) bool {
	return n.isExpanded && (n.isSafe || !l.printsBeforeCheck)
}

// checkLegality finds the expanded states and the moves that the rules forbid.
func checkLegality(ctx context.Context, g *graph) (*legality, error) {
	l := &legality{}
	for id := range g.nodes {
		if n := &g.nodes[id]; n.isExpanded && !n.isSafe && nodeID(id) != g.start {
			l.unsafe = append(l.unsafe, nodeID(id))
		}
	}
	slices.SortStableFunc(l.unsafe, func(a, b nodeID) int { return cmp.Compare(g.nodes[a].line, g.nodes[b].line) })
	l.expandsUnsafeStart = !g.getRoot().isSafe && g.counts.expandedNodes > 1
	if g.hasMoveLines {
		l.checkMoves(g)
	} else if err := l.checkStates(ctx, g); err != nil {
		return nil, err
	}
	if len(l.unsafe) > 0 {
		l.keepEarlier(findIllegalMove(g, l.unsafe[0]))
	}
	if outside := g.defects.outside; outside.LineCount > 0 {
		l.outside = &outside
	}
	if g.hasMoveLines {
		return l, nil
	}
	return l.excludeDroppedStates(ctx, g), nil
}

// excludeDroppedStates returns l without the invalid state lines that the search does not provably expand.
// A correct solver prints those if its print line precedes its tests.
func (l *legality) excludeDroppedStates(ctx context.Context, g *graph) *legality {
	hasInvalidLines := len(l.unsafe) > 0 || l.outside != nil
	switch {
	case !hasInvalidLines:
		return l
	case l.hasUnknownMoves, l.expandsUnsafeStart, g.defects.continuesOutside: // a bug is proven in any case
		return l
	}
	filtered := *l
	filtered.outside = nil
	if l.needsUnsafeParent {
		return &filtered
	}
	filtered.unsafe, filtered.illegal, filtered.printsBeforeCheck = nil, l.premature, true
	if !areDropped(ctx, g, l.unsafe) {
		filtered.ifExpanded = l
	}
	return &filtered
}

func (l *legality) keepEarlier(w *Witness) {
	if l.illegal == nil || w.AfterLine < l.illegal.AfterLine {
		l.illegal = w
	}
}

// checkMoves checks the move lines that are not one step with one or two items.
func (l *legality) checkMoves(g *graph) {
	l.gapLine = g.moves.orphanLine
	for _, w := range g.moves.nonTrips {
		move, found := findMove(&w.State, &w.After)
		if found && isLegalLongTrip(w.State, move) { // the solver may count each floor
			l.gapLine = cmp.Or(l.gapLine, w.Line)
			continue
		}
		if found {
			w.Move, w.After = &move, applyMove(w.State, move)
		}
		l.keepEarlier(&w)
		if found && len(move.Items) == 0 {
			l.emptyMoveCount = g.moves.nonTripCount
		} else {
			l.hasUnknownMoves = true
		}
	}
	if l.hasUnknownMoves {
		l.emptyMoveCount = 0
	}
}

// isLegalLongTrip reports whether move carries a legal load, and fries nothing on the floors that it passes.
func isLegalLongTrip(s trace.State, move element.Move) bool {
	direction := cmp.Compare(move.To, move.From)
	for floor := move.From + direction; floor != move.To; floor += direction {
		stop := applyMove(s, element.Move{To: floor, Items: move.Items})
		if canonical := stop.Canonical(); !canonical.IsSafe() {
			return false
		}
	}
	return 0 < len(move.Items) && len(move.Items) <= state.Classic.Capacity
}

// checkStates finds how each state line can have been reached.
func (l *legality) checkStates(ctx context.Context, g *graph) error {
	parents, err := findParents(ctx, g)
	if err != nil {
		return err
	}
	if len(g.nodes) >= minStatesToCheckSteps && !g.fromGoal {
		l.countsOtherwise = parents.consecutiveCount < len(g.nodes)/2
	}
	l.needsUnsafeParent = parents.needsUnsafeParent
	if len(parents.orphans) == 0 {
		return nil
	}
	first, err := findPrematureState(ctx, g, parents.orphans, l.needsUnsafeParent)
	switch {
	case err != nil:
		return err
	case first == none:
		l.gapLine = int(g.nodes[parents.orphans[0]].line)
		return nil
	case parents.emptyMoveCount == len(parents.orphans):
		l.emptyMoveCount = len(parents.orphans)
	default:
		l.hasUnknownMoves = true
	}
	l.premature = findIllegalMove(g, first)
	l.keepEarlier(l.premature)
	return nil
}

// minStatesToCheckSteps is the fewest states from which the steps are checked as a whole.
const minStatesToCheckSteps = 10
