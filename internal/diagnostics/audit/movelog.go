package audit

import (
	"maps"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
)

// A moveLog is the part of a graph that only move lines give.
type moveLog struct {
	// edges has each distinct move. The value is set if it is from the first expansion of its source.
	edges      map[edge]bool
	expansions []expansion // by node
	nonTrips   []Witness   // the first edges that are not one step with one or two items
	// nonTripCount counts all of them.
	nonTripCount int

	orphanLine   int // the first line that expands a state to which no line leads, or 0
	lastRunLine  int // where the last run of lines with one source begins
	meetingSteps int // the shortest plan that joins the two halves of a bidirectional search, or state.None

	// lastLineByDepth has, for each half, the last line that expands a state with that step count.
	lastLineByDepth [2][]int32
	// queuedCount counts the states that were expanded after their parent had advanced to another
	// move, which a recursive search never does.
	queuedCount int
	maxPause    int // the most lines of other states inside one expansion

	// The moves that a depth-first search has yet to finish: runs of lines with one source.
	runs    []run
	targets []nodeID
}

type edge struct{ source, target nodeID }

// An expansion is what the move lines say about one node.
type expansion struct {
	parent          nodeID // the source of the latest line that leads to it
	lastTarget      nodeID
	firstTarget     trace.State
	lastLine        int32 // of which it is the source
	returnLine      int32 // where a depth-first search left it, or 0
	stepsAtLastLine int32 // of the node
	shortcutLine    int32 // the latest line that leads to it in fewer steps than any before, or 0
	latestSteps     int32 // along the latest lines that lead to it
	isRepeated      bool  // its lines may come from more than one expansion
	stackCount      int32 // how often it is in moveLog.targets
}

type run struct {
	source      nodeID
	firstTarget int32 // an index of moveLog.targets
}

// maxNonTrips is how many illegal moves are kept to find their cause.
const maxNonTrips = 1000

func newMoveLog() moveLog { return moveLog{edges: map[edge]bool{}, meetingSteps: state.None} }

func (m *moveLog) clone() moveLog {
	c := *m
	c.edges, c.expansions = maps.Clone(m.edges), slices.Clone(m.expansions)
	c.runs, c.targets = slices.Clone(m.runs), slices.Clone(m.targets)
	for half, lines := range m.lastLineByDepth {
		c.lastLineByDepth[half] = slices.Clone(lines)
	}
	return c
}

func (g *graph) addMoveLine(e *trace.Entry) {
	sourceID := g.findOrAddSource(e)
	pause := 0 // the lines since the source last had one, if others came between
	if sourceID != g.lastExpanded {
		if lastLine := int(g.moves.expansions[sourceID].lastLine); lastLine > 0 {
			pause = e.Line - lastLine
		}
		g.beginRun(sourceID, e)
	}
	g.moves.expansions[sourceID].lastLine = int32(e.Line)
	source := g.nodes[sourceID]
	g.moves.expansions[sourceID].stepsAtLastLine = source.steps
	g.counts.total++
	if source.state == e.State {
		g.counts.sameOrder++
	}
	if e.Defect.Kind == trace.TargetOutsideBuilding { // many solvers drop such a state when they dequeue it
		return
	}
	targetID := g.addTarget(&source, e)
	g.addEdge(edge{sourceID, targetID}, e, pause)
	if g.isDepthFirst {
		g.moves.pushTarget(targetID)
		if g.nodes[targetID].stepsToGoal != state.None {
			g.planLines = append(g.planLines, e.Line)
		}
	}
}

func (g *graph) addEdge(ed edge, e *trace.Entry, pause int) {
	m, source := &g.moves, &g.nodes[ed.source]
	x, isSameOrder := &m.expansions[ed.source], source.state == e.State
	// A recursion resumes an expansion, and a queue repeats one. Many solvers do not mark the root as visited.
	if pause > 0 && (!g.isDepthFirst || ed.source == 0) {
		x.isRepeated = true
	}
	if _, isKnown := m.edges[ed]; !isKnown {
		m.edges[ed] = isSameOrder && !x.isRepeated
		g.checkTrip(source, ed.target, e)
		if isSameOrder {
			m.maxPause = max(m.maxPause, pause)
		}
	}

	// Each expansion of one state begins with the same move.
	if x.lastTarget == none {
		x.firstTarget = e.Target
	}
	if isSameOrder && x.firstTarget == e.Target {
		g.counts.addExpansion(ed.source)
	}
	x.lastTarget = ed.target
	m.expansions[ed.target].parent, m.expansions[ed.target].latestSteps = ed.source, x.latestSteps+1
}

