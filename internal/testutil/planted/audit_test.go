package planted_test

// These tests use rtg.AuditText as a black box, on the logs of solvers whose bugs are known.

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/testutil/planted"
)

var (
	rounds     = flag.Int("rounds", 1, "repeat the audit's tests with this many seeds")
	denseLines = flag.Int("dense-lines", 30, "truncate correct searches at every line up to this one (quadratic time)")
	printLog   = flag.Bool("print-log", false, "print the log of each failure")
)

var allLineKinds = []planted.LineKinds{planted.StateLines, planted.MoveLines, planted.StateLines | planted.MoveLines}

// A solverLog is a solver's output on a puzzle.
type solverLog struct {
	testPuzzle
	format      planted.Format
	lines       []string
	answer      int
	description string
}

func recordLog(p testPuzzle, solver planted.Solver, kinds planted.LineKinds, format planted.Format) *solverLog {
	log := &solverLog{testPuzzle: p, format: format}
	log.lines, log.answer = solver.RecordLog(p.start, kinds, format)
	log.description = fmt.Sprintf("%q, %v, %s, mistakes %v, named %v, seed %d, answer %d of optimal %d",
		p.puzzle.Layout(), kinds, format.Name, solver.Mistakes, solver.Named, solver.Seed, log.answer, p.optimal)
	return log
}

// An auditResult is the audit of the first lines of a solverLog.
type auditResult struct {
	log       *solverLog
	lineCount int
	options   rtg.AuditOptions
	searches  []rtg.Search
	err       error
}

// auditPrefix audits the first lineCount lines.
func (log *solverLog) auditPrefix(t *testing.T, lineCount int, options rtg.AuditOptions) *auditResult {
	r := &auditResult{log: log, lineCount: lineCount, options: options}
	r.searches, r.err = rtg.AuditText(t.Context(), strings.NewReader(strings.Join(log.lines[:lineCount], "")), options)
	return r
}

func (log *solverLog) auditAll(t *testing.T, options rtg.AuditOptions) *auditResult {
	return log.auditPrefix(t, len(log.lines), options)
}

func (r *auditResult) reportsBug() bool {
	return slices.ContainsFunc(r.searches, func(s rtg.Search) bool { return s.Outcome.IsBug() })
}

