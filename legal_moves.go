package rtg

import (
	"iter"
	"slices"
)

// LegalMoves yields every move that [Puzzle.Apply] accepts, to test a move generator against.
// Moves that differ only in their elements' names are all there. It finds them by trying each
// load that fits the elevator, first up and then down.
func (p Puzzle) LegalMoves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		from := p.Elevator()
		var floorItems []Item
		for _, pair := range toPublicPairs(p.fullRoster()) {
			if pair.Generator == from {
				floorItems = append(floorItems, Item{pair.Element, Generator})
			}
			if pair.Chip == from {
				floorItems = append(floorItems, Item{pair.Element, Microchip})
			}
		}
		for _, to := range [...]int{from + 1, from - 1} {
			for items := range combinations(floorItems, p.Building().Capacity) {
				m := Move{From: from, To: to, Items: items}
				if _, err := p.Apply(m); err == nil && !yield(m) {
					return
				}
			}
		}
	}
}

// combinations yields every subset of items with 1 to maxSize members.
func combinations(items []Item, maxSize int) iter.Seq[[]Item] {
	return func(yield func([]Item) bool) {
		for i := 0; i < len(items) && maxSize > 0; i++ {
			if !yield([]Item{items[i]}) {
				return
			}
			for rest := range combinations(items[i+1:], maxSize-1) {
				if !yield(slices.Insert(rest, 0, items[i])) {
					return
				}
			}
		}
	}
}
