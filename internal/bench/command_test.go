package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// newCommandRunner returns a function that runs program and discards its output.
func newCommandRunner(b *testing.B, program string, args ...string) func() {
	return func() {
		if err := exec.Command(program, args...).Run(); err != nil {
			b.Fatal(program, args, err)
		}
	}
}

// saveOutput runs a program into a new file, and returns the file and its size.
func saveOutput(b *testing.B, program string, args ...string) (path, size string) {
	file := must(os.Create(filepath.Join(b.TempDir(), "output")))
	defer file.Close()
	cmd := exec.Command(program, args...)
	cmd.Stdout = file
	if cmd.Run() != nil {
		b.Fatal(program, args)
	}
	return file.Name(), fmt.Sprint(must(file.Stat()).Size())
}

func BenchmarkCommand(b *testing.B) {
	rtg, count := buildCommand(b, "../../cmd/rtg"), buildCommand(b, "./testdata/count")
	runSolver := newCommandRunner(b, rtg, "../../examples/five-pairs.txt")
	compareWithBaseline(b, "start", runSolver, newCommandRunner(b, buildCommand(b, "./testdata/empty")))

	// The solver is rtg itself. The baseline is to run it as often without a judge.
	compareWithBaseline(b, "judge", newCommandRunner(b, rtg, "judge", "--", rtg), func() {
		for range 100 {
			runSolver()
		}
	})

	for _, pairs := range pairCounts {
		b.Run(fmt.Sprint("pairs=", pairs), func(b *testing.B) {
			puzzle := writeFile(b, generateShuffledPuzzle(b, pairs))
			// measure returns the path of the command's output.
			measure := func(name, command string, files ...string) string {
				args := append(strings.Fields(command), files...)
				output, size := saveOutput(b, rtg, args...)
				baseline := newCommandRunner(b, count, append([]string{size}, files...)...)
				compareWithBaseline(b, name, newCommandRunner(b, rtg, args...), baseline)
				return output
			}
			measure("solve", "solve", puzzle)
			measure("check", "check", puzzle, measure("plan", "plan", puzzle))
			measure("check-json", "check", puzzle, measure("plan-json", "plan --json", puzzle))
			measure("explain", "explain", puzzle)
			measure("generate", fmt.Sprint("generate --pairs ", pairs, " --seed ", *seed))
			if pairs <= 1000 {
				measure("check-diagrams", "check", puzzle, measure("diagrams", "plan --diagrams", puzzle))
			}
			if pairs <= 5 {
				measure("diagnose", "explain --part 2 --got none", puzzle)
				measure("five-floors", "--floors 5", puzzle)
				for _, method := range []string{"bfs", "astar", "best-first"} {
					measure(method, "--method "+method, puzzle)
				}
			}
		})
	}
}

func writeFile(b *testing.B, text []byte) string {
	path := filepath.Join(b.TempDir(), "puzzle.txt")
	if err := os.WriteFile(path, text, 0o644); err != nil {
		b.Fatal(err)
	}
	return path
}

// appendNote adds a note at the end. The fast path then fails as late as possible, and the
// grammar reads the whole text again.
func appendNote(text []byte) []byte { return slices.Concat(text, []byte("Tried 33, too low.\n")) }

// BenchmarkMillionPairs compares solve with the system's wc -w, and check with plan.
func BenchmarkMillionPairs(b *testing.B) {
	wc, err := exec.LookPath("wc")
	if err != nil {
		b.Skip(err)
	}
	rtg, text := buildCommand(b, "../../cmd/rtg"), generateShuffledPuzzle(b, 1_000_000)
	clean, edited := writeFile(b, text), writeFile(b, appendNote(text))
	compareWithBaseline(b, "clean-vs-wc", newCommandRunner(b, rtg, clean), newCommandRunner(b, wc, "-w", clean))
	compareWithBaseline(b, "edited-vs-wc", newCommandRunner(b, rtg, edited), newCommandRunner(b, wc, "-w", edited))
	plan, _ := saveOutput(b, rtg, "plan", clean)
	compareWithBaseline(b, "check-vs-plan",
		newCommandRunner(b, rtg, "check", clean, plan), newCommandRunner(b, rtg, "plan", clean))
}
