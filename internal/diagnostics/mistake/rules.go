package mistake

import (
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

// Rules are the safety rule, move generator and visited-set key of a solver with a set of mistakes.
// They are not safe for concurrent use.
type Rules struct {
	isFloorUnsafe        floorPredicate
	uncheckedFloors      []floorPredicate
	hasCorrectSafetyRule bool
	ignoresSafety        bool
	allowsEmptyMoves     bool
	pruningMistakes      []*Mistake
	appendWrongKey       func(b []byte, s *state.State) []byte // nil if the key is correct

	// Scratch space, to avoid allocations.
	candidates []state.Move
	successor  state.State
}

// Rules returns the rules of a solver with these mistakes.
func (set Set) Rules() *Rules {
	r := &Rules{isFloorUnsafe: (*state.State).IsFloorUnsafe, hasCorrectSafetyRule: true}
	for _, m := range set.All() {
		r.hasCorrectSafetyRule = r.hasCorrectSafetyRule && !m.ChangesSafetyRule()
		r.ignoresSafety = r.ignoresSafety || m.ignoresSafety
		r.allowsEmptyMoves = r.allowsEmptyMoves || m.allowsEmptyMoves
		switch {
		case m.isFloorUnsafe != nil:
			r.isFloorUnsafe = m.isFloorUnsafe
		case m.isFloorUnchecked != nil:
			r.uncheckedFloors = append(r.uncheckedFloors, m.isFloorUnchecked)
		case m.SkipsMoves():
			r.pruningMistakes = append(r.pruningMistakes, m)
		case m.ChangesKey():
			r.appendWrongKey = m.appendKey
		}
	}
	return r
}

// RejectsFloor reports whether the solver's safety rule rejects one floor of s.
func (r *Rules) RejectsFloor(s *state.State, floor int) bool {
	for _, isUnchecked := range r.uncheckedFloors {
		if isUnchecked(s, floor) {
			return false
		}
	}
	return r.isFloorUnsafe(s, floor)
}

// Moves returns the moves that the solver generates from s. It overwrites buffer.
func (r *Rules) Moves(s *state.State, buffer []state.Move) []state.Move {
	var moves []state.Move
	switch { // the first two cases are fast paths, with the same result as the default
	case r.hasCorrectSafetyRule && s.IsSafe():
		moves = s.AppendMoves(buffer[:0])
	case r.ignoresSafety:
		moves = s.AppendUncheckedMoves(buffer[:0])
	default:
		moves = s.AppendUncheckedMoves(buffer[:0])
		moves = slices.DeleteFunc(moves, func(move state.Move) bool { return r.rejectsMove(s, move) })
	}
	if r.allowsEmptyMoves {
		for _, empty := range [...]state.Move{state.Up, state.Down} {
			if to := empty.To(s.Elevator); 0 <= to && to < s.Floors && !r.rejectsMove(s, empty) {
				moves = append(moves, empty)
			}
		}
	}
	return r.DeleteSkipped(s, moves)
}

// rejectsMove reports whether the solver's safety rule rejects either floor of move after it is applied to s.
func (r *Rules) rejectsMove(s *state.State, move state.Move) bool {
	r.successor = *s
	r.successor.Apply(move)
	return r.RejectsFloor(&r.successor, r.successor.Elevator) || r.RejectsFloor(&r.successor, s.Elevator)
}

// DeleteSkipped deletes, in place, the moves from s that the solver prunes.
func (r *Rules) DeleteSkipped(s *state.State, moves []state.Move) []state.Move {
	for _, m := range r.pruningMistakes {
		r.candidates = append(r.candidates[:0], moves...)
		moves = slices.DeleteFunc(moves, func(move state.Move) bool { return m.skipsMove(s, move, r.candidates) })
	}
	return moves
}

func (r *Rules) hasWrongKey() bool { return r.appendWrongKey != nil }

// appendKey appends the solver's visited-set key of s to b.
func (r *Rules) appendKey(b []byte, s *state.State) []byte {
	if r.hasWrongKey() {
		return r.appendWrongKey(b, s)
	}
	return appendState(b, s)
}

// lowerBound returns an admissible estimate of the steps that the solver needs from s. The
// crossing bound holds under any safety rule, and with any moves pruned.
func (r *Rules) lowerBound(s *state.State) (steps int) {
	switch {
	case r.hasWrongKey(): // the answer depends on the expansion order, which must stay breadth-first
		return 0
	case !r.allowsEmptyMoves:
		return s.CrossingBound()
	}
	// Each full load needs a trip up and, except for the first, an empty trip down.
	for floor := range s.Floors - 1 {
		loadCount := (s.ItemCountUpTo(floor) + s.Capacity - 1) / s.Capacity
		steps += 2 * loadCount
		if loadCount > 0 && s.Elevator <= floor {
			steps--
		}
	}
	return steps
}
