package state

// Crossings returns the minimum number of steps across one floor boundary that has the given
// number of items below it, ignoring the frying rule. A trip up carries at most Capacity items
// and a trip down at least one, so a round trip lifts at most Capacity - 1.
func (b Building) Crossings(items int, elevatorAbove bool) int {
	if items == 0 {
		return 0
	}
	steps := 0
	if elevatorAbove {
		steps, items = 1, items+1
	}
	return steps + max(1, 2*b.countRoundTrips(items-1)-1)
}

// countRoundTrips returns ceil(items / (Capacity - 1)): the round trips that move items across a boundary.
func (b Building) countRoundTrips(items int) int {
	if b.Capacity == 2 { // avoids a division in the inner loop of every search
		return items
	}
	return int(uint32(items+b.Capacity-2) / uint32(b.Capacity-1))
}

// CrossingBound returns the sum of Crossings over all boundaries. It is an admissible and
// consistent heuristic under any frying rule: no plan is shorter, and no move lowers it by more than 1.
func (s *State) CrossingBound() (steps int) {
	items := 0
	for floor := range s.Floors - 1 {
		items += s.ItemCount(floor)
		steps += s.Crossings(items, s.Elevator > floor)
	}
	return steps
}

// ReducedCost returns the cost of m with CrossingBound as the potential: 1 plus the change in
// the bound, which is 0 or 2. It depends only on the direction and size of m, since a move crosses
// one boundary. A plan's length is the start's CrossingBound plus the reduced costs of its moves.
func (s *State) ReducedCost(m Move) int {
	if m.IsUp() {
		return s.ReducedCostOver(s.ItemCountUpTo(s.Elevator), m)
	}
	return s.ReducedCostOver(s.ItemCountUpTo(s.Elevator-1), m)
}

// ReducedCostOver returns the ReducedCost of m across a boundary with the given number of items below it.
func (b Building) ReducedCostOver(items int, m Move) int {
	if m.IsUp() {
		return 1 + b.Crossings(items-m.Size(), true) - b.Crossings(items, false)
	}
	return 1 + b.Crossings(items+m.Size(), false) - b.Crossings(items, true)
}

// FilterByReducedCost filters moves in place, keeping those whose ReducedCost is at most slack.
func (s *State) FilterByReducedCost(slack int, moves []Move) []Move {
	// A move's lowest five bits are its direction and size. Each bit set has one bit for each
	// of their 32 values, so ReducedCost is computed once per value.
	var computed, allowed uint32
	keptCount := 0
	for _, m := range moves {
		class := m & 31
		if computed>>class&1 == 0 {
			computed |= 1 << class
			if s.ReducedCost(m) <= slack {
				allowed |= 1 << class
			}
		}
		moves[keptCount] = m // a move that is not allowed is overwritten by the next, with no branch
		keptCount += int(allowed >> class & 1)
	}
	return moves[:keptCount]
}

// LowerBound returns CrossingBound plus DetourBound, an admissible heuristic.
func (s *State) LowerBound() int { return s.CrossingBound() + s.DetourBound() }
