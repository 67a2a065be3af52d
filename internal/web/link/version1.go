package link

import (
	"slices"

	"github.com/rtg/rtg"
)

// addPartTwoPairs preserves part 2 of a version 1 link. In that version, elements named E and D are not the
// pairs of part 2, so those pairs are appended explicitly.
func addPartTwoPairs(g Game) Game {
	p, err := rtg.New(g.Pairs, g.Elevator)
	if err != nil || g.Part != 2 || !p.HasPartTwo() {
		return g
	}
	hasOneLetterName := func(pair rtg.Pair) bool { return len(pair.Element) == 1 }
	fullNamePairs := slices.DeleteFunc(slices.Clone(g.Pairs), hasOneLetterName)
	p, _ = rtg.New(fullNamePairs, g.Elevator) // a subset of valid pairs is valid
	g.Pairs = append(g.Pairs, p.PartTwo().Pairs()[len(fullNamePairs):]...)
	return g
}
