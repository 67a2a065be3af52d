package rtg

import (
	"slices"
	"strings"

	"github.com/rtg/rtg/internal/diagnostics/audit"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/input/element"
)

// logNames has an element for each pair of a log, in the log's order.
type logNames []string

// chooseLogNames names each pair after one on the same floors in the given puzzle, which may be nil.
// Otherwise it keeps the names in logged, if all are usable, or else takes the next unused letter.
func chooseLogNames(start *trace.State, logged []string, given *Puzzle) logNames {
	if given == nil && areUsableNames(logged) {
		return logged
	}
	var unused []Pair
	if given != nil {
		unused = given.PartTwo().Pairs()
	}
	letters := slices.DeleteFunc(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""), func(letter string) bool {
		return slices.ContainsFunc(unused, func(p Pair) bool { return strings.EqualFold(p.Element, letter) })
	})
	names := make(logNames, start.PairCount)
	assign := func(index int, prefix string) {
		generator, chip := start.Pair(index)
		match := slices.IndexFunc(unused, func(p Pair) bool {
			return p.Generator == generator+1 && p.Chip == chip+1 &&
				strings.HasPrefix(element.Fold(p.Element), element.Fold(prefix))
		})
		if names[index] == "" && match >= 0 {
			names[index] = unused[match].Element
			unused = slices.Delete(unused, match, match+1)
		}
	}
	for index, abbreviation := range logged {
		assign(index, abbreviation)
	}
	for index := range names {
		if assign(index, ""); names[index] == "" {
			names[index], letters = letters[0], letters[1:]
		}
	}
	return names
}

// areUsableNames reports whether names are short, and distinct in any case.
func areUsableNames(names []string) bool {
	const maxLength = 24
	distinct := map[string]bool{}
	for _, name := range names {
		if name != "" && len(name) <= maxLength {
			distinct[element.Fold(name)] = true
		}
	}
	return len(names) > 0 && len(distinct) == len(names)
}

func (names logNames) newPuzzle(s *trace.State) Puzzle {
	roster := element.New(len(names))
	for index, name := range names {
		generator, chip := s.Pair(index)
		roster.Add([]byte(name))
		roster.Pairs[index].Floors = [2]uint8{uint8(generator), uint8(chip)}
	}
	return newPuzzle(roster, Building{}, int(s.Elevator))
}

func (names logNames) newSight(w *audit.Witness) *Sight {
	if w == nil {
		return nil
	}
	sight := &Sight{Position: names.newPuzzle(&w.State), Steps: w.Steps, Line: w.Line}
	if w.Move == nil {
		return sight
	}
	sight.Move = &Move{From: w.Move.From + 1, To: w.Move.To + 1, Items: []Item{}}
	for _, item := range w.Move.Items {
		kind := Generator
		if item.Kind() == element.Chip {
			kind = Microchip
		}
		sight.Move.Items = append(sight.Move.Items, Item{Element: names[item.Pair()], Kind: kind})
	}
	return sight
}
