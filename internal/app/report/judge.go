package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/textutil"
)

// A JudgeInvocation holds the command-line options that a report refers to.
type JudgeInvocation struct {
	Command   []string // the solver's
	InputFile string
	InPlace   bool
	MaxPairs  int
	Budget    time.Duration
	Shell     Shell // for which a suggested command is quoted
}

// A Section is a group of paragraphs, followed by lines to print verbatim.
type Section struct {
	Paragraphs []string
	Listing    []string
}

type judgeWriter struct {
	verdict.Verdict
	invocation JudgeInvocation
	sections   []Section
}

// DescribeVerdict describes v. The descriptions of the mistakes that it names follow the sections.
func DescribeVerdict(v verdict.Verdict, invocation JudgeInvocation) (sections []Section, mistakes []Block) {
	w := &judgeWriter{Verdict: v, invocation: invocation}
	if v.Failure == nil {
		w.addPass()
		return w.sections, nil
	}
	w.addFailure()
	w.addOmissions()
	w.addAdvice()
	for _, m := range v.MergeMistakes().All() {
		mistakes = append(mistakes, Mistake(rtg.Mistake{Name: m.Name, Rule: m.Rule, Why: m.Why, LookFor: m.LookFor})...)
	}
	return w.sections, mistakes
}

func (w *judgeWriter) addParagraphs(paragraphs ...string) {
	w.sections = append(w.sections, Section{Paragraphs: paragraphs})
}

func (w *judgeWriter) addListing(lines ...string) {
	w.sections = append(w.sections, Section{Listing: lines})
}

// addQuotation adds lines that rtg did not write, in a form that is safe for a terminal.
func (w *judgeWriter) addQuotation(heading string, lines ...string) {
	section := Section{Paragraphs: []string{heading}}
	for _, line := range lines {
		section.Listing = append(section.Listing, textutil.QuoteUnprintable(strings.ReplaceAll(line, "\t", "  ")))
	}
	w.sections = append(w.sections, section)
}

func (w *judgeWriter) addPass() {
	parts := "both parts"
	if len(w.Parts) == 1 {
		parts = fmt.Sprint("part ", w.Parts[0])
	}
	puzzles := textutil.FormatCount(w.Tried, "puzzle")
	switch {
	case w.Tried < w.Total:
		w.addParagraphs(
			fmt.Sprintf("Passed the %s tried, %s. %s", puzzles, parts, describeOfficialTally(w.Official)),
			fmt.Sprintf("The budget of %v ran out before all %d; raise --budget to try more.",
				w.invocation.Budget, w.Total))
	case w.Official.Passed == 0:
		w.addParagraphs(
			fmt.Sprintf("Passed all %s, %s.", puzzles, parts),
			fmt.Sprintf("No official layout was tried: those have %d pairs, and --pairs is %d.",
				verdict.OfficialPairCount, w.invocation.MaxPairs))
	default:
		w.addParagraphs(fmt.Sprintf("Passed all %s, %s.", puzzles, parts))
	}
}

func describeOfficialTally(official verdict.Tally) string {
	layouts := textutil.FormatCount(official.Passed+official.Failed, "official layout")
	switch {
	case official.Failed > 0:
		return fmt.Sprintf("It fails %d of the %s tried, so this affects real inputs.", official.Failed, layouts)
	case official.Passed > 0:
		return fmt.Sprintf("It passes the %s tried.", layouts)
	}
	return "No official layout was tried."
}

func (w *judgeWriter) addFailure() {
	f := w.Failure
	if f.Status == verdict.IgnoresInput { // the puzzle and its answer are irrelevant
		w.addParagraphs(fmt.Sprintf("No verdict. Your solver %s.", describeOutcome(f)))
	} else {
		w.addFailingPuzzle()
		w.addParagraphs(fmt.Sprintf("The expected answer to part %d is %d. Your solver %s.",
			f.Part, f.Expected, describeOutcome(f)))
	}
	if f.Line != "" {
		w.addQuotation("See this line:", splitLines(f.Line)...)
	}
	if f.Output != "" && f.Output != f.Line {
		w.addQuotation("Its output ends:", splitLines(f.Output)...)
	}
}

