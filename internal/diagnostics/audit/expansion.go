package audit

import (
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

const (
	// minQueuedStates is how many states must have waited in a queue or on a stack to rule out
	// recursion. Fewer can be an artefact of merging states that differ only in their names.
	minQueuedStates = 3
	// pauseMargin is how many times its longest pause so far a thread may print no line.
	pauseMargin = 4
	// minLinesAfterExpansion is how long a log must continue after an expansion. The first lines of
	// several threads can look like those of one, but not for long.
	minLinesAfterExpansion = 32
)

// expansionRule decides which moves a move log must have.
type expansionRule struct {
	*graph
	isRecursive   bool
	isOnCallStack []bool
	// lastLineFromDepth has, by half and depth, the last line that expands a state of that depth or more.
	lastLineFromDepth [2][]int32
	firstPlanLine     int32 // from here on, the solver may prune by the length of its best plan

	// The priorities of the moves that were logged from the node siblingsOf.
	siblings   []priorities
	siblingsOf nodeID
}

// newExpansionRule is case 1: a move is missing if the expansion of its source is finished, and its
// target was not logged by then, nor later at as few steps.
func newExpansionRule(g *graph) requirementRule {
	r := &expansionRule{
		graph: g, isRecursive: g.moves.mayBeRecursive(), siblingsOf: none,
		isOnCallStack: make([]bool, len(g.nodes)), firstPlanLine: int32(g.lastLine) + 1,
	}
	for _, run := range g.moves.runs[1:] {
		r.isOnCallStack[run.source] = true
	}
	for half, lines := range g.moves.lastLineByDepth {
		lines = slices.Clone(lines)
		for depth := len(lines) - 2; depth >= 0; depth-- {
			lines[depth] = max(lines[depth], lines[depth+1])
		}
		r.lastLineFromDepth[half] = lines
	}
	for id := range g.nodes {
		if n := &g.nodes[id]; n.stepsToGoal == 0 && !n.isFromGoal {
			r.firstPlanLine = n.firstLine
		}
	}
	return r.check
}

func (r *expansionRule) check(source *node, m move, target *node) (isRequired, isMissing bool) {
	if !source.isExpanded || !r.isFinished(m.source) || source.reachesGoal(m.Move) {
		return false, false
	}
	x := &r.moves.expansions[m.source]
	endLine := x.lastLine
	switch {
	case r.isDepthFirst:
		endLine = max(endLine, x.returnLine)
	case r.moves.maxPause > 0: // another thread may have claimed the target, and log it late
		endLine = int32(r.lastLine)
	}
	switch {
	case target == nil:
	case !isLate(source, target), target.firstLine <= endLine, target.isFromGoal != source.isFromGoal:
		return true, false
	}
	return !r.mayBeBounded(source, endLine) || r.survivesBound(source, m, endLine), true
}

// mayBeBounded reports whether a bound on the steps may apply to the expansion of source that ends on endLine.
func (r *expansionRule) mayBeBounded(source *node, endLine int32) bool {
	// Depth-first threads look like a queue, and have a depth limit before their first plan.
	isTooDeep := r.stepsFall && int(source.steps) >= r.getOptimal()
	return r.isDepthFirst || isTooDeep || endLine >= r.firstPlanLine
}

// isFinished reports whether the solver has logged all that it will from a node.
func (r *expansionRule) isFinished(id nodeID) bool {
	switch {
	case r.isDepthFirst && r.isRecursive:
		returnLine := int(r.moves.expansions[id].returnLine)
		return !r.isOnCallStack[id] && returnLine != 0 && returnLine+minLinesAfterExpansion <= r.lastLine
	case r.isRecursive: // several call stacks, or too few lines to tell
		return false
	}
	// Other threads can run ahead of an unfinished expansion, but not by much.
	n, lastLine := &r.nodes[id], r.moves.expansions[id].lastLine
	lines, depth := r.lastLineFromDepth[n.getHalf()], int(n.steps)+layerMargin
	isOvertaken := depth < len(lines) && lines[depth] > lastLine
	minLineCount := minLinesAfterExpansion
	if !r.isDepthFirst {
		minLineCount = max(minLineCount, pauseMargin*r.moves.maxPause)
	}
	return isOvertaken && int(lastLine)+minLineCount <= r.lastLine
}

// survivesBound reports whether no bound on the steps can have dropped m. That holds if the
// solver kept a sibling that no heuristic prefers, and found no plan in between that tightened the bound.
func (r *expansionRule) survivesBound(source *node, m move, endLine int32) bool {
	plansBefore, _ := slices.BinarySearch(r.planLines, int(source.line))
	plansByEnd, _ := slices.BinarySearch(r.planLines, int(endLine)+1)
	if r.isRecursive && plansByEnd > plansBefore {
		return false
	}
	if r.siblingsOf != m.source {
		r.siblingsOf, r.siblings = m.source, r.siblings[:0]
		canonical := source.state.Canonical()
		var buffer [maxMoveCount]state.Move
		for _, sibling := range canonical.AppendMoves(buffer[:0]) {
			if r.hasEdge(m.source, source.key.apply(sibling)) {
				r.siblings = append(r.siblings, source.computeTargetPriorities(sibling))
			}
		}
	}
	return slices.ContainsFunc(r.siblings, source.computeTargetPriorities(m.Move).isNoWorseThan)
}

func (m *moveLog) mayBeRecursive() bool { return m.queuedCount < minQueuedStates }
