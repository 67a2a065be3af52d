package rtg

import (
	"fmt"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// A replay applies moves to named items. It implements the rules a second time on purpose,
// and calls neither the table nor a search, so that it validates every plan independently.
type replay struct {
	roster   *element.Roster
	building Building
	elevator int

	generatorCounts      [state.MaxFloors]int
	unshieldedChipCounts [state.MaxFloors]int // chips without their own generator
	itemCounts           [state.MaxFloors]int
}

func newReplay(p Puzzle) *replay {
	r := &replay{roster: p.fullRoster().Clone(), building: p.Building(), elevator: p.Elevator() - 1}
	for i := range r.roster.Pairs {
		r.updateCounts(&r.roster.Pairs[i], 1)
	}
	return r
}

// Apply returns the position after a move. The error is an [IllegalMoveError].
// To grade the move, [Solve] both positions: an optimal move reduces Steps by one.
func (p Puzzle) Apply(m Move) (Puzzle, error) {
	r := newReplay(p)
	if frying := r.findFrying(); frying != nil {
		return Puzzle{}, &IllegalMoveError{frying.String() + " already", frying}
	}
	move, err := r.resolveMove(element.NewIndex(r.roster), m, nil)
	if err == nil {
		err = r.applyMove(move)
	}
	if err != nil {
		return Puzzle{}, err
	}
	return r.position(), nil
}

// position returns a Puzzle that aliases the roster, and so is valid only until the next move.
func (r *replay) position() Puzzle { return newPuzzle(r.roster, r.building, r.elevator) }

func (r *replay) updateCounts(pair *element.Pair, delta int) {
	generator, chip := pair.Floors[element.Generator], pair.Floors[element.Chip]
	r.generatorCounts[generator] += delta
	r.itemCounts[generator] += delta
	r.itemCounts[chip] += delta
	if chip != generator {
		r.unshieldedChipCounts[chip] += delta
	}
}

func (r *replay) moveItems(items []element.Item, to int) {
	for _, item := range items {
		r.updateCounts(&r.roster.Pairs[item.Pair()], -1)
		r.roster.SetFloor(item, to)
		r.updateCounts(&r.roster.Pairs[item.Pair()], 1)
	}
	r.elevator = to
}

func (r *replay) isFinished() bool { return r.itemCounts[r.building.Floors-1] == 2*len(r.roster.Pairs) }

// findFryingOnFloor returns a chip that is fried on a floor, or nil.
func (r *replay) findFryingOnFloor(floor int) *Frying {
	if r.generatorCounts[floor] == 0 || r.unshieldedChipCounts[floor] == 0 {
		return nil
	}
	hasGenerator := func(p element.Pair) bool { return int(p.Floors[element.Generator]) == floor }
	hasUnshieldedChip := func(p element.Pair) bool { return int(p.Floors[element.Chip]) == floor && !hasGenerator(p) }
	return &Frying{
		Chip:      r.roster.Name(slices.IndexFunc(r.roster.Pairs, hasUnshieldedChip)),
		Generator: r.roster.Name(slices.IndexFunc(r.roster.Pairs, hasGenerator)),
		Floor:     floor + 1,
	}
}

func (r *replay) findFrying() *Frying {
	for floor := range r.building.Floors {
		if frying := r.findFryingOnFloor(floor); frying != nil {
			return frying
		}
	}
	return nil
}

func newIllegalMoveErrorf(format string, args ...any) *IllegalMoveError {
	return &IllegalMoveError{Reason: fmt.Sprintf(format, args...)}
}

// resolveMove converts the names in m to indices. The result's Items reuse buffer.
func (r *replay) resolveMove(index *element.Index, m Move, buffer []element.Item) (element.Move, *IllegalMoveError) {
	move := element.Move{From: m.From - 1, To: m.To - 1, Items: buffer[:0]}
	for _, item := range m.Items {
		pair := index.Find(r.roster, []byte(item.Element))
		kind := slices.Index([]Kind{Generator, Microchip}, item.Kind)
		if pair < 0 || kind < 0 {
			return move, newIllegalMoveErrorf("the puzzle has no %.80q", item.String())
		}
		move.Items = append(move.Items, element.ItemOf(pair, kind))
	}
	return move, nil
}

// toPublicMove is the inverse of resolveMove.
func (r *replay) toPublicMove(move element.Move) Move {
	m := Move{From: move.From + 1, To: move.To + 1}
	for _, item := range move.Items {
		m.Items = append(m.Items, toPublicItem(r.roster, item))
	}
	return m
}

// applyMove applies m if it is legal, and otherwise leaves the position unchanged.
func (r *replay) applyMove(m element.Move) *IllegalMoveError {
	switch {
	case m.From != r.elevator:
		return newIllegalMoveErrorf("the elevator is on floor %d, not %d", r.elevator+1, m.From+1)
	case m.To != m.From+1 && m.To != m.From-1:
		return newIllegalMoveErrorf("the elevator moves one floor a step, not from %d to %d", m.From+1, m.To+1)
	case m.To < 0:
		return newIllegalMoveErrorf("there is no floor below the first")
	case m.To == r.building.Floors:
		return newIllegalMoveErrorf("there is no floor above the %s", element.Ordinals[m.To])
	case len(m.Items) == 0:
		return newIllegalMoveErrorf("the elevator does not move empty")
	case len(m.Items) > r.building.Capacity:
		return newIllegalMoveErrorf("the elevator takes at most %d items, not %d", r.building.Capacity, len(m.Items))
	}
	for i, item := range m.Items {
		if slices.Contains(m.Items[:i], item) {
			return newIllegalMoveErrorf("the %s is named twice", toPublicItem(r.roster, item))
		}
		if floor := r.roster.Floor(item); floor != m.From {
			return newIllegalMoveErrorf("the %s is on floor %d, but the elevator is on floor %d",
				toPublicItem(r.roster, item), floor+1, m.From+1)
		}
	}
	r.moveItems(m.Items, m.To)
	for _, floor := range [...]int{m.To, m.From} {
		if frying := r.findFryingOnFloor(floor); frying != nil {
			r.moveItems(m.Items, m.From)
			return &IllegalMoveError{frying.String(), frying}
		}
	}
	return nil
}
