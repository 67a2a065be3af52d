package planted

// maxDepth bounds the depth-first searches. It exceeds the answer of every puzzle of up to five pairs.
const maxDepth = 50

// IDAStar is iterative-deepening A*, with a transposition table for each iteration.
func IDAStar(s *Solver, start State) int {
	for threshold := s.estimateSteps(start); threshold <= maxDepth; threshold++ {
		distances, hasCutoff := distanceMap{s.computeKey(start): 0}, false
		var searchFrom func(current State, steps int) int
		searchFrom = func(current State, steps int) int {
			s.logState(steps, current)
			if current.isGoal() {
				return steps
			}
			for _, successor := range s.listSuccessors(current) {
				if steps+1+s.estimateSteps(successor) > threshold {
					hasCutoff = true
					continue
				}
				if !distances.relax(s.computeKey(successor), steps+1) {
					continue
				}
				s.logMove(current, successor)
				if answer := searchFrom(successor, steps+1); answer != NoSolution {
					return answer
				}
			}
			return NoSolution
		}
		if answer := searchFrom(start, 0); answer != NoSolution || !hasCutoff {
			return answer
		}
	}
	return NoSolution
}

// BranchAndBound is recursive depth-first search, which prunes a state that cannot improve on the best plan
// or was reached in as few steps. With the mistake greedy-order, it stops at its first plan.
func BranchAndBound(s *Solver, start State) int {
	best, distances := maxDepth+1, distanceMap{s.computeKey(start): 0}
	var searchFrom func(current State, steps int)
	searchFrom = func(current State, steps int) {
		s.logState(steps, current)
		if current.isGoal() {
			best = steps
			return
		}
		for _, successor := range s.listSuccessors(current) {
			if best <= maxDepth && s.hasMistake("greedy-order") {
				return
			}
			if steps+1+s.estimateSteps(successor) < best && distances.relax(s.computeKey(successor), steps+1) {
				s.logMove(current, successor)
				searchFrom(successor, steps+1)
			}
		}
	}
	searchFrom(start, 0)
	if best > maxDepth {
		return NoSolution
	}
	return best
}
