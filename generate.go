package rtg

import (
	"context"
	"math/rand/v2"
	"strconv"

	"github.com/rtg/rtg/internal/engine/search"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
	"github.com/rtg/rtg/internal/input/element"
)

// ParseLayout makes a puzzle from kinds of pair, each the generator's floor, the
// chip's floor and a count: "1:1x3 1:2x2" is three whole pairs on floor 1, and two
// generators there whose chips are on floor 2. The error is an [InputError].
func ParseLayout(layout string) (Puzzle, error) {
	s, err := state.ParseLayout(layout)
	if err != nil {
		return Puzzle{}, newInputErrorf("%v", err)
	}
	return newNamedPuzzle(&s), nil
}

// Generate makes a random puzzle that is solvable in both parts and, like the real
// ones, has nothing on the top floor. The same arguments give the same puzzle.
// Outside the classic building that takes a search, which may be stopped.
func Generate(ctx context.Context, b Building, pairs int, seed uint64, opts ...Option) (Puzzle, error) {
	empty, err := Puzzle{}.In(b)
	if err != nil {
		return Puzzle{}, err
	}
	if pairs < 1 || pairs > state.MaxLayoutPairs {
		return Puzzle{}, newInputErrorf("pair count is %d; expected 1 to %d", pairs, state.MaxLayoutPairs)
	}
	b = empty.Building()
	config := applyOptions(opts).searchLimits()
	config.Method = search.Beam
	random := rand.New(rand.NewPCG(seed, uint64(pairs)))
	const maxAttempts = 500
	for range maxAttempts {
		s := randomLayout(random, state.Building(b), pairs)
		solvable, err := isProvablySolvable(ctx, s, config)
		if err != nil {
			return Puzzle{}, err
		}
		if solvable {
			p := newNamedPuzzle(&s)
			shuffleFloors(random, p.roster.Pairs)
			return p, nil
		}
	}
	const format = "no puzzle of %d pairs was found that is solvable in both parts with %d floors and capacity %d"
	return Puzzle{}, newInputErrorf(format, pairs, b.Floors, b.Capacity)
}

// isProvablySolvable reports whether the table or a beam search finds a plan for both parts.
// A false negative is harmless, since the caller draws another layout.
func isProvablySolvable(ctx context.Context, partOne state.State, config search.Config) (bool, error) {
	for _, s := range [...]state.State{partOne, partOne.PartTwo()} {
		var result search.Result
		if s.Building == state.Classic {
			_, result.Found = table.Steps(&s)
		} else {
			result = search.Run(ctx, &s, config)
		}
		if result.Stopped != nil {
			return false, &StoppedError{AtLeast: result.AtLeast, Cause: result.Stopped}
		}
		if !result.Found {
			return false, nil
		}
	}
	return true, nil
}

// randomLayout is safe by construction: each floor below the top is for generators
// or for lone chips, and the first is for generators, since part two adds some.
func randomLayout(random *rand.Rand, b state.Building, pairs int) state.State {
	generatorFloors, chipFloors := []int{0}, []int(nil)
	for floor := 1; floor < b.Floors-1; floor++ {
		if random.IntN(2) == 0 {
			generatorFloors = append(generatorFloors, floor)
		} else {
			chipFloors = append(chipFloors, floor)
		}
	}
	s := state.State{Building: b}
	for pair := range pairs {
		generator := 0 // the elevator needs something to carry
		if pair > 0 {
			generator = generatorFloors[random.IntN(len(generatorFloors))]
		}
		chip := generator
		i := random.IntN(len(chipFloors) + 1) // the extra index selects a whole pair
		if i < len(chipFloors) {
			chip = chipFloors[i]
		}
		s.Add(generator, chip, 1)
	}
	return s
}

func shuffleFloors(random *rand.Rand, pairs []element.Pair) {
	random.Shuffle(len(pairs), func(i, j int) { pairs[i].Floors, pairs[j].Floors = pairs[j].Floors, pairs[i].Floors })
}

// newNamedPuzzle names the pairs of s from elementNames, with a numeric suffix once those run out.
func newNamedPuzzle(s *state.State) Puzzle {
	r := element.New(s.PairCount())
	var name []byte
	for generator := range s.Floors {
		for chip := range s.Floors {
			for range s.Count(generator, chip) {
				cycle, i := len(r.Pairs)/len(elementNames), len(r.Pairs)%len(elementNames)
				name = append(name[:0], elementNames[i]...)
				if cycle > 0 {
					name = strconv.AppendInt(name, int64(cycle+1), 10)
				}
				pair := r.Add(name)
				r.Pairs[pair].Floors = [2]uint8{uint8(generator), uint8(chip)}
			}
		}
	}
	return newPuzzle(r, Building(s.Building), 0)
}
