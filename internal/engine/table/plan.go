package table

import (
	"iter"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

// Plan yields an optimal plan from a solvable state, in constant time per step: each
// move lowers the distance by 1.
func Plan(start state.State) iter.Seq[state.Move] {
	return func(yield func(state.Move) bool) {
		s := start
		var moves []state.Move
		var previous state.Move
		// Long plans repeat short cycles, so the move that last followed the previous move is
		// nearly always optimal again, and one lookup confirms it.
		var nextMoveCache [256]state.Move
		for distance, _ := Steps(&s); distance > 0; distance-- {
			moves = s.AppendMoves(moves[:0])
			cached := &nextMoveCache[hashMove(previous, s.Elevator)]
			if !slices.Contains(moves, *cached) || !applyIfDistance(&s, *cached, distance-1) {
				// The Bellman equation guarantees that such a move exists.
				index := slices.IndexFunc(moves, func(m state.Move) bool { return applyIfDistance(&s, m, distance-1) })
				*cached = moves[index]
			}
			previous = *cached
			if !yield(previous) {
				return
			}
		}
	}
}

// hashMove is a multiplicative (Fibonacci) hash of m and floor to 8 bits.
func hashMove(m state.Move, floor int) uint8 {
	return uint8((uint64(m)<<2 + uint64(floor)) * 0x9e3779b97f4a7c15 >> 56)
}

// applyIfDistance applies m if the resulting state is at the given distance, and reports whether it did.
func applyIfDistance(s *state.State, m state.Move, distance int) bool {
	s.Apply(m)
	steps, solvable := Steps(s)
	if !solvable || steps != distance {
		s.Undo(m)
		return false
	}
	return true
}
