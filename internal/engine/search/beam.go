package search

import (
	"math"

	"github.com/rtg/rtg/internal/engine/state"
)

// runNextBeam runs a beam search at least twice as wide as the previous one, and schedules the
// next. Until a plan is known, beam searches get about as many expansions as the main search;
// after that, 1/mainSearchRatio as many.
func (s *searcher[K]) runNextBeam() {
	const mainSearchRatio = 8
	estimatedSteps := min(s.AtLeast, 3*s.crossingBound) // with no solution, AtLeast grows without bound
	s.beamWidth = max(2*s.beamWidth, 1, s.Expanded/estimatedSteps/mainSearchRatio)
	expanded := s.runBeamSearch(estimatedSteps)
	s.nextBeam = 2 * s.beamWidth * estimatedSteps
	if s.Found {
		s.nextBeam *= mainSearchRatio
	}
	if !s.config.Method.runsToCompletion() {
		s.Expanded += expanded
	} else if s.Found { // these methods need one fallback plan, and their own statistics
		s.nextBeam = math.MaxInt
	}
}

// runBeamSearch searches for a plan shorter than the incumbent, keeping the beamWidth best states
// of each layer. It proves no lower bound, so its ranking need not be admissible.
func (s *searcher[K]) runBeamSearch(estimatedSteps int) (expanded int) {
	maxSteps := estimatedSteps + estimatedSteps/2 + 20 // terminates a beam that makes no progress
	if s.Found {
		maxSteps = s.Steps - 1
	}
	l := newLayeredBFS(s)
	defer l.free()
	scores := chunkedSlice[int]{budget: &s.budget}
	defer scores.free()
	generateMoves := func(k K) ([]state.Move, bool) {
		expanded++
		moves, _ := s.expandWithinBound(k, maxSteps-l.depth())
		return moves, s.tick()
	}
	for l.width() > 0 && l.generateCandidates(generateMoves) && !l.recordPlanIfGoal() {
		if l.candidateCount() > s.beamWidth {
			l.keepBestCandidates(s.beamWidth, &scores)
		} else {
			l.keepAllCandidates()
		}
	}
	return expanded
}

// keepBestCandidates keeps width candidates, ordered by score and then by insertion. The best have
// few distinct scores, so one pass per score is faster than sorting.
func (l *layeredBFS[K]) keepBestCandidates(width int, scores *chunkedSlice[int]) {
	scores.len = 0
	minimum := math.MaxInt
	for i := 0; i < l.candidateCount() && l.tick(); i++ {
		l.unpack(l.candidate(i).key)
		scores.push(l.scoreState(&l.current))
		minimum = min(minimum, *scores.last())
	}
	for remaining := width; remaining > 0 && l.Stopped == nil; {
		next := math.MaxInt
		for i := 0; i < scores.len && remaining > 0 && l.tick(); i++ {
			score := *scores.at(i)
			if score == minimum {
				l.keepCandidate(i)
				remaining--
			} else if score > minimum {
				next = min(next, score)
			}
		}
		minimum = next
	}
}

// scoreState ranks a state by its lower bound and its number of split pairs, which lead to
// dead ends. Lower is better.
func (g *graph[K]) scoreState(s *state.State) int {
	splitPairs := s.PairCount()
	for floor := range s.Floors {
		splitPairs -= s.Count(floor, floor)
	}
	return 4*(s.CrossingBound()+g.detourBound(s)) + splitPairs
}
