package trace

import (
	"cmp"
	"fmt"
	"slices"
)

// A sample is the first lines of one kind in a search.
type sample struct {
	line       int // the number of the first
	isMove     bool
	firstSteps int
	sources    [][]byte // the text of each expanded state
	targets    [][]byte // for move lines
}

// A state of nested lists fits hundreds of layouts. The first prefilterLineCount lines of
// the sample reduce them to at most maxRetainedCandidates, which are evaluated on all of it.
const prefilterLineCount, maxRetainedCandidates = 16, 6

// minLinesToReject is the fewest distinct lines from which the absence of trips shows that
// numbers are not floors. A shorter log may consist of a solver's illegal moves.
const minLinesToReject = 5

// The shares of a sample's lines that must be trips. A solver with illegal moves has fewer, and the
// numbers of another form have some by chance.
const (
	minFlatTripRate     = 0.25 // the documented form needs the least evidence
	minTripRate         = 0.5
	conclusiveTripRate  = 0.75
	minVariableTripRate = 0.9 // for a layout that may cover only a part of the items
)

// inferFormat returns the format that the sample supports best.
func inferFormat(s *sample, options Options) (*Format, error) {
	head := *s
	head.sources = s.sources[:min(len(s.sources), prefilterLineCount)]
	candidates := rankCandidates(listCandidates(&head, options))
	if len(s.sources) > prefilterLineCount {
		candidates = candidates[:min(len(candidates), maxRetainedCandidates)]
		for i, c := range candidates {
			candidates[i], _ = evaluateFormat(c.Format, s, options)
		}
		candidates = rankCandidates(candidates)
	}

	for _, c := range candidates {
		switch {
		case !c.isCredible():
		case c.beginsAtRoot:
			if format := c.resolve(s, options); format != nil {
				return format, nil
			}
		case c.isFlat(), c.hasLetterNames(), c.isMostlyTrips():
			// The reading is certain, so another could find a start only by misreading.
			return nil, c.describeMissingStart(s)
		}
	}
	return nil, describeUnreadable(s)
}

// rankCandidates sorts the best first. Illegal moves and garbled lines cost the correct layout some
// trips, so all that have nearly the most are viable, and the simplest of those is first.
func rankCandidates(candidates []*candidate) []*candidate {
	maxTripCount := 0
	for _, c := range candidates {
		maxTripCount = max(maxTripCount, c.tripCount)
	}
	isViable := func(c *candidate) bool { return c.hasEnoughTrips(maxTripCount) || c.hasStableNames() }
	// The numbers in or beside a name may look like further floors, but two labelled fields may look like one pair.
	hasNamedPairs := func(c *candidate) bool {
		return c.hasLetterNames() && c.countPairs() > 1 && c.hasEnoughTrips(maxTripCount)
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int {
		if !isViable(a) || !isViable(b) {
			return cmp.Or(compareTrueFirst(isViable(a), isViable(b)), cmp.Compare(b.tripCount, a.tripCount))
		}
		return cmp.Or(
			compareTrueFirst(a.isRegular, b.isRegular),
			compareTrueFirst(hasNamedPairs(a), hasNamedPairs(b)),
			cmp.Compare(b.countPairs(), a.countPairs()),
			cmp.Compare(b.getTripRate(), a.getTripRate()),
			compareTrueFirst(a.hasLetterNames(), b.hasLetterNames()),
			compareTrueFirst(a.isFlat(), b.isFlat()),
			compareTrueFirst(a.beginsAtRoot, b.beginsAtRoot),
		)
	})
	return candidates
}

func compareTrueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// getTripRate returns the share of trips among the lines that decode. The others may belong to another search.
func (c *candidate) getTripRate() float64 {
	return float64(c.tripCount) / float64(max(c.maxTripCount, 1))
}

func (c *candidate) isMostlyTrips() bool {
	return c.tripCount >= minLinesToReject && c.getTripRate() >= conclusiveTripRate
}

