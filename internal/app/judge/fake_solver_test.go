package judge

import (
	"cmp"
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/app/process"
	"github.com/rtg/rtg/internal/engine/state"
)

const (
	correctOutput = "Part 1: $A\nPart 2: $B\n"
	infiniteDelay = 1000 * time.Hour
)

// A behaviour is what a fakeSolver does on one puzzle.
type behaviour struct {
	delay        time.Duration // before it prints
	stdout       string        // a template for expandTemplate
	exitDelay    time.Duration // after it prints
	crashMessage string
	ignoresStdin bool
}

// A fakeSolver runs on the fake clock of package synctest.
type fakeSolver struct {
	getBehaviour     func(c testCase, s *fakeSolver) behaviour
	omittedPath      string
	puzzle           string
	runCount         int
	hasExternalInput bool
}

func (s *fakeSolver) Solve(ctx context.Context, text string, stdout, stderr io.Writer) (process.Result, error) {
	puzzle, err := rtg.Parse([]byte(text))
	if err != nil {
		return process.Result{}, err
	}
	start, _ := state.ParseLayout(puzzle.Layout())
	c := newTestCase(&start)
	s.puzzle = text
	s.runCount++
	b := s.getBehaviour(c, s)

	result := process.Result{IgnoredStdin: b.ignoresStdin}
	if !sleepWithContext(ctx, b.delay) {
		return result, nil
	}
	_, _ = io.WriteString(stdout, expandTemplate(b.stdout)(c))
	_, _ = io.WriteString(stderr, b.crashMessage)
	result.Succeeded = sleepWithContext(ctx, b.exitDelay) && b.crashMessage == ""
	return result, nil
}

// sleepWithContext returns false if ctx is done first.
func sleepWithContext(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(duration):
	}
	return ctx.Err() == nil
}

func (s *fakeSolver) ExtendCopy(context.Context) bool { return false }

func (s *fakeSolver) SetExternalInput(enable bool) bool {
	hasChanged := s.hasExternalInput != enable
	s.hasExternalInput = enable
	return hasChanged
}

func (s *fakeSolver) ExternalInput() string {
	if s.hasExternalInput {
		return "/input.txt"
	}
	return ""
}

func (s *fakeSolver) RestorePaths(text string) string { return text }

func (s *fakeSolver) ListOmissions(output string) (mentioned, others []string) {
	switch {
	case s.omittedPath == "":
		return nil, nil
	case strings.Contains(output, s.omittedPath):
		return []string{s.omittedPath}, nil
	}
	return nil, []string{s.omittedPath}
}

// judgeFake applies the command's defaults to config, and checks that the budget is kept.
func judgeFake(t *testing.T, config Config, solver *fakeSolver) (result verdict.Verdict, err error) {
	t.Helper()
	config.MaxPairs, config.Progress = cmp.Or(config.MaxPairs, 5), func(int, int) {}
	config.Budget, config.Timeout = cmp.Or(config.Budget, 30*time.Second), cmp.Or(config.Timeout, time.Minute)
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		result, err = judgeSolver(t.Context(), config, solver)
		if elapsed := time.Since(start); elapsed > config.Budget {
			t.Errorf("judging took %v, with a budget of %v", elapsed, config.Budget)
		}
	})
	return result, err
}

func mustJudgeFake(t *testing.T, config Config, getBehaviour func(testCase, *fakeSolver) behaviour) verdict.Verdict {
	t.Helper()
	result, err := judgeFake(t, config, &fakeSolver{getBehaviour: getBehaviour})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// newDelayedBehaviour returns a correct solver that takes delays[n] on n pairs, and no time on other sizes.
func newDelayedBehaviour(delays map[int]time.Duration) func(testCase, *fakeSolver) behaviour {
	return func(c testCase, _ *fakeSolver) behaviour {
		return behaviour{delay: cmp.Or(delays[c.pairCount], 50*time.Millisecond), stdout: correctOutput}
	}
}
