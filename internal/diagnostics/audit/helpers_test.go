package audit

import (
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/testutil/planted"
)

var bothKinds = []planted.LineKinds{planted.StateLines, planted.MoveLines}

// recordLog runs solver on a layout, and returns its lines, as pairs of floors, and its answer.
func recordLog(solver planted.Solver, layout string, kinds planted.LineKinds) (lines []string, answer int) {
	s, _ := state.ParseLayout(layout)
	var pairs [][2]int
	for generator := range trace.FloorCount {
		for chip := range trace.FloorCount {
			for range s.Count(generator, chip) {
				pairs = append(pairs, [2]int{generator, chip})
			}
		}
	}
	return solver.RecordLog(planted.Start(pairs...), kinds, planted.Formats[0])
}

func auditAll(t *testing.T, options Options, lines ...string) []Findings {
	t.Helper()
	findings, err := Run(t.Context(), options, func(d *trace.Decoder) error {
		return d.ReadLines(t.Context(), strings.NewReader(strings.Join(lines, "")))
	})
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

func auditOne(t *testing.T, options Options, lines ...string) Findings {
	t.Helper()
	findings := auditAll(t, options, lines...)
	if len(findings) != 1 {
		t.Fatalf("%d searches; expected 1", len(findings))
	}
	return findings[0]
}

func collectNamed(f Findings) (set mistake.Set) {
	for _, e := range f.Evidence {
		set |= e.Mistake
	}
	return set
}

func toCanonical(p planted.State) *state.State {
	s := &state.State{Building: state.Classic, Elevator: int(p.Elevator)}
	for _, pair := range p.Pairs() {
		s.Add(pair[0], pair[1], 1)
	}
	return s
}

func sumFloorsToRise(p planted.State) (sum float64) {
	for _, floor := range p.Floors[:p.Items] {
		sum += float64(trace.TopFloor - floor)
	}
	return sum
}
