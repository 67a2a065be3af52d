package audit

import "github.com/rtg/rtg/internal/engine/state"

// An answer is the result of inferAnswer.
type answer struct {
	steps int // that the search comes to, or state.None if the log does not show it
	plan  plan

	// isLost is set if the search is over, and has no shortest plan.
	isLost bool
	// mayBeHalf is set if it may rather have met a search from the goal that is not logged.
	mayBeHalf bool
}

// A plan is the shortest path to the goal that a log has.
type plan struct {
	end     *node // the goal, or else a state one move from it; nil if there is neither
	steps   int   // including the last move, or state.None
	hasGoal bool
	isLast  bool // the last expansion is that of end, or logs it
}

// One half of a bidirectional search covers a quarter of the plan, or else has many states. A search
// that ends sooner has run out of states.
const minHalfShare, minHalfStates = 4, 12

// inferAnswer finds what the search comes to.
func inferAnswer(g *graph, legal *legality, front frontier, end ending, isBestFirst bool) *answer {
	a := &answer{steps: state.None, plan: plan{steps: state.None}}
	optimal := g.getOptimal()
	switch {
	case g.fromGoal:
		if g.moves.meetingSteps == optimal {
			a.steps = optimal
		}
		return a
	case g.defects.findGarbledLine() != 0:
		return a
	case g.hasMoveLines && legal.gapLine != 0: // the steps are unknown
		return a
	}

	if a.plan = findPlan(g, legal); a.plan.isAnswer(g, end, isBestFirst) {
		a.steps = a.plan.steps
	}
	switch {
	case optimal == state.None, end.got != nil && *end.got == optimal:
	case g.format.IsAmbiguous(): // another reading has another optimal answer
	case a.steps != state.None:
		a.isLost = a.steps > optimal
	case !end.hasEnded:
	case a.plan.end == nil:
		isLongEnough := g.maxSteps >= optimal/minHalfShare || len(g.nodes) >= minHalfStates
		a.isLost, a.mayBeHalf = legal.isComplete(g), end.got == nil && !g.stepsFall && isLongEnough
	case a.plan.steps > optimal:
		// A solver may collect the moves in any order, and then search the graph that they form.
		a.isLost = front.steps < optimal-1
	case a.plan.steps == optimal && !a.plan.hasGoal:
		a.isLost = g.maxSteps > optimal // it continues without the last move
	}
	return a
}

func findPlan(g *graph, legal *legality) plan {
	p := plan{steps: state.None}
	for id := 0; id < len(g.nodes) && !p.hasGoal; id++ {
		switch n := &g.nodes[id]; {
		case n.stepsToGoal == state.None:
		case n.stepsToGoal == 0:
			p.end, p.hasGoal = n, true
		case !n.isSafe && !legal.isExpanded(n):
		case p.end == nil, n.steps < p.end.steps:
			p.end = n
		}
	}
	if p.end == nil {
		return p
	}
	p.steps = int(p.end.steps) + int(p.end.stepsToGoal)
	if stepsToGoal := int(g.nodes[g.lastExpanded].stepsToGoal); stepsToGoal != state.None {
		p.isLast = g.lastSteps+stepsToGoal == p.steps
	}
	if g.hasMoveLines && int(p.end.firstLine) >= g.moves.lastRunLine {
		p.isLast = true
	}
	return p
}

// isAnswer reports whether the search stops at p. isBestFirst is the result of hasAdmissibleOrder.
func (p *plan) isAnswer(g *graph, end ending, isBestFirst bool) bool {
	if p.end == nil {
		return false
	}
	order := g.classifyOrder()
	switch {
	case order == DepthFirst:
		return p.isDepthFirstAnswer(g, end)
	case p.steps != g.getOptimal() && order == Layered:
		return p.isLast || p.hasGoal
	case p.steps != g.getOptimal():
		// Branch and bound continues after a plan that is too long, whether it has threads or a priority queue.
		isFinal := end.hasEnded || p.steps < g.getOptimal() || isBestFirst
		return p.isLast && !end.isStopped && isFinal
	case p.isLast, p.hasGoal:
		return true
	}

	// The last move of an optimal plan is not logged. The search must not have continued without it.
	switch {
	case g.maxSteps < p.steps:
		return true
	case g.maxSteps == p.steps && end.hasEnded: // the line is printed where a state is queued
		return true
	}
	const tailShare = 50 // in a priority queue, the goal may wait for this fraction of the search
	return order == OtherOrder && tailShare*(g.lastLine-int(p.end.line)) <= g.lastLine-int(g.nodes[0].firstLine)
}

// isDepthFirstAnswer is isAnswer for a search that may yet improve on a plan if it is cut
// short, and may combine memoised results if it continues.
func (p *plan) isDepthFirstAnswer(g *graph, end ending) bool {
	switch {
	case g.hasMoveLines && g.moves.expansions[g.index[p.end.key]].latestSteps != p.end.steps:
		return false // the logged moves contain a shorter path than the one that the solver took
	case p.steps == g.getOptimal():
		return p.isLast || end.hasEnded
	}
	return p.isLast && end.hasEnded
}
