package audit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
	"github.com/rtg/rtg/internal/testutil/planted"
)

// All of these heuristics are consistent.
var heuristics = map[string]func(planted.State) float64{
	"half the floors to rise": func(p planted.State) float64 { return sumFloorsToRise(p) / 2 },
	"that rounded down":       func(p planted.State) float64 { return math.Floor(sumFloorsToRise(p) / 2) },
	"half the items not on top": func(p planted.State) float64 {
		return float64(toCanonical(p).ItemCountUpTo(trace.TopFloor-1)) / 2
	},
	"crossings": func(p planted.State) float64 { return float64(toCanonical(p).CrossingBound()) },
	"exact":     func(p planted.State) float64 { return float64(table.Distance(toCanonical(p))) },
}

// The first layers of A* look breadth-first, and its runs of deeper states look depth-first.
func TestAStarHasNoFalsePositiveAtAnyCut(t *testing.T) {
	t.Parallel()
	layouts := []string{"1:1 2:3x2", "1:1x3 1:2"}
	if testing.Short() {
		layouts = layouts[:1]
	}
	for name, heuristic := range heuristics {
		for _, tieBreak := range []float64{0, -1e-4, 1e-4} { // the oldest, the deepest or the shallowest first
			priority := func(steps int, p planted.State) float64 { return float64(steps)*(1+tieBreak) + heuristic(p) }
			for i, layout := range layouts {
				kinds := bothKinds[i]
				lines, _ := recordLog(planted.Solver{Priority: priority}, layout, kinds)
				// Short logs are the hardest to classify, so longer ones are only sampled.
				for cut := 1; cut < len(lines); cut += 1 + cut/4 {
					if f := auditOne(t, Options{}, lines[:cut]...); f.Verdict.IsBug() {
						t.Fatalf("%s, %v, %s, cut after %d: %+v", name, tieBreak, layout, cut, f)
					}
				}
				if f := auditOne(t, Options{}, lines...); f.Verdict != Clean {
					t.Fatalf("%s, %v, %s: %+v", name, tieBreak, layout, f)
				}
			}
		}
	}
}

func TestEachSearchOfLogIsAuditedSeparately(t *testing.T) {
	for _, kinds := range append(bothKinds, planted.StateLines|planted.MoveLines) {
		small, _ := recordLog(planted.Solver{}, "1:1 1:2", kinds)
		large, answer := recordLog(planted.Solver{Mistakes: []string{"no-chip-down"}}, "1:1x3 1:2", kinds)
		findings := auditAll(t, Options{}, slices.Concat(small, small, large)...)
		if len(findings) != 2 || findings[0].Verdict != Clean || !findings[1].Verdict.IsBug() ||
			findings[1].FirstLine != 2*len(small)+1 {
			t.Errorf("%v: %+v", kinds, findings)
		}

		// The printed answer goes to the search that it fits.
		for index, got := range []int{findings[0].Optimal, answer} {
			if f := auditAll(t, Options{Got: &got}, slices.Concat(small, large)...); !f[index].HasPrintedAnswer ||
				f[1-index].HasPrintedAnswer || f[0].Verdict != Clean {
				t.Errorf("%v, got %d: %+v", kinds, got, f)
			}
		}
	}
}

func TestConcurrentSearchesAreSeparated(t *testing.T) {
	for _, kinds := range bothKinds {
		first, _ := recordLog(planted.Solver{}, "1:1 1:2", kinds)
		second, _ := recordLog(planted.Solver{}, "1:1x3 1:2", kinds)
		var lines []string
		for i, line := range first {
			lines = append(lines, line, second[i])
		}
		findings := auditAll(t, Options{}, lines...)
		if len(findings) != 2 || findings[0].Verdict != Clean || findings[1].Verdict != Incomplete {
			t.Errorf("%v: %+v", kinds, findings)
		}
	}
}

func TestStateLinesOfBothHalvesHaveNoFalsePositive(t *testing.T) {
	forward, _ := recordLog(planted.Solver{}, "1:1 2:3", planted.StateLines)
	backward := []string{"rtg 0 3 [[3 3] [3 3]]\n", "rtg 1 2 [[2 2] [3 3]]\n", "rtg 1 2 [[3 2] [3 3]]\n"}
	for _, lines := range [][]string{slices.Concat(backward, forward[:20]), slices.Concat(forward[:20], backward)} {
		f := auditOne(t, Options{Ended: true}, lines...)
		if f.Verdict != Incomplete || !f.IsBidirectional || f.Optimal != 9 {
			t.Errorf("%+v", f)
		}
	}
}

