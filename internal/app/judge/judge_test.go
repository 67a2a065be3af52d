package judge

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
)

func TestHangsAreDistinguishedFromSlowness(t *testing.T) {
	const slow = 2 * time.Second
	hangsAlways := func(testCase, *fakeSolver) behaviour { return behaviour{delay: infiniteDelay} }
	hangsAfterCompiling := func(_ testCase, s *fakeSolver) behaviour {
		return behaviour{delay: []time.Duration{slow, 0, infiniteDelay}[min(s.runCount-1, 2)], stdout: correctOutput}
	}
	for _, test := range []struct {
		name         string
		config       Config
		getBehaviour func(testCase, *fakeSolver) behaviour
		reason       verdict.Reason // 0 for a pass
		isUncertain  bool
	}{
		{"the first puzzle", Config{}, hangsAlways, verdict.EndlessLoop, false},
		{"the first puzzle, perhaps unread", Config{InputFile: "input.txt"}, hangsAlways, verdict.HangAtStartup, true},
		{"every puzzle, perhaps unread", Config{InputFile: "input.txt", Timeout: time.Second},
			hangsAlways, verdict.HangAtStartup, true},
		{"two pairs, after compiling", Config{}, hangsAfterCompiling, verdict.EndlessLoop, false},
		{"one pair more", Config{},
			newDelayedBehaviour(map[int]time.Duration{3: infiniteDelay}), verdict.LatencyOutlier, true},
		{"one pair more, until the timeout", Config{Timeout: 10 * time.Second},
			newDelayedBehaviour(map[int]time.Duration{3: infiniteDelay}), verdict.LatencyOutlier, false},
		{"slow, until the timeout", Config{Timeout: 3 * time.Second, Budget: time.Hour},
			newDelayedBehaviour(map[int]time.Duration{2: slow, 3: 2 * slow}), verdict.SlowSolver, false},
		{"slow, until the budget ends", Config{},
			newDelayedBehaviour(map[int]time.Duration{2: slow, 3: infiniteDelay}), 0, false},
	} {
		f := cmp.Or(mustJudgeFake(t, test.config, test.getBehaviour).Failure, &verdict.Failure{})
		if f.Reason != test.reason || f.IsUncertain != test.isUncertain {
			t.Errorf("%s: the failure is %+v; expected reason %d, IsUncertain %v",
				test.name, f, test.reason, test.isUncertain)
		}
	}
}

func TestBudgetTooShortForOnePuzzle(t *testing.T) {
	solver := &fakeSolver{getBehaviour: newDelayedBehaviour(map[int]time.Duration{1: infiniteDelay})}
	if _, err := judgeFake(t, Config{Budget: time.Second}, solver); !errors.Is(err, ErrBudget) {
		t.Errorf("the error is %v, expected ErrBudget", err)
	}
}

func TestSlowSolverReachesTheOfficialLayouts(t *testing.T) {
	for budget, delay := range map[time.Duration]time.Duration{
		4 * time.Second:  400 * time.Millisecond,
		30 * time.Second: 3 * time.Second,
	} {
		result := mustJudgeFake(t, Config{Budget: budget}, func(testCase, *fakeSolver) behaviour {
			return behaviour{delay: delay, stdout: correctOutput}
		})
		if result.Failure != nil || result.Official.Passed != len(officialLayouts) {
			t.Errorf("with a budget of %v and a delay of %v, the verdict is %+v", budget, delay, result)
		}
	}
}

func TestSlowCompilationIsNotAHang(t *testing.T) {
	result := mustJudgeFake(t, Config{InputFile: "input.txt"}, func(_ testCase, s *fakeSolver) behaviour {
		// The first run is killed after 15 s, and the second finishes the build.
		delays := []time.Duration{20 * time.Second, 5 * time.Second, 0}
		return behaviour{delay: delays[min(s.runCount-1, 2)], stdout: correctOutput}
	})
	if result.Failure != nil || result.Tried != defaultSuiteSize {
		t.Errorf("tried %d cases, and the failure is %+v", result.Tried, result.Failure)
	}
}