func (r *auditResult) listMistakeNames() (names []string) {
	for _, search := range r.searches {
		for _, evidence := range search.Evidence {
			names = append(names, evidence.Name)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

func (r *auditResult) reportFailure(t *testing.T, problem string) {
	t.Helper()
	var outcomes []rtg.Outcome
	for _, search := range r.searches {
		outcomes = append(outcomes, search.Outcome)
	}
	t.Errorf("%s: %s; %d of %d lines, Ended %v, Got set %v, Puzzle set %v: outcomes %v, names %v, error %v",
		problem, r.log.description, r.lineCount, len(r.log.lines),
		r.options.Ended, r.options.Got != nil, r.options.Puzzle != nil, outcomes, r.listMistakeNames(), r.err)
	if *printLog {
		t.Log("\n" + strings.Join(r.log.lines[:r.lineCount], ""))
	}
}

// forEachAlgorithm runs test as a parallel subtest for each algorithm and each of the -rounds seeds.
func forEachAlgorithm(t *testing.T, test func(t *testing.T, solver planted.Solver, random *rand.Rand)) {
	for i, algorithm := range algorithms {
		t.Run(algorithm.name, func(t *testing.T) {
			if testing.Short() && algorithm.name != "BFS" && algorithm.name != "AStar" {
				t.Skip("audits hundreds of logs")
			}
			t.Parallel()
			for seed := range uint64(*rounds) {
				test(t, planted.Solver{Algorithm: algorithm.run, Seed: seed}, rand.New(rand.NewPCG(seed, uint64(i))))
			}
		})
	}
}

func chooseRandom[T any](random *rand.Rand, values []T) T { return values[random.IntN(len(values))] }

// Layouts with logs of tens of lines, and of hundreds to thousands.
var (
	smallLayouts  = []string{"2:1 3:1", "1:1x2", "1:1 2:3", "1:1 1:2", "1:2x2"}
	mediumLayouts = []string{"1:1 3:3x2", "1:1 2:3x2", "1:1 1:2x2", "3:1 3:3x2", "1:1 2:4 3:4", "1:1x2 2:3"}
)

// chooseFormat returns pairs of floors if it is one of formats, except for one call in otherFormatPeriod.
// The audit reads that format several times faster, and its verdict should not depend on the format.
func chooseFormat(random *rand.Rand, formats []planted.Format) planted.Format {
	const otherFormatPeriod = 3
	if !formats[0].HasNames && random.IntN(otherFormatPeriod) > 0 {
		return formats[0]
	}
	return chooseRandom(random, formats)
}

func TestAuditAcceptsFinishedCorrectSearch(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, solver planted.Solver, random *rand.Rand) {
		firstKind := random.IntN(len(allLineKinds))
		for i, format := range planted.Formats {
			p := newTestPuzzle(t, chooseRandom(random, slices.Concat(smallLayouts, mediumLayouts)))
			solver.Named = p.puzzle.Len() < 3 && random.IntN(2) == 0
			log := recordLog(p, solver, allLineKinds[(firstKind+i)%len(allLineKinds)], format)
			options := chooseRandom(random, []rtg.AuditOptions{{}, {Ended: true}, {Got: &log.answer}})
			options.Puzzle = chooseRandom(random, []*rtg.Puzzle{nil, &p.puzzle})
			switch r := log.auditAll(t, options); {
			case r.err != nil:
				r.reportFailure(t, "rejected")
			case r.reportsBug():
				r.reportFailure(t, "false positive")
			}
		}
	})
}

// Short prefixes have the least evidence of the search order, so all of them are tried.
func TestAuditReportsNoBugInTruncatedCorrectSearch(t *testing.T) {
	const sampleCount = 6 // of the longer prefixes
	forEachAlgorithm(t, func(t *testing.T, solver planted.Solver, random *rand.Rand) {
		for _, kinds := range allLineKinds {
			p := newTestPuzzle(t, chooseRandom(random, slices.Concat(smallLayouts, mediumLayouts)))
			solver.Named = p.puzzle.Len() < 3 && random.IntN(2) == 0
			log := recordLog(p, solver, kinds, chooseFormat(random, planted.Formats))
			for lineCount := 1; lineCount <= len(log.lines); lineCount++ {
				if lineCount > *denseLines && random.IntN(len(log.lines)) >= sampleCount {
					continue
				}
				if r := log.auditPrefix(t, lineCount, rtg.AuditOptions{}); r.reportsBug() {
					r.reportFailure(t, "false positive")
					break
				}
			}
		}
	})
}

// A search that improves on its first plan looks finished if its log ends there.
func TestAuditReportsNoBugInSearchTruncatedAtGoal(t *testing.T) {
	forEachAlgorithm(t, func(t *testing.T, solver planted.Solver, random *rand.Rand) {
		for _, kinds := range []planted.LineKinds{planted.StateLines, planted.MoveLines} {
			layout := chooseRandom(random, slices.Concat(smallLayouts, mediumLayouts))
			log := recordLog(newTestPuzzle(t, layout), solver, kinds, planted.Formats[0])
			goalSuffix := fmt.Sprintln(slices.Repeat([][2]int{{3, 3}}, log.puzzle.Len()))
			for i, line := range log.lines {
				if !strings.HasSuffix(line, goalSuffix) {
					continue
				}
				if r := log.auditPrefix(t, i+1, rtg.AuditOptions{}); r.reportsBug() {
					r.reportFailure(t, "false positive")
				}
			}
		}
	})
}

// A killed solver's last line can end at any byte.
func TestAuditReportsNoBugInPartialLastLine(t *testing.T) {
	const lineCount = 12
	p := newTestPuzzle(t, "1:1 2:3x2")
	for _, kinds := range []planted.LineKinds{planted.StateLines, planted.MoveLines} {
		for _, format := range planted.Formats {
			log := recordLog(p, planted.Solver{Algorithm: planted.BFS}, kinds, format)
			lastLine := log.lines[lineCount-1]
			for length := 1; length < len(lastLine); length += 1 + len(lastLine)/12 {
				log.lines[lineCount-1] = lastLine[:length]
				if r := log.auditPrefix(t, lineCount, rtg.AuditOptions{}); r.err != nil || r.reportsBug() {
					r.reportFailure(t, fmt.Sprintf("rejected or false positive, ending in %q", lastLine[:length]))
					break
				}
			}
		}
	}
}

// plantedMistakes has, for each mistake in a search, a layout on which it changes the answer of BFS or
// prunes many moves, and the other names that truthfully describe a solver with it.
var plantedMistakes = []struct {
	name, layout string
	implies      []string
}{
	{"ignore-frying", "1:1 2:3x2", nil},
	{"arrival-only", "1:1 3:3x2", nil},
	{"safety-by-counts", "1:1 2:4 3:4", nil},
	{"paired-generators-harmless", "1:1 2:3x2", nil},
	{"chips-fry-generators", "1:1 1:2x2", nil},
	{"top-floor-unchecked", "1:1 3:3x2", nil},
	{"empty-elevator", "1:1 3:3x2", nil},
	{"no-pair-up", "1:1 3:3x2", nil},
	{"no-pair-down", "3:1 3:3x2", nil},
	{"no-chip-down", "3:1 3:3x2", nil},
	{"never-two-down", "3:1 3:3x2", []string{"no-pair-down", "prefer-one-down"}},
	{"never-one-up", "1:1 2:3x3", []string{"prefer-two-up"}},
	{"prefer-two-up", "3:1x2 3:2 3:3", nil},
	{"prefer-one-down", "1:1 3:3x3", nil},
	{"skip-empty-floors", "3:1 3:3x3", nil},
	{"key-by-counts", "1:1 1:2 1:3", nil},
	{"key-drops-duplicates", "1:1x3 1:2", nil},
	{"key-ignores-elevator", "1:1 3:3x2", nil},
	{"greedy-order", "1:1 2:3x2", nil},
	{"name-collision", "1:1 3:3x2", nil},
	{"items-not-conserved", "1:1 3:3x2", nil},
	{"off-by-one", "1:1 3:3x2", nil},
}

// listFormatsShowing returns the formats in which a log can show the mistake.
func listFormatsShowing(mistake string) []planted.Format {
	return slices.DeleteFunc(slices.Clone(planted.Formats), func(f planted.Format) bool {
		switch mistake {
		case "name-collision": // a map cannot hold a name twice
			return !f.HasNames || f.Name == "item map"
		case "items-not-conserved":
			return !f.HasNames
		case "chips-fry-generators": // in any other format, it is a correct solver that calls its generators chips
			return f.HasNames || f.HasOtherOrder
		}
		return false
	})
}

func TestAuditHasNoFalseNegativeOrWrongName(t *testing.T) {
	const maxPrefixLineCount = 200 // a wrong name is likeliest on little evidence
	forEachAlgorithm(t, func(t *testing.T, solver planted.Solver, random *rand.Rand) {
		for _, m := range plantedMistakes {
			kinds := chooseRandom(random, []planted.LineKinds{planted.StateLines, planted.MoveLines})
			solver.Mistakes = []string{m.name}
			layout := chooseRandom(random, []string{
				m.layout, chooseRandom(random, smallLayouts), chooseRandom(random, mediumLayouts),
			})
			log := recordLog(newTestPuzzle(t, layout), solver, kinds, chooseFormat(random, listFormatsShowing(m.name)))
			if len(log.lines) == 0 {
				continue // the solver makes no move from the start
			}
			results := []*auditResult{
				log.auditAll(t, chooseRandom(random, []rtg.AuditOptions{{}, {Ended: true}, {Got: &log.answer}})),
				log.auditPrefix(t, 1+random.IntN(min(len(log.lines), maxPrefixLineCount)), rtg.AuditOptions{}),
			}
			for _, r := range results {
				checkVerdict(t, r)
				checkNames(t, r, append([]string{m.name}, m.implies...))
			}
		}
	})
}

// checkVerdict compares the outcome of a whole log with the solver's answer.
func checkVerdict(t *testing.T, r *auditResult) {
	t.Helper()
	if r.lineCount < len(r.log.lines) {
		return
	}
	if r.err != nil {
		r.reportFailure(t, "rejected")
		return
	}
	search := r.searches[len(r.searches)-1]
	outcome := search.Outcome
	// Move lines have no step counts, so only Got shows a miscount.
	isMiscountHidden := r.options.Got == nil && r.log.answer == r.log.optimal+1
	switch {
	case r.log.answer == r.log.optimal:
		if outcome == rtg.Wrong {
			r.reportFailure(t, "correct answer called wrong")
		}
	case isMiscountHidden:
	case outcome == rtg.Clean, outcome == rtg.Lucky:
		r.reportFailure(t, "false negative")
	case search.Ambiguous, search.IfSwapped != nil && search.IfSwapped.Outcome.IsBug():
		// A correct solver of another puzzle logs the same.
	case r.options.Got != nil && !r.reportsBug():
		r.reportFailure(t, "wrong answer not reported")
	}
}

func checkNames(t *testing.T, r *auditResult, trueNames []string) {
	t.Helper()
	if slices.ContainsFunc(r.listMistakeNames(), func(name string) bool { return !slices.Contains(trueNames, name) }) {
		r.reportFailure(t, "misnamed")
	}
}

// An audit that names nothing would pass the test above.
func TestAuditNamesMistakeInFinishedSearch(t *testing.T) {
	for _, m := range plantedMistakes {
		t.Run(m.name, func(t *testing.T) {
			t.Parallel()
			solver := planted.Solver{Algorithm: planted.Dijkstra, Mistakes: []string{m.name}}
			if m.name == "greedy-order" {
				solver.Algorithm = planted.BranchAndBound
			}
			for _, kinds := range []planted.LineKinds{planted.StateLines, planted.MoveLines} {
				log := recordLog(newTestPuzzle(t, m.layout), solver, kinds, listFormatsShowing(m.name)[0])
				r := log.auditAll(t, rtg.AuditOptions{Got: &log.answer})
				if !r.reportsBug() || !slices.Contains(r.listMistakeNames(), m.name) {
					r.reportFailure(t, "not named")
				}
			}
		})
	}
}
