package search

import "github.com/rtg/rtg/internal/engine/state"

// runReachabilityCheck tries to prove that there is no solution, which raising AtLeast never does.
// It runs a breadth-first search for as many expansions as all earlier searches together, which may
// exhaust the reachable states. Until a plan is known, it gets about two thirds of the expansions.
func (s *searcher[K]) runReachabilityCheck() {
	l := newLayeredBFS(s)
	defer l.free()
	expansionLimit := 2 * s.Expanded
	generateMoves := func(k K) ([]state.Move, bool) {
		s.Expanded++ // as in beginExpansion, but without auxiliary searches
		return s.expand(k), s.Expanded <= expansionLimit && s.tick()
	}
	for l.generateCandidates(generateMoves) {
		if l.recordPlanIfGoal() {
			s.AtLeast = l.depth()
			break
		}
		if l.candidateCount() == 0 {
			s.exhausted = true
			break
		}
		l.keepAllCandidates()
	}
	s.nextReachabilityCheck = s.Expanded + s.Expanded/2
}
