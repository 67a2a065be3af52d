package trace

import (
	"cmp"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
	"github.com/rtg/rtg/internal/input/element"
)

// An order is one way to pair a candidate's items, with its evidence from the sample.
type order struct {
	Format
	isMarked    bool // its names mark the generators
	isSafe      bool // the start fries no chip
	isSolvable  bool // the start is safe and has a solution
	isExpected  bool // the start is one of Options.Starts
	answer      int  // the optimal one from the start, or state.None
	unsafeCount int  // the expanded states, other than the start, that fry a chip
	// unsafeTargetCount counts the targets of moves that do. A correct solver may print them before its safety test.
	unsafeTargetCount int
}

// resolve completes the candidate by pairing its items. It returns nil if they do not pair up.
func (c *candidate) resolve(s *sample, options Options) *Format {
	orders := c.listOrders()
	for _, o := range orders {
		o.collectEvidence(c, options)
	}
	if len(orders) == 0 {
		return nil
	}
	var best *order
	if c.layout.hasNames() {
		best = chooseNamedOrder(orders)
	} else {
		best = chooseNumberOrder(c.filterByBrackets(orders, s), c.stateCount)
	}
	best.MaySwapKinds = slices.ContainsFunc(orders, best.isPlausibleSwap)
	return &best.Format
}

// isPlausibleSwap reports whether other is o with the kinds exchanged, and fits the start as well as o does.
func (o *order) isPlausibleSwap(other *order) bool {
	for item, slot := range o.itemSlots {
		if len(other.itemSlots) != len(o.itemSlots) || other.itemSlots[item^1] != slot {
			return false
		}
	}
	switch {
	case o.isExpected && !other.isExpected, o.isMarked && !other.isMarked:
		return false
	}
	return other.isSolvable
}

// filterByBrackets returns the orders of numbers that fit their lists: one for each kind, or one for each pair.
func (c *candidate) filterByBrackets(orders []*order, s *sample) []*order {
	pairCount := c.countPairs()
	if pairCount <= 2 { // the two structures are the same
		return orders
	}
	var t tree
	// A solver may hold its start in another structure than later states.
	if s.isMove {
		t.parse(s.targets[0])
	} else {
		t.parse(s.sources[min(1, len(s.sources)-1)])
	}
	listCountByLength := map[int]int{}
	for index, g := range t.groups {
		if index > 0 && g.next == index+1 {
			listCountByLength[len(appendNumbers(nil, t.getContent(index)))]++
		}
	}
	isByKind := func(o *order) bool { return o.Form == GeneratorsFirst || o.Form == ChipsFirst }
	switch {
	case listCountByLength[pairCount] == 2:
		return filterOrders(orders, isByKind)
	case listCountByLength[2] == pairCount:
		return filterOrders(orders, func(o *order) bool { return !isByKind(o) })
	}
	return orders
}

func (o *order) collectEvidence(c *candidate, options Options) {
	o.convert(c.expanded[0], &o.start)
	start := o.start.Canonical()
	countUnsafe := func(states []rawState) (count int) {
		for _, raw := range states {
			var s State
			if o.convert(raw, &s).Kind != NoDefect {
				continue
			}
			canonical := s.Canonical()
			if start.IsSolved() && canonical.Elevator == options.StartFloor { // the other end of a bidirectional search
				start = canonical
			}
			if canonical != start && !canonical.IsSafe() {
				count++
			}
		}
		return count
	}
	o.unsafeCount, o.unsafeTargetCount = countUnsafe(c.expanded), countUnsafe(c.targets)
	o.isSafe, o.answer = start.IsSafe(), table.Distance(&start)
	o.isSolvable = o.isSafe && o.answer != state.None
	o.isExpected = slices.Contains(options.Starts, start)
}

func compareUnsafeCounts(a, b *order) int {
	return cmp.Or(cmp.Compare(a.unsafeCount, b.unsafeCount), cmp.Compare(a.unsafeTargetCount, b.unsafeTargetCount))
}

// HasFarFewerUnsafe reports whether one reading has under two thirds of the unsafe states of another. A permissive
// safety rule still rejects some of them under the correct reading, and none under the others.
func HasFarFewerUnsafe(unsafeCount, otherCount int) bool { return 3*unsafeCount < 2*otherCount }

func (o *order) isFarSaferThan(other *order) bool {
	return HasFarFewerUnsafe(o.unsafeCount, other.unsafeCount)
}

// filterOrders returns the orders that satisfy predicate, or all of them if none does.
func filterOrders(orders []*order, predicate func(*order) bool) []*order {
	if !slices.ContainsFunc(orders, predicate) {
		return orders
	}
	return slices.DeleteFunc(slices.Clone(orders), func(o *order) bool { return !predicate(o) })
}

// chooseNumberOrder keeps the default order, orders[0], unless the sample contradicts it and supports another.
func chooseNumberOrder(orders []*order, stateCount int) *order {
	documented := orders[0]
	orders = filterOrders(orders, func(o *order) bool { return o.isExpected })
	orders = filterOrders(orders, func(o *order) bool { return o.isSolvable })
	safest := slices.MinFunc(orders, compareUnsafeCounts)
	chosen := documented
	if safest.overrides(documented) {
		chosen = safest
	} else if !documented.isPlausibleSwap(safest) {
		safest = documented
	}
	chosen.recordAlternatives(orders, func(o *order) bool {
		switch {
		case o == safest, !o.isSolvable, safest.isPlausibleSwap(o):
			return false
		case o == documented && safest.unsafeCount > 0:
			return true
		case safest.isFarSaferThan(o):
			return false
		case safest.unsafeCount == 0: // any order fits the first few states
			return stateCount >= minLinesToReject
		}
		return safest.conflictsWith(o)
	})
	return chosen
}