func TestSolverThatAssumesFivePairsIsTriedOnTheOfficialLayouts(t *testing.T) {
	for name, onOtherSizes := range map[string]behaviour{
		"crashes":        {crashMessage: "IndexError: list index out of range"},
		"hangs":          {delay: infiniteDelay},
		"floods":         {stdout: strings.Repeat("x", verdict.MaxOutput+1)},
		"prints nothing": {},
		"prints None":    {stdout: "None\n"},
		"prints zero":    {stdout: "Output: 0\n"},
		"pads the input": {stdout: "Output: $X\n"},
	} {
		// Each official layout takes longer than a step of minimisation.
		result := mustJudgeFake(t, Config{InputFile: "input.txt"}, func(c testCase, _ *fakeSolver) behaviour {
			if c.pairCount != 5 {
				return onOtherSizes
			}
			return behaviour{delay: 3 * time.Second, stdout: "Output: $A\n"}
		})
		if !result.AssumesFivePairs || result.Official != (verdict.Tally{Passed: 4}) || result.Failure == nil {
			t.Errorf("%s: the verdict is %+v", name, result)
		}
	}
}

func TestFailureOnFivePairsOutranksTheAssumptionOfFivePairs(t *testing.T) {
	result := mustJudgeFake(t, Config{}, func(c testCase, _ *fakeSolver) behaviour {
		switch {
		case c.pairCount != 5:
			return behaviour{crashMessage: "panic: index out of range"}
		case c.usesTopFloor:
			return behaviour{stdout: "Part 1: $a\n"}
		}
		return behaviour{stdout: "Part 1: $A\n"}
	})
	if f := result.Failure; !result.AssumesFivePairs || f.Status != verdict.Wrong || f.Puzzle.Len() != 5 {
		t.Errorf("the verdict is %+v, with the failure %+v", result, f)
	}
}

func TestHardCodedPuzzleIsNotTakenForFivePairs(t *testing.T) {
	result := mustJudgeFake(t, Config{}, func(testCase, *fakeSolver) behaviour { return behaviour{stdout: "31\n55\n"} })
	if result.AssumesFivePairs || result.Failure.Reason != verdict.ConstantOutput || result.Official.Passed > 0 {
		t.Errorf("the verdict is %+v, with the failure %+v", result, result.Failure)
	}
}

func TestUnreadStdinEndsJudging(t *testing.T) {
	result := mustJudgeFake(t, Config{}, func(testCase, *fakeSolver) behaviour {
		return behaviour{stdout: "47\n", ignoresStdin: true}
	})
	if result.Tried != 1 || result.Failure.Reason != verdict.UnreadStdin {
		t.Errorf("tried %d cases, and the failure is %+v", result.Tried, result.Failure)
	}
}

func TestMinimisationFindsTheSmallestFailure(t *testing.T) {
	result := mustJudgeFake(t, Config{}, func(c testCase, _ *fakeSolver) behaviour {
		if c.pairCount >= 3 || c.layout == "1:3 2:2" {
			return behaviour{stdout: "Part 1: $a\nPart 2: $B\n"}
		}
		return behaviour{stdout: correctOutput}
	})
	if layout := result.Failure.Puzzle.Layout(); layout != "1:3 2:2" || result.Official.Failed != 4 {
		t.Errorf("the smallest failure is %s, and the official tally is %+v", layout, result.Official)
	}
}

func TestTestingResumesIfTheAnswerIsElsewhere(t *testing.T) {
	// The estimate is exact on the calibration cases, and precedes the answer.
	result := mustJudgeFake(t, Config{}, func(c testCase, _ *fakeSolver) behaviour {
		if slices.Contains(calibrationLayouts, c.layout) {
			return behaviour{stdout: "estimate $A\nshortest $A\n"}
		}
		return behaviour{stdout: "estimate $X\nshortest $A\n"}
	})
	if result.Failure != nil || result.Tried != result.Total {
		t.Errorf("tried %d of %d cases, and the failure is %+v", result.Tried, result.Total, result.Failure)
	}
}

func TestPartOneDoesNotWaitForPartTwo(t *testing.T) {
	for stdout, expected := range map[string]string{
		"Part 1: $A\n":   "passed [1]",
		"Part 1: None\n": `part 1 is -1 in "Part 1: None"`,
	} {
		result := mustJudgeFake(t, Config{Part: 1}, func(testCase, *fakeSolver) behaviour {
			return behaviour{stdout: stdout, exitDelay: infiniteDelay}
		})
		actual := summariseVerdict(result)
		if actual != expected || result.Failure == nil && result.Tried < result.Total {
			t.Errorf("%q: %s after %d cases, expected %s", stdout, actual, result.Tried, expected)
		}
	}
}

