package planted

import (
	"math/rand/v2"
	"slices"
)

const threadCount = 4

// ParallelBFS is level-synchronous: its threads share each layer, and wait for each other at its end.
func ParallelBFS(s *Solver, start State) int { return s.runThreads(start, true) }

// WorkQueue is a label-correcting search, whose threads share one FIFO queue with no barrier. A state
// can be reached in too many steps first, so it runs until no queued state can improve on the best plan.
func WorkQueue(s *Solver, start State) int { return s.runThreads(start, false) }

// A thread is one worker's progress in the expansion of a state.
type thread struct {
	current    node
	successors []State // that it has yet to queue
}

// runThreads simulates threads deterministically: a seeded scheduler selects a thread,
// which pops one state or handles one successor.
func (s *Solver) runThreads(start State, hasBarrier bool) int {
	random := rand.New(rand.NewPCG(s.Seed, 0))
	queue, distances := []node{{state: start}}, distanceMap{s.computeKey(start): 0}
	threads, best := make([]thread, threadCount), NoSolution
	isBusy := func(t thread) bool { return len(t.successors) > 0 }
	isInEarlierLayer := func(t thread) bool { return isBusy(t) && t.current.steps < queue[0].steps }

	for len(queue) > 0 || slices.ContainsFunc(threads, isBusy) {
		t := &threads[random.IntN(threadCount)]
		if isBusy(*t) {
			next := node{state: t.successors[0], steps: t.current.steps + 1}
			t.successors = t.successors[1:]
			if distances.relax(s.computeKey(next.state), next.steps) {
				s.logMove(t.current.state, next.state)
				queue = append(queue, next)
			}
			continue
		}
		if len(queue) == 0 || hasBarrier && slices.ContainsFunc(threads, isInEarlierLayer) {
			continue
		}
		t.current, queue = queue[0], queue[1:]
		if best != NoSolution && t.current.steps >= best {
			continue
		}
		s.logState(t.current.steps, t.current.state)
		if t.current.state.isGoal() {
			best = t.current.steps
		} else {
			t.successors = s.listSuccessors(t.current.state)
		}
	}
	return best
}

// ParallelBranchAndBound is depth-first branch and bound, whose threads share the distances and the best plan.
// Each has its own stack, and an idle one steals the oldest entry of another.
func ParallelBranchAndBound(s *Solver, start State) int {
	random := rand.New(rand.NewPCG(s.Seed, 0))
	best, distances := maxDepth+1, distanceMap{s.computeKey(start): 0}
	stacks := make([][]node, threadCount)
	stacks[0] = []node{{state: start}}
	for {
		busy := slices.IndexFunc(stacks, func(stack []node) bool { return len(stack) > 0 })
		if busy < 0 {
			break
		}
		stack := &stacks[random.IntN(threadCount)]
		if len(*stack) == 0 {
			*stack, stacks[busy] = append(*stack, stacks[busy][0]), stacks[busy][1:]
		}
		current := (*stack)[len(*stack)-1]
		*stack = (*stack)[:len(*stack)-1]
		s.logState(current.steps, current.state)
		if current.state.isGoal() {
			best = min(best, current.steps)
			continue
		}
		for _, successor := range s.listSuccessors(current.state) {
			steps := current.steps + 1
			if steps+s.estimateSteps(successor) < best && distances.relax(s.computeKey(successor), steps) {
				s.logMove(current.state, successor)
				*stack = append(*stack, node{state: successor, steps: steps})
			}
		}
	}
	if best > maxDepth {
		return NoSolution
	}
	return best
}
