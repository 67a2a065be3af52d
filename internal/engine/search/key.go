package search

import (
	"math/bits"

	"github.com/rtg/rtg/internal/engine/state"
)

// A key is a state packed into words. The lowest four bits of the first word hold the
// elevator's floor. Then come fields that hold counts, each just wide enough for all the
// pairs, and none straddling two words. The first two hold the aggregate of an aggregated
// relaxation, and are otherwise zero.
// The others count the pairs of each kind:
//
//	... | 1:3 | 1:2 | 1:1 | aggregate chips | aggregate generators | elevator
//
// A move decrements some fields and increments others, so applying it is an addition.
type key interface {
	[1]uint64 | [2]uint64 | [3]uint64 | [5]uint64 | [9]uint64 | [17]uint64 | [maxWords]uint64
}

const (
	maxWords     = 51 // two counts per word, for 100 kinds
	elevatorBits = 4
	elevatorMask = 1<<elevatorBits - 1
)

// A keyLayout gives the position of each kind's count in a key.
type keyLayout struct {
	wordCount int
	width     int                                     // of a field, in bits
	header    uint64                                  // the bits of the elevator and the aggregate
	mask      uint64                                  // the lowest width bits
	fields    [state.MaxFloors][state.MaxFloors]field // by the generator's floor and the chip's
}

// A field is a kind of pair, the word that holds its count, and the count's lowest bit.
type field struct{ generator, chip, word, shift uint8 }

func newKeyLayout(s *state.State) keyLayout {
	width := bits.Len(uint(s.PairCount()))
	word, shift := 0, elevatorBits+2*width
	l := keyLayout{width: width, header: 1<<shift - 1, mask: 1<<width - 1}
	for generator := range s.Floors {
		for chip := range s.Floors {
			if shift+width > 64 {
				word, shift = word+1, 0
			}
			l.fields[generator][chip] = field{
				generator: uint8(generator), chip: uint8(chip), word: uint8(word), shift: uint8(shift),
			}
			shift += width
		}
	}
	l.wordCount = word + 1
	return l
}

// decodeAggregate extracts the aggregate from a key's first word.
func (l *keyLayout) decodeAggregate(word uint64) state.ItemCounts {
	word >>= elevatorBits
	return state.ItemCounts{Generators: int(word & l.mask), Chips: int(word >> l.width & l.mask)}
}

// encodeAggregate returns the value to add to a key's first word to add counts to the aggregate.
func (l *keyLayout) encodeAggregate(counts state.ItemCounts) uint64 {
	return (uint64(counts.Chips)<<l.width + uint64(counts.Generators)) << elevatorBits
}