func TestProgressThatPassesTheAnswerIsNotAnAnswer(t *testing.T) {
	result := mustJudgeFake(t, Config{Part: 1}, func(testCase, *fakeSolver) behaviour {
		return behaviour{stdout: "1\n2\n3\n4\n5\n6\n", exitDelay: infiniteDelay}
	})
	if result.Failure == nil || result.Failure.Status != verdict.Hung {
		t.Errorf("the failure is %+v, expected a hang", result.Failure)
	}
}

func TestUnsolvablePartTwoGivesNoVerdict(t *testing.T) {
	result := mustJudgeFake(t, Config{Part: 1, MaxPairs: 1}, func(c testCase, _ *fakeSolver) behaviour {
		if c.expected[1] == rtg.None {
			return behaviour{crashMessage: "error: no solution"}
		}
		return behaviour{stdout: correctOutput}
	})
	if f := result.Failure; f == nil || f.Reason != verdict.UnsolvablePartTwo || !f.IsUncertain {
		t.Errorf("the failure is %+v", f)
	}
}

func TestNameCollisionIsDetected(t *testing.T) {
	result := mustJudgeFake(t, Config{}, func(_ testCase, s *fakeSolver) behaviour {
		if strings.Contains(s.puzzle, "cerium") && strings.Contains(s.puzzle, "cadmium") {
			return behaviour{stdout: "Part 1: $a\n"}
		}
		return behaviour{stdout: "Part 1: $A\n"}
	})
	if !result.HasNameCollision || result.Mistakes != nil {
		t.Errorf("the verdict is %+v", result)
	}
}

func TestExternalInputIsUsedOnlyIfItMakesADifference(t *testing.T) {
	for _, needsExternalInput := range []bool{false, true} {
		result := mustJudgeFake(t, Config{MaxPairs: 2}, func(_ testCase, s *fakeSolver) behaviour {
			if needsExternalInput && !s.hasExternalInput {
				return behaviour{crashMessage: "FileNotFoundError: /input.txt"}
			}
			return behaviour{stdout: "Part 1: $a\n"}
		})
		if (result.ExternalInput != "") != needsExternalInput || result.Failure.Status != verdict.Wrong {
			t.Errorf("needsExternalInput is %v, and the verdict is %+v", needsExternalInput, result)
		}
	}
}

func TestOmissionsAreListedOnlyIfTheyMayBeTheCause(t *testing.T) {
	missingFile, otherCrash := behaviour{crashMessage: "OSError: table.bin"}, behaviour{crashMessage: "KeyError: 1"}
	correct, wrong := behaviour{stdout: correctOutput}, behaviour{stdout: "Part 1: $X\n"}
	for _, test := range []struct {
		name                  string
		onOnePair, onTwoPairs behaviour
		isListed, isUncertain bool
	}{
		{"the error names the path", missingFile, missingFile, true, true},
		{"the error names the path, after a pass", correct, missingFile, true, true},
		{"another error", otherCrash, otherCrash, true, false},
		{"another error, after a pass", correct, otherCrash, false, false},
		{"a wrong answer", wrong, wrong, true, false},
		{"a wrong answer, after a pass", correct, wrong, false, false},
		{"standard input is unread", behaviour{ignoresStdin: true}, correct, false, true},
		{"the output is constant", behaviour{stdout: "47\n"}, behaviour{stdout: "47\n"}, false, true},
	} {
		result, err := judgeFake(t, Config{MaxPairs: 2}, &fakeSolver{
			omittedPath: "table.bin",
			getBehaviour: func(c testCase, _ *fakeSolver) behaviour {
				return []behaviour{test.onOnePair, test.onTwoPairs}[c.pairCount-1]
			},
		})
		if err != nil {
			t.Fatal(err)
		}
		if result.Failure.IsUncertain != test.isUncertain || (len(result.OmittedPaths) > 0) != test.isListed {
			t.Errorf("%s: the failure is %+v, with omissions %q", test.name, result.Failure, result.OmittedPaths)
		}
	}
}
