package rtg_test

import (
	"fmt"
	"testing"

	"github.com/rtg/rtg"
)

// A naiveState is a position as a number in base 4, for a reference search without symmetry
// reduction.
//
// Digit 0 is the elevator; digits 2i+1 and 2i+2 are pair i's generator and chip.
type naiveState int

func (n naiveState) floor(digit int) int { return int(n) >> (2 * digit) & 3 }

func (n naiveState) isSafe(pairs int) bool {
	for chip := range pairs {
		floor := n.floor(2*chip + 2)
		for generator := range pairs {
			if n.floor(2*generator+1) == floor && n.floor(2*chip+1) != floor {
				return false
			}
		}
	}
	return true
}

// naiveDistances runs a breadth-first search from the goal, since every move is reversible.
func naiveDistances(pairs int) map[naiveState]int {
	goal := naiveState(1<<(4*pairs+2) - 1)
	steps := map[naiveState]int{goal: 0}
	for queue := []naiveState{goal}; len(queue) > 0; queue = queue[1:] {
		current := queue[0]
		for _, direction := range []int{1, -1} {
			for a := 1; a <= 2*pairs; a++ {
				for b := a; b <= 2*pairs; b++ { // b equal to a is a load of one
					from := current.floor(0)
					to := from + direction
					if current.floor(a) != from || current.floor(b) != from || to < 0 || to > 3 {
						continue
					}
					next := current + naiveState(direction*(1|1<<(2*a)|1<<(2*b))) // the digits 0, a and b change by one
					_, seen := steps[next]
					if !seen && next.isSafe(pairs) {
						steps[next], queue = steps[current]+1, append(queue, next)
					}
				}
			}
		}
	}
	return steps
}

func TestEverySmallPositionAgainstNaiveSearch(t *testing.T) {
	t.Parallel()
	for pairs := 1; pairs <= 4 && (pairs < 4 || !testing.Short()); pairs++ {
		distances := naiveDistances(pairs)
		for n := range naiveState(1 << (4*pairs + 2)) {
			rows := [4]string{"F1", "F2", "F3", "F4"}
			rows[n.floor(0)] += " E"
			for item := range 2 * pairs {
				rows[n.floor(item+1)] += fmt.Sprintf(" %c%c", 'P'+item/2, "GM"[item%2])
			}
			expected, solvable := distances[n]
			if n|3 == 1<<(4*pairs+2)-1 { // all on top, wherever the elevator is
				expected = 0
			} else if !solvable {
				expected = rtg.None
			}
			text := rows[3] + "\n" + rows[2] + "\n" + rows[1] + "\n" + rows[0]
			got := getSteps(rtg.Solve(t.Context(), mustParse(t, text)))
			if got != expected {
				t.Fatalf("%d, expected %d, for\n%s", got, expected, text)
			}
		}
	}
}
