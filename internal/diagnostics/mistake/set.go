package mistake

import (
	"iter"
	"math/bits"
	"slices"
	"sync"

	"github.com/rtg/rtg/internal/engine/state"
)

// A Set is a bit set of mistakes: bit i stands for All[i].
type Set uint32

// Select returns the mistakes that satisfy predicate.
func Select(predicate func(*Mistake) bool) (set Set) {
	for i := range All {
		if predicate(&All[i]) {
			set |= 1 << i
		}
	}
	return set
}

// Lookup returns the singleton set of the mistake with the given name, or the empty set.
func Lookup(name string) Set { return Select(func(m *Mistake) bool { return m.Name == name }) }

// Len returns the number of mistakes.
func (set Set) Len() int { return bits.OnesCount32(uint32(set)) }

// All yields each mistake with its singleton set, in catalogue order.
func (set Set) All() iter.Seq2[Set, *Mistake] {
	return func(yield func(Set, *Mistake) bool) {
		for rest := set; rest != 0; rest &= rest - 1 { // clears the lowest bit
			i := bits.TrailingZeros32(uint32(rest))
			if !yield(1<<i, &All[i]) {
				return
			}
		}
	}
}

// Names returns the mistakes' names. The result is never nil.
func (set Set) Names() []string {
	names := []string{}
	for _, m := range set.All() {
		names = append(names, m.Name)
	}
	return names
}

// FindSmallest returns every minimum-size subset of candidates for which explains is true, or nil
// if no subset of at most maxSize mistakes is. It calls explains once for each subset that one
// solver can have, by increasing size from the empty set, and in catalogue order within a size.
// Several results mean that the evidence does not distinguish them.
func FindSmallest(candidates Set, maxSize int, explains func(Set) bool) []Set {
	for size := range min(maxSize, candidates.Len()) + 1 {
		matches := slices.DeleteFunc(candidates.listSubsets(size), func(subset Set) bool { return !explains(subset) })
		if len(matches) > 0 {
			return matches
		}
	}
	return nil
}

// listSubsets returns every subset of the given size whose mistakes can coexist in one solver.
func (set Set) listSubsets(size int) []Set {
	if size == 0 {
		return []Set{0}
	}
	var subsets []Set
	for first := range set.All() {
		set &^= first
		for _, others := range set.listSubsets(size - 1) {
			if (first | others).canCoexist() {
				subsets = append(subsets, first|others)
			}
		}
	}
	return subsets
}

// canCoexist reports whether no two of the mistakes replace the same component of a solver.
func (set Set) canCoexist() bool {
	floorCheckCount, keyCount, startCount := 0, 0, 0
	for _, m := range set.All() {
		if m.isFloorUnsafe != nil {
			floorCheckCount++
		}
		if m.appendKey != nil {
			keyCount++
		}
		if m.selectStart != nil {
			startCount++
		}
	}
	return max(floorCheckCount, keyCount, startCount) <= 1
}

// WithImplied returns set plus each mistake that skips only moves that set also skips.
func (set Set) WithImplied() Set {
	implied := Select((*Mistake).SkipsMoves)
	for skipping := range getSkippingSets() {
		if skipping&set == 0 {
			implied &^= skipping
		}
	}
	return set | implied
}

// getSkippingSets returns the distinct results of FilterSkipping over all legal moves. It enumerates
// the states of three pairs, which is enough for any load and one other pair.
var getSkippingSets = sync.OnceValue(func() map[Set]bool {
	pruningMistakes, sets := Select((*Mistake).SkipsMoves), map[Set]bool{}
	var moves []state.Move
	for s := range state.Classic.Layouts(3) {
		for s.Elevator = range s.Floors {
			moves = s.AppendMoves(moves[:0])
			for _, move := range moves {
				sets[pruningMistakes.FilterSkipping(&s, move, moves)] = true
			}
		}
	}
	return sets
})

// FilterSkipping returns the mistakes in set that skip move, which is one of the candidates from s.
func (set Set) FilterSkipping(s *state.State, move state.Move, candidates []state.Move) (skipping Set) {
	for singleton, m := range set.All() {
		if m.SkipsMoves() && m.skipsMove(s, move, candidates) {
			skipping |= singleton
		}
	}
	return skipping
}
