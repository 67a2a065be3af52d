package search

import (
	"math/bits"

	"github.com/rtg/rtg/internal/engine/state"
)

// A relaxationLevel indexes the hierarchy in relaxation.go of package state. Level 0 is the
// original problem. Each odd level merges one more floor and has an aggregate, which the next
// level drops. The maximum level merges all floors but the top.
type relaxationLevel int

func maxRelaxationLevel(floors int) relaxationLevel { return relaxationLevel(2 * (floors - 2)) }

// lowest returns the merged floor, which represents itself and the floors below it.
func (level relaxationLevel) lowest() int { return int(level+1) / 2 }

func (level relaxationLevel) isAggregated() bool { return level%2 == 1 }

// relaxKey maps k from level to level + 1.
func (g *graph[K]) relaxKey(level relaxationLevel, k K) K {
	lowest := level.lowest()
	if level.isAggregated() {
		k[0] = k[0]&^g.header | max(k[0]&elevatorMask, uint64(lowest))
		return k
	}
	// The lowest floor's items move to the next floor, and are counted in the aggregate.
	// The loop visits the nonzero fields in the same way as unpack.
	relaxed := k
	var aggregate state.ItemCounts
	for word := range len(k) {
		for present := k[word] & g.floorMasks[lowest][word]; present != 0; {
			f := g.fieldAt[word][bits.TrailingZeros64(present)&63]
			shift := f.shift & 63
			generator, chip, n := int(f.generator), int(f.chip), k[word]>>shift&g.mask
			if generator == lowest {
				generator, aggregate.Generators = lowest+1, aggregate.Generators+int(n)
			}
			if chip == lowest {
				chip, aggregate.Chips = lowest+1, aggregate.Chips+int(n)
			}
			relaxed[word] -= n << shift
			g.add(&relaxed, generator, chip, int(n))
			present &^= g.mask << shift
		}
	}
	relaxed[0] += g.encodeAggregate(aggregate)
	return relaxed
}

// generateMovesAt returns the moves from g.current at level. They are valid until the next call.
func (g *graph[K]) generateMovesAt(level relaxationLevel) []state.Move {
	if level.isAggregated() {
		g.moves = g.current.AppendAggregatedMoves(level.lowest(), g.decodeAggregate(g.currentKey[0]), g.moves[:0])
	} else {
		g.moves = g.current.AppendMergedMoves(level.lowest(), g.moves[:0])
	}
	return g.moves
}

// countItemsBelow returns the number of items of g.current below floor, including the aggregate.
func (g *graph[K]) countItemsBelow(level relaxationLevel, floor int) int {
	if floor == level.lowest() {
		aggregate := g.decodeAggregate(g.currentKey[0])
		return aggregate.Generators + aggregate.Chips
	}
	return g.current.ItemCountUpTo(floor - 1)
}

// applyMoveAt is applyMove at level, where m may lead to or from the aggregate.
func (g *graph[K]) applyMoveAt(level relaxationLevel, k K, m state.Move) K {
	from := int(k[0] & elevatorMask)
	switch {
	case from < level.lowest():
		k[0] += 1 - g.encodeAggregate(m.ItemCounts())
	case m.To(from) < level.lowest():
		k[0] += g.encodeAggregate(m.ItemCounts()) - 1
	default:
		return g.applyMove(k, m)
	}
	return k
}
