package planted

// BFS marks a state as visited when it is queued, and tests for the goal when it is generated,
// so it never expands the goal.
func BFS(s *Solver, start State) int {
	distances := distanceMap{s.computeKey(start): 0}
	for queue := []node{{state: start}}; len(queue) > 0; queue = queue[1:] {
		current := queue[0]
		s.logState(current.steps, current.state)
		for _, successor := range s.listSuccessors(current.state) {
			if successor.isGoal() {
				return current.steps + 1
			}
			if distances.relax(s.computeKey(successor), current.steps+1) {
				s.logMove(current.state, successor)
				queue = append(queue, node{state: successor, steps: current.steps + 1})
			}
		}
	}
	return NoSolution
}

// Bidirectional is BFS from the start and from the goal, which expands the smaller frontier until they
// meet. It logs the moves of both directions, but only the forward states, whose steps count from the start.
func Bidirectional(s *Solver, start State) int {
	type side struct {
		frontier  []State
		depth     int
		distances distanceMap
	}
	newSide := func(root State) *side {
		return &side{frontier: []State{root}, distances: distanceMap{s.computeKey(root): 0}}
	}
	forward, backward := newSide(start), newSide(start.toGoal())
	for len(forward.frontier) > 0 && len(backward.frontier) > 0 {
		active, opposite := forward, backward
		if len(backward.frontier) < len(forward.frontier) {
			active, opposite = backward, forward
		}
		var nextFrontier []State
		for _, current := range active.frontier {
			if active == forward {
				s.logState(active.depth, current)
			}
			for _, successor := range s.listSuccessors(current) {
				key := s.computeKey(successor)
				if remaining, ok := opposite.distances[key]; ok {
					return active.depth + 1 + remaining
				}
				if active.distances.relax(key, active.depth+1) {
					s.logMove(current, successor)
					nextFrontier = append(nextFrontier, successor)
				}
			}
		}
		active.frontier = nextFrontier
		active.depth++
	}
	return NoSolution
}
