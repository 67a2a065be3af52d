package rtg_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/testutil/cases"
)

// assertCases checks both answers of each case, and replays the plans that are not huge.
func assertCases(t *testing.T, method rtg.Method, testCases []cases.Case) {
	t.Helper()
	for _, c := range testCases {
		// The round trip through text tests the parser on every case too.
		partOne, _ := mustParse(t, mustParseLayout(t, c.Layout, rtg.Building{}).String()).In(rtg.Building(c.Building))
		for part, p := range []rtg.Puzzle{partOne, partOne.PartTwo()} {
			solution, err := rtg.Solve(t.Context(), p, rtg.WithMethod(method))
			got, expected := getSteps(solution, err), c.Answers[part]
			inexact := method == rtg.BestFirst && err == nil && !solution.Optimal
			if got != expected && (!inexact || got < expected) || err == nil && !solution.Optimal && !inexact {
				t.Fatalf("%s on %v, part %d: %d, optimal %v", method, c, part+1, got, solution.Optimal)
			}
			if err != nil || got > 20_000 {
				continue
			}
			// Legality needs no search, so none is allowed.
			v := rtg.Check(t.Context(), p, solution.Moves(), rtg.WithMemory(1))
			if !v.Finished || v.Steps != got {
				t.Fatalf("%s on %v, part %d: %+v", method, c, part+1, v)
			}
		}
	}
}

func TestClassicCases(t *testing.T) {
	names := []string{"published", "classic-small", "classic-large"}
	if testing.Short() {
		names = names[:2]
	}
	assertCases(t, rtg.Auto, cases.Read(t, ".", names...))
}

func TestOtherBuildings(t *testing.T) {
	for _, method := range []rtg.Method{rtg.Auto, rtg.AStar, rtg.BFS, rtg.BestFirst} {
		t.Run(string(method), func(t *testing.T) {
			t.Parallel()
			testCases := cases.Read(t, ".", "published", "buildings", "buildings-five-pairs")
			if testing.Short() {
				testCases = testCases[:40]
			} else if method == rtg.BFS { // it takes seconds on each of these
				slow := func(c cases.Case) bool { return c.Floors == 6 && c.Answers[1] > 30 }
				testCases = slices.DeleteFunc(testCases, slow)
			}
			assertCases(t, method, testCases)
		})
	}
}

func TestHardBuildings(t *testing.T) {
	t.Parallel()
	assertCases(t, rtg.Auto, cases.Read(t, ".", "buildings-hard", "buildings-tall"))
}

// A second allocation would add half to the time of a real input.
func TestRealInputNeedsOneAllocation(t *testing.T) {
	text := []byte(mustParseLayout(t, "1:1x3 1:2x2", rtg.Building{}).String())
	allocationCount := testing.AllocsPerRun(100, func() {
		p, _ := rtg.Parse(text)
		_, _ = rtg.Solve(t.Context(), p)
		_, _ = rtg.Solve(t.Context(), p.PartTwo())
	})
	if allocationCount != 1 {
		t.Errorf("Parse and both parts make %v allocations; expected 1", allocationCount)
	}
}

func TestStatsReturnsCopy(t *testing.T) {
	solution, _ := rtg.Solve(t.Context(), loadWorkedExample(t), rtg.WithMethod(rtg.BFS))
	solution.Stats().Depths[0] = 99
	depths := solution.Stats().Depths
	if depths[0] != 1 {
		t.Errorf("the depths have become %v", depths)
	}
}

func TestBestFirstGivesItsPublishedAnswers(t *testing.T) {
	for layout, expected := range map[string][2]int{"1:1x3 1:2x2": {47, 71}, "1:1x2 2:2x2 2:3": {37, 63}} {
		partOne := mustParseLayout(t, layout, rtg.Building{})
		for part, p := range []rtg.Puzzle{partOne, partOne.PartTwo()} {
			s, err := rtg.Solve(t.Context(), p, rtg.WithMethod(rtg.BestFirst))
			_, bound := p.Crossings()
			if err != nil || s.Steps != expected[part] || s.Optimal != (s.Steps == bound) {
				t.Errorf("%s, part %d: %d, optimal %v, %v", layout, part+1, s.Steps, s.Optimal, err)
			}
		}
	}
}

func TestReasonsForNoSolution(t *testing.T) {
	for layout, expected := range map[string]string{
		"1:2 2:3": "the boron microchip is fried by the krypton generator on floor 2 at the start",
		"2:2":     "the elevator has nothing to carry on floor 1",
		"1:4 3:2": "no sequence of safe moves brings everything to the top floor",
	} {
		for _, method := range []rtg.Method{rtg.Auto, rtg.BFS, rtg.AStar, rtg.BestFirst} {
			_, err := rtg.Solve(t.Context(), mustParseLayout(t, layout, rtg.Building{}), rtg.WithMethod(method))
			none, ok := errors.AsType[*rtg.NoSolutionError](err)
			if !ok || none.Reason != expected {
				t.Errorf("%s by %s: %v", layout, method, err)
			}
		}
	}
}