func TestStepsMayCountFromOne(t *testing.T) {
	// That is correct if the search returns on generating the goal. Otherwise only its answer tells.
	algorithms := map[Verdict]planted.Algorithm{Clean: planted.BFS, Incomplete: planted.UniformCost}
	for expected, algorithm := range algorithms {
		solver := planted.Solver{Algorithm: algorithm, Mistakes: []string{"off-by-one"}}
		lines, _ := recordLog(solver, "1:1 2:3x2", planted.StateLines)
		if f := auditOne(t, Options{}, lines...); f.Verdict != expected || !f.CountsFromOne {
			t.Errorf("%+v; expected %s", f, expected)
		}
	}
}

func TestStateLinesBeforeSafetyTestAreIgnored(t *testing.T) {
	var lines []string
	addLine := func(steps int, s trace.State) {
		lines = append(lines, fmt.Sprintf("rtg %d %d %d\n", steps, s.Elevator, s.Floors[:2*s.PairCount]))
	}
	solver := planted.Solver{Log: func(steps int, p planted.State) {
		s := trace.State{Elevator: uint8(p.Elevator), PairCount: uint8(p.Items / 2)}
		for item, floor := range p.Floors[:p.Items] {
			s.Floors[item] = uint8(floor)
		}
		if steps == 0 {
			addLine(0, s)
		}
		for _, m := range toCanonical(p).AppendUncheckedMoves(nil) {
			addLine(steps+1, applyMove(s, resolveMove(s, m)))
		}
	}}
	solver.Solve(planted.Start([2]int{0, 0}, [2]int{1, 2}, [2]int{1, 2}))
	if f := auditOne(t, Options{}, lines...); f.Verdict != Clean || f.IsAmbiguous || !f.PrintsBeforeCheck {
		t.Errorf("%+v", f)
	}
	for cut := 1; cut < len(lines); cut += 1 + cut/8 {
		if f := auditOne(t, Options{}, lines[:cut]...); f.Verdict.IsBug() {
			t.Fatalf("cut after %d: %+v", cut, f)
		}
	}
}

func TestChipFirstNumbersAreUndecided(t *testing.T) {
	start := planted.Start([2]int{1, 0}, [2]int{2, 0})
	canonical := *toCanonical(start)
	chipFirst := planted.Formats[slices.IndexFunc(planted.Formats, func(f planted.Format) bool {
		return f.Name == "chip first"
	})]
	for _, kinds := range bothKinds {
		lines, _ := planted.Solver{}.RecordLog(start, kinds, chipFirst)
		f := auditOne(t, Options{}, lines...)
		if f.Verdict != Incomplete || f.Format.Form != trace.ChipFirst || !f.IfSwapped.Verdict.IsBug() {
			t.Errorf("%v, without the puzzle: %+v", kinds, f)
		}
		if f := auditOne(t, Options{Puzzle: mistake.NewClassicInstance(canonical, 1)}, lines...); f.Verdict != Clean {
			t.Errorf("%v, with the puzzle: %+v", kinds, f)
		}

		// Another bug shows under both readings, and the safety rule is not named as its cause.
		lines, _ = planted.Solver{Mistakes: []string{"skip-empty-floors"}}.RecordLog(start, kinds, chipFirst)
		f = auditOne(t, Options{}, lines...)
		if !f.Verdict.IsBug() || !f.IsAmbiguous || collectNamed(f)&safetyMistakes != 0 {
			t.Errorf("%v, with a mistake: %+v", kinds, f)
		}
	}
}

