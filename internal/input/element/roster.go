// Package element stores a puzzle's elements: their names, the floors of their items,
// a case-insensitive index of the names, and their symbols in a diagram.
package element

import (
	"slices"
	"unsafe"
)

// An Item is twice the index of a pair, plus its Kind. So item^1 is its partner.
type Item int32

// The two kinds of item.
const (
	Generator = 0
	Chip      = 1
)

// ItemOf returns a pair's generator or chip.
func ItemOf(pair, kind int) Item { return Item(2*pair + kind) }

// Pair returns the index of the item's pair.
func (i Item) Pair() int { return int(i >> 1) }

// Kind returns Generator or Chip.
func (i Item) Kind() int { return int(i & 1) }

// Noun returns the word for a kind of item.
func Noun(kind int) string { return [...]string{"generator", "microchip"}[kind] }

// A Pair is an element's two items. It holds no pointer, so that a million of
// them cost the garbage collector nothing.
type Pair struct {
	Floors     [2]uint8 // by kind, counting from 0
	nameLength uint8
	nameOffset uint32
}

// A Roster is a list of named pairs.
type Roster struct {
	Pairs []Pair
	names []byte // only ever appended to
}

// New returns an empty roster that holds capacity pairs without growing.
func New(capacity int) *Roster {
	const inlinePairCount, averageNameBytes = 5, 11
	if capacity > inlinePairCount {
		return &Roster{Pairs: make([]Pair, 0, capacity), names: make([]byte, 0, averageNameBytes*capacity)}
	}
	// A puzzle of the usual size needs one allocation.
	small := new(struct {
		Roster
		pairs [inlinePairCount]Pair
		bytes [inlinePairCount * averageNameBytes]byte
	})
	small.Pairs, small.names = small.pairs[:0], small.bytes[:0]
	return &small.Roster
}

// Add appends a pair with both items on the first floor, and returns its index.
func (r *Roster) Add(name []byte) int {
	offset := len(r.names)
	// The fields are set in place, since copying a Pair literal stalls on store forwarding.
	r.Pairs = append(r.Pairs, Pair{})
	pair := &r.Pairs[len(r.Pairs)-1]
	pair.nameLength, pair.nameOffset = uint8(len(name)), uint32(offset)
	r.names = append(r.names, name...)
	return len(r.Pairs) - 1
}

// Name returns a pair's element as it was first spelled.
func (r *Roster) Name(pair int) string {
	p := r.Pairs[pair]
	return unsafe.String(&r.names[p.nameOffset], p.nameLength)
}

// Floor returns the floor of item, counting from 0.
func (r *Roster) Floor(item Item) int { return int(r.Pairs[item.Pair()].Floors[item.Kind()]) }

// SetFloor sets the floor of item, counting from 0.
func (r *Roster) SetFloor(item Item, floor int) {
	r.Pairs[item.Pair()].Floors[item.Kind()] = uint8(floor)
}

// Clone returns a roster that can be changed without changing r.
func (r *Roster) Clone() *Roster {
	return &Roster{Pairs: append(make([]Pair, 0, len(r.Pairs)+2), r.Pairs...), names: slices.Clip(r.names)}
}
