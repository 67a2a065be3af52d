package state

// AppendMoves appends each legal move once. The state must be safe.
func (s *State) AppendMoves(out []Move) []Move { return s.AppendMergedMoves(0, out) }

// AppendMergedMoves is AppendMoves in the relaxation that merges floors 0 to lowest; see
// relaxation.go. If lowest is 0, no floor is merged.
func (s *State) AppendMergedMoves(lowest int, out []Move) []Move {
	if s.Elevator < s.Floors-1 {
		out = s.appendSafeMoves(out, Up, lowest)
	}
	if s.Elevator > lowest {
		out = s.appendSafeMoves(out, Down, lowest)
	}
	return out
}

// appendSafeMoves appends the moves in the direction of emptyMove after which both floors are safe.
// Constructing them is several times faster than filtering AppendUncheckedMoves; a test compares the two.
func (s *State) appendSafeMoves(out []Move, emptyMove Move, lowest int) []Move {
	from := s.Elevator
	to := emptyMove.To(from)
	fromMerged, toMerged := lowest > 0 && from == lowest, lowest > 0 && to == lowest

	// Removing only chips keeps the source floor safe. If the destination has a generator,
	// each chip needs its own generator there.
	partners := s.generatorFloors[from]
	if s.hasGenerator(to) && !toMerged {
		partners &= singletonSet(to)
	}
	if partners != 0 {
		out = s.appendCombinations(out, emptyMove, chipBit, partners)
	}
	if !s.hasGenerator(from) {
		return out
	}

	// If the load has a generator, it must include the generator of every unpaired chip on the destination.
	required, unpaired := emptyMove, s.chipFloors[from]&^singletonSet(from)
	if !toMerged {
		unpairedChips := s.Count(from, to)
		if s.generatorFloors[to]&^(singletonSet(from)|singletonSet(to)) != 0 || unpairedChips > s.Capacity {
			return out
		}
		for range unpairedChips {
			required = required.With(Generator(to))
		}
		unpaired &^= singletonSet(to)
	}

	// Complete pairs and unpaired generators may be added freely. On a merged floor any
	// generator may leave its chip, so it is treated as unpaired.
	pairCount := s.Count(from, from)
	for m, pairsLeft := required, pairCount; pairsLeft >= 0 && m.Size() <= s.Capacity; pairsLeft-- {
		splitCount := 0
		if fromMerged {
			splitCount = min(pairsLeft, s.Capacity-m.Size())
		}
		for load := m; splitCount >= 0; splitCount-- {
			if load != emptyMove {
				out = append(out, load)
			}
			if unpaired != 0 {
				out = s.appendCombinations(out, load, 0, unpaired)
			}
			load = load.With(Generator(from))
		}
		m = m.With(Generator(from)).With(Chip(to))
	}

	// On other floors, a generator may leave its chip only if all generators leave.
	if !fromMerged && pairCount > 0 && s.ItemCount(from)-pairCount <= s.Capacity {
		m := required
		for floors := unpaired | singletonSet(from); floors != 0; floors = floors.withoutLowest() {
			for range s.Count(from, floors.lowest()) {
				m = m.With(Generator(floors.lowest()))
			}
		}
		for chipsLeft := pairCount; chipsLeft > 0 && m.Size() <= s.Capacity; chipsLeft-- {
			out = append(out, m)
			m = m.With(Chip(to))
		}
	}
	return out
}

// AppendUncheckedMoves appends each move within the capacity once, ignoring the frying rule.
func (s *State) AppendUncheckedMoves(out []Move) []Move {
	from := s.Elevator
	for _, emptyMove := range [...]Move{Up, Down} {
		to := emptyMove.To(from)
		if to < 0 || to == s.Floors {
			continue
		}
		out = s.appendCombinations(out, emptyMove, chipBit, s.generatorFloors[from])
		first := len(out)
		out = s.appendCombinations(out, emptyMove, 0, s.chipFloors[from])
		for _, generators := range out[first:] {
			if generators.Size() < s.Capacity {
				// The chips are chosen after the generators have moved.
				s.Apply(generators)
				s.Elevator = from
				out = s.appendCombinations(out, generators, chipBit, s.generatorFloors[from])
				s.Elevator = to
				s.Undo(generators)
			}
		}
	}
	return out
}

// appendCombinations appends every extension of m, within the capacity, by one or more items whose
// partner floor is in partners. The items are generators if itemType is 0, and chips if it is chipBit.
func (s *State) appendCombinations(out []Move, m Move, itemType Cargo, partners floorSet) []Move {
	freeCapacity := s.Capacity - m.Size()
	for partners != 0 {
		c := Generator(partners.lowest()) | itemType
		partners = partners.withoutLowest()
		extended := m
		for range min(freeCapacity, s.Count(c.Kind(s.Elevator))) {
			extended = extended.With(c)
			out = append(out, extended)
			if partners != 0 && extended.Size() < s.Capacity {
				out = s.appendCombinations(out, extended, itemType, partners)
			}
		}
	}
	return out
}