func (w *judgeWriter) addFailingPuzzle() {
	f, official := w.Failure, describeOfficialTally(w.Official)
	layout := f.Puzzle.Layout()
	summary := fmt.Sprintf("Failed %d of the %s tried. %s",
		w.All.Failed, textutil.FormatCount(w.Tried, "puzzle"), official)
	if w.Tried == 1 {
		summary = "Failed the only puzzle tried. " + official
	}
	switch {
	case f.IsUncertain && w.Official.Passed > 0:
		w.addParagraphs(fmt.Sprintf("No verdict. %s But on this puzzle (layout %s):", official, layout))
	case f.IsUncertain:
		w.addParagraphs(fmt.Sprintf("No verdict. On this puzzle (layout %s):", layout))
	case w.AssumesFivePairs && !w.isExplainedByPairCount():
		w.addParagraphs(summary, fmt.Sprintf("The smallest with five pairs that it fails (layout %s):", layout))
	default:
		w.addParagraphs(summary, fmt.Sprintf("The smallest that it fails (layout %s):", layout))
	}
	w.addListing(splitLines(f.Puzzle.String())...)
}

func splitLines(text string) []string { return strings.Split(strings.TrimSuffix(text, "\n"), "\n") }

func (w *judgeWriter) isExplainedByPairCount() bool {
	return w.AssumesFivePairs && w.Failure.Puzzle.Len() != verdict.OfficialPairCount
}

func describeWrongAnswer(f *verdict.Failure) string {
	switch {
	case f.Actual == rtg.None:
		return "that there is no solution"
	case f.Actual > f.Expected:
		return fmt.Sprint(f.Actual, ", which is too high")
	}
	return fmt.Sprint(f.Actual, ", which is too low")
}

// DescribeReason says what the solver did, as a clause. It returns "" for a wrong answer.
func DescribeReason(f *verdict.Failure) string {
	if f.Status == verdict.Wrong {
		return ""
	}
	return "it " + describeOutcome(f)
}

// describeOutcome returns the predicate of a sentence whose subject is the solver.
func describeOutcome(f *verdict.Failure) string {
	if f.Status == verdict.Wrong {
		return "says " + describeWrongAnswer(f)
	}
	timedOut := fmt.Sprintf("timed out after %v. ", f.Duration.Round(100*time.Millisecond))
	var reason string
	switch f.Reason {
	case verdict.ExitFailure:
		reason = fmt.Sprintf("crashed (%s)", f.ExitStatus)
	case verdict.OutputLimit:
		reason = fmt.Sprintf("exceeded the output limit of %d MiB", verdict.MaxOutput>>20)
	case verdict.EndlessLoop:
		reason = timedOut + "A search of so small a puzzle ends immediately, so this is an endless loop. " +
			"Check its set of visited states, and its goal test"
	case verdict.LatencyOutlier:
		reason = timedOut + "That is far longer than on any other puzzle, so it may be an endless loop. " +
			"If it is only slow, raise --budget and --timeout"
	case verdict.SlowSolver:
		reason = timedOut + "If it is only slow, raise --timeout or lower --pairs"
	case verdict.HangAtStartup:
		reason = timedOut + "That is an endless loop, unless it is still compiling, or solving some other puzzle"
	case verdict.NoAnswer:
		reason = fmt.Sprintf("prints no answer to part %d", f.Part)
	case verdict.AmbiguousAnswer:
		reason = "prints no number that is certainly the answer"
	case verdict.NoMatch:
		reason = fmt.Sprintf("prints no number that matches --answer for part %d", f.Part)
	case verdict.AmbiguousMatch:
		reason = "does not print exactly one match of --answer for each part"
	case verdict.UnreadStdin:
		reason = "never read the puzzle from standard input"
	case verdict.ConstantOutput:
		reason = "printed the same numbers for every puzzle"
	case verdict.UnsolvablePartTwo:
		reason = "gives no answer, but perhaps only because part 2 has no solution here; " +
			"let it print part 1 before it starts on part 2"
	}
	if f.HasAnswered {
		return "printed that, but then " + reason
	}
	return reason
}
