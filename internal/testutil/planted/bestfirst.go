package planted

import (
	"container/heap"
	"math/rand/v2"
	"slices"
)

// UniformCost marks a state as visited when it is popped, so its queue holds duplicates.
// Without Solver.Priority it expands states in breadth-first order.
func UniformCost(s *Solver, start State) int {
	queue := &priorityQueue{{state: start}}
	expanded, generated := map[State]bool{}, map[State]bool{}
	for pushCount := 1; queue.Len() > 0; {
		current := heap.Pop(queue).(node)
		if expanded[s.computeKey(current.state)] {
			continue
		}
		expanded[s.computeKey(current.state)] = !s.Lazy || current.tieBreak > 0
		s.logState(current.steps, current.state)
		if current.state.isGoal() {
			return current.steps
		}
		moves := s.generateMoves(current.state)
		if s.Lazy {
			moves = slices.DeleteFunc(moves, func(m move) bool { return generated[s.computeKey(m.successor)] })
		}
		for _, m := range s.pruneMoves(current.state, moves) {
			key := s.computeKey(m.successor)
			generated[key] = true
			if expanded[key] {
				continue
			}
			next := node{state: m.successor, steps: current.steps + 1, tieBreak: pushCount}
			if s.Priority != nil {
				next.priority = s.Priority(next.steps+s.stepOffset(), next.state)
			}
			s.logMove(current.state, next.state)
			heap.Push(queue, next)
			pushCount++
		}
	}
	return NoSolution
}

// Dijkstra expands states in order of their steps, and breaks ties at random.
func Dijkstra(s *Solver, start State) int {
	random := rand.New(rand.NewPCG(s.Seed, 0))
	return s.runBestFirst(start, func(n *node) { n.priority, n.tieBreak = float64(n.steps), random.Int() })
}

// AStar uses a consistent heuristic, and breaks ties towards more steps.
// With the mistake greedy-order, it orders states by the heuristic alone.
func AStar(s *Solver, start State) int {
	return s.runBestFirst(start, func(n *node) {
		n.priority, n.tieBreak = float64(n.steps+s.estimateSteps(n.state)), -n.steps
		if s.hasMistake("greedy-order") {
			n.priority = float64(n.state.estimateSteps())
		}
	})
}

// estimateSteps is an admissible heuristic under the solver's rules.
func (s *Solver) estimateSteps(current State) int {
	if s.hasMistake("items-not-conserved") { // a lost item needs no more steps
		return 0
	}
	return current.estimateSteps()
}

// runBestFirst is best-first search that reopens a state when it finds a shorter path to it.
func (s *Solver) runBestFirst(start State, setPriority func(*node)) int {
	queue, distances := &priorityQueue{{state: start}}, distanceMap{s.computeKey(start): 0}
	for queue.Len() > 0 {
		current := heap.Pop(queue).(node)
		if distances[s.computeKey(current.state)] < current.steps {
			continue
		}
		s.logState(current.steps, current.state)
		if current.state.isGoal() {
			return current.steps
		}
		for _, successor := range s.listSuccessors(current.state) {
			next := node{state: successor, steps: current.steps + 1}
			if distances.relax(s.computeKey(successor), next.steps) {
				setPriority(&next)
				s.logMove(current.state, successor)
				heap.Push(queue, next)
			}
		}
	}
	return NoSolution
}

type node struct {
	state    State
	steps    int
	priority float64
	tieBreak int
}

// A priorityQueue is a min-heap by priority, and then by tieBreak.
type priorityQueue []node

func (q priorityQueue) Len() int      { return len(q) }
func (q priorityQueue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q *priorityQueue) Push(n any)   { *q = append(*q, n.(node)) }

func (q priorityQueue) Less(i, j int) bool {
	if q[i].priority != q[j].priority {
		return q[i].priority < q[j].priority
	}
	return q[i].tieBreak < q[j].tieBreak
}

func (q *priorityQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
