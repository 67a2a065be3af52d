package rtg

import (
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
	"github.com/rtg/rtg/internal/input/syntax"
)

// MaxInput is the maximum number of bytes that [Parse] accepts.
const MaxInput = syntax.MaxInput

// A Building has 2 to 10 floors and an elevator for 2 to 8 items. A zero field
// keeps the current value, or the classic one: four floors, and two items.
type Building struct{ Floors, Capacity int }

func (b Building) withDefaults(defaults Building) Building {
	if b.Floors == 0 {
		b.Floors = defaults.Floors
	}
	if b.Capacity == 0 {
		b.Capacity = defaults.Capacity
	}
	return b
}

// A Puzzle is a position: a building, its elevator's floor, and where each
// element's generator and microchip are. The zero Puzzle is an empty classic building.
type Puzzle struct {
	// The struct is small enough to be passed in registers. Its floors count from 0.
	roster         *element.Roster // read through listedRoster and fullRoster
	config         puzzleConfig
	described      uint16 // bit f is set if the text describes floor f; 0 if there was no text
	interpretation *syntax.Interpretation
}

type puzzleConfig struct {
	floors, capacity, elevator uint8
	// Part two's pairs are only counted until their names are needed, which avoids
	// copying the roster.
	partTwoPairCount uint8
}

func newPuzzle(r *element.Roster, b Building, elevator int) Puzzle {
	s := puzzleConfig{floors: uint8(b.Floors), capacity: uint8(b.Capacity), elevator: uint8(elevator)}
	return Puzzle{roster: r, config: s}
}

// A Pair is an element and the floors of its two items.
type Pair struct {
	Element   string `json:"element"`
	Symbol    string `json:"symbol"` // as in [Puzzle.Diagram], before the G or M
	Generator int    `json:"generator"`
	Chip      int    `json:"chip"`
}

// Parse reads a puzzle from UTF-8 text: its sentences, as they come or as people
// edit them, or a diagram. The building has four floors unless the text names a
// higher one. The error is an [InputError].
func Parse(text []byte) (Puzzle, error) { return ParseIn(text, Building{}) }

// ParseIn is [Parse] followed by [Puzzle.In], except that a note in the text may mention the floors
// and the capacity of b. Parse rejects such a note, since it could change the puzzle.
func ParseIn(text []byte, b Building) (Puzzle, error) {
	parsed, err := syntax.ReadPuzzle(text, state.Building(b))
	if err != nil {
		return Puzzle{}, convertSyntaxError(err)
	}
	p := newPuzzle(parsed.Roster, Building{Floors: max(parsed.Height(), state.Classic.Floors)}, parsed.Elevator)
	p.described, p.interpretation = parsed.Described, parsed.Interpretation
	if b == (Building{}) {
		return p, nil
	}
	return p.In(b)
}

// New makes a puzzle from its pairs, whose Symbol it ignores, and the elevator's floor. Floors count
// from 1, and the building has four unless a higher one is used. An element's name is one word of
// letters and digits, and no two may differ only in case. The error is an [InputError].
func New(pairs []Pair, elevator int) (Puzzle, error) {
	isFloor := func(floor int) bool { return 1 <= floor && floor <= state.MaxFloors }
	if !isFloor(elevator) {
		return Puzzle{}, newInputErrorf("elevator floor is %d; expected 1 to %d", elevator, state.MaxFloors)
	}
	r := element.New(len(pairs))
	height := max(state.Classic.Floors, elevator)
	var index element.Index
	for _, pair := range pairs {
		if !syntax.IsName(pair.Element) {
			return Puzzle{}, newInputErrorf(`%.32q cannot be an element's name; use one word of letters and digits, `+
				`of at most %d bytes, other than "generator", "microchip", "chip" and "compatible"`,
				pair.Element, syntax.MaxName)
		}
		if !isFloor(pair.Generator) || !isFloor(pair.Chip) {
			return Puzzle{}, newInputErrorf("%s is on floors %d and %d, but floors are 1 to %d",
				pair.Element, pair.Generator, pair.Chip, state.MaxFloors)
		}
		i, added := index.FindOrAdd(r, []byte(pair.Element))
		if !added {
			return Puzzle{}, newInputErrorf("two pairs are named %s", pair.Element)
		}
		r.Pairs[i].Floors = [2]uint8{uint8(pair.Generator - 1), uint8(pair.Chip - 1)}
		height = max(height, pair.Generator, pair.Chip)
	}
	return newPuzzle(r, Building{Floors: height}, elevator-1), nil
}

// Building returns the puzzle's building.
func (p Puzzle) Building() Building {
	return Building{int(p.config.floors), int(p.config.capacity)}.withDefaults(Building(state.Classic))
}

// In returns the same position in another building. The error is an [InputError].
func (p Puzzle) In(b Building) (Puzzle, error) {
	b = b.withDefaults(p.Building())
	switch {
	case b.Floors < 2 || b.Floors > state.MaxFloors:
		return Puzzle{}, newInputErrorf("floor count is %d; expected 2 to %d", b.Floors, state.MaxFloors)
	case b.Capacity < 2 || b.Capacity > state.MaxCapacity:
		return Puzzle{}, newInputErrorf("elevator capacity is %d; expected 2 to %d", b.Capacity, state.MaxCapacity)
	case p.Elevator() > b.Floors:
		return Puzzle{}, newInputErrorf("the elevator is on floor %d, but the building has %d floors",
			p.Elevator(), b.Floors)
	}
	if r := p.listedRoster(); b.Floors < p.Building().Floors {
		for item := range element.Item(2 * len(r.Pairs)) {
			if floor := r.Floor(item); floor >= b.Floors {
				return Puzzle{}, newInputErrorf("the %s is on floor %d, but the building has %d floors",
					toPublicItem(r, item), floor+1, b.Floors)
			}
		}
	}
	p.config.floors, p.config.capacity = uint8(b.Floors), uint8(b.Capacity)
	return p, nil
}

