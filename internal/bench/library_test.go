package bench

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/testutil/cases"
)

var wordCountSink int

// newWordCounter returns the in-process baseline: one pass over text.
func newWordCounter(text []byte) func() {
	return func() {
		n, inWord := 0, false
		for _, c := range text {
			if c > ' ' && !inWord {
				n++
			}
			inWord = c > ' '
		}
		wordCountSink = n
	}
}

func newBothPartsSolver(b *testing.B, text []byte, building rtg.Building, opts ...rtg.Option) func() {
	return func() {
		p := must(rtg.Parse(text))
		if building != (rtg.Building{}) {
			p = must(p.In(building))
		}
		for _, part := range [...]rtg.Puzzle{p, p.PartTwo()} {
			_, err := rtg.Solve(b.Context(), part, opts...)
			if err != nil && !errors.Is(err, rtg.ErrNoSolution) {
				b.Fatal(err)
			}
		}
	}
}

// BenchmarkOfficial is Parse and both parts, as the peers are timed.
func BenchmarkOfficial(b *testing.B) {
	for _, method := range []rtg.Method{"table", rtg.BFS, rtg.AStar, rtg.BestFirst} {
		var opts []rtg.Option
		if method != "table" {
			opts = append(opts, rtg.WithMethod(method))
		}
		for _, layout := range officialLayouts {
			text := []byte(must(rtg.ParseLayout(layout)).String())
			solve := newBothPartsSolver(b, text, rtg.Building{}, opts...)
			compareWithBaseline(b, string(method)+"/"+layout, solve, newWordCounter(text))
		}
	}
}

func BenchmarkHardBuildings(b *testing.B) {
	for _, c := range cases.Read(b, "../..", "buildings-hard") {
		b.Run(fmt.Sprintf("floors=%d/capacity=%d/%s", c.Floors, c.Capacity, c.Layout), func(b *testing.B) {
			var memory int64
			work := newBothPartsSolver(b, []byte(must(rtg.ParseLayout(c.Layout)).String()), rtg.Building(c.Building),
				rtg.WithProgress(func(s rtg.Stats) { memory = max(memory, s.Memory) }))
			for b.Loop() {
				work()
			}
			b.ReportMetric(float64(memory>>20), "MiB")
		})
	}
}

func BenchmarkLibrary(b *testing.B) {
	for _, pairs := range pairCounts {
		b.Run(fmt.Sprint("pairs=", pairs), func(b *testing.B) { benchmarkLibrary(b, pairs) })
	}
}

func benchmarkLibrary(b *testing.B, pairs int) {
	ctx, text := b.Context(), generateShuffledPuzzle(b, pairs)
	p := must(rtg.Parse(text))
	solution := must(rtg.Solve(ctx, p))
	compareWithBaseline(b, "parse", func() { must(rtg.Parse(text)) }, newWordCounter(text))
	edited := appendNote(text)
	compareWithBaseline(b, "parse-edited", func() { must(rtg.Parse(edited)) }, newWordCounter(edited))
	compareWithBaseline(b, "solve", newBothPartsSolver(b, text, rtg.Building{}), newWordCounter(text))
	generate := func() { _ = must(rtg.Generate(ctx, rtg.Building{}, pairs, *seed)).String() }
	compareWithBaseline(b, "generate", generate, newWordCounter(text))

	var plan []byte
	writePlan := func() {
		plan = plan[:0]
		for m := range solution.Moves() {
			plan = append(m.Append(plan), '\n')
		}
	}
	writePlan()
	compareWithBaseline(b, "plan", writePlan, newWordCounter(plan))
	compareWithBaseline(b, "check", func() {
		if !must(rtg.CheckText(ctx, p, bytes.NewReader(plan))).Finished {
			b.Fatal("the plan does not pass")
		}
	}, newWordCounter(plan))
	compareWithBaseline(b, "explain", func() { must(rtg.Parse(text)).Crossings() }, newWordCounter(text))

	if pairs <= 1000 { // diagrams grow with the square of the pairs
		countOne := newWordCounter([]byte(p.Diagram()))
		drawAll := func() { solution.Diagrams()(func(rtg.Move, string) bool { return true }) }
		compareWithBaseline(b, "diagrams", drawAll, func() {
			for range solution.Steps {
				countOne()
			}
		})
	}
	if pairs <= 5 { // these search
		compareWithBaseline(b, "diagnose", func() { must(rtg.Diagnose(ctx, p, 2, rtg.None)) }, newWordCounter(text))
		for _, method := range []rtg.Method{rtg.BFS, rtg.AStar, rtg.BestFirst} {
			solve := newBothPartsSolver(b, text, rtg.Building{}, rtg.WithMethod(method))
			compareWithBaseline(b, string(method), solve, newWordCounter(text))
		}
		solve := newBothPartsSolver(b, text, rtg.Building{Floors: 5})
		compareWithBaseline(b, "five-floors", solve, newWordCounter(text))
	}
}
