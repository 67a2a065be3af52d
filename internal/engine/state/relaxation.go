package state

import "slices"

// This file and AppendMergedMoves define a hierarchy of relaxations, which give lower bounds.
//
// In a merged relaxation, the floor named lowest represents itself and all floors below it. It
// holds their items, and the elevator if that is on one of them. Nothing fries there. One rule
// remains: a chip travels with a generator only if its own is in the load too. Any other chip
// would fry on one of the two real floors, since its generator cannot be on both.
//
// An aggregated relaxation lies between two merged ones. It is merged in the same way, but also
// stores the aggregate: how many of the lowest floor's generators and chips are on the real floors
// below it, though not which. That determines whether the real floor has a generator, and so
// whether a chip can be left there.
//
//	the original problem
//	floors 0 and 1 merged, with an aggregate
//	floors 0 and 1 merged
//	floors 0 to 2 merged, with an aggregate
//	...
//
// A plan at any level maps to a plan at the next with no greater reduced cost. Omit the moves
// between floors that the next level does not distinguish; none has a negative ReducedCost. Each
// other move stays legal, since every rule of the next level follows from those of this one. Its
// ReducedCost is unchanged, since that depends only on the number of items below its boundary.

// ItemCounts is a number of generators and a number of chips, without their pairing.
type ItemCounts struct{ Generators, Chips int }

// canBeSafe reports whether some pairing makes a floor with these counts safe.
func (c ItemCounts) canBeSafe() bool {
	return c.Chips >= 0 && (c.Generators == 0 || c.Generators >= c.Chips)
}

// Plus returns c + factor * other.
func (c ItemCounts) Plus(factor int, other ItemCounts) ItemCounts {
	return ItemCounts{c.Generators + factor*other.Generators, c.Chips + factor*other.Chips}
}

// ItemCounts returns the numbers of generators and chips in m's load.
func (m Move) ItemCounts() (load ItemCounts) {
	for i := range m.Size() {
		if m.Cargo(i).IsChip() {
			load.Chips++
		}
	}
	load.Generators = m.Size() - load.Chips
	return load
}

// AppendAggregatedMoves is AppendMergedMoves in an aggregated relaxation. Elevator floor lowest - 1
// represents the aggregate. A move to or from it changes only the aggregate, by the move's ItemCounts.
func (s *State) AppendAggregatedMoves(lowest int, aggregate ItemCounts, out []Move) []Move {
	if s.Elevator > lowest+1 {
		return s.AppendMergedMoves(lowest, out)
	}
	generators := s.GeneratorCount(lowest)
	floor := ItemCounts{generators, s.ItemCount(lowest) - generators}.Plus(-1, aggregate) // the items on the real floor
	if s.Elevator < lowest {
		return s.appendAggregateTransfers(out, Up, aggregate, floor)
	}
	first := len(out)
	out = s.AppendMergedMoves(lowest, out)
	kept := slices.DeleteFunc(out[first:], func(m Move) bool { return s.isAggregatedMoveUnsafe(lowest, floor, m) })
	out = out[:first+len(kept)]
	if s.Elevator == lowest {
		out = s.appendAggregateTransfers(out, Down, floor, floor)
	}
	return out
}

// isAggregatedMoveUnsafe reports whether m must fry a chip, given the item counts of the real floor lowest.
func (s *State) isAggregatedMoveUnsafe(lowest int, floor ItemCounts, m Move) bool {
	factor := 1
	if s.Elevator == lowest {
		factor = -1
	} else if m.IsUp() {
		return false
	}
	load := m.ItemCounts()
	if !floor.Plus(factor, load).canBeSafe() {
		return true
	}
	// A load of only chips is on that floor before or after the move, with all of its generators.
	if load.Generators == 0 && floor.Generators > 0 {
		for i := range m.Size() {
			if m.Cargo(i).Partner() != lowest {
				return true
			}
		}
	}
	return false
}

// appendAggregateTransfers appends the moves between the aggregate and floor lowest, with items
// from source. Their partner floor is a placeholder.
func (s *State) appendAggregateTransfers(out []Move, emptyMove Move, source, floor ItemCounts) []Move {
	factor := -1
	if emptyMove.IsUp() {
		factor = 1
	}
	withGenerators := emptyMove
	for generators := range min(source.Generators, s.Capacity) + 1 {
		m := withGenerators
		for chips := range min(source.Chips, s.Capacity-generators) + 1 {
			if m != emptyMove && floor.Plus(factor, ItemCounts{generators, chips}).canBeSafe() {
				out = append(out, m)
			}
			m = m.With(Chip(s.Floors - 1))
		}
		withGenerators = withGenerators.With(Generator(s.Floors - 1))
	}
	return out
}
