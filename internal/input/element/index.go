package element

import (
	"encoding/binary"
	"math/bits"
	"strings"

	"github.com/rtg/rtg/internal/textutil"
)

// An Index is a case-insensitive hash table from name to pair, with open addressing and linear probing.
// A Go map takes several times as long for a million names. The zero Index is empty.
type Index struct {
	// A slot holds a name's hash in its high 32 bits, and its pair's index plus one in the low 32, so a
	// free slot is 0. Probing starts at the hash modulo the table's size.
	slots []uint64

	prefetchSink byte // keeps the compiler from dropping the loads of Prefetch
}

// NewIndex indexes all of a roster.
func NewIndex(r *Roster) *Index {
	x := &Index{slots: allocateSlots(len(r.Pairs))}
	for pair, p := range r.Pairs {
		slot, h := x.locate(r, r.names[p.nameOffset:][:p.nameLength])
		*slot = h | uint64(pair+1)
	}
	return x
}

// Find returns the pair with this name, or -1.
func (x *Index) Find(r *Roster, name []byte) int {
	if len(x.slots) == 0 {
		return -1
	}
	slot, _ := x.locate(r, name)
	return int(uint32(*slot)) - 1
}

// FindOrAdd returns the pair with this name, adding it to the roster if it is new.
func (x *Index) FindOrAdd(r *Roster, name []byte) (pair int, added bool) {
	if 2*len(r.Pairs) >= len(x.slots) { // half of the slots stay free
		x.grow(max(cap(r.Pairs), 2*len(r.Pairs)-1))
	}
	slot, h := x.locate(r, name)
	if *slot != 0 {
		return int(uint32(*slot)) - 1, false
	}
	pair = r.Add(name)
	*slot = h | uint64(pair+1)
	return pair, true
}

// locate returns the name's slot, or the free one where it belongs, and its hash.
func (x *Index) locate(r *Roster, name []byte) (slot *uint64, h uint64) {
	h, ascii := hashName(name)
	if !ascii {
		h, _ = hashName([]byte(Fold(string(name))))
	}
	slots := x.slots
	for i := h >> 32; ; i++ {
		slot = &slots[i&uint64(len(slots)-1)]
		if *slot == 0 {
			return slot, h
		}
		if (*slot^h)>>32 == 0 {
			stored := r.Name(int(uint32(*slot)) - 1)
			if stored == string(name) || Fold(stored) == Fold(string(name)) {
				return slot, h
			}
		}
	}
}

// Prefetch loads the slots, pairs and stored names that looking up names will read. Each of the
// three levels is loaded for the whole batch in turn, so that the cache misses overlap.
func (x *Index) Prefetch(r *Roster, names [][]byte) {
	slots := x.slots
	if len(slots) < 1<<15 { // a table this small stays in the cache
		return
	}
	mask := uint64(len(slots) - 1)
	var found [MaxPrefetchCount]uint64
	for i, name := range names {
		found[i], _ = hashName(name)
	}
	for _, h := range found[:len(names)] {
		x.prefetchSink += byte(slots[h>>32&mask])
	}
	for i, h := range found[:len(names)] {
		position := h >> 32
		for slots[position&mask] != 0 && (slots[position&mask]^h)>>32 != 0 {
			position++
		}
		found[i] = uint64(max(uint32(slots[position&mask]), 1) - 1) // the pair, or any if the name is new
	}
	for i, pair := range found[:len(names)] {
		found[i] = uint64(r.Pairs[pair].nameOffset)
	}
	for _, name := range found[:len(names)] {
		x.prefetchSink += r.names[name]
	}
}

// MaxPrefetchCount is the maximum number of names in one call of [Index.Prefetch].
const MaxPrefetchCount = 128

func allocateSlots(pairCount int) []uint64 { return make([]uint64, 2<<bits.Len(uint(pairCount))) }

func (x *Index) grow(pairCount int) {
	old := x.slots
	x.slots = allocateSlots(pairCount)
	mask := uint64(len(x.slots) - 1)
	for _, slot := range old {
		i := slot >> 32
		for slot != 0 && x.slots[i&mask] != 0 {
			i++
		}
		x.slots[i&mask] |= slot
	}
}

// hashName returns 32 high bits that ignore the case of ASCII letters. It mixes in eight bytes at a time,
// after setting bit 5 of each, which converts it to lower case. Only bytes outside ASCII have their top bit set.
func hashName(name []byte) (h uint64, ascii bool) {
	const lowercaseBits, highBits, multiplier = 0x2020202020202020, 0x8080808080808080, 0x9e3779b97f4a7c15
	var unionBits uint64
	for ; len(name) > 8; name = name[8:] {
		chunk := binary.LittleEndian.Uint64(name)
		high, low := bits.Mul64(h^(chunk|lowercaseBits), multiplier)
		h, unionBits = high^low, unionBits|chunk
	}
	chunk := loadUint64(name) << ((64 - 8*len(name)) & 63) // the shift drops the bytes past the end
	high, low := bits.Mul64(h^(chunk|lowercaseBits), multiplier)
	return (high ^ low) >> 32 << 32, (unionBits|chunk)&highBits == 0
}

// loadUint64 returns the first eight bytes of b. Those past its length are arbitrary.
func loadUint64(b []byte) uint64 {
	if cap(b) >= 8 {
		return binary.LittleEndian.Uint64(b[:8])
	}
	var padded [8]byte
	copy(padded[:], b)
	return binary.LittleEndian.Uint64(padded[:])
}

// Fold returns the form in which all spellings of a name are equal.
func Fold(name string) string { return strings.Map(textutil.FoldRune, name) }
