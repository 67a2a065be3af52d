// Package mistake is the catalogue of known solver bugs. For a solver with a set of them, it
// computes the moves that it generates and the answer that it prints.
package mistake

import (
	"github.com/rtg/rtg/internal/engine/state"
)

// A Mistake is one known bug: its description, and its effect on a correct solver.
type Mistake struct {
	Name    string
	Rule    string // what the solver does
	Why     string // why that is wrong
	LookFor string // what it looks like in code

	// The safety rule. isFloorUnsafe replaces the check of one floor, and
	// isFloorUnchecked exempts a floor from it.
	isFloorUnsafe    floorPredicate
	isFloorUnchecked floorPredicate
	// ignoresSafety is set if every state is accepted, so that the answer is the crossing bound.
	ignoresSafety bool

	// The move generator. skipsMove reports whether move, one of the candidates from s, is pruned.
	allowsEmptyMoves bool
	skipsMove        func(s *state.State, move state.Move, candidates []state.Move) bool

	// The visited set. appendKey appends the key of s to b.
	appendKey func(b []byte, s *state.State) []byte
	// HasKeyVariants is set if real solvers get the key wrong in several ways, so that
	// two expanded states with the same key do not refute the mistake.
	HasKeyVariants bool

	// The expansion order.
	isGreedy bool

	// changesItems is set if the solver's items are not the puzzle's, so that no Rules describe it.
	changesItems bool

	// The start and the step count. selectStart returns the state that is searched instead
	// of the correct start, and one of stepOffsets is added to the result.
	selectStart func(instance *Instance) state.State
	stepOffsets []int
	PartTwoOnly bool
}

type floorPredicate func(s *state.State, floor int) bool

// ChangesSafetyRule reports whether the mistake changes which states are safe.
func (m *Mistake) ChangesSafetyRule() bool {
	return m.isFloorUnsafe != nil || m.isFloorUnchecked != nil
}

// AllowsEmptyMoves reports whether the mistake lets the elevator move with no items.
func (m *Mistake) AllowsEmptyMoves() bool { return m.allowsEmptyMoves }

// SkipsMoves reports whether the mistake prunes legal moves.
func (m *Mistake) SkipsMoves() bool { return m.skipsMove != nil }

// ChangesKey reports whether the mistake gives distinct states the same visited-set key.
func (m *Mistake) ChangesKey() bool { return m.appendKey != nil }

// AppendKey appends the visited-set key of s to b. It requires ChangesKey.
func (m *Mistake) AppendKey(b []byte, s *state.State) []byte { return m.appendKey(b, s) }

// IsGreedy reports whether the mistake expands states in an order that does not ensure a shortest plan.
func (m *Mistake) IsGreedy() bool { return m.isGreedy }

// DependsOnOrder reports whether two solvers with this mistake can give different
// answers, because they generate their moves in a different order.
func (m *Mistake) DependsOnOrder() bool { return m.ChangesKey() || m.isGreedy }

// ChangesOnlyStepCount reports whether the mistake leaves the start and the search correct.
func (m *Mistake) ChangesOnlyStepCount() bool { return m.stepOffsets != nil && m.selectStart == nil }
