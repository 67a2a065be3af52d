package trace

import (
	"bytes"
	"slices"
	"strings"
	"unicode"

	"github.com/rtg/rtg/internal/engine/state"
)

// A candidate is a format whose items are not yet paired, with its evidence from a sample.
type candidate struct {
	Format
	expanded, targets []rawState // those of the sample that have the start's items

	tripCount    int // the lines that are a loaded trip of the elevator, according to their profiles
	maxTripCount int // the lines that decode, and could be one
	renamedCount int // the states that have as many items as the start, and a name that it lacks
	stateCount   int // the distinct ones
	resizedCount int // the lines of this search that have more or fewer items than the start

	// hasUnexplainedResize is set if lost or duplicated items cannot be the reason for such a line.
	hasUnexplainedResize bool
	hasVariableFields    bool // the count of numbers outside the items changes

	hasOtherItems bool // some line does not have the start's items
	losesDigits   bool // some line has fewer, and not because it belongs to the other part
	elevatorMoves bool
	itemsMove     bool // the number of items on some floor changes

	beginsAtRoot bool // the first state is a start or the goal
	isRegular    bool // most names are distinct, unlike labels; or all numbers are at one depth of brackets
}

// partTwoItemCount is how many items part two adds. Its lines may be mixed with those of part one.
const partTwoItemCount = 4

// listCandidates tries each layout on the first state, with each field as the elevator.
func listCandidates(s *sample, options Options) (candidates []*candidate) {
	var x extractor
	hasDigitString := hasAdjacentDigits(s.sources[0])
	for _, l := range listLayouts(s.sources[0]) {
		if l.shape == digitString && !hasDigitString {
			continue
		}
		if !x.extract(&l, s.sources[0]) || !arePlausibleFloors(x.floors) {
			continue
		}
		format := Format{layout: l, FirstSteps: s.firstSteps, slotNames: x.listNames()}
		format.slotsByName = map[string]int{}
		for slot, name := range slices.Backward(format.slotNames) {
			format.slotsByName[name] = slot
		}
		for _, format.elevator = range listElevatorFields(format, &x) {
			candidates = appendNumberings(candidates, format, s, options)
		}
		if len(candidates) > 0 && candidates[0].isConclusive(s) {
			break
		}
	}
	return candidates
}

// arePlausibleFloors reports whether floors can be those of a state's items, numbered from 0 or from 1.
func arePlausibleFloors(floors []int) bool {
	if len(floors) < 2 || len(floors) > maxSlots {
		return false
	}
	return slices.Min(floors) >= 0 && slices.Max(floors) <= FloorCount
}

// isConclusive reports whether c reads every line as a trip in the documented form, and there are no names to read.
func (c *candidate) isConclusive(s *sample) bool {
	switch {
	case !c.isFlat(), !c.isRegular, !c.beginsAtRoot:
		return false
	case c.tripCount < c.maxTripCount, c.hasOtherItems:
		return false
	}
	return !bytes.ContainsFunc(s.sources[0], unicode.IsLetter)
}

// listElevatorFields returns the fields of the extracted state that may be the elevator's floor,
// and leave items that pair up.
func listElevatorFields(f Format, x *extractor) (fields []elevatorField) {
	if f.layout.hasNames() && len(f.slotsByName)%2 != 0 {
		for slot := range f.slotNames {
			if f.elevator = (elevatorField{amongItems, slot}); f.hasPairs() {
				fields = append(fields, f.elevator)
			}
		}
	}
	if f.elevator = (elevatorField{beforeItems, 0}); !f.hasPairs() {
		return fields
	}
	const maxFieldCount = 8 // on each side of the items
	for index := range min(len(x.before), maxFieldCount) {
		fields = append(fields, elevatorField{beforeItems, index})
	}
	for index := range min(len(x.after), maxFieldCount) {
		fields = append(fields, elevatorField{afterItems, index})
	}
	return fields
}

func (f *Format) hasPairs() bool {
	if !f.layout.hasNames() {
		return len(f.slotNames)%2 == 0
	}
	return len(findPairings(f.listItemNames())) > 0
}

