package search

import "github.com/rtg/rtg/internal/engine/state"

// A distanceTable holds the shortest known distance from the start to each visited state.
type distanceTable[K key] struct{ hashTable[K, int32] }

// relax lowers the distance of k to steps, and reports whether that is an improvement.
func (t *distanceTable[K]) relax(k *K, steps int) (index int, improved bool) {
	index, isNew := t.add(k, int32(steps))
	distance := &t.at(index).value
	if !isNew && int(*distance) <= steps {
		return index, false
	}
	*distance = int32(steps)
	return index, true
}

// reconstructPlanFromDistances records a plan to the goal, whose distance is steps. No parent
// pointers are stored: the parent of a state is its neighbour with the minimum distance.
func (s *searcher[K]) reconstructPlanFromDistances(distances *distanceTable[K], steps int) {
	s.reconstructPlan(steps, func(k K) (moveToParent state.Move) {
		minimum := int32(steps)
		for _, m := range s.expand(k) {
			if !s.tick() {
				break
			}
			to := s.applyMove(k, m)
			index, found := distances.find(&to)
			if found && distances.at(index).value < minimum {
				moveToParent, minimum = m, distances.at(index).value
			}
		}
		return moveToParent
	})
}
