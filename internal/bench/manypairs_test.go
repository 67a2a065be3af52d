package bench

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/testutil/cases"
)

const manyPairsTimeout = time.Second

var manyPairsBuildings = []rtg.Building{
	{Floors: 5}, {Floors: 6}, {Floors: 8}, {Floors: 10}, {Floors: 4, Capacity: 3}, {Floors: 6, Capacity: 3},
}

// BenchmarkManyPairs counts the layouts of 40 and 1,000 pairs that are proven optimal within
// manyPairsTimeout, and those that get a plan within 1% of the proven bound.
//
//	go test ./internal/bench -run '^$' -bench ManyPairs -benchtime 1x -v
func BenchmarkManyPairs(b *testing.B) {
	for _, row := range []struct{ pairCount, layoutsPerBuilding int }{{40, 5}, {1000, 2}} {
		b.Run(fmt.Sprint("stored/", row.pairCount), func(b *testing.B) {
			var puzzles []rtg.Puzzle
			for _, c := range cases.Read(b, "../..", "buildings-many-pairs") {
				p := must(must(rtg.ParseLayout(c.Layout)).In(rtg.Building(c.Building)))
				if len(p.Pairs()) == row.pairCount {
					puzzles = append(puzzles, p)
				}
			}
			reportSolvedCounts(b, puzzles)
		})
		b.Run(fmt.Sprint("fresh/", row.pairCount), func(b *testing.B) {
			random := rand.New(rand.NewPCG(*seed, 2))
			var puzzles []rtg.Puzzle
			for _, building := range manyPairsBuildings {
				for range row.layoutsPerBuilding {
					puzzles = append(puzzles, must(rtg.Generate(b.Context(), building, row.pairCount, random.Uint64())))
				}
			}
			reportSolvedCounts(b, puzzles)
		})
	}
}

func reportSolvedCounts(b *testing.B, puzzles []rtg.Puzzle) {
	var provenCount, nearOptimalCount float64
	var durations []float64
	for _, p := range puzzles {
		ctx, cancel := context.WithTimeout(b.Context(), manyPairsTimeout)
		start := time.Now()
		_, err := rtg.Solve(ctx, p)
		durations = append(durations, time.Since(start).Seconds())
		cancel()
		if err == nil {
			provenCount++
			nearOptimalCount++
			continue
		}
		stopped, ok := errors.AsType[*rtg.StoppedError](err)
		if !ok {
			b.Fatalf("%s: %v (with -seed %d)", p.Layout(), err, *seed)
		}
		if stopped.Best != nil && 100*stopped.Best.Steps <= 101*stopped.AtLeast {
			nearOptimalCount++
		}
		b.Logf("%v %s: %v", p.Building(), p.Layout(), err)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(puzzles)), "layouts")
	b.ReportMetric(provenCount, "proven")
	b.ReportMetric(nearOptimalCount, "within-1%")
	b.ReportMetric(median(durations), "s-median")
}
