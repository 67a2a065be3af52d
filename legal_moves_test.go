package rtg_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/rtg/rtg"
)

func TestLegalMoves(t *testing.T) {
	for _, c := range []struct {
		layout   string
		capacity int
		expected int
	}{
		{"2:1 3:1", 2, 1}, // the worked example: only one chip can go
		{"1:1x2", 2, 6},   // either chip, both, either pair, or both generators
		{"1:1x3", 3, 11},  // 7 loads of chips, 3 pairs, or all generators
		{"1:1 2:1", 2, 0}, // a chip is fried already
		{"2:2 3:3", 2, 0}, // nothing to carry
		{"1:1x10", 2, 65}, // 10 + 45 loads of chips, and 10 pairs
	} {
		moves := slices.Collect(mustParseLayout(t, c.layout, rtg.Building{Capacity: c.capacity}).LegalMoves())
		distinct := map[string]bool{}
		for _, m := range moves {
			distinct[m.String()] = true
		}
		if len(moves) != c.expected || len(distinct) != c.expected {
			t.Errorf("%s has %d legal moves, expected %d: %v", c.layout, len(moves), c.expected, moves)
		}
	}
}

func ExamplePuzzle_LegalMoves() {
	puzzle, _ := rtg.New([]rtg.Pair{
		{Element: "argon", Generator: 2, Chip: 2},
		{Element: "boron", Generator: 3, Chip: 1},
	}, 2)
	for move := range puzzle.LegalMoves() {
		fmt.Println(move)
	}
	// Output:
	// up argon generator
	// up argon generator, argon microchip
	// down argon microchip
}
