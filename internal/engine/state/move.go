package state

// A Cargo is an item in the elevator: a generator or a chip, identified only by the
// floor of its partner. The zero Cargo is no item.
//
// Its lowest four bits are the partner's floor plus one, and the fifth is set for a chip.
type Cargo uint8

// CargoCount is one more than the largest Cargo.
const CargoCount = 1 << cargoBits

const cargoBits, chipBit = 5, 16

// Generator returns a generator whose chip is on chipFloor.
func Generator(chipFloor int) Cargo { return Cargo(chipFloor + 1) }

// Chip returns a chip whose generator is on generatorFloor.
func Chip(generatorFloor int) Cargo { return Cargo(generatorFloor+1) | chipBit }

// IsChip reports whether c is a chip.
func (c Cargo) IsChip() bool { return c&chipBit != 0 }

// Partner returns the floor of the other item of c's pair.
func (c Cargo) Partner() int { return int(c&^chipBit) - 1 }

// Kind returns the kind of c's pair while c is on the given floor.
func (c Cargo) Kind(floor int) (generator, chip int) {
	if c.IsChip() {
		return c.Partner(), floor
	}
	return floor, c.Partner()
}

// A Move is a direction and a list of Cargo. The items are applied in
// sequence, so a complete pair is Generator(from) and then Chip(to).
//
//	... | item 1, 5 bits | item 0, 5 bits | 3 bits unused | up, 1 bit | size, 4 bits |
//
// Eight items fill 48 bits. In shifts, "& 63" only eliminates a range check.
type Move uint64

// The two moves with an empty load.
const (
	Down Move = 0
	Up   Move = 1 << 4
)

const sizeMask, firstCargoBit = 15, 8

// With returns m with c appended to its load.
func (m Move) With(c Cargo) Move { return m + 1 + Move(c)<<((firstCargoBit+cargoBits*(m&sizeMask))&63) }

// Size returns the number of items in m's load.
func (m Move) Size() int { return int(m & sizeMask) }

// Cargo returns item i, or the zero Cargo past the last.
func (m Move) Cargo(i int) Cargo { return Cargo(m>>((firstCargoBit+cargoBits*i)&63)) % CargoCount }

// Has reports whether m's load contains c.
func (m Move) Has(c Cargo) bool {
	for i := range m.Size() {
		if m.Cargo(i) == c {
			return true
		}
	}
	return false
}

// IsUp reports whether m goes up.
func (m Move) IsUp() bool { return m&Up != 0 }

// To returns the destination floor of m: from - 1, or from + 1 if m goes up.
func (m Move) To(from int) int { return from - 1 + 2*int(m&Up/Up) }

// Reversed returns the inverse of m. It lists the items in reverse order, so that each
// partner floor is valid when its item is applied.
func (m Move) Reversed() Move {
	inverse := m&Up ^ Up // the opposite direction, with an empty load
	for i := m.Size() - 1; i >= 0; i-- {
		inverse = inverse.With(m.Cargo(i))
	}
	return inverse
}

// Apply performs m without checking safety. Its items must be on the elevator's floor.
func (s *State) Apply(m Move) {
	to := m.To(s.Elevator)
	for i := range m.Size() {
		c := m.Cargo(i)
		generator, chip := c.Kind(s.Elevator)
		s.Add(generator, chip, -1)
		generator, chip = c.Kind(to)
		s.Add(generator, chip, 1)
	}
	s.Elevator = to
}

// Undo reverts m, which must be the last move applied.
func (s *State) Undo(m Move) { s.Apply(m.Reversed()) }
