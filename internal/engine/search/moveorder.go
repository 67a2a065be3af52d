package search

import "github.com/rtg/rtg/internal/engine/state"

// A moveOrder is the order in which a depth-first search tries moves. It does not affect the
// length of the plan.
type moveOrder int

const (
	// byReducedCost tries cheap moves first, then upward ones, then those with a low penalty.
	byReducedCost moveOrder = iota
	// byPenalty tries moves with a low penalty first. It suits states whose slack is all taken by the
	// detour bound: there, cheap moves mostly rearrange the blocking chips, in very many ways.
	byPenalty
)

// A rankedMove is a move with its sort key in the high bits. Ranked moves are distinct and sort as
// integers, the most promising first. The class is the reduced cost, 2 bits, then 1 bit set for down.
//
//	| class, or 0 in order byPenalty, 3 bits | ordering penalty, 10 bits | class, 3 bits | move, 48 bits |
type rankedMove uint64

const primaryClassShift, penaltyShift, classShift = 61, 51, 48

func (r rankedMove) move() state.Move { return state.Move(r % (1 << classShift)) }

func (r rankedMove) reducedCost() int { return int(r >> (classShift + 1) & 3) }

func newRankedMove(s *state.State, m state.Move, reducedCost int, order moveOrder) rankedMove {
	class := rankedMove(reducedCost) << 1
	if !m.IsUp() {
		class |= 1
	}
	r := rankedMove(computeOrderingPenalty(s, m))<<penaltyShift | class<<classShift | rankedMove(m)
	if order == byReducedCost {
		r |= class << primaryClassShift
	}
	return r
}

// computeOrderingPenalty penalizes what leads to dead ends: splitting pairs, and moving chips
// above generators.
func computeOrderingPenalty(s *state.State, m state.Move) int {
	penalty := 4 * state.MaxCapacity // so that it is never negative
	for i := range m.Size() {
		cargo := m.Cargo(i)
		switch cargo.Partner() {
		case s.Elevator:
			penalty += 4
		case m.To(s.Elevator):
			penalty -= 4
		}
		if cargo.IsChip() == m.IsUp() {
			penalty += 2
		}
	}
	return penalty
}
