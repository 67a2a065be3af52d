// Package planted has solvers in the styles that people write, with mistakes planted on request, for tests.
// They move named items and share no code with rtg, not even the catalogue of mistakes.
package planted

import "slices"

// NoSolution is the answer of a search that ends without a plan.
const NoSolution = -1

// A Solver is a correct breadth-first search with interchangeable pairs, unless its fields say otherwise.
type Solver struct {
	Algorithm Algorithm // nil for [UniformCost]
	Mistakes  []string  // by their names in docs/shortcuts.md
	Named     bool      // pairs are not interchangeable
	Seed      uint64    // for the tie-breaks of Dijkstra, and the schedule of threads

	// Lazy gives UniformCost two traits of real solvers: the start is not marked as visited,
	// and a load is preferred to others only if its successor is new.
	Lazy bool
	// Priority, if not nil, orders the queue of UniformCost: lowest first, and FIFO among equals.
	Priority func(steps int, s State) float64

	// Log, if not nil, is called with each state that is expanded, before the goal test.
	Log func(steps int, s State)
	// LogMove, if not nil, is called with each move whose successor is queued or recursed on.
	LogMove func(from, to State)
}

// An Algorithm searches from start with the solver's rules, and returns the steps of its plan or NoSolution.
type Algorithm func(solver *Solver, start State) int

// Solve returns the solver's answer: a number of steps, or NoSolution.
func (s *Solver) Solve(start State) int {
	algorithm := s.Algorithm
	if algorithm == nil {
		algorithm = UniformCost
	}
	steps := algorithm(s, start)
	if steps == NoSolution {
		return NoSolution
	}
	return steps + s.stepOffset()
}

func (s *Solver) hasMistake(name string) bool { return slices.Contains(s.Mistakes, name) }

// stepOffset returns the step count that the solver gives its start.
func (s *Solver) stepOffset() int {
	if s.hasMistake("off-by-one") {
		return 1
	}
	return 0
}

func (s *Solver) logState(steps int, current State) {
	if s.Log != nil {
		s.Log(steps+s.stepOffset(), current)
	}
}

func (s *Solver) logMove(from, to State) {
	if s.LogMove != nil {
		s.LogMove(from, to)
	}
}

// computeKey returns the visited-set key of current.
func (s *Solver) computeKey(current State) (key State) {
	if !s.hasMistake("key-ignores-elevator") {
		key.Elevator = current.Elevator
	}
	byCounts := s.hasMistake("key-by-counts")
	byName := s.Named || s.hasMistake("name-collision") || s.hasMistake("items-not-conserved")
	for i := 0; i < current.Items; i += 2 {
		generator, chip := current.Floors[i], current.Floors[i+1]
		switch {
		case byCounts:
			key.Floors[generator]++
			key.Floors[4+chip]++
		case s.hasMistake("key-drops-duplicates"):
			key.Floors[4*generator+chip] = 1
		case byName:
			key.Floors[i], key.Floors[i+1] = generator, chip
		default:
			key.Floors[4*generator+chip]++
		}
	}
	return key
}

// A distanceMap has the minimum steps at which each key was reached.
type distanceMap map[State]int

// relax records steps for key, and reports whether that is an improvement.
func (distances distanceMap) relax(key State, steps int) bool {
	if known, ok := distances[key]; ok && known <= steps {
		return false
	}
	distances[key] = steps
	return true
}