func TestStoppedSearchReportsBounds(t *testing.T) {
	p := mustParseLayout(t, "1:1x4 1:2x3 1:3 1:4x2 1:5x2", rtg.Building{Floors: 7})
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, byContext := rtg.Solve(cancelled, p)
	_, byMemory := rtg.Solve(t.Context(), p, rtg.WithMemory(4<<20))
	for cause, err := range map[error]error{context.Canceled: byContext, rtg.ErrMemoryLimit: byMemory} {
		stopped, ok := errors.AsType[*rtg.StoppedError](err)
		if !ok || !errors.Is(err, rtg.ErrStopped) || !errors.Is(err, cause) || errors.Is(err, rtg.ErrNoSolution) {
			t.Fatalf("%v: %v", cause, err)
		}
		if stopped.AtLeast < 232 || stopped.AtLeast > 238 {
			t.Errorf("%v, but the crossing bound is 232 and the answer 238", err)
		}
	}
	stopped, _ := errors.AsType[*rtg.StoppedError](byMemory)
	best := stopped.Best
	if best == nil || best.Optimal || !rtg.Check(t.Context(), p, best.Moves(), rtg.WithMemory(1)).Finished {
		t.Errorf("no usable plan with %v", stopped)
	}
}

func TestBadArgumentsAreBadInput(t *testing.T) {
	p := loadWorkedExample(t)
	var errs []error
	collectError := func(_ any, err error) { errs = append(errs, err) }
	collectError(rtg.Solve(t.Context(), p, rtg.WithMethod("dfs")))
	for _, b := range []rtg.Building{
		{Floors: 1}, {Floors: 2}, {Floors: 11}, {Floors: 260}, {Capacity: 1}, {Capacity: 9},
	} {
		collectError(p.In(b))
	}
	collectError(rtg.Diagnose(t.Context(), p, 3, 11))
	collectError(rtg.Generate(t.Context(), rtg.Building{}, 0, 1))
	collectError(rtg.Generate(t.Context(), rtg.Building{Floors: 2}, 5, 1))
	collectError(rtg.ParseLayout("1-1"))
	for i, err := range errs {
		if !errors.Is(err, rtg.ErrBadInput) {
			t.Errorf("call %d: %v", i, err)
		}
	}
}

func TestZeroValuesWork(t *testing.T) {
	var p rtg.Puzzle
	partOne, two := getSteps(rtg.Solve(t.Context(), p)), getSteps(rtg.Solve(t.Context(), p.PartTwo()))
	if partOne != 0 || two != 15 {
		t.Errorf("an empty building takes %d and %d", partOne, two)
	}
	if !p.Equal(mustParse(t, p.String())) || !p.Equal(mustParse(t, p.Diagram())) {
		t.Error("an empty building does not round-trip")
	}
	if formatPlan(rtg.Solution{}) != "" {
		t.Error("an empty solution has moves")
	}
}

func TestValuesAreSafeForConcurrentUse(t *testing.T) {
	for _, b := range []rtg.Building{{}, {Floors: 5, Capacity: 3}} {
		p := mustParseLayout(t, "1:1x3 1:2x2", b).PartTwo()
		solution, _ := rtg.Solve(t.Context(), p)
		plan, diagram := formatPlan(solution), p.Diagram()
		var wg sync.WaitGroup
		for range 32 {
			wg.Go(func() {
				again, _ := rtg.Solve(t.Context(), p)
				position := p
				for m, drawn := range solution.Diagrams() {
					position, _ = position.Apply(m)
					if position.Diagram() != drawn {
						t.Errorf("after %v:\n%s\nwant\n%s", m, drawn, position.Diagram())
					}
				}
				finished := rtg.Check(t.Context(), p, solution.Moves()).Finished
				if formatPlan(again) != plan || p.Diagram() != diagram || !finished {
					t.Error("a shared value has changed")
				}
			})
		}
		wg.Wait()
	}
}

// Which layouts Generate skips depends on what the beam search finds.
func TestGenerateIsStableAcrossReleases(t *testing.T) {
	for b, expected := range map[rtg.Building]string{
		{Floors: 6, Capacity: 2}:  "1:2 1:3x3 1:4x4",
		{Floors: 8, Capacity: 3}:  "1:4x2 2:2 2:7x2 3:5x2 3:7",
		{Floors: 10, Capacity: 2}: "1:1 1:8 1:9x2 2:9 6:8 6:9 7:7",
	} {
		p, err := rtg.Generate(t.Context(), b, 8, 1)
		if err != nil || p.Layout() != expected {
			t.Errorf("%v: %s, %v; expected %s", b, p.Layout(), err, expected)
		}
	}
}
