package mistake

import (
	"encoding/binary"

	"github.com/rtg/rtg/internal/engine/state"
)

// appendState appends an encoding of s to b: the elevator's floor, and then the pairs.
func appendState(b []byte, s *state.State) []byte {
	return appendPairs(append(b, byte(s.Elevator)), s)
}

// appendPairs appends each kind of pair in s to b: one byte with the generator's floor
// in its high nibble and the chip's in its low nibble, and then the count as a varint.
func appendPairs(b []byte, s *state.State) []byte {
	for generator := range s.Floors {
		for chip, count := range s.Counts()[generator][:s.Floors] {
			if count != 0 {
				b = binary.AppendUvarint(append(b, byte(generator<<4|chip)), uint64(count))
			}
		}
	}
	return b
}

// decodeState is the inverse of appendState.
func decodeState(building state.Building, encoded string) state.State {
	s := state.State{Building: building, Elevator: int(encoded[0])}
	for b := []byte(encoded[1:]); len(b) > 0; {
		count, size := binary.Uvarint(b[1:])
		s.Add(int(b[0]>>4), int(b[0]&15), int(count))
		b = b[1+size:]
	}
	return s
}
