package trace

import (
	"bytes"
	"slices"
	"unicode/utf8"
)

// An extractor applies layouts. Its results are valid until its next use.
type extractor struct {
	floors        []int // of each item, in the order of the text and in the solver's numbering
	nameEnds      []int // for named items, where each ends in nameBytes
	nameBytes     []byte
	before, after []int // the numbers outside the items

	tree     tree
	elements [][]byte
}

// getName returns the text of a named item.
func (x *extractor) getName(index int) []byte {
	if index == 0 {
		return x.nameBytes[:x.nameEnds[0]]
	}
	return x.nameBytes[x.nameEnds[index-1]:x.nameEnds[index]]
}

// extract reports whether text has the structure that l describes.
func (x *extractor) extract(l *layout, text []byte) bool {
	x.floors, x.before, x.after = x.floors[:0], x.before[:0], x.after[:0]
	x.nameEnds, x.nameBytes = x.nameEnds[:0], x.nameBytes[:0]
	if l.groupCount == 0 && !l.hasNames() {
		return x.extractNumbers(l, text)
	}
	if !x.tree.parse(text) {
		return false
	}
	if l.groupCount == 0 {
		return x.extractLists(l, 0, l.listDepth, 0, 0)
	}

	var buffer [FloorCount]int
	groups, found := x.findGroups(l, buffer[:0])
	if !found {
		return false
	}
	start, end := x.tree.groups[groups[0]].start, x.tree.groups[groups[len(groups)-1]].end
	x.before, x.after = appendNumbers(x.before, text[:start]), appendNumbers(x.after, text[end:])
	if !l.hasNames() {
		return x.extractNumbers(l, text[start:end])
	}
	for ordinal, g := range groups {
		if !x.extractGroup(l, g, ordinal) {
			return false
		}
	}
	return true
}

func (x *extractor) findGroups(l *layout, groups []int) (_ []int, found bool) {
	parent := 0
	for _, ordinal := range l.path {
		if parent, found = x.tree.findChild(parent, ordinal); !found {
			return nil, false
		}
	}
	for i := range l.groupCount {
		child, found := x.tree.findChild(parent, l.firstGroup+i)
		if !found {
			return nil, false
		}
		groups = append(groups, child)
	}
	return groups, true
}

func (x *extractor) extractNumbers(l *layout, text []byte) bool {
	if l.shape == digitString {
		x.floors = appendDigits(x.floors, text)
	} else {
		x.floors = appendNumbers(x.floors, text)
	}
	end := len(x.floors) - l.trailing
	if end < l.leading {
		return false
	}
	x.before = append(x.before, x.floors[:l.leading]...)
	x.after = slices.Insert(x.after, 0, x.floors[end:]...)
	x.floors = append(x.floors[:0], x.floors[l.leading:end]...)
	return true
}

// extractGroup extracts the named items of one of the layout's groups.
func (x *extractor) extractGroup(l *layout, g, ordinal int) bool {
	switch l.shape {
	case floorLists:
		return x.extractLists(l, g, l.listDepth, ordinal, 0)
	case floorsByKind:
		for floor := range FloorCount {
			child, found := x.tree.findChild(g, l.firstFloor+floor)
			if !found || !x.extractLists(l, child, l.listDepth, floor, ordinal) {
				return false
			}
		}
		return true
	case floorMap:
		return x.extractFloorMap(l, g)
	default:
		return x.extractLists(l, g, l.listDepth, 0, ordinal)
	}
}

func (x *extractor) extractFloorMap(l *layout, g int) bool {
	keyStart := x.tree.groups[g].start
	for child := g + 1; child < x.tree.groups[g].next; child = x.tree.groups[child].next {
		// The key is the last number before the group. Any other is a field, such as the elevator.
		fieldCount := len(x.before)
		x.before = appendNumbers(x.before, x.tree.text[keyStart:x.tree.groups[child].start])
		if len(x.before) == fieldCount {
			return false
		}
		floor := x.before[len(x.before)-1]
		x.before, keyStart = x.before[:len(x.before)-1], x.tree.groups[child].end
		if !x.extractLists(l, child, l.listDepth, floor, 0) {
			return false
		}
	}
	x.before = appendNumbers(x.before, x.tree.text[keyStart:x.tree.groups[g].end])
	return true
}

// extractLists extracts the elements of each group that is depth levels below g. A floor may have
// a list of generators and a list of chips, so listID, which identifies the list, is part of each name.
func (x *extractor) extractLists(l *layout, g, depth, floor, listID int) bool {
	if depth > 0 {
		ordinal := 0
		for child := g + 1; child < x.tree.groups[g].next; child = x.tree.groups[child].next {
			if !x.extractLists(l, child, depth-1, floor, 2*listID+ordinal) {
				return false
			}
			ordinal++
		}
		return true
	}
	x.elements = x.tree.appendElements(x.elements[:0], g, l.separator)
	for _, text := range x.elements {
		switch {
		case !hasAlphanumeric(text): // a placeholder in a grid, such as "."
		case l.shape != itemMap:
			x.addItem(floor, listID, text, nil)
		case !x.extractItemWithFloor(l, listID, text):
			return false
		}
	}
	return true
}

func (x *extractor) extractItemWithFloor(l *layout, listID int, text []byte) bool {
	if l.mergesLists {
		listID = 0
	}
	fieldIndex := 0
	for offset := 0; ; {
		floor, end, found := scanNumber(text, offset)
		if !found {
			return false
		}
		start := offset + bytes.LastIndexFunc(text[offset:end], isOutsideNumber) + 1
		offset = end
		if isLetter(byteAt(text, start-1)) || isLetter(byteAt(text, end)) { // part of a name, as in G0
			continue
		}
		if !hasAlphanumeric(text[:start]) && !hasAlphanumeric(text[end:]) {
			x.before = append(x.before, floor)
			return true
		}
		if fieldIndex == l.floorField {
			x.addItem(floor, listID, text[:start], text[end:])
			return true
		}
		fieldIndex++
	}
}

// addItem records an item whose name is head followed by tail.
func (x *extractor) addItem(floor, listID int, head, tail []byte) {
	x.floors = append(x.floors, floor)
	x.nameBytes = append(x.nameBytes, byte(listID))
	x.nameBytes = appendWithoutAddresses(appendWithoutAddresses(x.nameBytes, head), tail)
	x.nameEnds = append(x.nameEnds, len(x.nameBytes))
}

// appendWithoutAddresses leaves out memory addresses, which differ between copies of one item.
func appendWithoutAddresses(name, text []byte) []byte {
	for i := 0; i < len(text); i++ {
		if length := measureAddress(text[i:]); length > 0 {
			i += length - 1
			continue
		}
		name = append(name, text[i])
	}
	return name
}

func isOutsideNumber(r rune) bool { return r != '-' && (r < '0' || r > '9') }

func hasAlphanumeric(text []byte) bool {
	return slices.ContainsFunc(text, func(c byte) bool { return isAlphanumeric(c) || c >= utf8.RuneSelf })
}
