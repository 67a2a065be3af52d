package table

import (
	"fmt"
	"math"
	"sync"
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
)

// verifyBellmanEquation checks the Bellman equation on every safe state with counts up to
// cap + 2. A move changes a count by at most 2, so beyond that both sides grow by the same
// weight, and the equation holds for all counts.
func verifyBellmanEquation(t table) (checked int, violations []string) {
	limits := *t.caps
	for kind := range limits {
		limits[kind] += 2
	}
	var mu sync.Mutex
	var wg sync.WaitGroup
	for elevator := range floorCount {
		wg.Go(func() {
			var moves []state.Move
			var floorViolations []string
			stateCount := 0
			forEachSafeState(&limits, elevator, func(s *state.State) {
				stateCount++
				moves = s.AppendMoves(moves[:0])
				actual, expected := lookUpDistance(t, s), computeBellmanValue(t, s, moves)
				if (actual != expected || actual < 0) && len(floorViolations) < 3 {
					const format = "%s, elevator on %d: the table has %d, the equation %d"
					violation := fmt.Sprintf(format, s.Layout(), elevator+1, actual, expected)
					floorViolations = append(floorViolations, violation)
				}
			})
			mu.Lock()
			defer mu.Unlock()
			checked, violations = checked+stateCount, append(violations, floorViolations...)
		})
	}
	wg.Wait()
	return checked, violations
}

const infinity = math.MaxInt32

func lookUpDistance(t table, s *state.State) int {
	steps, solvable := t.steps(s.Elevator, s.Counts())
	if !solvable {
		return infinity
	}
	return steps
}

func computeBellmanValue(t table, s *state.State, moves []state.Move) int {
	if s.IsSolved() {
		return 0
	}
	minDistance := infinity
	for _, m := range moves {
		s.Apply(m)
		minDistance = min(minDistance, 1+lookUpDistance(t, s))
		s.Undo(m)
	}
	return minDistance
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("visits millions of states")
	}
}

func TestProof(t *testing.T) {
	skipIfShort(t)
	// The induction from cap + 2 to all counts requires these premises.
	for kind := range kindCount {
		if caps[kind] < 1 || weights[kind] < 0 || weights[kindCount-1] != 0 {
			t.Fatalf("kind %d violates a premise of the proof", kind)
		}
	}
	checked, violations := verifyBellmanEquation(table{&caps, embeddedEntries})
	if checked != 4_629_168 || len(violations) > 0 {
		t.Errorf("checked %d states, violations: %q", checked, violations)
	}
	t.Logf("the equation holds on %d states", checked)
}

func TestProofFailsOnOneWrongEntry(t *testing.T) {
	skipIfShort(t)
	intact := table{&caps, embeddedEntries}
	s, _ := state.ParseLayout("1:1x3 1:2x2")
	index := 0
	for kind := range kindCount {
		index = int(intact.entry(uint(index))) + min(s.Count(kind/floorCount, kind%floorCount), caps[kind])
	}
	corrupted := []byte(embeddedEntries)
	corrupted[2*index] += 2
	_, violations := verifyBellmanEquation(table{&caps, string(corrupted)})
	if len(violations) == 0 {
		t.Error("the proof accepts a table with a wrong entry")
	}
}

func TestProofFailsOnALowCap(t *testing.T) {
	skipIfShort(t)
	lowCaps := caps
	lowCaps[1*floorCount+2] = 5
	_, violations := verifyBellmanEquation(table{&lowCaps, string(build(&lowCaps))})
	if len(violations) == 0 {
		t.Error("the proof accepts a cap of 5 for 2:3")
	}
}

func TestEmbeddedTableIsUpToDate(t *testing.T) {
	skipIfShort(t)
	if string(Build()) != embeddedEntries {
		t.Error("table.bin is stale: run go generate ./...")
	}
}

func TestUnsafeStatesAreUnsolvable(t *testing.T) {
	// Safety depends only on which kinds are present: a bit for each. The counts are arbitrary.
	for present := range 1 << kindCount {
		s := state.State{Building: state.Classic, Elevator: present % 3}
		for kind := range kindCount {
			s.Add(kind/floorCount, kind%floorCount, (present>>kind&1)*(1+(present+kind)%9))
		}
		_, solvable := Steps(&s)
		if solvable && !s.IsSafe() {
			t.Fatalf("%s fries a chip but has a distance", s.Layout())
		}
	}
}
