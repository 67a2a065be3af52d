// Package table gives optimal distances in the classic building without search, for any number of pairs.
//
// Beyond a small count, the cap, each further pair of a kind costs a fixed number of steps,
// its weight. So a finite table of capped states gives the distance of every state.
// docs/how-it-works.md has the proof, and proof_test.go checks it.
package table

import (
	_ "embed"

	"github.com/rtg/rtg/internal/engine/state"
)

//go:generate go run gen.go

const floorCount, kindCount = 4, 16

// kindValues is indexed by the generator's floor times four plus the chip's floor.
type kindValues [kindCount]int

// weights are 2 for each floor that each item must rise, plus 4 when the chip
// is above its generator.
var weights = kindValues{
	12, 14, 12, 10,
	10, 8, 10, 8,
	8, 6, 4, 6,
	6, 4, 2, 0,
}

var caps = kindValues{
	3, 8, 6, 5,
	4, 3, 6, 5,
	4, 4, 4, 4,
	3, 3, 3, 3,
}

//go:embed table.bin
var embeddedEntries string

// A table is a decision diagram of little-endian 16-bit entries. Entries 0 to 3
// are the roots, one for each elevator floor. A node has one entry for each
// capped count of its kind, which is the index of a node for the next kind.
// The last kind's entries are the steps minus the weights of all pairs, as an
// int16, or unsolvable.
type table struct {
	caps    *kindValues
	entries string
}

const unsolvable = 0x7fff

// entry returns the little-endian 16-bit entry at index i.
func (t table) entry(i uint) uint { return uint(t.entries[2*i+1])<<8 | uint(t.entries[2*i]) }

func (t table) steps(elevator int, counts *state.KindCounts) (steps int, solvable bool) {
	node := t.entry(uint(elevator))
	for generator := range floorCount {
		weights := (*[floorCount]int)(weights[generator*floorCount:])
		caps := (*[floorCount]int)(t.caps[generator*floorCount:])
		for chip, n := range counts[generator][:floorCount] {
			if n != 0 {
				steps += weights[chip] * int(n)
				node += uint(min(int(n), caps[chip]))
			}
			node = t.entry(node)
		}
	}
	return steps + int(int16(node)), node != unsolvable
}

// Steps returns the length of a shortest plan from a state of the classic
// building, or false if there is none.
func Steps(s *state.State) (steps int, solvable bool) {
	return StepsFromCounts(s.Elevator, s.Counts())
}

// StepsFromCounts is Steps for a caller that has no State, which is slower to fill than the counts alone.
func StepsFromCounts(elevator int, counts *state.KindCounts) (steps int, solvable bool) {
	return table{&caps, embeddedEntries}.steps(elevator, counts)
}

// Distance is Steps, with state.None where there is no plan.
func Distance(s *state.State) int {
	if steps, solvable := Steps(s); solvable {
		return steps
	}
	return state.None
}