func TestLostOrDamagedLinesAreNotBugs(t *testing.T) {
	lines, _ := recordLog(planted.Solver{}, "1:1 2:3x2", planted.StateLines)
	isInLayerFour := func(line string) bool { return strings.HasPrefix(line, "rtg 4 ") }
	replaceLines := func(text string) []string { return slices.Replace(slices.Clone(lines), 30, 32, text) }
	for name, damaged := range map[string][]string{
		"a lost layer":      slices.DeleteFunc(slices.Clone(lines), isInLayerFour),
		"interleaved lines": replaceLines("rtg 6 rtg 6 2 [[0 0]\nrtg 1 2 [[3 3] [3 3] [2 2]]\n"),
		"a spliced line":    replaceLines("rtg 6 2 [[0 0] [2 2]]\n"),
	} {
		if f := auditOne(t, Options{Ended: true}, damaged...); f.Verdict.IsBug() || f.GapLine+f.GarbledLine == 0 {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestQueueMayPruneByUpperBound(t *testing.T) {
	const bound = 17 // the optimal answer is 15
	var lines []string
	var steps int
	solver := planted.Solver{
		Priority: func(n int, p planted.State) float64 {
			if float64(n)+sumFloorsToRise(p)/2 > bound {
				return math.Inf(1)
			}
			return float64(n)
		},
		Log: func(n int, _ planted.State) { steps = n },
		LogMove: func(from, to planted.State) {
			if float64(steps+1)+sumFloorsToRise(to)/2 <= bound {
				lines = append(lines, fmt.Sprintln("rtg", from.Elevator, from.Pairs(), "->", to.Elevator, to.Pairs()))
			}
		},
	}
	solver.Solve(planted.Start([2]int{0, 0}, [2]int{1, 2}, [2]int{1, 2}))
	if f := auditOne(t, Options{}, lines...); f.Verdict != Clean {
		t.Errorf("%+v", f)
	}
}

func TestThreadsMayHaveDepthLimit(t *testing.T) {
	solver := planted.Solver{Algorithm: planted.ParallelBranchAndBound, Seed: 13}
	lines, _ := recordLog(solver, "1:1 1:2x2", planted.MoveLines)
	if f := auditOne(t, Options{}, lines[:659]...); f.Verdict != Incomplete {
		t.Errorf("%+v", f)
	}
}

func TestMoveMayPassSeveralFloors(t *testing.T) {
	if f := auditOne(t, Options{}, "rtg 0 0 0 -> 3 3 3\n"); f.Verdict != Incomplete {
		t.Errorf("a safe trip: %+v", f)
	}
	if f := auditOne(t, Options{}, "rtg 0 [[0 0] [1 1] [0 3]] -> 2 [[0 2] [1 1] [0 3]]\n"); f.Illegal == nil {
		t.Errorf("a trip past a generator: %+v", f)
	}
}

func TestUnsolvablePuzzleIsCleanOnceEnded(t *testing.T) {
	lines, answer := recordLog(planted.Solver{}, "1:1 3:2x3", planted.StateLines)
	if f := auditOne(t, Options{}, lines...); answer != planted.NoSolution || f.Verdict != Incomplete ||
		f.Optimal != state.None || f.IfEnded.Verdict != Clean {
		t.Errorf("answer %d: %+v", answer, f)
	}
}

func TestUnsolvableStartIsNotCleanIfItMayBeChipFirst(t *testing.T) {
	f := auditOne(t, Options{Ended: true}, "rtg 0 0 [(0, 0), (2, 1), (2, 1), (2, 1)]\n")
	if f.Verdict != Incomplete || f.IfSwapped == nil {
		t.Errorf("%+v", f)
	}
}

func TestEveryStageObeysContext(t *testing.T) {
	solver := planted.Solver{Mistakes: []string{"arrival-only", "no-pair-up"}}
	lines, _ := recordLog(solver, "1:1 2:3x2", planted.StateLines)
	var g *graph
	decoder := trace.NewDecoder(trace.Options{}, func(e *trace.Entry) error {
		if g == nil {
			g = newGraph(e)
		}
		return g.add(e)
	})
	log := strings.NewReader(strings.Join(lines, ""))
	if err := errors.Join(decoder.ReadLines(t.Context(), log), decoder.Flush()); err != nil {
		t.Fatal(err)
	}
	legal, _ := checkLegality(t.Context(), g)
	front, _ := findFrontier(t.Context(), g)
	result := inferAnswer(g, legal, front, ending{}, false)
	missing, _ := findMissingMoves(t.Context(), g, legal, front, result)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, legalityErr := checkLegality(ctx, g)
	_, safetyErr := identifySafetyRule(ctx, g, legal)
	_, missingErr := findMissingMoves(ctx, g, legal, front, result)
	_, attributionErr := attributeMistakes(ctx, g, legal, 0, missing)
	for stage, err := range []error{legalityErr, safetyErr, missingErr, attributionErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("stage %d returns %v", stage, err)
		}
	}
}
