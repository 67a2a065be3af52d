package bench

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/testutil/planted"
)

// writeSearchLog writes the log of solver on part two of an official layout, and returns its path. Each
// line is repeated as often as it takes to give at least minLineCount lines.
func writeSearchLog(
	b *testing.B, solver planted.Solver, kinds planted.LineKinds, formatName string, minLineCount int,
) string {
	hasName := func(f planted.Format) bool { return f.Name == formatName }
	format := planted.Formats[slices.IndexFunc(planted.Formats, hasName)]
	whole, split := [2]int{0, 0}, [2]int{1, 2}
	lines, _ := solver.RecordLog(planted.Start(whole, whole, whole, split, split, split, split), kinds, format)

	file := must(os.Create(filepath.Join(b.TempDir(), "search.log")))
	writer := bufio.NewWriter(file)
	// Chunks are repeated as a whole, so that consecutive lines differ.
	for chunk := range slices.Chunk(lines, 64) {
		for range 1 + minLineCount/len(lines) {
			for _, line := range chunk {
				must(writer.WriteString(line))
			}
		}
	}
	if err := errors.Join(writer.Flush(), file.Close()); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}

// BenchmarkAudit times the command beside wc -w on the same file.
func BenchmarkAudit(b *testing.B) {
	const numbers, named, tenMillion = "number tuples from 1", "Python sets", 10_000_000
	command := buildCommand(b, "../../cmd/rtg")
	for _, c := range []struct {
		name         string
		mistakes     []string
		kinds        planted.LineKinds
		format       string
		minLineCount int
	}{
		{"correct", nil, planted.StateLines, numbers, 0},
		{"two mistakes", []string{"arrival-only", "prefer-two-up"}, planted.StateLines, numbers, 0},
		{"ten million lines of numbers", nil, planted.StateLines, numbers, tenMillion},
		{"ten million lines, frying ignored", []string{"ignore-frying"}, planted.StateLines, numbers, tenMillion},
		{"ten million move lines of numbers", nil, planted.MoveLines, numbers, tenMillion},
		{"ten million named states", nil, planted.StateLines, named, tenMillion},
	} {
		b.Run(c.name, func(b *testing.B) {
			path := writeSearchLog(b, planted.Solver{Mistakes: c.mistakes}, c.kinds, c.format, c.minLineCount)
			audit := func() {
				if output, err := exec.Command(command, "audit", path).Output(); len(output) == 0 {
					b.Fatal(err)
				}
			}
			compareWithBaseline(b, "wc", audit, func() { must(exec.Command("wc", "-w", path).Output()) })
		})
	}
}

// generateRandomWalk returns the state lines of a walk with 12 pairs that ignores frying,
// so that nearly every state is new.
func generateRandomWalk(lineCount int) (log []byte) {
	random := rand.New(rand.NewPCG(*seed, 0))
	var floors [24]int
	elevator := 0
	for steps := range lineCount {
		log = fmt.Appendln(log, "rtg", steps, elevator, floors)
		var items []int
		for item, floor := range floors {
			if floor == elevator {
				items = append(items, item)
			}
		}
		if elevator == 0 || elevator < 3 && random.IntN(2) == 0 {
			elevator++
		} else {
			elevator--
		}
		floors[items[random.IntN(len(items))]], floors[items[random.IntN(len(items))]] = elevator, elevator
	}
	return log
}

// BenchmarkAuditRandomWalk shows that the time is linear in the log.
func BenchmarkAuditRandomWalk(b *testing.B) {
	for _, lineCount := range []int{5000, 50_000, 500_000} {
		b.Run(fmt.Sprint("lines=", lineCount), func(b *testing.B) {
			log := generateRandomWalk(lineCount)
			for b.Loop() {
				must(rtg.AuditText(b.Context(), bytes.NewReader(log), rtg.AuditOptions{Ended: true}))
			}
		})
	}
}

// BenchmarkAuditStop reports the longest time from the end of the context to the findings,
// over timeouts that fall in the reading and in the analysis.
func BenchmarkAuditStop(b *testing.B) {
	log := generateRandomWalk(500_000)
	var maxDelay time.Duration
	for b.Loop() {
		for timeout := 50 * time.Millisecond; timeout < 2*time.Second; timeout *= 2 {
			deadline := time.Now().Add(timeout)
			ctx, cancel := context.WithDeadline(b.Context(), deadline)
			searches, err := rtg.AuditText(ctx, bytes.NewReader(log), rtg.AuditOptions{})
			maxDelay = max(maxDelay, time.Since(deadline))
			cancel()
			if len(searches) != 1 {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(maxDelay.Seconds()*1000, "max-stop-ms")
}

// BenchmarkDiagnose gives an answer that is far too high, for which every pair of mistakes is run.
func BenchmarkDiagnose(b *testing.B) {
	for _, layout := range officialLayouts {
		for part := 1; part <= 2; part++ {
			b.Run(fmt.Sprintf("%s/part=%d", layout, part), func(b *testing.B) {
				for b.Loop() {
					must(rtg.Diagnose(b.Context(), must(rtg.ParseLayout(layout)), part, 201))
				}
			})
		}
	}
}
