package judge

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/testutil/planted"
)

// A printer returns a solver's output for a case. The text after "STDERR" goes to standard error.
type printer func(testCase) string

var (
	bothPartsSuite = buildSuite(Config{MaxPairs: 5}, false)
	// smallSuite has the cases whose part 2 the independent solver finishes quickly.
	smallSuite = buildSuite(Config{MaxPairs: 2}, false)
)

// gradeOutput returns the verdict on a solver that finishes each of cases.
func gradeOutput(t *testing.T, config Config, cases []testCase, printOutput printer) (result verdict.Verdict) {
	t.Helper()
	var runs []*testRun
	for _, c := range cases {
		capture := newCapture(func() { t.Error("the output overflowed") })
		stdout, stderr, _ := strings.Cut(printOutput(c), "STDERR")
		_, _ = io.WriteString(capture.stdout, stdout)
		_, _ = io.WriteString(capture.stderr, stderr)
		runs = append(runs, &testRun{testCase: c, numbers: indexNumbers(capture.finishOutput(), config.AnswerPattern)})
	}
	s := &session{config: config, solver: &fakeSolver{}}
	// On the fake clock, namingTimeout cannot expire on a loaded machine.
	synctest.Test(t, func(t *testing.T) { result = s.buildVerdict(t.Context(), newEvidence(config, runs), false) })
	return result
}

// expandTemplate returns a printer for a style of output. $A and $B are the expected answers, $a and
// $b are one too high, $X is far too high, $N is a number of states, and $DEPTHS is a progress log.
func expandTemplate(template string) printer {
	return func(c testCase) string {
		one, two := c.expected[0], c.expected[1]
		var depths strings.Builder
		for depth := 1; depth <= one; depth++ {
			fmt.Fprintf(&depths, "depth %d, queue %d\n", depth, depth*depth*c.pairCount)
		}
		return strings.NewReplacer(
			"$A", strconv.Itoa(one), "$B", strconv.Itoa(two), "$a", strconv.Itoa(one+1), "$b", strconv.Itoa(two+1),
			"$X", strconv.Itoa(3*two), "$N", strconv.Itoa(20+7*one*c.pairCount), "$DEPTHS", depths.String(),
			"$TIME", []string{"12ms", "1.5 s", "870µs", "2 seconds"}[len(c.layout)%4],
		).Replace(template)
	}
}

// solveIndependently returns the answer of a solver that shares no code with the catalogue of mistakes.
func solveIndependently(c testCase, part int, mistakes ...string) int {
	var pairs [][2]int
	for _, pair := range c.buildPuzzle().Pairs() {
		pairs = append(pairs, [2]int{pair.Generator - 1, pair.Chip - 1})
	}
	extraPairs, offset := 2*(part-1), 0
	switch {
	case slices.Contains(mistakes, "other-part"):
		extraPairs = 2 - extraPairs
	case part == 2 && slices.Contains(mistakes, "plus-24"):
		extraPairs, offset = 0, 24
	case part == 2 && slices.Contains(mistakes, "one-extra-pair"):
		extraPairs = 1
	}
	solver := planted.Solver{Algorithm: planted.BFS, Mistakes: mistakes}
	steps := solver.Solve(planted.Start(append(pairs, make([][2]int, extraPairs)...)...))
	if steps == rtg.None {
		return rtg.None
	}
	return steps + offset
}

// summariseVerdict returns what the tests of output styles compare.
func summariseVerdict(v verdict.Verdict) string {
	f := v.Failure
	if f == nil {
		return fmt.Sprint("passed ", v.Parts)
	}
	if f.Status == verdict.Wrong {
		return fmt.Sprintf("part %d is %d in %q", f.Part, f.Actual, f.Line)
	}
	return map[verdict.Reason]string{
		verdict.AmbiguousAnswer: "ambiguous",
		verdict.AmbiguousMatch:  "ambiguous",
		verdict.ConstantOutput:  "constant",
		verdict.NoAnswer:        fmt.Sprint("no answer to part ", f.Part),
		verdict.NoMatch:         fmt.Sprint("no match for part ", f.Part),
	}[f.Reason]
}
