package audit

// That a rule allows every expanded state does not show that the solver has it: an unknown rule may
// reject more. So the rates at which the solver follows each class of move must fit the rule too.

import (
	"context"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/engine/state"
)

const (
	// maxSampledStates bounds the expansions whose moves are compared with the rules.
	maxSampledStates = 1024
	// minExpectedMoves is how many moves of one class a solver with the rule would have made, for
	// their absence to count.
	minExpectedMoves = 20
	// minComparedMoves is the fewest moves of one load whose rate is reliable to within a third.
	minComparedMoves = 50
)

// A moveClass is the moves whose targets every safety rule treats alike.
type moveClass struct {
	example state.State
	start   *state.State
	isSafe  bool
	moveCounts
	// byLoad counts a move as followed only if the solver can have reached its target by it.
	byLoad map[load]moveCounts
}

// A load is what pruning rules and heuristics see of a move.
type load struct {
	isUp                 bool
	itemCount, chipCount int
}

type moveCounts struct{ total, followed int }

func (c moveCounts) add(other moveCounts) moveCounts {
	return moveCounts{c.total + other.total, c.followed + other.followed}
}

// getRate returns the share of the moves whose target was expanded.
func (c moveCounts) getRate() float64 { return float64(c.followed) / float64(max(c.total, 1)) }

func (c *moveClass) isAllowedBy(rule mistake.Set) bool {
	return allowsChangedFloors(rule.Rules(), &c.example, c.start)
}

// A classKey has the elevator's floor and, for each floor, which of the known tests reject it.
type classKey struct {
	elevator int
	floors   [4]uint8
}

type moveClasses map[classKey]*moveClass

// classifyMoves counts the moves out of a sample of the expanded states.
func classifyMoves(ctx context.Context, g *graph) (moveClasses, error) {
	classes := moveClasses{}
	stride := 1 + g.counts.expandedNodes/maxSampledStates
	var moves []state.Move
	start, expandedCount := g.getRoot().state.Canonical(), 0
	for id := range g.nodes {
		if err := checkContext(ctx, id); err != nil {
			return nil, err
		}
		n := &g.nodes[id]
		if !n.isExpanded {
			continue
		}
		if expandedCount++; expandedCount%stride != 0 {
			continue
		}
		source := n.state.Canonical()
		moves = source.AppendUncheckedMoves(moves[:0])
		for _, m := range moves {
			target := source
			target.Apply(m)
			k := computeClassKey(&target, &start)
			if classes[k] == nil {
				classes[k] = &moveClass{
					example: target, start: &start, isSafe: target.IsSafe(), byLoad: map[load]moveCounts{},
				}
			}
			classes[k].addMove(g, n, m)
		}
	}
	return classes, nil
}

func (c *moveClass) addMove(g *graph, source *node, m state.Move) {
	l := load{m.IsUp(), m.Size(), m.ItemCounts().Chips}
	loadCounts := c.byLoad[l]
	c.total++
	loadCounts.total++
	if target := g.find(source.key.apply(m)); target != nil && target.isExpanded {
		c.followed++
		if g.stepsFall || !isLate(source, target) { // only layers show by which move a state was reached
			loadCounts.followed++
		}
	}
	c.byLoad[l] = loadCounts
}

// computeClassKey records the facts about each floor on which the known safety rules depend.
func computeClassKey(s, start *state.State) classKey {
	k := classKey{elevator: s.Elevator}
	for floor := range s.Floors {
		generators, pairs := s.GeneratorCount(floor), s.Count(floor, floor)
		chips := s.ItemCount(floor) - generators
		if generators == 0 || chips == 0 || isFloorUnchanged(s, start, floor) {
			continue
		}
		for bit, holds := range [...]bool{chips > pairs, generators > pairs, chips > generators} {
			if holds {
				k.floors[floor] |= 1 << bit
			}
		}
	}
	return k
}

func (classes moveClasses) sum(predicate func(*moveClass) bool) (sum moveCounts) {
	for _, c := range classes {
		if predicate(c) {
			sum = sum.add(c.moveCounts)
		}
	}
	return sum
}

// supports reports whether the solver follows the unsafe moves that rule allows about as often as
// safe ones, overall and for each tighter rule. Pruning lowers both rates alike, so it cannot refute a rule.
func (classes moveClasses) supports(rule mistake.Set) bool {
	safeRate := classes.sum(func(c *moveClass) bool { return c.isSafe && c.isAllowedBy(rule) }).getRate()
	isAllowedUnsafe := func(c *moveClass) bool { return !c.isSafe && c.isAllowedBy(rule) }
	unsafeRate := classes.sum(isAllowedUnsafe).getRate()
	if unsafeRate < safeRate/2 {
		return false
	}
	// The solver must also have reached enough of the moves that the rule forbids.
	forbidden := classes.sum(func(c *moveClass) bool { return !c.isAllowedBy(rule) })
	if rule != ignoreFrying && float64(forbidden.total)*unsafeRate < minExpectedMoves {
		return false
	}
	for other := range safetyMistakes.All() {
		beyond := classes.sum(func(c *moveClass) bool { return isAllowedUnsafe(c) && !c.isAllowedBy(other) })
		if float64(beyond.total)*safeRate >= minExpectedMoves && beyond.getRate() < safeRate/4 {
			return false
		}
	}
	return true
}

// avoidsFrying reports whether the solver takes some load clearly less often where it fries a chip on
// arrival than where it does not, although rule allows both. Such a solver has a safety test of its own.
func (classes moveClasses) avoidsFrying(rule mistake.Set) bool {
	frying, safe := map[load]moveCounts{}, map[load]moveCounts{}
	for _, c := range classes {
		if !c.isAllowedBy(rule) {
			continue
		}
		sums := safe
		if c.example.IsFloorUnsafe(c.example.Elevator) {
			sums = frying
		}
		for l, counts := range c.byLoad {
			sums[l] = sums[l].add(counts)
		}
	}
	for l, counts := range frying {
		isReliable := min(counts.total, safe[l].followed) >= minComparedMoves
		if isReliable && 3*counts.getRate() < 2*safe[l].getRate() {
			return true
		}
	}
	return false
}
