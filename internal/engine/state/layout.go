package state

import (
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// MaxLayoutPairs limits a layout so that its puzzle text stays within the input size limit.
const MaxLayoutPairs = 4_000_000

// ParseLayout parses a list of pair kinds such as "1:1x3 1:2x2", with 1-based floors.
// The building is Classic, with more floors if the layout uses them.
func ParseLayout(layout string) (State, error) {
	s := State{Building: Classic}
	for kind := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(layout), ",", " ")) {
		floors, countText, hasCount := strings.Cut(kind, "x")
		if !hasCount {
			countText = "1"
		}
		generatorText, chipText, _ := strings.Cut(floors, ":")
		generator, chip := parsePositiveInt(generatorText), parsePositiveInt(chipText)
		n := parsePositiveInt(countText)
		switch {
		case generator == 0 || chip == 0 || n == 0:
			const hint = "write the generator's floor, the chip's floor and a count, as in 1:2x3"
			return s, fmt.Errorf("%.40q is no kind of pair; %s", kind, hint)
		case max(generator, chip) > MaxFloors:
			return s, fmt.Errorf("%.40q exceeds the limit of %d floors", kind, MaxFloors)
		case n > MaxLayoutPairs-s.PairCount():
			return s, fmt.Errorf("the layout exceeds the limit of %d pairs", MaxLayoutPairs)
		}
		s.Floors = max(s.Floors, generator, chip)
		s.Add(generator-1, chip-1, n)
	}
	if s.PairCount() == 0 {
		return s, fmt.Errorf("the layout is empty; write one such as %q", "1:1x3 1:2x2")
	}
	return s, nil
}

func parsePositiveInt(digits string) int {
	n, _ := strconv.Atoi(digits) // 0 if malformed, and the largest int if too large
	return max(n, 0)
}

// Layout formats the counts in the syntax of ParseLayout.
func (s *State) Layout() string {
	var kinds []string
	for generator := range s.Floors {
		for chip := range s.Floors {
			n := s.Count(generator, chip)
			if n == 1 {
				kinds = append(kinds, fmt.Sprintf("%d:%d", generator+1, chip+1))
			} else if n > 1 {
				kinds = append(kinds, fmt.Sprintf("%d:%dx%d", generator+1, chip+1, n))
			}
		}
	}
	return strings.Join(kinds, " ")
}

// Layouts yields every safe state with the given number of pairs and the elevator on floor 0.
func (b Building) Layouts(pairs int) iter.Seq[State] {
	return func(yield func(State) bool) {
		s := State{Building: b}
		var addPairs func(firstKind, remaining int) bool
		addPairs = func(firstKind, remaining int) bool {
			if remaining == 0 {
				return yield(s)
			}
			for kind := firstKind; kind < b.Floors*b.Floors; kind++ {
				generator, chip := kind/b.Floors, kind%b.Floors
				s.Add(generator, chip, 1)
				// Adding pairs never makes an unsafe floor safe.
				if !s.IsFloorUnsafe(generator) && !s.IsFloorUnsafe(chip) && !addPairs(kind, remaining-1) {
					return false
				}
				s.Add(generator, chip, -1)
			}
			return true
		}
		addPairs(0, pairs)
	}
}

// PartTwo returns a copy of s with the two additional pairs of part two on floor 0.
func (s *State) PartTwo() State {
	partTwo := *s
	partTwo.Add(0, 0, 2)
	return partTwo
}
