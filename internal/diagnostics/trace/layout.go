package trace

import "slices"

// A shape is a way to store the items of a state.
type shape int

const (
	numberList   shape = iota // [(0, 1), (2, 2)]
	digitString               // 0122
	floorLists                // four adjacent groups: {HG, HM}, {}, {LG}, {LM}
	floorsByKind              // two adjacent groups of four floors: [{H}, {}, {L}, {}], [{H}, {}, {}, {L}]
	floorMap                  // {1: [HG, HM], 3: [LG], 4: [LM]}
	itemMap                   // {HG: 1, HM: 1, LG: 3, LM: 4}, or a list of objects with a floor each
)

// A layout says where the items are in the text of a state, and how to extract them.
type layout struct {
	shape shape

	// The items are in groupCount adjacent groups, from ordinal firstGroup on, inside the group that the
	// ordinals of path lead to. If groupCount is 0, they are in the whole text.
	path                   []int
	firstGroup, groupCount int

	// For numbers: how many of them precede and follow the items' floors.
	leading, trailing int

	// For named items.
	listDepth   int // how many levels of brackets the lists of items are below a floor, or below an itemMap
	separator   separator
	firstFloor  int  // for floorsByKind, the ordinal of the first floor
	mergesLists bool // for itemMap, an item is the same in any list, as where each floor has a list
	floorField  int  // for itemMap, which number of an element is its floor
}

func (l *layout) hasNames() bool { return l.shape != numberList && l.shape != digitString }

// hasPositionalFloors reports whether an item's floor is the index of its list, and so counts from 0.
func (l *layout) hasPositionalFloors() bool { return l.shape == floorLists || l.shape == floorsByKind }

// Limits on the layouts that are tried. They are far above what a solver's state needs,
// and bound the work for a state that also holds its history.
const (
	maxPathLength = 4
	maxListDepth  = 2
	maxFloorField = 2
	maxOrdinal    = 8
)

// flatLayout is the documented form of numbers: the elevator, and then nothing but the items' floors.
var flatLayout = layout{shape: numberList, leading: 1}

// listLayouts returns the layouts that may fit a state, with flatLayout first.
func listLayouts(text []byte) []layout {
	layouts := appendNumberLayouts([]layout{flatLayout}, layout{})
	layouts = appendNamedLayouts(layouts, layout{shape: itemMap})
	var t tree
	if !t.parse(text) {
		return layouts
	}
	var visit func(parent int, path []int)
	visit = func(parent int, path []int) {
		children := t.appendChildren(nil, parent)
		children = children[:min(len(children), maxOrdinal)]
		numberCounts := make([]int, len(children))
		for ordinal, child := range children {
			numberCounts[ordinal] = len(appendNumbers(nil, t.getContent(child)))
		}
		for ordinal, child := range children {
			layouts = appendLayoutsAt(layouts, path, ordinal, numberCounts)
			if len(path) < maxPathLength {
				visit(child, append(slices.Clip(path), ordinal))
			}
		}
	}
	visit(0, nil)
	return layouts
}

// appendLayoutsAt appends the layouts that begin at one group. numberCounts has an entry for it and for each sibling.
func appendLayoutsAt(layouts []layout, path []int, firstGroup int, numberCounts []int) []layout {
	span := func(s shape, groupCount int) layout {
		return layout{shape: s, path: path, firstGroup: firstGroup, groupCount: groupCount}
	}
	// Among more groups of its size, a group is one pair of a list or one row of a grid.
	sameSizeCount := 0
	for _, count := range numberCounts {
		if count == numberCounts[firstGroup] {
			sameSizeCount++
		}
	}
	if sameSizeCount == 1 {
		layouts = appendNumberLayouts(layouts, span(numberList, 1))
	}
	layouts = appendNamedLayouts(layouts, span(floorMap, 1))
	layouts = appendNamedLayouts(layouts, span(itemMap, 1))

	remainingCount := len(numberCounts) - firstGroup
	if remainingCount >= 2 { // the generators and the chips may have a container each
		if sameSizeCount <= 2 {
			layouts = appendNumberLayouts(layouts, span(numberList, 2))
		}
		layouts = appendNamedLayouts(layouts, span(itemMap, 2))
		byKind := span(floorsByKind, 2)
		for byKind.firstFloor = range 2 {
			layouts = appendNamedLayouts(layouts, byKind)
		}
	}
	if remainingCount >= FloorCount {
		layouts = appendNamedLayouts(layouts, span(floorLists, FloorCount))
	}
	return layouts
}

func appendNumberLayouts(layouts []layout, l layout) []layout {
	const maxOtherNumbers = 2 // the elevator and a step count
	for _, l.shape = range []shape{numberList, digitString} {
		for l.leading = range maxOtherNumbers + 1 {
			for l.trailing = range maxOtherNumbers + 1 - l.leading {
				layouts = append(layouts, l)
			}
		}
	}
	return layouts
}

func appendNamedLayouts(layouts []layout, l layout) []layout {
	for l.listDepth = range maxListDepth + 1 {
		for _, l.separator = range []separator{commas, commasOrSpaces} {
			if l.shape != itemMap {
				layouts = append(layouts, l)
				continue
			}
			for l.floorField = range maxFloorField + 1 {
				layouts = append(layouts, l)
				if merged := l; l.listDepth > 0 {
					merged.mergesLists = true
					layouts = append(layouts, merged)
				}
			}
		}
	}
	return layouts
}
