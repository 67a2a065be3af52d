package syntax

import (
	"encoding/binary"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// This file is the fast path for a puzzle in exactly the wording in which it is downloaded. It fails
// at the first other byte, and the grammar gives the same result for every text that it accepts.
//
// Long phrases are compared with == and a constant, which the compiler does a word at a time.

const (
	maxShortTextSize  = 640 // bytes, which hold any real puzzle
	maxShortPairCount = 8
	noFloor           = 0xff // the floor of an item that no list has named so far
)

// A downloadMatcher builds the roster as the text is matched.
type downloadMatcher struct {
	roster    *element.Roster
	itemCount int
	keys      [maxShortPairCount]nameKey // for a short text, by pair
	batch     *itemBatch                 // for a long text
}

// A nameKey holds a name of up to 16 bytes as integers, which are faster to compare.
type nameKey struct{ head, tail uint64 }

// An itemBatch collects items for the index, which is faster with many names at a time.
type itemBatch struct {
	index element.Index
	names [][]byte
	kinds []int
}

// floorOpenings has the start of each floor's sentence.
var floorOpenings = func() (openings [state.MaxFloors]string) {
	for floor := range openings {
		openings[floor] = "The " + element.Ordinals[floor+1] + " floor contains "
	}
	return openings
}()

func matchDownloaded(text []byte) (Puzzle, bool) {
	const nothing = "nothing relevant"
	var m downloadMatcher
	if len(text) > maxShortTextSize {
		m.roster, m.batch = element.New(len(text)/64), new(itemBatch)
	} else {
		m.roster = element.New(0)
	}
	for floor := range state.MaxFloors {
		if !hasPrefix(text, floorOpenings[floor]) {
			break
		}
		text = text[len(floorOpenings[floor]):]
		if len(text) >= len(nothing) && string(text[:len(nothing)]) == nothing {
			text = text[len(nothing):]
		} else {
			text = m.matchList(text, floor)
		}

		switch {
		case hasPrefix(text, ".\n"):
			text = text[len(".\n"):]
		case hasPrefix(text, ".\r\n"):
			text = text[len(".\r\n"):]
		case string(text) == ".":
			text = nil
		default:
			return Puzzle{}, false
		}
		if len(text) == 0 {
			hasWholePairs := m.itemCount > 0 && m.itemCount == 2*len(m.roster.Pairs)
			return Puzzle{Roster: m.roster, Described: 2<<floor - 1}, hasWholePairs
		}
	}
	return Puzzle{}, false
}

// matchList matches "a tin generator, a tin-compatible microchip, and an iron generator".
// It returns the rest of text, or nil if there is no match.
func (m *downloadMatcher) matchList(text []byte, floor int) []byte {
	const generator, compatible, microchip = " generator", "-compatible", " microchip"
	for {
		switch {
		case hasPrefix(text, "a "):
			text = text[len("a "):]
		case hasPrefix(text, "an "):
			text = text[len("an "):]
		default:
			return nil
		}

		name := text[:findNameEnd(text, 0)]
		text = text[len(name):]
		var kind int
		switch {
		case len(text) >= len(generator) && string(text[:len(generator)]) == generator:
			kind, text = element.Generator, text[len(generator):]
		case len(text) >= len(compatible+microchip) && string(text[:len(compatible)]) == compatible &&
			string(text[len(compatible):len(compatible+microchip)]) == microchip:
			kind, text = element.Chip, text[len(compatible+microchip):]
		default:
			return nil
		}

		isLast := hasPrefix(text, ".")
		var isAdded bool
		if m.batch == nil {
			isAdded = m.addByKey(name, kind, floor)
		} else {
			isAdded = m.addToBatch(name, kind, floor, isLast)
		}

		switch {
		case !isAdded:
			return nil
		case isLast:
			return text
		case hasPrefix(text, ", and "):
			text = text[len(", and "):]
		case hasPrefix(text, ", "):
			text = text[len(", "):]
		case hasPrefix(text, " and "):
			text = text[len(" and "):]
		default:
			return nil
		}
	}
}

// addByKey finds an item's pair by linear search. For a short text, the index would double the time.
func (m *downloadMatcher) addByKey(name []byte, kind, floor int) bool {
	if len(name) == 0 || len(name) > 16 {
		return false
	}
	// A noun follows the name, so there are eight bytes to load. The shift drops those past its end.
	// No byte of a name is 0, so names of different lengths get different keys.
	key := nameKey{head: binary.LittleEndian.Uint64(name[:8])}
	unusedBits := (-8 * len(name)) & 63
	if len(name) <= 8 {
		key.head <<= unusedBits
	} else {
		key.tail = binary.LittleEndian.Uint64(name[8:16]) << unusedBits
	}

	pairCount := len(m.roster.Pairs)
	for pair, stored := range m.keys[:pairCount] {
		if stored == key {
			return m.setFloor(pair, false, kind, floor)
		}
	}
	if pairCount == maxShortPairCount || isReserved(name) {
		return false
	}
	m.keys[pairCount] = key
	return m.setFloor(m.roster.Add(name), true, kind, floor)
}

// addToBatch queues an item, and looks up the batch once it is full or its list has ended.
func (m *downloadMatcher) addToBatch(name []byte, kind, floor int, isLast bool) bool {
	if len(name) == 0 || len(name) > MaxName || isReserved(name) {
		return false
	}
	b := m.batch
	b.names, b.kinds = append(b.names, name), append(b.kinds, kind)
	if !isLast && len(b.names) < element.MaxPrefetchCount {
		return true
	}
	b.index.Prefetch(m.roster, b.names)
	for i, name := range b.names {
		pair, isNew := b.index.FindOrAdd(m.roster, name)
		if !m.setFloor(pair, isNew, b.kinds[i], floor) {
			return false
		}
	}
	b.names, b.kinds = b.names[:0], b.kinds[:0]
	return true
}

// setFloor fails for an item that has a floor already.
func (m *downloadMatcher) setFloor(pair int, isNew bool, kind, floor int) bool {
	floors := &m.roster.Pairs[pair].Floors
	if isNew {
		*floors = [2]uint8{noFloor, noFloor}
	} else if floors[kind&1] != noFloor {
		return false
	}
	floors[kind&1] = uint8(floor)
	m.itemCount++
	return true
}

// hasPrefix is inlined without a call for a constant prefix of up to eight bytes.
func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && string(text[:len(prefix)]) == prefix
}
