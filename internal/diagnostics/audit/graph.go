package audit

import (
	"fmt"
	"maps"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

// Limits that bound the time and memory for one search.
const (
	MaxStates = 2_000_000 // distinct ones
	MaxMoves  = 8_000_000 // distinct ones, in move lines
)

// A graph is what the lines of one kind say about one search. It has each state once, with
// interchangeable pairs.
type graph struct {
	format       *trace.Format
	hasMoveLines bool

	nodes []node // in order of first appearance
	index map[key]nodeID
	start nodeID // none, if only a search from the goal is logged

	lastLine     int
	lastExpanded nodeID
	lastSteps    int   // of lastExpanded, as last logged
	maxSteps     int   // of any expanded state
	stepsFall    bool  // a state was expanded after one with more steps, other than by a restart
	planLines    []int // the lines that have the goal or a state one move from it
	fromGoal     bool  // some lines search from the goal
	counts       lineCounts
	defects      defects

	// For state lines: the latest state at each number of steps, while each line is one
	// move from the latest state with one step less, as in a depth-first search.
	path         []nodeID
	isDepthFirst bool

	moves moveLog // for move lines
}

type nodeID = int32

const none nodeID = -1

// A node is a state of a graph.
type node struct {
	state trace.State // as logged on line
	key   key

	firstLine int32
	// For state lines, line is where it has the fewest steps. For move lines, it is its first
	// expansion, or else firstLine.
	line            int32
	steps, maxSteps int32 // the fewest and the most at which it was logged

	distance    int16 // to the goal, or state.None
	stepsToGoal int8  // see countStepsToGoal
	isSafe      bool
	isExpanded  bool
	isFromGoal  bool // its steps count from the goal
}

// setState sets the state of n, and the fields that follow from it.
func (n *node) setState(s trace.State) {
	canonical := s.Canonical()
	n.state, n.key, n.isSafe = s, computeKey(&s), canonical.IsSafe()
	n.distance, n.stepsToGoal = int16(table.Distance(&canonical)), int8(countStepsToGoal(&canonical))
}

// lineCounts measure redundant work.
type lineCounts struct {
	total     int
	sameOrder int // lines whose expanded state lists its pairs as its node does
	// expansions counts how often states were expanded with their pairs in that order.
	expansions, expandedNodes int
	rootExpansions            int
}

func (c *lineCounts) addExpansion(id nodeID) {
	c.expansions++
	if id == 0 {
		c.rootExpansions++
	}
}

func newGraph(first *trace.Entry) *graph {
	return &graph{
		format: first.Format, hasMoveLines: first.IsMove, index: map[key]nodeID{},
		start: none, lastExpanded: none, isDepthFirst: true, moves: newMoveLog(),
	}
}

// clone returns a graph that later lines do not change.
func (g *graph) clone() *graph {
	c := *g
	c.nodes, c.index, c.path = slices.Clone(g.nodes), maps.Clone(g.index), slices.Clone(g.path)
	c.moves = g.moves.clone()
	return &c
}

// find returns the node with a key, or nil.
func (g *graph) find(k key) *node {
	if id, found := g.index[k]; found {
		return &g.nodes[id]
	}
	return nil
}

// getRoot returns the start, or else the goal from which the search runs backward.
func (g *graph) getRoot() *node { return &g.nodes[max(g.start, 0)] }

// getOptimal returns the correct answer, or state.None.
func (g *graph) getOptimal() int { return int(g.getRoot().distance) }

// add records an entry. The error matches trace.ErrTooLong.
func (g *graph) add(e *trace.Entry) error {
	switch {
	case len(g.nodes) >= MaxStates:
		return fmt.Errorf("%w of %d distinct states", trace.ErrTooLong, MaxStates)
	case len(g.moves.edges) >= MaxMoves:
		return fmt.Errorf("%w of %d distinct moves", trace.ErrTooLong, MaxMoves)
	}
	if len(g.nodes) == 0 && e.Defect.Kind != trace.NoDefect {
		g.addRoot(&e.State, e.Line)
	}
	if !g.defects.admit(e) {
		return nil
	}
	g.lastLine = e.Line
	if e.IsMove {
		g.addMoveLine(e)
	} else {
		g.addStateLine(e)
	}
	return nil
}

// findOrAdd returns the node of s, and whether it is new.
func (g *graph) findOrAdd(s *trace.State, steps, line int) (id nodeID, isNew bool) {
	k := computeKey(s)
	if id, found := g.index[k]; found {
		return id, false
	}
	id = nodeID(len(g.nodes))
	g.index[k] = id
	n := node{firstLine: int32(line), line: int32(line), steps: int32(steps), maxSteps: int32(steps)}
	n.setState(*s)
	g.nodes = append(g.nodes, n)
	if g.hasMoveLines {
		g.moves.expansions = append(g.moves.expansions, expansion{parent: none, lastTarget: none})
	}
	return id, true
}

// addRoot adds the start, or the goal as the root of a backward search.
func (g *graph) addRoot(s *trace.State, line int) nodeID {
	id, _ := g.findOrAdd(s, 0, line)
	if g.hasMoveLines && len(g.moves.runs) == 0 {
		g.moves.runs = append(g.moves.runs, run{source: none})
		g.moves.pushTarget(id)
	}
	if s.IsGoal() {
		g.nodes[id].isFromGoal, g.fromGoal = true, true
	} else {
		g.start = id
	}
	return id
}

func (g *graph) addStateLine(e *trace.Entry) {
	if e.Steps == 0 && (g.start == none || e.State.IsGoal()) {
		g.addRoot(&e.State, e.Line)
	}
	if g.fromGoal {
		// A state line does not say which half it belongs to. No line of the backward half has fewer
		// steps than its distance to the goal, so the others are kept.
		canonical := e.State.Canonical()
		if distance := table.Distance(&canonical); distance != state.None && e.Steps >= distance {
			return
		}
	}
	id, _ := g.findOrAdd(&e.State, e.Steps, e.Line)
	n := &g.nodes[id]
	if e.Steps < int(n.steps) {
		n.state, n.steps, n.line = e.State, int32(e.Steps), int32(e.Line)
	}
	n.maxSteps = max(n.maxSteps, int32(e.Steps))
	g.counts.total++
	if n.state == e.State {
		g.counts.sameOrder++
		g.counts.addExpansion(id)
	}
	g.extendPath(id, e.Steps)
	g.markExpanded(id, e.Steps)
}

// extendPath checks that a state line can be the next of a depth-first search.
func (g *graph) extendPath(id nodeID, steps int) {
	switch {
	case !g.isDepthFirst:
	case steps > len(g.path):
		g.isDepthFirst = false
	case steps > 0 && !g.nodes[g.path[steps-1]].state.Profile().IsAdjacent(g.nodes[id].state.Profile()):
		g.isDepthFirst = false
	default:
		g.path = append(g.path[:steps], id)
	}
}

func (g *graph) markExpanded(id nodeID, steps int) {
	if n := &g.nodes[id]; !n.isExpanded {
		n.isExpanded = true
		g.counts.expandedNodes++
	}
	g.stepsFall = g.stepsFall || steps < g.lastSteps && steps > 0
	g.lastExpanded, g.lastSteps, g.maxSteps = id, steps, max(g.maxSteps, steps)
}

// An Order is the order in which a log expands its states.
type Order string

// The orders. A short log fits several, and then counts as depth-first, which permits the fewest conclusions.
const (
	DepthFirst Order = "depth-first"
	Layered    Order = "layered" // the steps never fall: breadth-first, or A* with a tight heuristic
	OtherOrder Order = "other"
)

func (g *graph) classifyOrder() Order {
	switch {
	case g.isDepthFirst:
		return DepthFirst
	case !g.stepsFall:
		return Layered
	case g.hasMoveLines && g.moves.mayBeRecursive(): // in several threads
		return DepthFirst
	}
	return OtherOrder
}

// Statistics measure the size of a search, and its redundant work.
type Statistics struct {
	LineCount, StateCount int
	Gain, Repeats         float64
}

func (g *graph) computeStatistics() Statistics {
	c := g.counts
	return Statistics{
		LineCount: c.total, StateCount: len(g.nodes),
		Gain:    float64(max(c.total, 1)) / float64(max(c.sameOrder, 1)),
		Repeats: float64(max(c.expansions, 1)) / float64(max(c.expandedNodes, 1)),
	}
}
