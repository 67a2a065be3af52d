package mistake

import (
	"context"
	"math"
	"slices"

	"github.com/rtg/rtg/internal/engine/search"
	"github.com/rtg/rtg/internal/engine/state"
)

// exceedsBound is the result of a search that found no plan within its maximum steps, but pruned
// states beyond them. As a maximum, it means no limit.
const exceedsBound = math.MaxInt32

// movesPerLimitCheck is counted in moves, since one state of a large elevator can have
// enough successors to exceed a limit.
const movesPerLimitCheck = 1024

type queueEntry struct {
	encodedState string // see appendState
	steps        int
	path         *pathNode // nil for the start
}

// A pathNode is the last move of a plan, linked to the moves before it.
type pathNode struct {
	move   state.Move
	parent *pathNode
}

// A searcher is A* with a bucket queue, under the Rules of a solver. A state's cost is its steps
// plus Rules.lowerBound. Where that bound is 0, this is breadth-first search.
type searcher struct {
	*Rules
	buckets        [][]queueEntry // indexed by cost minus startCost
	startCost      int
	maxSteps       int
	hasPrunedState bool           // a state's cost exceeded maxSteps
	visited        map[string]int // the minimum steps for each key

	ctx                      context.Context
	limits                   search.Config
	memoryBytes              int64
	expandedCount, moveCount int

	// Scratch space, to avoid allocations.
	current, next state.State
	moves         []state.Move
	keyBuffer     []byte
}

// findShortestPlan returns the solver's steps from start, state.None, or exceedsBound if they exceed maxSteps.
func (r *Rules) findShortestPlan(ctx context.Context, start *state.State, maxSteps int, limits search.Config) result {
	s := &searcher{
		Rules: r, ctx: ctx, limits: limits,
		startCost: r.lowerBound(start), maxSteps: maxSteps, visited: map[string]int{},
	}
	if err := s.checkLimits(); err != nil {
		return result{err: err}
	}
	s.push(start, 0)
	for bucket := 0; bucket < len(s.buckets); bucket++ {
		for len(s.buckets[bucket]) > 0 {
			entry := s.pop(bucket)
			s.current = decodeState(start.Building, entry.encodedState)
			if s.current.IsSolved() {
				return result{steps: entry.steps, planPreserving: r.findPlanPreserving(*start, entry.path)}
			}
			if err := s.expand(entry); err != nil {
				return result{err: err}
			}
		}
	}
	if s.hasPrunedState {
		return result{steps: exceedsBound}
	}
	return result{steps: state.None}
}

// findPlanPreserving returns the pruning mistakes that skip no move of the plan that starts at s and ends in last.
func (r *Rules) findPlanPreserving(s state.State, last *pathNode) Set {
	var plan, candidates []state.Move
	for node := last; node != nil; node = node.parent {
		plan = append(plan, node.move)
	}
	preserving := Select((*Mistake).SkipsMoves)
	for _, move := range slices.Backward(plan) {
		candidates = r.Moves(&s, candidates)
		preserving &^= preserving.FilterSkipping(&s, move, candidates)
		s.Apply(move)
	}
	return preserving
}

// pop removes an entry from a bucket. The order is LIFO, since the newest entry is the nearest
// to the goal, but FIFO under a wrong key, whose answer depends on breadth-first order.
func (s *searcher) pop(bucket int) queueEntry {
	entries := s.buckets[bucket]
	if s.hasWrongKey() {
		s.buckets[bucket] = entries[1:]
		return entries[0]
	}
	s.buckets[bucket] = entries[:len(entries)-1]
	return entries[len(entries)-1]
}

// expand queues the successors of s.current, which is the state of entry.
func (s *searcher) expand(entry queueEntry) error {
	if !s.hasWrongKey() && s.visited[entry.encodedState] < entry.steps {
		return nil // the entry is stale: a shorter path was found after it was queued
	}
	s.moves = s.Moves(&s.current, s.moves)
	for _, move := range s.moves {
		s.moveCount++
		if s.moveCount%movesPerLimitCheck == 0 {
			if err := s.checkLimits(); err != nil {
				return err
			}
		}
		s.next = s.current
		s.next.Apply(move)
		if queued := s.push(&s.next, entry.steps+1); queued != nil {
			queued.path = &pathNode{move, entry.path}
		}
	}
	s.expandedCount++
	return nil
}

func (s *searcher) checkLimits() error {
	return checkLimits(s.ctx, s.limits,
		search.Stats{Expanded: s.expandedCount, Stored: len(s.visited), Memory: s.memoryBytes})
}

// checkLimits reports progress, and returns an error if ctx has ended or stats exceed the memory limit.
func checkLimits(ctx context.Context, limits search.Config, stats search.Stats) error {
	if limits.Progress != nil {
		limits.Progress(stats)
	}
	if stats.Memory > limits.Memory {
		return search.ErrMemory
	}
	return context.Cause(ctx)
}

// push queues next and returns its entry, or nil if it was visited at no more steps or costs more than maxSteps.
func (s *searcher) push(next *state.State, steps int) *queueEntry {
	const overheadBytes = 160 // per state, in the queue and in a map that doubles
	s.keyBuffer = s.appendKey(s.keyBuffer[:0], next)
	if minSteps, ok := s.visited[string(s.keyBuffer)]; ok && minSteps <= steps {
		return nil
	}
	cost := steps + s.lowerBound(next)
	if cost > s.maxSteps {
		s.hasPrunedState = true
		return nil
	}
	key := string(s.keyBuffer)
	s.visited[key] = steps
	encodedState := key
	if s.hasWrongKey() {
		encodedState = string(appendState(s.keyBuffer[:0], next))
	}
	bucket := cost - s.startCost
	for len(s.buckets) <= bucket {
		s.buckets = append(s.buckets, nil)
	}
	s.buckets[bucket] = append(s.buckets[bucket], queueEntry{encodedState: encodedState, steps: steps})
	s.memoryBytes += int64(overheadBytes + len(encodedState))
	return &s.buckets[bucket][len(s.buckets[bucket])-1]
}
