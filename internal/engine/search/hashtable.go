package search

import (
	"math"
	"math/bits"
)

// A hashTable maps states to values, by open addressing with linear probing. Its entries have
// stable indexes, in insertion order from 0.
type hashTable[K key, V any] struct {
	entries chunkedSlice[entry[K, V]]
	slots   chunkedSlice[slot] // the capacity is a power of two, and the load factor at most 1/2
}

type entry[K key, V any] struct {
	key   K
	value V
}

// A slot refers to an entry. The stored hash avoids most key comparisons.
type slot struct {
	hash  uint32
	entry uint32 // the index plus one; zero marks an empty slot
}

func newHashTable[K key, V any](b *budget) hashTable[K, V] {
	t := hashTable[K, V]{entries: chunkedSlice[entry[K, V]]{budget: b}, slots: chunkedSlice[slot]{budget: b}}
	t.slots.grow()
	return t
}

func (t *hashTable[K, V]) len() int { return t.entries.len }

func (t *hashTable[K, V]) at(index int) *entry[K, V] { return t.entries.at(index) }

func hashKey[K key](k *K) uint32 {
	var hash uint64
	for word := range len(*k) {
		high, low := bits.Mul64(hash^(*k)[word], 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	return uint32(hash >> 32)
}

// homeSlotIndex returns the first slot to probe. It scales hash to slotCount, so slots are nearly
// sorted by hash, and rehashing accesses memory sequentially.
func homeSlotIndex(hash uint32, slotCount int) int {
	return int(uint64(hash) * uint64(slotCount) >> 32)
}

// findSlot returns the slot that refers to k, or the empty slot where k would be inserted.
func (t *hashTable[K, V]) findSlot(k *K, hash uint32) *slot {
	for i := homeSlotIndex(hash, t.slots.capacity); ; i = (i + 1) & (t.slots.capacity - 1) {
		s := t.slots.at(i)
		if s.entry == 0 || s.hash == hash && t.entries.at(int(s.entry-1)).key == *k {
			return s
		}
	}
}

// find returns the index of k's entry, if it has one.
func (t *hashTable[K, V]) find(k *K) (index int, found bool) {
	s := t.findSlot(k, hashKey(k))
	return int(s.entry) - 1, s.entry != 0
}

// add inserts k with value unless k is present, and returns the index of its entry.
func (t *hashTable[K, V]) add(k *K, value V) (index int, isNew bool) {
	hash := hashKey(k)
	s := t.findSlot(k, hash)
	if s.entry != 0 {
		return int(s.entry) - 1, false
	}
	t.entries.push(entry[K, V]{*k, value})
	*s = slot{hash, uint32(t.entries.len)}
	if 2*t.entries.len > t.slots.capacity {
		t.grow()
	}
	return t.entries.len - 1, true
}

// grow doubles the slot count. If the search stops during rehashing, the old slots remain valid.
func (t *hashTable[K, V]) grow() {
	b := t.slots.budget
	if t.entries.len > math.MaxInt32/2 { // their indexes would soon overflow
		b.stopForMemory()
	}
	larger := chunkedSlice[slot]{budget: b}
	for larger.capacity < 2*t.slots.capacity {
		if larger.capacity >= chunkLength {
			b.checkLimits()
		}
		if b.Stopped != nil {
			return
		}
		larger.grow()
	}
	for _, chunk := range t.slots.chunks {
		for _, s := range chunk {
			if s.entry == 0 {
				continue
			}
			if !b.tick() {
				return
			}
			i := homeSlotIndex(s.hash, larger.capacity)
			for larger.at(i).entry != 0 {
				i = (i + 1) & (larger.capacity - 1)
			}
			*larger.at(i) = s
		}
	}
	t.slots.free()
	t.slots = larger
}

// clear removes all entries and keeps their memory. It returns false if the search is stopped.
func (t *hashTable[K, V]) clear() bool {
	for _, chunk := range t.slots.chunks {
		if !t.slots.budget.tick() {
			return false
		}
		clear(chunk)
	}
	t.entries.len = 0
	return true
}

func (t *hashTable[K, V]) free() {
	t.entries.free()
	t.slots.free()
}
