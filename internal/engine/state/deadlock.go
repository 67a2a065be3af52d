package state

// IsDeadlocked reports whether chips permanently block a generator, so that there is no solution.
// It detects most unsolvable states without a search.
func (s *State) IsDeadlocked() bool { return s.hasSeparatedGenerators() || s.hasUnreachableChips() }

// hasUnreachableChips reports whether the lowest floor with chips is above the elevator, and has no
// generator and more than Capacity chips. The elevator can then carry only generators, and no load
// has the generators of all those chips, so it never reaches that floor.
func (s *State) hasUnreachableChips() bool {
	for floor := range s.Floors {
		if s.generatorFloors[floor] != 0 {
			return floor > s.Elevator && !s.hasGenerator(floor) && s.ItemCount(floor) > s.Capacity
		}
	}
	return false
}

// hasSeparatedGenerators reports whether chips permanently separate two groups of generators.
//
// Take two floors with generators, and the gap of floors without any between them. Call the
// generators below the gap low and those above it high, and their chips likewise. Until a low
// generator meets a high one, no low chip can share a floor with a high generator, and so none
// can pass one; nor can a high chip pass a low generator. That partitions the items into two
// fixed sets. The lower set is the items below the gap and the low chips in it; the upper set
// is the rest. A floor that has items of both sets is always in the gap.
//
// The invariant is: for each set that has an item on the elevator's floor, the gap holds a chip of
// the other set. Every move preserves it. If the destination has both sets, both are in the gap. If
// it has only one, the elevator has carried only that set, so the other set's chip is still in the
// gap, and no generator has passed it. So the two groups of generators never meet.
func (s *State) hasSeparatedGenerators() bool {
	var gapPartners floorSet // the generator floors of the chips in the gap
	floorBelow := -1         // the floor below the gap
	for floor := range s.Floors {
		if !s.hasGenerator(floor) {
			gapPartners |= s.generatorFloors[floor]
			continue
		}
		lowChip, highChip := gapPartners&(singletonSet(floor)-1) != 0, gapPartners >= singletonSet(floor)
		invariantHolds := lowChip && highChip ||
			highChip && s.Elevator <= floorBelow ||
			lowChip && s.Elevator >= floor
		if invariantHolds && floorBelow >= 0 {
			return true
		}
		gapPartners, floorBelow = 0, floor
	}
	return false
}
