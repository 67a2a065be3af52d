package bench

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rtg/rtg"
)

var seed = flag.Uint64("seed", rand.Uint64N(1_000_000), "the seed of the random layouts")

var pairCounts = []int{5, 1000, 1_000_000}

var officialLayouts = []string{"1:1x3 1:2x2", "1:1x2 2:2x2 2:3", "1:1 2:3x4", "1:1 1:2x2 3:3x2"}

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Sprint(err, " (with -seed ", *seed, ")"))
	}
	return value
}

// generateShuffledPuzzle writes a fresh puzzle with random names, and each floor's items in random order.
func generateShuffledPuzzle(b *testing.B, pairs int) []byte {
	random := rand.New(rand.NewPCG(*seed, 0))
	var floors [4][]string
	usedNames := map[string]bool{}
	for _, pair := range must(rtg.Generate(b.Context(), rtg.Building{}, pairs, *seed)).Pairs() {
		name := make([]byte, 8)
		for name[0] == 0 || usedNames[string(name)] {
			for i := range name {
				name[i] = byte('a' + random.IntN(26))
			}
		}
		usedNames[string(name)] = true
		floors[pair.Generator-1] = append(floors[pair.Generator-1], "a "+string(name)+" generator")
		floors[pair.Chip-1] = append(floors[pair.Chip-1], "a "+string(name)+"-compatible microchip")
	}
	var text []byte
	for floor, items := range floors {
		random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
		if len(items) == 0 {
			items = []string{"nothing relevant"}
		}
		ordinal := strings.Fields("first second third fourth")[floor]
		text = fmt.Appendf(text, "The %s floor contains %s.\n", ordinal, strings.Join(items, ", "))
	}
	return text
}

// compareWithBaseline times work and baseline alternately, so that a busy machine slows both
// alike, and reports their medians and the ratio.
func compareWithBaseline(b *testing.B, name string, work, baseline func()) {
	b.Run(name, func(b *testing.B) {
		timeWork, timeBaseline := newBatchTimer(work), newBatchTimer(baseline)
		var workTimes, baselineTimes []float64
		for b.Loop() {
			workTimes, baselineTimes = append(workTimes, timeWork()), append(baselineTimes, timeBaseline())
		}
		b.ReportMetric(median(workTimes), "ns/op")
		b.ReportMetric(median(baselineTimes), "baseline-ns/op")
		b.ReportMetric(median(workTimes)/median(baselineTimes), "x-baseline")
	})
}

// newBatchTimer returns a function that measures one call, in batches of a millisecond or more.
func newBatchTimer(f func()) func() float64 {
	batch := 1
	return func() float64 {
		for ; ; batch *= 2 {
			start := time.Now()
			for range batch {
				f()
			}
			if elapsed := time.Since(start); elapsed > time.Millisecond {
				return float64(elapsed) / float64(batch)
			}
		}
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// buildCommand builds a command as a plain go install would.
func buildCommand(b *testing.B, pkg string) string {
	path := filepath.Join(b.TempDir(), filepath.Base(pkg)+".exe")
	if output, err := exec.Command("go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	return path
}
