package browsertest

import (
	"fmt"
	"strings"
)

// A solver is a breadth-first search with optional mistakes.
type solver struct {
	noPairDown       bool // it never takes a generator and its chip down together
	skipsSafetyCheck bool
}

// A position holds the zero-based floor of the elevator, and then of each item. Generators have odd indexes.
type position [15]int8

// generateLog returns the solver's log, truncated after the line that reaches maxBytes. floors gives the start:
// the floor of each generator and its chip.
func (s solver) generateLog(maxBytes int, floors ...int8) string {
	var start position
	copy(start[1:], floors)
	var text strings.Builder
	visited := map[position]bool{start: true}
	for steps, layer := 0, []position{start}; len(layer) > 0; steps++ {
		var next []position
		for _, p := range layer {
			if text.Len() >= maxBytes {
				return text.String()
			}
			pairs := make([]string, 0, len(floors)/2)
			for i := 1; i < len(floors); i += 2 {
				pairs = append(pairs, fmt.Sprintf("(%d, %d)", p[i], p[i+1]))
			}
			fmt.Fprintf(&text, "rtg %d %d [%s]\n", steps, p[0], strings.Join(pairs, ", "))
			for _, after := range s.getSuccessors(p, len(floors)) {
				if !visited[after] {
					visited[after] = true
					next = append(next, after)
				}
			}
		}
		layer = next
	}
	return text.String()
}

func (s solver) getSuccessors(p position, itemCount int) (positions []position) {
	for _, to := range []int8{p[0] + 1, p[0] - 1} {
		for a := 1; a <= itemCount; a++ {
			for b := a; b <= itemCount; b++ {
				isPair := a%2 == 1 && b == a+1
				if to < 0 || to > 3 || p[a] != p[0] || p[b] != p[0] || s.noPairDown && isPair && to < p[0] {
					continue
				}
				after := p
				after[0], after[a], after[b] = to, to, to
				if s.skipsSafetyCheck || isSafe(after, itemCount) {
					positions = append(positions, after)
				}
			}
		}
	}
	return positions
}

func isSafe(p position, itemCount int) bool {
	for chip := 2; chip <= itemCount; chip += 2 {
		for generator := 1; generator <= itemCount; generator += 2 {
			if p[chip] != p[chip-1] && p[chip] == p[generator] {
				return false
			}
		}
	}
	return true
}

// generateLongLog returns the first 50 MB of the log of a correct search of seven pairs, with no duplicate
// states.
func generateLongLog() string {
	return solver{}.generateLog(50e6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1)
}
