// Package state implements the puzzle's rules and heuristics on symmetry-reduced states.
//
// Pairs are interchangeable, so a state is the elevator's floor and a count for each kind
// of pair: its generator's floor and its chip's floor. The cost of an operation on a state
// does not depend on the number of pairs. Floors are 0-based.
package state

import "math/bits"

// The largest building that a State and a Move can hold.
const (
	MaxFloors   = 10
	MaxCapacity = 8
)

// A Building is a number of floors and the elevator's capacity in items.
type Building struct{ Floors, Capacity int }

// Classic is the building of the puzzle.
var Classic = Building{Floors: 4, Capacity: 2}

// floorSet has bit f set for floor f.
type floorSet uint16

// singletonSet returns the set that contains only floor. Here and below, "& 15" only
// eliminates the compiler's range check on the shift count.
func singletonSet(floor int) floorSet { return 1 << (floor & 15) }

func (s floorSet) lowest() int { return bits.TrailingZeros16(uint16(s)) }

func (s floorSet) withoutLowest() floorSet { return s & (s - 1) }

// KindCounts holds the number of pairs by the generator's floor, and then by the chip's floor.
type KindCounts [MaxFloors][MaxFloors]int32

// A State is a position without element names. With only Building set, it has no pairs.
type State struct {
	Building
	Elevator int

	count           KindCounts
	items           [MaxFloors]int32
	chipFloors      [MaxFloors]floorSet // by generator floor: the floors of the matching chips
	generatorFloors [MaxFloors]floorSet // by chip floor: the floors of the matching generators
}

// Count returns the number of pairs with their generator and chip on these floors.
func (s *State) Count(generator, chip int) int { return int(s.count[generator][chip]) }

// Counts returns Count for every kind. The caller must not change the result.
func (s *State) Counts() *KindCounts { return &s.count }

// Add adds n pairs of a kind, or removes them if n is negative.
func (s *State) Add(generator, chip, n int) {
	s.items[generator] += int32(n)
	s.items[chip] += int32(n)
	count := &s.count[generator][chip]
	oldCount, newCount := *count, *count+int32(n)
	*count = newCount
	// The two sets change when the count changes from or to zero. A negated count has its sign
	// bit set unless it is zero, so flip is 1 in exactly those cases. A branch would be slower.
	flip := floorSet(uint32(-oldCount^-newCount) >> 31)
	s.chipFloors[generator] ^= flip << (chip & 15)
	s.generatorFloors[chip] ^= flip << (generator & 15)
}

// ItemCount returns the number of items on floor.
func (s *State) ItemCount(floor int) int { return int(s.items[floor]) }

// GeneratorCount returns the number of generators on floor.
func (s *State) GeneratorCount(floor int) (n int) {
	for chip := range s.Floors {
		n += s.Count(floor, chip)
	}
	return n
}

// ChipCount returns the number of chips on floor.
func (s *State) ChipCount(floor int) int { return s.ItemCount(floor) - s.GeneratorCount(floor) }

// ItemCountUpTo returns the number of items on floors 0 to floor.
func (s *State) ItemCountUpTo(floor int) (n int) {
	for _, items := range s.items[:floor+1] {
		n += int(items)
	}
	return n
}

// PairCount returns the number of pairs.
func (s *State) PairCount() int { return s.ItemCountUpTo(s.Floors-1) / 2 }

// IsSolved reports whether everything is on the top floor.
func (s *State) IsSolved() bool { return s.ItemCountUpTo(s.Floors-2) == 0 }

func (s *State) hasGenerator(floor int) bool { return s.chipFloors[floor] != 0 }

// IsFloorUnsafe reports whether a floor holds a generator and a chip without its own.
func (s *State) IsFloorUnsafe(floor int) bool {
	return s.hasGenerator(floor) && s.generatorFloors[floor]&^singletonSet(floor) != 0
}

// IsSafe reports whether no floor fries a chip.
func (s *State) IsSafe() bool {
	for floor := range s.Floors {
		if s.IsFloorUnsafe(floor) {
			return false
		}
	}
	return true
}
