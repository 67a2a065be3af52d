package bench

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/testutil/cases"
)

var (
	baselinePath    = flag.String("older", "", "the path of an older rtg, as the baseline of BenchmarkTall")
	tallLayoutCount = flag.Int("layouts", 40, "the number of random layouts in BenchmarkTall")
)

const (
	baselineTimeout = 3 * time.Second        // beyond it, the reported speedup is an underestimate
	slowThreshold   = 500 * time.Millisecond // the mean covers puzzles on which the baseline takes at least this
)

// BenchmarkTall solves tall buildings alternately with this rtg and with a baseline binary, and
// fails if their results conflict. It compares the commands' CPU times, one part at a time.
//
//	go test ./internal/bench -bench Tall -v -older /path/to/rtg
func BenchmarkTall(b *testing.B) {
	if *baselinePath == "" {
		b.Skip("needs -older")
	}
	currentPath := buildCommand(b, "github.com/rtg/rtg/cmd/rtg")
	var stored, fresh []rtg.Puzzle
	for _, c := range cases.Read(b, "../..", "buildings-tall") {
		stored = append(stored, must(must(rtg.ParseLayout(c.Layout)).In(rtg.Building(c.Building))))
	}
	random := rand.New(rand.NewPCG(*seed, 1))
	for range *tallLayoutCount {
		building, pairs := rtg.Building{Floors: 6 + random.IntN(5)}, 7+random.IntN(4)
		p := must(rtg.Generate(b.Context(), building, pairs, random.Uint64()))
		fresh = append(fresh, p, p.PartTwo())
	}
	b.Run("known", func(b *testing.B) { compareCPUTimes(b, currentPath, stored) })
	b.Run("fresh", func(b *testing.B) { compareCPUTimes(b, currentPath, fresh) })
}

func compareCPUTimes(b *testing.B, currentPath string, puzzles []rtg.Puzzle) {
	var ratios, seconds []float64
	var logSum, slowCount float64
	for _, p := range puzzles {
		current := runSolveCommand(b, currentPath, p, time.Minute)
		baseline := runSolveCommand(b, *baselinePath, p, max(baselineTimeout, 3*current.cpuTime))
		// Short runs are mostly start-up and noise, so use the minimum of several runs.
		for i := 0; i < 15 && baseline.cpuTime < slowThreshold/10; i++ {
			current.cpuTime = min(current.cpuTime, runSolveCommand(b, currentPath, p, time.Minute).cpuTime)
			baseline.cpuTime = min(baseline.cpuTime, runSolveCommand(b, *baselinePath, p, baselineTimeout).cpuTime)
		}
		if current.Steps < baseline.AtLeast || current.Steps > baseline.AtMost && baseline.AtMost > 0 {
			b.Errorf("%s: %+v, but the older rtg has %+v (with -seed %d)", p.Layout(), current, baseline, *seed)
		}
		ratio := baseline.cpuTime.Seconds() / current.cpuTime.Seconds()
		ratios, seconds = append(ratios, ratio), append(seconds, current.cpuTime.Seconds())
		if baseline.cpuTime >= slowThreshold {
			logSum += math.Log(ratio)
			slowCount++
		}
		if testing.Verbose() {
			fmt.Printf("%2d floors  %-48s %.4f s, was %.4f s (%s)\n",
				p.Building().Floors, p.Layout(),
				current.cpuTime.Seconds(), baseline.cpuTime.Seconds(), baseline.Status)
		}
	}
	slices.Sort(seconds)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slowCount, "were-slow")
	b.ReportMetric(math.Exp(logSum/slowCount), "x-geomean-of-slow")
	b.ReportMetric(slices.Min(ratios), "x-worst")
	b.ReportMetric(seconds[len(seconds)/2], "s-median")
	b.ReportMetric(seconds[len(seconds)-1], "s-longest")
}

// A solveResult is the output of rtg --json for one part, and the CPU time of the run.
type solveResult struct {
	Status                 string
	Steps, AtLeast, AtMost int
	cpuTime                time.Duration
}

func runSolveCommand(b *testing.B, command string, p rtg.Puzzle, timeout time.Duration) solveResult {
	floors := strconv.Itoa(p.Building().Floors)
	cmd := exec.Command(command, "--json", "--part", "1", "--floors", floors, "--timeout", timeout.String(), "-")
	cmd.Stdin = strings.NewReader(p.String())
	output, runErr := cmd.Output() // a stopped search has an exit code, and still reports
	var report struct{ Parts [1]solveResult }
	if err := json.Unmarshal(output, &report); err != nil {
		b.Fatalf("%s: %v, %v", command, runErr, err)
	}
	result := report.Parts[0]
	if result.Steps > 0 {
		result.AtLeast, result.AtMost = result.Steps, result.Steps
	}
	result.cpuTime = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	return result
}
