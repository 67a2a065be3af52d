package mistake

import (
	_ "embed"
	"strings"

	"github.com/rtg/rtg/internal/engine/state"
)

//go:generate go test -run TestFiguresAreCurrent -update

// examples has a line for each Predictable mistake: its name, a tab, and the smallest
// layout on which it is wrong. Computing them takes seconds, so they are generated.
//
//go:embed examples.tsv
var examples string

// Example returns the smallest puzzle on which the mistake gives a wrong answer, or
// nil if the mistake is not Predictable.
func (m *Mistake) Example() *Instance {
	for line := range strings.Lines(examples) {
		if layout, ok := strings.CutPrefix(line, m.Name+"\t"); ok {
			start, _ := state.ParseLayout(layout) // written by Layout
			return NewClassicInstance(start, m.firstAffectedPart())
		}
	}
	return nil
}

// firstAffectedPart returns the first part that the mistake can affect.
func (m *Mistake) firstAffectedPart() int {
	if m.PartTwoOnly {
		return 2
	}
	return 1
}