// findOrAddSource returns the node that e expands. A state to which no line leads is a root, or shows a gap in the log.
func (g *graph) findOrAddSource(e *trace.Entry) nodeID {
	if g.lastExpanded != none && g.nodes[g.lastExpanded].state == e.State {
		return g.lastExpanded
	}
	if id, found := g.index[computeKey(&e.State)]; found {
		return id
	}
	if e.State.IsGoal() || g.start == none && (len(g.nodes) == 0 || e.State.Elevator == 0) {
		return g.addRoot(&e.State, e.Line)
	}
	if g.moves.orphanLine == 0 {
		g.moves.orphanLine = e.Line
	}
	id, _ := g.findOrAdd(&e.State, g.lastSteps, e.Line)
	return id
}

// beginRun notes that the log turns to another source.
func (g *graph) beginRun(id nodeID, e *trace.Entry) {
	m, n := &g.moves, &g.nodes[id]
	if !n.isExpanded {
		n.state, n.line = e.State, int32(e.Line)
		// Threads may share out the moves from the root of a recursive search.
		if parent := m.expansions[id].parent; parent > 0 && m.expansions[parent].lastTarget != id {
			m.queuedCount++
		}
	}
	g.markExpanded(id, int(n.steps))
	m.lastRunLine = e.Line
	lines := &m.lastLineByDepth[n.getHalf()]
	for len(*lines) <= int(n.steps) {
		*lines = append(*lines, 0)
	}
	(*lines)[n.steps] = int32(e.Line)

	if g.isDepthFirst = g.isDepthFirst && m.expansions[id].stackCount > 0; g.isDepthFirst {
		m.unwindTo(id, e.Line)
		m.runs = append(m.runs, run{id, int32(len(m.targets))})
	}
}

// getHalf returns 0 for a state of the forward search, and 1 for one of the backward search.
func (n *node) getHalf() int {
	if n.isFromGoal {
		return 1
	}
	return 0
}

func (g *graph) addTarget(source *node, e *trace.Entry) nodeID {
	steps := source.steps + 1
	id, isNew := g.findOrAdd(&e.Target, int(steps), e.Line)
	switch target, m := &g.nodes[id], &g.moves; {
	case isNew:
		target.isFromGoal = source.isFromGoal
	case target.isFromGoal == source.isFromGoal:
		if steps < target.steps {
			m.expansions[id].shortcutLine = int32(e.Line)
		}
		target.steps, target.maxSteps = min(target.steps, steps), max(target.maxSteps, steps)
	case m.meetingSteps == state.None || int(steps+target.steps) < m.meetingSteps:
		m.meetingSteps = int(steps + target.steps)
	}
	return id
}

// checkTrip keeps e if it is not one step with one or two items.
func (g *graph) checkTrip(source *node, targetID nodeID, e *trace.Entry) {
	move, found := subtractStates(&e.State, &e.Target)
	isOneFloor := move.To == move.From+1 || move.To == move.From-1
	if found && isOneFloor && 0 < len(move.Items) && len(move.Items) <= state.Classic.Capacity {
		return
	}
	if isOneFloor && isTrip(&e.State, g.nodes[targetID].key) { // the solver reorders its pairs
		return
	}
	g.moves.nonTripCount++
	if len(g.moves.nonTrips) < maxNonTrips {
		g.moves.nonTrips = append(g.moves.nonTrips,
			Witness{State: e.State, Steps: int(source.steps), Line: e.Line, After: e.Target, AfterLine: e.Line})
	}
}

func (m *moveLog) pushTarget(id nodeID) {
	// Repeats would let one run grow without limit.
	if !slices.Contains(m.targets[m.runs[len(m.runs)-1].firstTarget:], id) {
		m.targets = append(m.targets, id)
		m.expansions[id].stackCount++
	}
}

// unwindTo pops the runs above the latest one that leads to id. If several do, that
// keeps more on the stack than the solver has, which can hide a missing move but cannot report a false one.
func (m *moveLog) unwindTo(id nodeID, line int) {
	// What looks like a return to the root may be another thread, which takes the root's next move.
	if id == 0 || m.expansions[id].parent == 0 && m.expansions[0].lastTarget != id {
		line = 0
	}
	for {
		top := m.runs[len(m.runs)-1]
		if slices.Contains(m.targets[top.firstTarget:], id) {
			return
		}
		for _, target := range m.targets[top.firstTarget:] {
			m.expansions[target].stackCount--
		}
		m.expansions[top.source].returnLine = int32(line)
		m.runs, m.targets = m.runs[:len(m.runs)-1], m.targets[:top.firstTarget]
	}
}

// hasEdge reports whether a move line leads from source to the state with targetKey.
func (g *graph) hasEdge(source nodeID, targetKey key) bool {
	target, found := g.index[targetKey]
	if !found {
		return false
	}
	_, found = g.moves.edges[edge{source, target}]
	return found
}
