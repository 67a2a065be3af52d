package bench

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/rtg/rtg"
)

// BenchmarkCheckDiagrams times the check of a plan with diagrams beside the drawing of those diagrams.
func BenchmarkCheckDiagrams(b *testing.B) {
	for _, pairCount := range []int{5, 50, 300} {
		p := must(rtg.Parse(generateShuffledPuzzle(b, pairCount)))
		solution := must(rtg.Solve(b.Context(), p))
		draw := func() {
			for range solution.Diagrams() {
			}
		}
		withMoves, withoutMoves := []byte(p.Diagram()), []byte(p.Diagram())
		step := 0
		for m, diagram := range solution.Diagrams() {
			step++
			withMoves = fmt.Appendf(withMoves, "\n%d. %v\n%s", step, m, diagram)
			withoutMoves = fmt.Appendf(withoutMoves, "\n%s", diagram)
		}
		compareWithBaseline(b, fmt.Sprintf("pairs=%d/printed", pairCount), newCheck(b, p, withMoves), draw)
		compareWithBaseline(b, fmt.Sprintf("pairs=%d/without-moves", pairCount), newCheck(b, p, withoutMoves), draw)
		compareWithBaseline(b, fmt.Sprintf("pairs=%d/with-title", pairCount), newCheck(b, p, addTitle(withMoves)), draw)
	}
}

// BenchmarkCheckTypedPlan times a plan that the fast path does not match beside a pass over its bytes.
func BenchmarkCheckTypedPlan(b *testing.B) {
	p := must(rtg.Parse(generateShuffledPuzzle(b, 1000)))
	var plan []byte
	for m := range must(rtg.Solve(b.Context(), p)).Moves() {
		plan = fmt.Appendf(plan, "go %v\n", m)
	}
	compareWithBaseline(b, "pairs=1000", newCheck(b, p, plan), newWordCounter(plan))
}

func addTitle(plan []byte) []byte { return append([]byte("My plan\n\n"), plan...) }

func newCheck(b *testing.B, p rtg.Puzzle, plan []byte) func() {
	return func() {
		if !must(rtg.CheckText(b.Context(), p, bytes.NewReader(plan))).Finished {
			b.Fatal("the plan is not finished")
		}
	}
}
