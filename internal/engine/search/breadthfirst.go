package search

import "github.com/rtg/rtg/internal/engine/state"

// runBreadthFirst is breadth-first search without pruning. It generates the goal's whole layer,
// so that each count in Depths is complete.
func (s *searcher[K]) runBreadthFirst() {
	l := newLayeredBFS(s)
	defer l.free()
	generateMoves := func(k K) ([]state.Move, bool) {
		if !s.beginExpansion(l.storedCount()) {
			return nil, false
		}
		return s.expand(k), true
	}
	s.Depths = []int{1}
	for l.generateCandidates(generateMoves) && l.candidateCount() > 0 {
		s.AtLeast = max(s.AtLeast, l.depth())
		s.Depths = append(s.Depths, l.candidateCount())
		l.keepAllCandidates()
		if l.recordPlanIfGoal() {
			return
		}
	}
}
