package audit

import (
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// A key is a state with interchangeable pairs, in one word. Each kind of pair has four bits for
// its count, from the lowest bits up. The last kind, both items on the top floor, needs none,
// since it is all the remaining pairs; its bits hold the elevator's floor.
type key uint64

const elevatorShift = 60

// computePairUnit returns what one pair on these floors adds to a key.
func computePairUnit(generator, chip int) key {
	return 1 << (4 * (generator*trace.FloorCount + chip) & 63) &^ (1 << elevatorShift)
}

func computeKey(s *trace.State) key {
	k := key(s.Elevator) << elevatorShift
	for pair := range int(s.PairCount) {
		k += computePairUnit(s.Pair(pair))
	}
	return k
}

// apply returns the key of the state that m leads to.
func (k key) apply(m state.Move) key {
	from := int(k >> elevatorShift)
	to := m.To(from)
	for i := range m.Size() {
		k += computePairUnit(m.Cargo(i).Kind(to)) - computePairUnit(m.Cargo(i).Kind(from))
	}
	return k + key(to-from)<<elevatorShift
}

// resolveMove chooses items of s for m: each time, the first pair of the required kind.
func resolveMove(s trace.State, m state.Move) element.Move {
	move := element.Move{From: int(s.Elevator), To: m.To(int(s.Elevator))}
	for i := range m.Size() {
		cargo, kind := m.Cargo(i), element.Generator
		if cargo.IsChip() {
			kind = element.Chip
		}
		item := element.ItemOf(0, kind)
		for int(s.Floors[item]) != move.From || int(s.Floors[item^1]) != cargo.Partner() {
			item = element.ItemOf(item.Pair()+1, kind)
		}
		s.Floors[item] = uint8(move.To)
		move.Items = append(move.Items, item)
	}
	return move
}

func applyMove(s trace.State, move element.Move) trace.State {
	for _, item := range move.Items {
		s.Floors[item] = uint8(move.To)
	}
	s.Elevator = uint8(move.To)
	return s
}

// subtractStates returns the move, of any size and over any number of floors, that
// turns source into target with their pairs in the same order.
func subtractStates(source, target *trace.State) (move element.Move, found bool) {
	move = element.Move{From: int(source.Elevator), To: int(target.Elevator)}
	for item := range 2 * element.Item(source.PairCount) {
		if source.Floors[item] == target.Floors[item] {
			continue
		}
		if source.Floors[item] != source.Elevator || target.Floors[item] != target.Elevator {
			return move, false
		}
		move.Items = append(move.Items, item)
	}
	return move, move.From != move.To
}

// findMove is subtractStates for a solver that may reorder its pairs, which limits it to loads of 3 items.
func findMove(source, target *trace.State) (move element.Move, found bool) {
	move, found = subtractStates(source, target)
	if found && len(move.Items) <= state.Classic.Capacity || move.From == move.To {
		return move, found
	}
	canonical, targetKey := source.Canonical(), computeKey(target)
	canonical.Capacity++
	for _, m := range appendAllMoves(nil, &canonical) {
		candidate := resolveMove(*source, m)
		candidate.To = move.To
		if after := applyMove(*source, candidate); computeKey(&after) == targetKey {
			return candidate, true
		}
	}
	return move, found
}

// isTrip reports whether one step with a legal load, safe or not, leads from source to the state with targetKey.
func isTrip(source *trace.State, targetKey key) bool {
	canonical, sourceKey := source.Canonical(), computeKey(source)
	var buffer [maxMoveCount]state.Move
	return slices.ContainsFunc(canonical.AppendUncheckedMoves(buffer[:0]), func(m state.Move) bool {
		return sourceKey.apply(m) == targetKey
	})
}

// maxMoveCount is enough for the moves from nearly any state, so that a buffer seldom grows.
const maxMoveCount = 96

// appendAllMoves appends the moves that fit the elevator, safe or not, and the empty ones.
func appendAllMoves(moves []state.Move, s *state.State) []state.Move {
	moves = s.AppendUncheckedMoves(moves)
	if s.Elevator > 0 {
		moves = append(moves, state.Down)
	}
	if s.Elevator < trace.TopFloor {
		moves = append(moves, state.Up)
	}
	return moves
}

// countStepsToGoal returns 0 for the goal, 1 if one load finishes, and otherwise state.None. It holds
// under any safety rule. Many solvers stop on generating the goal, before they would log it.
func countStepsToGoal(s *state.State) int {
	below := s.ItemCountUpTo(trace.TopFloor - 1)
	switch {
	case below == 0:
		return 0
	case s.Elevator == trace.TopFloor-1 && below == s.ItemCount(s.Elevator) && below <= s.Capacity:
		return 1
	}
	return state.None
}
