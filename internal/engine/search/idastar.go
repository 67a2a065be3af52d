package search

const (
	// With fewer floors, the relaxations have more states than the original problem.
	minFloorsForRelaxation = 4

	// Where the lower bound is exact, plain IDA* needs at most about this many expansions per step of the plan.
	expansionsPerStep = 4

	// An iteration may use 1/budgetGrowthDivisor of all earlier expansions, so budgets grow geometrically.
	budgetGrowthDivisor = 8

	// With relaxations, an iteration's budget is relaxationBudgetRatio times larger, since all levels share it,
	// and at least minRelaxationBudget, which decides most iterations for up to ten pairs.
	relaxationBudgetRatio, minRelaxationBudget = 4, 1 << 14

	// For plans shorter than this, a beam search is cheap enough to run first, and often optimal.
	maxStepsForImmediateBeam = 200

	// Most solvable puzzles have a plan within this many expansions after the first iteration.
	reachabilityCheckDelay = 4096
)

// runHierarchicalIDAStar searches for a plan of AtLeast steps, and raises AtLeast until there is one.
//
// It switches between plain and hierarchical IDA* whenever an iteration exhausts its budget. With many pairs,
// the lower bound is usually exact: plain IDA* then hardly backtracks, while each relaxation would solve a
// puzzle of the same size again. With few pairs in a tall building, the relaxations do most of the pruning.
func (s *searcher[K]) runHierarchicalIDAStar() {
	initialBound := s.AtLeast
	s.nextBeam = expansionsPerStep * initialBound
	s.nextReachabilityCheck = s.nextBeam + reachabilityCheckDelay
	if initialBound < maxStepsForImmediateBeam {
		s.nextBeam = 0
	}

	d := newHierarchicalSearch(s)
	for useRelaxations := false; !s.isDone(); {
		maxLevel := relaxationLevel(0)
		maxExpansions := max(expansionsPerStep*s.AtLeast, d.expansionCount/budgetGrowthDivisor)
		if useRelaxations {
			maxLevel = maxRelaxationLevel(s.current.Floors)
			maxExpansions = max(relaxationBudgetRatio*maxExpansions, minRelaxationBudget)
		}
		if !d.runIteration(maxLevel, maxExpansions) && s.current.Floors >= minFloorsForRelaxation {
			useRelaxations = !useRelaxations
		}
		// A bound that doubles without a plan suggests that few states are reachable, and not the goal.
		if !s.Found && s.AtLeast > 2*initialBound {
			s.runReachabilityCheck()
		}
	}
}
