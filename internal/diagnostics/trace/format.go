package trace

import (
	"slices"
	"strings"
)

// A Form is how a log gives its items.
type Form string

// The forms.
const (
	GeneratorFirst  Form = "generator-first"  // numbers: each generator's floor, and then its chip's
	ChipFirst       Form = "chip-first"       // numbers: each chip's floor, and then its generator's
	GeneratorsFirst Form = "generators-first" // numbers: the floors of all generators, and then of all chips
	ChipsFirst      Form = "chips-first"      // numbers: the floors of all chips, and then of all generators
	Named           Form = "named"
)

// A Format is how the lines of one kind, in one search, are read.
type Format struct {
	Form       Form
	ItemNames  [][2]string // if Form is Named, the text of each generator and its chip
	Elements   []string    // if Form is Named, the name that each pair's items share, or ""
	FirstSteps int         // the steps of the start in a state line: 0 or 1
	FirstFloor int         // the solver's number for the elevator's first floor: 0 or 1
	// AlternativeAnswers has the optimal answer under each other pairing of the items that fits the log as well.
	AlternativeAnswers []int
	// MaySwapKinds is set if the start is also valid with generators and chips exchanged, and neither
	// the items' names nor the puzzle rule that out.
	MaySwapKinds bool

	layout   layout
	elevator elevatorField
	start    State

	// A slot is an item of the start, by its index in the text.
	slotNames   []string
	slotsByName map[string]int // the first slot with each name
	itemSlots   []int          // the slot of each element.Item
	itemOffset  int            // added to an item's floor to give the elevator's number for that floor
}

// IsAmbiguous reports whether the log does not show how its items pair up. Either it is safe
// under several pairings, or unsafe under all.
func (f *Format) IsAmbiguous() bool { return len(f.AlternativeAnswers) > 0 }

// SwapKinds returns the description of the same log with generators and chips exchanged. It cannot decode lines.
func (f *Format) SwapKinds() *Format {
	swapped := &Format{
		Form: f.Form.swapKinds(), Elements: f.Elements,
		FirstSteps: f.FirstSteps, FirstFloor: f.FirstFloor, AlternativeAnswers: f.AlternativeAnswers,
	}
	for _, names := range f.ItemNames {
		swapped.ItemNames = append(swapped.ItemNames, [2]string{names[1], names[0]})
	}
	return swapped
}

func (f Form) swapKinds() Form {
	switch f {
	case GeneratorFirst:
		return ChipFirst
	case ChipFirst:
		return GeneratorFirst
	case GeneratorsFirst:
		return ChipsFirst
	case ChipsFirst:
		return GeneratorsFirst
	default:
		return f
	}
}

// An elevatorField says which number of a state is the elevator's floor.
type elevatorField struct {
	region fieldRegion
	index  int // counting away from the items, or else a slot
}

type fieldRegion int

const (
	beforeItems fieldRegion = iota
	afterItems
	amongItems
)

// A rawState is a state in the solver's numbering, before its items are paired.
type rawState struct {
	elevator int
	floors   []int // by slot
}

// maxSlots is the most items that a state can have, with the elevator among them.
const maxSlots = 2*MaxPairs + 1

// decode reads the text of a state into s.
func (f *Format) decode(x *extractor, text []byte, s *State) Defect {
	var buffer [maxSlots]int
	raw, defect := f.decodeRaw(x, text, buffer[:0])
	if defect.Kind != NoDefect {
		return defect
	}
	return f.convert(raw, s)
}

// decodeRaw reads the text of a state. The result may alias buffer or x.
func (f *Format) decodeRaw(x *extractor, text []byte, buffer []int) (rawState, Defect) {
	if !x.extract(&f.layout, text) {
		return rawState{}, Defect{Kind: Garbled}
	}
	raw := rawState{floors: x.floors}
	switch {
	case f.layout.hasNames():
		raw.floors = buffer[:len(f.slotNames)]
		if !f.assignSlots(x, raw.floors) {
			return rawState{}, f.describeNamedItems(x)
		}
	case len(x.floors) != len(f.slotNames):
		return rawState{}, Defect{Kind: ItemsDiffer, Count: len(x.floors), Expected: len(f.slotNames)}
	}

	switch index := f.elevator.index; {
	case f.elevator.region == amongItems:
		raw.elevator = raw.floors[index]
	case f.elevator.region == beforeItems && index < len(x.before):
		raw.elevator = x.before[len(x.before)-1-index]
	case f.elevator.region == afterItems && index < len(x.after):
		raw.elevator = x.after[index]
	default:
		return rawState{}, Defect{Kind: Garbled}
	}
	return raw, Defect{}
}

// assignSlots stores each item's floor in its slot, and reports whether the items are those of the start.
func (f *Format) assignSlots(x *extractor, floors []int) bool {
	if len(x.floors) != len(floors) {
		return false
	}
	var isAssigned [maxSlots]bool
	for i, floor := range x.floors {
		name := x.getName(i)
		slot, isKnown := f.slotsByName[string(name)]
		if !isKnown {
			return false
		}
		for slot < len(floors) && (isAssigned[slot] || f.slotNames[slot] != string(name)) { // colliding names
			slot++
		}
		if slot == len(floors) {
			return false
		}
		floors[slot], isAssigned[slot] = floor, true
	}
	return true
}

// describeNamedItems finds an item that x has more or less often than the start does.
func (f *Format) describeNamedItems(x *extractor) Defect {
	names := x.listNames()
	for _, name := range slices.Concat(f.slotNames, names) {
		if count, expected := countName(names, name), countName(f.slotNames, name); count != expected {
			return Defect{Kind: ItemsDiffer, Item: formatName(name), Count: count, Expected: expected}
		}
	}
	return Defect{Kind: Garbled}
}

func (x *extractor) listNames() []string {
	names := make([]string, len(x.floors))
	for i := range x.nameEnds {
		names[i] = string(x.getName(i))
	}
	return names
}

func countName(names []string, name string) (count int) {
	for _, other := range names {
		if other == name {
			count++
		}
	}
	return count
}

// formatName removes the list ID that extractor.addItem puts first, and what separated a floor from the name.
func formatName(name string) string { return strings.Trim(name[1:], " :=>") }

// convert pairs the items of raw, and numbers its floors from 0.
func (f *Format) convert(raw rawState, s *State) Defect {
	elevator := raw.elevator - f.FirstFloor
	if elevator < 0 || elevator > TopFloor {
		return Defect{Kind: OutsideBuilding, Floor: raw.elevator, IsElevator: true}
	}
	*s = State{Elevator: uint8(elevator), PairCount: uint8(len(f.itemSlots) / 2)}
	for item, slot := range f.itemSlots {
		floor := raw.floors[slot] + f.itemOffset - f.FirstFloor
		if floor < 0 || floor > TopFloor {
			return Defect{Kind: OutsideBuilding, Floor: floor + f.FirstFloor}
		}
		s.Floors[item] = uint8(floor)
	}
	return Defect{}
}

// findDuplicateName returns a name that the start has more than once.
func (f *Format) findDuplicateName() (name string, found bool) {
	if !f.layout.hasNames() {
		return "", false
	}
	index := slices.IndexFunc(f.slotNames, func(name string) bool { return countName(f.slotNames, name) > 1 })
	if index < 0 {
		return "", false
	}
	return f.slotNames[index], true
}
