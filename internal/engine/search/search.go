// Package search finds plans in any building, over the moves of package state. Each
// algorithm has its own file, and budget.go enforces the time and memory limits of all.
package search

import (
	"context"
	"math"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

// A Method is a search algorithm.
type Method int

// All methods but BestFirst and Beam are exact.
const (
	HierarchicalIDAStar Method = iota // the fastest: IDA* over a hierarchy of relaxations
	BreadthFirst
	BestFirst
	AStar
	Beam // narrow beam searches; incomplete, so finding no plan proves nothing
)

// runsToCompletion reports whether m continues after a beam search has found an optimal plan.
// Users select these methods to observe their behaviour, so their statistics must be complete.
func (m Method) runsToCompletion() bool { return m == BreadthFirst || m == BestFirst }

// Config holds the parameters of a search.
type Config struct {
	Method   Method
	Memory   int64       // the limit on stored states, in bytes
	Progress func(Stats) // called every few hundred states, if not nil
}

// Stats describe the progress of a search.
type Stats struct {
	AtLeast  int // the proven lower bound on the plan length
	Expanded int
	Stored   int   // the peak number of states
	Memory   int64 // the peak size, in bytes
	Depths   []int // BreadthFirst only: the new states at each depth
}

// A Result with neither Found nor Stopped set means that there is no solution, unless the
// method is Beam. A plan is proven optimal when Steps equals AtLeast.
type Result struct {
	Stats
	Found   bool
	Steps   int
	Plan    []state.Move
	Stopped error
}

// Run searches from a safe state.
func Run(ctx context.Context, start *state.State, config Config) Result {
	if start.IsSolved() {
		return Result{Found: true}
	}
	if start.IsDeadlocked() && !config.Method.runsToCompletion() {
		return Result{}
	}
	// The search is instantiated for each key size.
	wordCount := newKeyLayout(start).wordCount
	switch {
	case wordCount == 1:
		return run[[1]uint64](ctx, start, config)
	case wordCount == 2:
		return run[[2]uint64](ctx, start, config)
	case wordCount == 3:
		return run[[3]uint64](ctx, start, config)
	case wordCount <= 5:
		return run[[5]uint64](ctx, start, config)
	case wordCount <= 9:
		return run[[9]uint64](ctx, start, config)
	case wordCount <= 17:
		return run[[17]uint64](ctx, start, config)
	default:
		return run[[maxWords]uint64](ctx, start, config)
	}
}

// A searcher is one run of one method.
type searcher[K key] struct {
	graph[K]
	budget
	crossingBound int // of the start

	// An auxiliary search runs when Expanded exceeds its threshold. The thresholds are compared
	// only when Expanded exceeds nextScheduleCheck.
	nextScheduleCheck, nextBeam, nextReachabilityCheck int

	beamWidth int
	exhausted bool // every reachable state has been visited, and none is the goal
}

// defaultBeamThreshold is the number of expansions before the first beam search. Methods other than
// HierarchicalIDAStar need its plan only if they are stopped, so small searches skip it.
const defaultBeamThreshold = 1 << 16

func run[K key](ctx context.Context, start *state.State, config Config) Result {
	s := newSearcher[K](ctx, start, config)
	switch config.Method {
	case HierarchicalIDAStar:
		s.runHierarchicalIDAStar()
	case BreadthFirst:
		s.runBreadthFirst()
	case BestFirst:
		s.runBestFirst()
	case AStar:
		s.runAStar()
	case Beam:
		for s.beamWidth < 32 && !s.Found && s.tick() {
			s.runNextBeam()
		}
	}
	if s.isResolved() {
		s.Stopped = nil
	}
	return s.Result
}

func newSearcher[K key](ctx context.Context, start *state.State, config Config) *searcher[K] {
	s := &searcher[K]{ctx: ctx, config: config, nextBeam: defaultBeamThreshold, nextReachabilityCheck: math.MaxInt}
	s.init(start)
	s.detourBound = (*state.State).DetourBound
	if config.Method == Beam {
		s.detourBound = computeFrozenDetourBound
	}
	s.crossingBound = start.CrossingBound()
	s.AtLeast = s.crossingBound + s.detourBound(start)
	return s
}

func (s *searcher[K]) isProvenOptimal() bool { return s.Found && s.Steps == s.AtLeast }

// isResolved reports whether the result is proven and the method may terminate early.
func (s *searcher[K]) isResolved() bool {
	return s.exhausted || s.isProvenOptimal() && !s.config.Method.runsToCompletion()
}

// isDone reports whether the search is stopped or resolved.
func (s *searcher[K]) isDone() bool { return s.Stopped != nil || s.isResolved() }

// beginExpansion counts one expansion by a search that holds stored states, runs the auxiliary
// searches that are due, and reports whether the search should continue.
func (s *searcher[K]) beginExpansion(stored int) bool {
	s.Expanded++
	s.Stored = max(s.Stored, stored)
	if s.tick() && s.Expanded > s.nextScheduleCheck {
		s.nextScheduleCheck = s.Expanded + 256
		if s.Expanded > s.nextBeam && !s.isProvenOptimal() {
			s.runNextBeam()
		}
		if s.Expanded > s.nextReachabilityCheck && !s.Found {
			s.runReachabilityCheck()
		}
	}
	return !s.isDone()
}

// reconstructPlan records a plan of at most maxSteps steps. Moves are reversible, so it walks
// from the goal to the start; moveToParent returns the move from a state to its parent.
func (s *searcher[K]) reconstructPlan(maxSteps int, moveToParent func(K) state.Move) {
	plan := s.allocatePlan(maxSteps)
	for k := s.goal; k != s.start && s.tick(); {
		inverse := moveToParent(k)
		k, plan = s.applyMove(k, inverse), append(plan, inverse.Reversed())
	}
	slices.Reverse(plan)
	s.recordPlan(plan)
}

const moveBytes = 8

// allocatePlan returns an empty plan with capacity steps, or nil if the search is stopped.
func (s *searcher[K]) allocatePlan(steps int) []state.Move {
	s.accountMemory(moveBytes * int64(steps))
	if s.Stopped != nil {
		return nil
	}
	return make([]state.Move, 0, steps)
}

// recordPlan makes plan the incumbent, unless the search is stopped, in which case plan may be incomplete.
func (s *searcher[K]) recordPlan(plan []state.Move) {
	if s.Stopped == nil {
		s.accountMemory(-moveBytes * int64(cap(s.Plan)))
		s.Found, s.Steps, s.Plan = true, len(plan), plan
	}
}
