package planted

import "slices"

const noItem = -1

// A move carries items first and second, which are equal for one item, and both noItem for none.
type move struct {
	successor     State
	first, second int
	isUp          bool
}

func (m move) carriesOne() bool  { return m.first == m.second && m.first != noItem }
func (m move) carriesTwo() bool  { return m.first != m.second }
func (m move) carriesPair() bool { return m.first%2 == 0 && m.second == m.first+1 }

// listSuccessors returns the results of the moves that the solver generates from current and does not prune.
func (s *Solver) listSuccessors(current State) (successors []State) {
	for _, m := range s.pruneMoves(current, s.generateMoves(current)) {
		successors = append(successors, m.successor)
	}
	return successors
}

// generateMoves returns the moves from current that pass the solver's safety test.
func (s *Solver) generateMoves(current State) (moves []move) {
	addIfSafe := func(to int8, first, second int) {
		next := current
		next.Elevator = to
		if first != noItem {
			next.Floors[first], next.Floors[second] = to, to
		}
		if first != second && to < current.Elevator && s.hasMistake("items-not-conserved") {
			next.Floors[second] = noFloor
		}
		if s.isFloorSafe(next, to) && s.isFloorSafe(next, current.Elevator) {
			moves = append(moves, move{next, first, second, to > current.Elevator})
		}
	}
	for _, to := range []int8{current.Elevator + 1, current.Elevator - 1} {
		if to < 0 || to > topFloor {
			continue
		}
		if s.hasMistake("empty-elevator") {
			addIfSafe(to, noItem, noItem)
		}
		for first := range current.Items {
			for second := first; second < current.Items; second++ {
				if current.Floors[first] == current.Elevator && current.Floors[second] == current.Elevator {
					addIfSafe(to, first, second)
				}
			}
		}
	}
	return moves
}

func (s *Solver) isFloorSafe(current State, floor int8) bool {
	var generatorCount, chipCount, shieldedCount int
	for i := 0; i < current.Items; i += 2 {
		if current.Floors[i] == floor {
			generatorCount++
		}
		if current.Floors[i+1] != floor {
			continue
		}
		chipCount++
		for generator := 0; generator < current.Items; generator += 2 {
			if current.Floors[generator] == floor && s.getNameIndex(generator) == s.getNameIndex(i) {
				shieldedCount++
				break
			}
		}
	}
	switch {
	case s.hasMistake("ignore-frying"), s.hasMistake("top-floor-unchecked") && floor == topFloor:
		return true
	case s.hasMistake("arrival-only") && floor != current.Elevator:
		return true
	case s.hasMistake("safety-by-counts"):
		return generatorCount == 0 || generatorCount >= chipCount
	case s.hasMistake("paired-generators-harmless"):
		return generatorCount == shieldedCount || chipCount == shieldedCount
	case s.hasMistake("chips-fry-generators"):
		return chipCount == 0 || generatorCount == shieldedCount
	}
	return generatorCount == 0 || chipCount == shieldedCount
}

// getNameIndex returns the index of item's element name. Under name-collision, pair 1 has the name of pair 0.
func (s *Solver) getNameIndex(item int) int {
	if item/2 == 1 && s.hasMistake("name-collision") {
		return 0
	}
	return item / 2
}

// pruneMoves deletes, in place, the moves from current that the solver's mistakes skip.
func (s *Solver) pruneMoves(current State, moves []move) []move {
	prune := func(mistake string, isSkipped func(move) bool) {
		if s.hasMistake(mistake) {
			moves = slices.DeleteFunc(moves, isSkipped)
		}
	}
	isOneUp := func(m move) bool { return m.isUp && m.carriesOne() }
	isTwoUp := func(m move) bool { return m.isUp && m.carriesTwo() }
	isOneDown := func(m move) bool { return !m.isUp && m.carriesOne() }
	isTwoDown := func(m move) bool { return !m.isUp && m.carriesTwo() }
	prune("no-pair-up", func(m move) bool { return m.isUp && m.carriesPair() })
	prune("no-pair-down", func(m move) bool { return !m.isUp && m.carriesPair() })
	prune("no-chip-down", func(m move) bool { return isOneDown(m) && m.first%2 == 1 })
	prune("never-two-down", isTwoDown)
	prune("never-one-up", isOneUp)
	prune("skip-empty-floors", func(m move) bool { return !m.isUp && current.lowestFloor() >= current.Elevator })
	if slices.ContainsFunc(moves, isTwoUp) {
		prune("prefer-two-up", isOneUp)
	}
	if slices.ContainsFunc(moves, isOneDown) {
		prune("prefer-one-down", isTwoDown)
	}
	return moves
}
