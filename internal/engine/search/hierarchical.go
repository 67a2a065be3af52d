package search

import (
	"math"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

// hierarchicalSearch is the depth-first part of hierarchical IDA*. It decides whether a state has
// a plan whose total reduced cost is at most a threshold, the slack. (A plan's length is the
// crossing bound plus its total reduced cost.)
//
// Before it expands a state, it solves the same decision problem at the next relaxation level.
// If that has no such plan, neither has this level. Each level queries the next in the same way,
// and caches its results in a transposition table.
//
// Most states fail because of the top floors. So one result at a level with few floors prunes
// all states that differ only below them, which may be millions.
type hierarchicalSearch[K key] struct {
	*searcher[K]
	tables      []hashTable[K, costBounds] // the transposition table of each relaxation level
	storedCount int

	maxLevel       relaxationLevel // the highest level to query; at 0, this is plain IDA*
	expansionCount int             // at all levels, without those of the auxiliary searches
	expansionLimit int             // the search is interrupted when expansionCount exceeds this

	// The stack is explicit, since a plan may be too long for recursion.
	stack        chunkedSlice[stackFrame]
	pendingMoves chunkedSlice[rankedMove] // the untried moves of each frame, with the best last
	sortBuffer   []rankedMove             // scratch buffer for sorting one frame's moves
}

// costBounds are the proven bounds on the minimum total reduced cost from a state.
type costBounds struct{ lower, upper int32 }

// A stackFrame is a state on the current path.
type stackFrame struct {
	index          int // into its level's transposition table
	slack          int
	firstMoveIndex int
	move           state.Move
}

func newHierarchicalSearch[K key](s *searcher[K]) *hierarchicalSearch[K] {
	levelCount := maxRelaxationLevel(s.current.Floors) + 1
	d := &hierarchicalSearch[K]{searcher: s, tables: make([]hashTable[K, costBounds], levelCount)}
	d.stack.budget, d.pendingMoves.budget = &s.budget, &s.budget
	for level := range d.tables {
		d.tables[level] = newHashTable[K, costBounds](&s.budget)
	}
	return d
}

// runIteration searches for a plan of AtLeast steps, with the relaxations up to maxLevel and at most
// maxExpansions expansions. It raises AtLeast if there is none, and reports whether it has decided.
// An undecided iteration is not lost: the transposition tables keep what it has proven.
func (d *hierarchicalSearch[K]) runIteration(maxLevel relaxationLevel, maxExpansions int) bool {
	d.maxLevel, d.expansionLimit = maxLevel, d.expansionCount+maxExpansions
	d.stack.len, d.pendingMoves.len = 0, 0
	if d.hasSolutionWithin(0, d.start, d.AtLeast-d.crossingBound) {
		return true
	}
	if d.isInterrupted() {
		return false
	}
	d.AtLeast += 2 // the elevator ends on the top floor, so all plans have the same parity
	return true
}

func (d *hierarchicalSearch[K]) isInterrupted() bool {
	return d.isDone() || d.expansionCount > d.expansionLimit
}

// hasSolutionWithin reports whether state k, at the given level, has a plan whose total reduced
// cost is at most slack. At level 0 it stores the plan in Result.Plan. The result is undefined
// once the search is interrupted.
//
// The search terminates: each move lowers the crossing bound plus the slack by 1.
func (d *hierarchicalSearch[K]) hasSolutionWithin(level relaxationLevel, k K, slack int) bool {
	table := &d.tables[level]
	base := d.stack.len // earlier frames belong to lower levels
	for !d.visitState(level, &k, slack) {
		// Backtrack to the last frame that has an untried move, and apply that move.
		for !d.isInterrupted() && d.stack.len > base && d.pendingMoves.len == d.stack.last().firstMoveIndex {
			failed := d.stack.pop()
			table.at(failed.index).value.lower = int32(failed.slack + 2) // reduced costs are even
			d.tick()
		}
		if !d.tick() || d.isInterrupted() || d.stack.len == base {
			return false
		}
		frame, ranked := d.stack.last(), d.pendingMoves.pop()
		frame.move = ranked.move()
		k, slack = d.applyMoveAt(level, table.at(frame.index).key, frame.move), frame.slack-ranked.reducedCost()
	}
	if level == 0 {
		d.recordPath()
		return true
	}
	for d.stack.len > base && d.tick() { // every state on the path has a solution too
		frame := d.stack.pop()
		table.at(frame.index).value.upper = int32(frame.slack)
		d.pendingMoves.len = frame.firstMoveIndex
	}
	return true
}

// visitState reports whether k is known to have a solution within slack. If that is neither
// proven nor refuted, it pushes a frame for k.
func (d *hierarchicalSearch[K]) visitState(level relaxationLevel, k *K, slack int) bool {
	if *k == d.goal {
		return true
	}
	table := &d.tables[level]
	index, isNew := table.add(k, costBounds{lower: 0, upper: math.MaxInt32})
	if isNew {
		d.storedCount++
	}
	bounds := &table.at(index).value
	if slack < int(bounds.lower) {
		return false
	}
	if slack >= int(bounds.upper) {
		return true
	}
	// Above level 0, the detour bound covers only floors that are not merged, so it holds for every
	// original state that maps to k. No plan of the original problem is lost.
	d.unpack(*k)
	if detour := d.current.DetourBound(); detour > slack {
		bounds.lower = int32(detour)
		return false
	}
	if level < d.maxLevel && !d.hasSolutionWithin(level+1, d.relaxKey(level, *k), slack) {
		if !d.isInterrupted() {
			bounds.lower = int32(slack + 2)
		}
		return false
	}
	if !d.beginExpansion(d.storedCount) {
		return false
	}
	d.expansionCount++
	d.unpack(*k) // the next level has overwritten d.current
	d.stack.push(stackFrame{index: index, slack: slack, firstMoveIndex: d.pendingMoves.len})
	d.pushMoves(level, slack)
	return false
}

// pushMoves pushes the moves from d.current whose reduced cost is at most slack.
func (d *hierarchicalSearch[K]) pushMoves(level relaxationLevel, slack int) {
	order := byReducedCost
	if d.maxLevel == 0 {
		order = byPenalty
	}
	d.sortBuffer = d.sortBuffer[:0]
	belowHere, belowNext := d.countItemsBelow(level, d.current.Elevator), d.countItemsBelow(level, d.current.Elevator+1)
	for _, m := range d.generateMovesAt(level) {
		below := belowHere
		if m.IsUp() {
			below = belowNext
		}
		reducedCost := d.current.ReducedCostOver(below, m)
		if reducedCost <= slack && d.tick() {
			d.sortBuffer = append(d.sortBuffer, newRankedMove(&d.current, m, reducedCost, order))
		}
	}
	slices.Sort(d.sortBuffer)
	for _, ranked := range slices.Backward(d.sortBuffer) {
		d.pendingMoves.push(ranked)
	}
}

func (d *hierarchicalSearch[K]) recordPath() {
	plan := d.allocatePlan(d.stack.len)
	for i := 0; i < d.stack.len && d.tick(); i++ {
		plan = append(plan, d.stack.at(i).move)
	}
	d.recordPlan(plan)
	d.stack.len, d.pendingMoves.len = 0, 0
}
