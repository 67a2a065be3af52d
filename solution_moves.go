package rtg

import (
	"iter"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
	"github.com/rtg/rtg/internal/input/element"
)

// Moves yields the plan, in constant time a step. The same puzzle always gives
// the same plan, and the caller may keep the moves.
func (s Solution) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		r := s.puzzle.fullRoster()
		s.visitMoves(r, func(m Move, _ []element.Item) bool { return yield(m) })
	}
}

// Diagrams yields each move with the [Puzzle.Diagram] of the position after it.
func (s Solution) Diagrams() iter.Seq2[Move, string] {
	return func(yield func(Move, string) bool) {
		r := s.puzzle.fullRoster().Clone()
		d := newDiagramRenderer(r, s.puzzle.Building().Floors)
		s.visitMoves(r, func(m Move, items []element.Item) bool {
			for _, item := range items {
				r.SetFloor(item, m.To-1)
			}
			return yield(m, d.render(m.To-1))
		})
	}
}

// visitMoves assigns named pairs to the engine's anonymous moves. It keeps a stack of pairs for
// each kind; moving an item pops its pair from one stack and pushes it on another.
func (s Solution) visitMoves(r *element.Roster, yield func(Move, []element.Item) bool) {
	if s.Steps == 0 {
		return
	}
	var moves iter.Seq[state.Move]
	if s.search != nil {
		moves = slices.Values(s.search.Plan)
	} else {
		var start state.State
		s.puzzle.fillState(&start)
		moves = table.Plan(start)
	}

	// The stacks are linked lists of pair indices: stackTops holds the heads, and next the links.
	var stackTops [state.MaxFloors][state.MaxFloors]int32
	next := make([]int32, len(r.Pairs))
	for pair, p := range slices.Backward(r.Pairs) {
		stack := &stackTops[p.Floors[element.Generator]][p.Floors[element.Chip]]
		next[pair], *stack = *stack, int32(pair)
	}

	from := s.puzzle.Elevator() - 1
	var indexedItems []element.Item
	var slab []Item // one allocation serves many moves
	for m := range moves {
		to := m.To(from)
		if len(slab) < m.Size() {
			slab = make([]Item, min(2*s.Steps+state.MaxCapacity, 512))
		}
		items := slab[:m.Size():m.Size()]
		slab, indexedItems = slab[m.Size():], indexedItems[:0]
		for i := range items {
			cargo := m.Cargo(i)
			generator, chip := cargo.Kind(from)
			pair := stackTops[generator][chip]
			stackTops[generator][chip] = next[pair]
			generator, chip = cargo.Kind(to)
			next[pair], stackTops[generator][chip] = stackTops[generator][chip], pair

			item := element.ItemOf(int(pair), element.Generator)
			if cargo.IsChip() {
				item = element.ItemOf(int(pair), element.Chip)
			}
			items[i], indexedItems = toPublicItem(r, item), append(indexedItems, item)
		}
		if !yield(Move{From: from + 1, To: to + 1, Items: items}, indexedItems) {
			return
		}
		from = to
	}
}