// appendNumberings appends a candidate for each numbering of the floors that fits the first state.
func appendNumberings(candidates []*candidate, f Format, s *sample, options Options) []*candidate {
	var x extractor
	first, _ := f.decodeRaw(&x, s.sources[0], make([]int, maxSlots))
	if first.elevator < 0 || first.elevator > FloorCount {
		return candidates
	}
	for _, f.itemOffset = range []int{0, 1, -1} {
		// Items that are numbered unlike the elevator must include one on its floor.
		isAligned := slices.Contains(first.floors, first.elevator-f.itemOffset)
		if f.itemOffset != 0 && (!isAligned || f.elevator.region == amongItems) {
			continue
		}
		if c, fits := evaluateFormat(f, s, options); fits {
			candidates = append(candidates, c)
		}
	}
	return candidates
}

// evaluateFormat collects the evidence for f, and reports whether its first state is in the building.
func evaluateFormat(f Format, s *sample, options Options) (c *candidate, fits bool) {
	c = &candidate{Format: f}
	c.countTrips(s)
	switch {
	case !c.layout.hasNames():
		c.isRegular = hasUniformDepth(&c.layout, s.sources[0])
	case c.layout.hasPositionalFloors() && c.hasLetterNames(): // two pairs may share one name
		c.isRegular = 2*len(c.slotsByName) >= len(c.slotNames)
	default:
		c.isRegular = 2*len(c.slotsByName) > len(c.slotNames)
	}
	return c, c.chooseFirstFloor(s, options)
}

// countTrips decodes the sample. A state line is a trip if one leads to it from any earlier line.
func (c *candidate) countTrips(s *sample) {
	var x extractor
	earlier, distinct := map[Profile]bool{}, map[string]bool{}
	fieldCounts := map[int]bool{}
	for i, text := range s.sources {
		profile, ok := c.addState(&x, text, &c.expanded)
		isInSearch := ok || !s.isMove // the source of a move may be the start of another
		if ok && s.isMove {
			clear(earlier)
			earlier[profile], text = true, s.targets[i]
			profile, ok = c.addState(&x, text, &c.targets)
		}
		if !ok {
			if isInSearch {
				c.recordResize(text, len(x.floors))
			}
			continue
		}
		fieldCounts[len(x.before)+len(x.after)] = true
		isNewSuccessor := i > 0 && !distinct[string(text)]
		if s.isMove || isNewSuccessor {
			c.maxTripCount++
			if profile.isAdjacentToAny(earlier) {
				c.tripCount++
			}
		}
		earlier[profile], distinct[string(text)] = true, true
	}
	c.stateCount, c.hasVariableFields = len(distinct), len(fieldCounts) > 1
}

// recordResize counts a state that does not decode, if it has itemCount items and the start has not.
func (c *candidate) recordResize(text []byte, itemCount int) {
	difference := max(itemCount-len(c.slotNames), len(c.slotNames)-itemCount)
	if itemCount == 0 || difference == 0 || difference == partTwoItemCount {
		return
	}
	c.resizedCount++
	switch {
	case c.resizedCount == 1 && difference > state.Classic.Capacity: // the first comes from one move
		c.hasUnexplainedResize = true
	case c.layout.hasNames():
	case !c.isFlat(), !hasUniformDepth(&c.layout, text):
		c.hasUnexplainedResize = true
	}
}

// addState decodes text, appends it to states, and compares it with the first state.
func (c *candidate) addState(x *extractor, text []byte, states *[]rawState) (profile Profile, ok bool) {
	raw, defect := c.decodeRaw(x, text, make([]int, maxSlots))
	if defect.Kind == ItemsDiffer {
		c.hasOtherItems = true
		if len(x.floors) == len(c.slotNames) && c.hasUnknownName(x) {
			c.renamedCount++
		}
		if lostCount := defect.Expected - defect.Count; lostCount > 0 && lostCount != partTwoItemCount {
			c.losesDigits = true
		}
	}
	if defect.Kind != NoDefect {
		return profile, false
	}
	raw.floors = slices.Clone(raw.floors)
	if profile, ok = c.computeProfile(raw); !ok {
		c.maxTripCount++
		return profile, false
	}
	*states = append(*states, raw)
	first, _ := c.computeProfile(c.expanded[0])
	c.elevatorMoves = c.elevatorMoves || profile.elevator != first.elevator
	c.itemsMove = c.itemsMove || profile.counts != first.counts
	return profile, true
}

