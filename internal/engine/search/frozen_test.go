package search

import "testing"

// Generated puzzles depend on whether Beam finds a plan. The expansion counts detect any change to it.
func TestBeamMatchesReleasedVersion(t *testing.T) {
	for _, c := range []struct {
		floors, capacity int
		layout           string
		steps, expanded  int
	}{
		{5, 2, "1:1x5 1:2x4 1:3x4 1:4x4", 238, 7593},
		{6, 3, "1:1x7 1:3x4 1:4x3 1:5x6 2:2x6 2:3x3 2:4x8 2:5x3", 323, 4149},
		{4, 5, "1:1x9 1:2x12 1:3x14", 123, 300},
		{5, 2, "1:1x4 1:2x9 3:3x5", 246, 475},
		{8, 2, "1:1 1:3 1:4x2 1:6 2:3x2 2:6", 163, 4896},
		{6, 2, "1:4x9 2:5x2 1:1", 177, 6109},
	} {
		start := parseState(t, c.floors, c.capacity, c.layout)
		r := Run(t.Context(), start, Config{Method: Beam, Memory: testMemoryLimit})
		if r.Steps != c.steps || r.Expanded != c.expanded {
			t.Errorf("%s: %d steps after %d expansions, expected %d after %d",
				formatState(start), r.Steps, r.Expanded, c.steps, c.expanded)
		}
	}
}