// recordAlternatives stores the optimal answer of each order that the sample does not tell from o.
func (o *order) recordAlternatives(orders []*order, isAlternative func(*order) bool) {
	for _, other := range orders {
		if other != o && o.start.PairCount > 1 && isAlternative(other) {
			o.AlternativeAnswers = append(o.AlternativeAnswers, other.answer)
		}
	}
}

// overrides reports whether the sample supports o so much better than the documented order that o replaces it.
func (o *order) overrides(documented *order) bool {
	switch {
	case o.isExpected && !documented.isExpected:
		return true
	case !o.isSolvable:
		return false
	case documented.isSolvable && documented.isPlausibleSwap(o): // the audit tries both
		return false
	case o.isFarSaferThan(documented):
		return true
	}
	return o.unsafeCount == 0 && (!documented.isSafe || compareUnsafeCounts(o, documented) < 0)
}

// conflictsWith reports whether other may give other findings than o, and is not the swap that the audit tries anyway.
func (o *order) conflictsWith(other *order) bool {
	if o.isPlausibleSwap(other) {
		return false
	}
	// With two pairs, one known safety rule can look like another under a wrong pairing.
	return o.start.PairCount == 2 || o.start.Canonical() != other.start.Canonical()
}

// chooseNamedOrder narrows the orders down by one kind of evidence after another. If all that remain
// fry chips, the solver does so under any reading.
func chooseNamedOrder(orders []*order) *order {
	orders = filterOrders(orders, func(o *order) bool { return o.isExpected })
	orders = filterOrders(orders, func(o *order) bool { return o.isMarked && o.unsafeCount == 0 })
	orders = filterOrders(orders, func(o *order) bool { return o.isSolvable })
	orders = filterOrders(orders, func(o *order) bool { return o.isMarked })
	best := slices.MinFunc(orders, compareUnsafeCounts)
	best.recordAlternatives(orders, func(o *order) bool {
		if best.unsafeCount == 0 {
			return o.unsafeCount == 0
		}
		return best.conflictsWith(o)
	})
	return best
}

// listOrders returns each way to pair the slots of f. For numbers, the documented order is first.
func (f *Format) listOrders() (orders []*order) {
	if !f.layout.hasNames() {
		for _, form := range []Form{GeneratorFirst, ChipFirst, GeneratorsFirst, ChipsFirst} {
			orders = append(orders, &order{Format: f.withNumberOrder(form)})
		}
		return orders
	}
	names := f.listItemNames()
	for _, p := range findPairings(names) {
		if paired := f.withPairing(names, p); len(paired.itemSlots) <= 2*MaxPairs {
			orders = append(orders, &order{Format: paired, isMarked: p.marksGenerators})
		}
	}
	return orders
}

// listItemNames returns the distinct names other than the elevator's, or nil if they cannot be pairs.
func (f *Format) listItemNames() (names []string) {
	for slot, name := range f.slotNames {
		if f.slotsByName[name] == slot && f.elevator != (elevatorField{amongItems, slot}) {
			names = append(names, name)
		}
	}
	if _, hasDuplicate := f.findDuplicateName(); len(names) < 2 || len(names)%2 != 0 && !hasDuplicate {
		return nil
	}
	return names
}

func (f Format) withNumberOrder(form Form) Format {
	pairCount := f.countPairs()
	f.Form, f.itemSlots = form, make([]int, 2*pairCount)
	for pair := range pairCount {
		generator, chip := 2*pair, 2*pair+1
		if form == GeneratorsFirst || form == ChipsFirst {
			generator, chip = pair, pairCount+pair
		}
		if form == ChipFirst || form == ChipsFirst {
			generator, chip = chip, generator
		}
		f.itemSlots[element.ItemOf(pair, element.Generator)] = generator
		f.itemSlots[element.ItemOf(pair, element.Chip)] = chip
	}
	return f
}

// withPairing gives colliding names a pair for each occurrence. A name that p leaves over is the
// partner of a misspelt one.
func (f Format) withPairing(names []string, p pairing) Format {
	f.Form = Named
	var leftover []int
	for i, name := range names {
		if !slices.ContainsFunc(p.pairs, func(pair [2]int) bool { return pair[0] == i || pair[1] == i }) {
			leftover = f.listSlots(name)
		}
	}
	for _, pair := range p.pairs {
		generator, chip := names[pair[0]], names[pair[1]]
		generatorSlots, chipSlots := f.listSlots(generator), f.listSlots(chip)
		switch {
		case len(generatorSlots) < len(chipSlots):
			generatorSlots, leftover = append(generatorSlots, leftover...), nil
		case len(chipSlots) < len(generatorSlots):
			chipSlots, leftover = append(chipSlots, leftover...), nil
		}
		for i := range max(len(generatorSlots), len(chipSlots)) {
			f.itemSlots = append(f.itemSlots, generatorSlots[i%len(generatorSlots)], chipSlots[i%len(chipSlots)])
			f.ItemNames = append(f.ItemNames, [2]string{formatName(generator), formatName(chip)})
		}
	}
	f.Elements = deriveElementNames(f.ItemNames)
	return f
}

func (f *Format) listSlots(name string) (slots []int) {
	for slot, other := range f.slotNames {
		if other == name {
			slots = append(slots, slot)
		}
	}
	return slots
}