// Len returns the number of pairs.
func (p Puzzle) Len() int { return len(p.listedRoster().Pairs) + int(p.config.partTwoPairCount) }

// Elevator returns the elevator's floor.
func (p Puzzle) Elevator() int { return int(p.config.elevator) + 1 }

// Pairs returns the pairs in the order in which they were first listed.
func (p Puzzle) Pairs() []Pair {
	r := p.fullRoster()
	pairs := toPublicPairs(r)
	for i, symbol := range computeSymbols(r) {
		pairs[i].Symbol = symbol
	}
	return pairs
}

// toPublicPairs leaves each Symbol empty, since computing the symbols sorts all the names.
func toPublicPairs(r *element.Roster) []Pair {
	pairs := make([]Pair, len(r.Pairs))
	for i, pair := range r.Pairs {
		generator, chip := int(pair.Floors[element.Generator])+1, int(pair.Floors[element.Chip])+1
		pairs[i] = Pair{Element: r.Name(i), Generator: generator, Chip: chip}
	}
	return pairs
}

// Equal reports whether p and other are the same position: the same building, elevator floor and
// elements, with each item on the same floor. The order of the pairs and the case of their names
// do not matter. To ignore the names too, compare [Puzzle.Layout].
func (p Puzzle) Equal(other Puzzle) bool {
	if p.Building() != other.Building() || p.Elevator() != other.Elevator() || p.Len() != other.Len() {
		return false
	}
	roster, otherRoster := p.fullRoster(), other.fullRoster()
	index := element.NewIndex(otherRoster)
	for i, pair := range roster.Pairs {
		match := index.Find(otherRoster, []byte(roster.Name(i)))
		if match < 0 || otherRoster.Pairs[match].Floors != pair.Floors {
			return false
		}
	}
	return true
}

// Undescribed returns the floors that the text omits, which count as empty.
func (p Puzzle) Undescribed() (floors []int) {
	for floor := range p.Building().Floors {
		if p.described != 0 && p.described>>floor&1 == 0 {
			floors = append(floors, floor+1)
		}
	}
	return floors
}

// CountedFromZero reports whether the text has a floor 0, which was read as floor 1.
func (p Puzzle) CountedFromZero() bool { return p.interpretation != nil && p.interpretation.FromZero }

// ReadFromComments reports whether the puzzle was taken from the text's comments, because the rest lists no item.
func (p Puzzle) ReadFromComments() bool {
	return p.interpretation != nil && p.interpretation.FromComments
}

// CommentedOut returns the lines of the text that would have counted, but for a comment mark.
func (p Puzzle) CommentedOut() (lines []int) {
	if p.interpretation == nil {
		return nil
	}
	return slices.Clone(p.interpretation.CommentedOut)
}

// HasPartTwo reports whether the elerium and dilithium pairs stand whole on floor 1. Elements called
// E and D count as those, unless others are called A, B and C.
func (p Puzzle) HasPartTwo() bool {
	return p.config.partTwoPairCount > 0 || p.listedRoster().HasPartTwoPairs()
}

// PartOne returns the puzzle without the two pairs that [Puzzle.HasPartTwo] finds, if it has them.
func (p Puzzle) PartOne() Puzzle {
	if p.config.partTwoPairCount > 0 {
		p.config.partTwoPairCount = 0
	} else if p.HasPartTwo() {
		p.roster = p.roster.WithoutPartTwoPairs()
	}
	return p
}

// PartTwo returns the puzzle with an elerium and a dilithium pair on floor 1,
// unless it [Puzzle.HasPartTwo] already. A name in use elsewhere gets a number.
func (p Puzzle) PartTwo() Puzzle {
	if !p.HasPartTwo() {
		p.config.partTwoPairCount = uint8(len(element.PartTwoNames))
	}
	return p
}

var emptyRoster element.Roster

// listedRoster returns the pairs without part two's. The caller must not change them.
func (p Puzzle) listedRoster() *element.Roster {
	if p.roster == nil {
		return &emptyRoster
	}
	return p.roster
}

// fullRoster returns all the pairs. The caller must not change them.
func (p Puzzle) fullRoster() *element.Roster {
	if p.config.partTwoPairCount == 0 {
		return p.listedRoster()
	}
	return p.listedRoster().WithPartTwoPairs()
}

// fillState stores the pair counts in s, which must be empty. A State is too large to return cheaply.
func (p Puzzle) fillState(s *state.State) {
	s.Building, s.Elevator = state.Building(p.Building()), p.Elevator()-1
	var counts state.KindCounts
	p.countKinds(&counts)
	for generator := range s.Floors {
		for chip := range s.Floors {
			s.Add(generator, chip, int(counts[generator][chip]))
		}
	}
}

// countKinds adds each pair to counts.
func (p Puzzle) countKinds(counts *state.KindCounts) {
	for _, pair := range p.listedRoster().Pairs {
		counts[pair.Floors[element.Generator]][pair.Floors[element.Chip]]++
	}
	counts[0][0] += int32(p.config.partTwoPairCount)
}
