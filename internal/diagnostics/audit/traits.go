package audit

import (
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
)

// traits are the properties that the missing moves of an unknown bug may share.
var traits = [...]struct {
	description string
	holds       func(m state.Move, from int) bool
}{
	{"goes up", func(m state.Move, _ int) bool { return m.IsUp() }},
	{"goes down", func(m state.Move, _ int) bool { return !m.IsUp() }},
	{"ends on the first floor", func(m state.Move, from int) bool { return m.To(from) == 0 }},
	{"ends on the second floor", func(m state.Move, from int) bool { return m.To(from) == 1 }},
	{"ends on the third floor", func(m state.Move, from int) bool { return m.To(from) == 2 }},
	{"ends on the top floor", func(m state.Move, from int) bool { return m.To(from) == trace.TopFloor }},
	{"carries one item", func(m state.Move, _ int) bool { return m.Size() == 1 }},
	{"carries two items", func(m state.Move, _ int) bool { return m.Size() == 2 }},
	{"carries no chip", func(m state.Move, _ int) bool { return m.ItemCounts().Chips == 0 }},
	{"carries no generator", func(m state.Move, _ int) bool { return m.ItemCounts().Chips == m.Size() }},
	{"carries both kinds of item", func(m state.Move, _ int) bool { return m.ItemCounts().Chips*2 == m.Size() }},
}

// describeCommonTraits returns the traits of all moves, if there are too many moves for that to be chance.
func describeCommonTraits(g *graph, moves []move) (descriptions []string) {
	if len(moves) < minEvidenceCount {
		return nil
	}
	for _, trait := range traits {
		lacksTrait := func(m move) bool { return !trait.holds(m.Move, int(g.nodes[m.source].state.Elevator)) }
		if !slices.ContainsFunc(moves, lacksTrait) {
			descriptions = append(descriptions, trait.description)
		}
	}
	return descriptions
}