func (f *Format) hasUnknownName(x *extractor) bool {
	return slices.ContainsFunc(x.listNames(), func(name string) bool { return !slices.Contains(f.slotNames, name) })
}

func (f *Format) computeProfile(raw rawState) (p Profile, isInRange bool) {
	floors := raw.floors
	if f.elevator.region == amongItems {
		floors = slices.Delete(slices.Clone(floors), f.elevator.index, f.elevator.index+1)
	}
	return newProfile(raw.elevator-f.itemOffset, floors)
}

// hasUniformDepth reports whether all floors that l extracts are at one depth of brackets. Where they
// are not, some are probably other fields.
func hasUniformDepth(l *layout, text []byte) bool {
	if l.shape != numberList {
		return false
	}
	var depths []int // of each number
	depth := 0
	for offset := 0; ; {
		_, end, found := scanNumber(text, offset)
		if !found {
			break
		}
		for _, c := range string(text[offset:end]) {
			switch {
			case strings.ContainsRune("([{", c):
				depth++
			case strings.ContainsRune(")]}", c):
				depth--
			}
		}
		depths, offset = append(depths, depth), end
	}
	var x extractor
	x.extract(l, text)
	depths = depths[min(len(x.before), len(depths)):]
	return len(slices.Compact(depths[:min(len(x.floors), len(depths))])) == 1
}

// chooseFirstFloor decides whether floors count from 0 or 1, and reports whether either fits the first state.
// It prefers the numbering under which that is a start or the goal.
func (c *candidate) chooseFirstFloor(s *sample, options Options) (fits bool) {
	first := c.expanded[0]
	lowest, highest := c.findFloorRange(first)
	for firstFloor := range 2 {
		firstItemFloor, topFloor := firstFloor-c.itemOffset, firstFloor+TopFloor
		isValidNumbering := firstItemFloor == 0 || firstItemFloor > 0 && !c.layout.hasPositionalFloors()
		isInBuilding := firstFloor <= lowest && highest <= topFloor
		if !isValidNumbering || !isInBuilding {
			continue
		}
		isStart, isGoal := first.elevator == firstFloor+options.StartFloor, lowest == topFloor
		if isStart || isGoal {
			c.FirstFloor = firstFloor
			c.beginsAtRoot = firstFloor == 0 || !c.suggestsFloorsFromZero(s)
			return true
		}
		fits = true
	}
	return fits
}

// suggestsFloorsFromZero reports whether a log that seems to start on floor 1 rather begins in
// mid-search. A state line with 0 steps is a start in any case.
func (c *candidate) suggestsFloorsFromZero(s *sample) bool {
	hasZeroSteps := !s.isMove && s.firstSteps == 0
	if c.layout.hasPositionalFloors() || hasZeroSteps {
		return false
	}
	usesZero, usesFour := false, false
	for _, raw := range c.expanded {
		lowest, highest := c.findFloorRange(raw)
		usesZero, usesFour = usesZero || lowest == 0, usesFour || highest == FloorCount
	}
	return usesZero && !usesFour
}

func (f *Format) findFloorRange(raw rawState) (lowest, highest int) {
	lowest, highest = slices.Min(raw.floors)+f.itemOffset, slices.Max(raw.floors)+f.itemOffset
	return min(lowest, raw.elevator), max(highest, raw.elevator)
}

func (f *Format) countPairs() int { return len(f.slotNames) / 2 }

// isFlat reports whether f is the documented form of numbers.
func (f *Format) isFlat() bool {
	l := &f.layout
	return l.shape == numberList && l.groupCount == 0 && l.leading == 1 && l.trailing == 0 && f.itemOffset == 0
}

func (f *Format) hasLetterNames() bool {
	return f.layout.hasNames() && slices.ContainsFunc(f.slotNames, func(name string) bool {
		return strings.ContainsFunc(formatName(name), unicode.IsLetter)
	})
}