// hasEnoughTrips reports whether c comes close to the candidate with the most trips.
func (c *candidate) hasEnoughTrips(maxTripCount int) bool {
	tolerance := maxTripCount / 4
	isDocumented := c.isFlat() && c.isRegular
	losesNamedItems := c.hasLetterNames() && c.hasOtherItems
	if isDocumented || losesNamedItems { // its first lines may be a solver's bug
		tolerance += minLinesToReject
	}
	return c.tripCount >= maxTripCount-tolerance || c.isMostlyTrips()
}

// hasStableNames reports whether names pair up and are the same on every line, which is evidence in itself.
func (c *candidate) hasStableNames() bool {
	return c.hasLetterNames() && c.isRegular && c.elevatorMoves && !c.hasOtherItems
}

// isCredible reports whether the evidence suffices for the candidate. The less its form
// is self-describing, the more of the sample must be trips.
func (c *candidate) isCredible() bool {
	isLong := c.stateCount >= minLinesToReject
	switch {
	case c.renamedCount > c.tripCount: // the names include a field that changes
		return false
	case c.hasLetterNames():
		return c.elevatorMoves || c.stateCount == 1
	case c.hasVariableLength():
		return false
	case c.layout.shape == digitString && c.losesDigits: // it is an integer, without its leading zeros
		return false
	case c.layout.shape == digitString && !isLong: // it may be a packed integer, or a string of bits
		return c.tripCount > 0 && c.tripCount == c.maxTripCount && c.findHighestItem() > 1
	case isLong && !c.layout.hasNames() && !c.itemsReachElevator():
		return false
	case isLong && (c.isFlat() || c.layout.shape == digitString):
		return c.getTripRate() >= minFlatTripRate
	case c.isFlat():
		return c.itemsMove || c.stateCount <= 2
	case c.hasVariableFields:
		return c.getTripRate() >= minVariableTripRate
	case c.stateCount == 1 && !c.hasOtherItems:
		return true
	}
	return c.getTripRate() >= minTripRate
}

// hasVariableLength reports whether the count of numbers changes in a way that lost or duplicated
// items do not explain, as in a map from pairs of floors to their counts.
func (c *candidate) hasVariableLength() bool {
	isFrequent := 8*c.resizedCount > len(c.expanded) // a few lines may be garbled
	return isFrequent && (c.hasUnexplainedResize || !c.isRegular)
}

// itemsReachElevator reports whether items get as high as the elevator does, which the cells of a grid do not.
func (c *candidate) itemsReachElevator() bool {
	maxElevator := 0
	for _, raw := range slices.Concat(c.expanded, c.targets) {
		maxElevator = max(maxElevator, raw.elevator)
	}
	return c.findHighestItem() >= min(maxElevator, c.FirstFloor+2)
}

// findHighestItem returns the highest floor of any item in the sample, in the elevator's numbering.
func (c *candidate) findHighestItem() (floor int) {
	for _, raw := range slices.Concat(c.expanded, c.targets) {
		floor = max(floor, slices.Max(raw.floors)+c.itemOffset)
	}
	return floor
}

func (c *candidate) describeMissingStart(s *sample) error {
	if !s.isMove && s.firstSteps == 0 {
		return newLineErrorf(s.line, "a search begins here with the elevator on floor %d; "+
			"expected the first floor, numbered 0 or 1", c.expanded[0].elevator)
	}
	return newNoStartError(s.line, "the elevator is not on the first floor")
}

// describeUnreadable returns the error for a sample that no format fits.
func describeUnreadable(s *sample) error {
	var t tree
	if !t.parse(s.sources[0]) {
		return newLineErrorf(s.line, "a bracket is not closed; print each state on one line, "+
			"with JSON.stringify(state) in JavaScript, {:?} in Rust, or print and not pprint in Python")
	}
	var excess string
	if numbers := appendNumbers(nil, s.sources[0]); len(numbers) > maxSlots {
		excess = fmt.Sprintf(" It has the numbers of %d pairs, and the limit is %d.", len(numbers)/2, MaxPairs)
	}
	return newLineErrorf(s.line, "the state cannot be read; expected the elevator's floor, and either named items "+
		"in pairs or two floors for each pair.%s Print an object's fields, and convert a bitmask, "+
		"a grid or counts to floors", excess)
}
