package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
)

// maxListedPaths is the number of omitted paths that a report lists.
const maxListedPaths = 5

func (w *judgeWriter) addOmissions() {
	const inPlace = "--in-place runs it on your own files, which it can then overwrite."
	paths := w.OmittedPaths
	if len(paths) > maxListedPaths {
		paths = append(slices.Clip(paths[:maxListedPaths]), fmt.Sprintf("and %d more", len(paths)-maxListedPaths))
	}
	switch {
	case len(paths) > 0:
		w.addQuotation("It ran in a copy of your files, which lacks these. If it needs one, "+inPlace, paths...)
	case !w.invocation.InPlace && w.All.Passed == 0 && w.Failure.Status == verdict.Crashed:
		w.addParagraphs("It ran in a copy of the files around this directory. If it needs others, " + inPlace)
	}
}

func (w *judgeWriter) addAdvice() {
	if w.AssumesFivePairs {
		w.addParagraphs("It passes no puzzle with fewer than five pairs, so it probably assumes five, as every " +
			"official input has. Look for a fixed number of items, as in its goal test or the size of an array.")
	}
	switch f := w.Failure; {
	case w.isExplainedByPairCount():
	case w.HasNameCollision:
		w.addParagraphs("The names are the cause: it passes this puzzle when no two elements share their first " +
			"letter. In real inputs some do, so identify the elements by their whole names.")
	case len(w.Mistakes) > 0:
		w.addMistakeNames()
	case f.Status == verdict.Unreadable:
		w.addParagraphs(fmt.Sprintf(`Have it print a line such as "Part %d: %d", or say where its answers are, as in `+
			`--answer 'takes (\d+) steps'. To judge one part alone, give --part.`, f.Part, f.Expected))
	case f.Status == verdict.IgnoresInput, f.Status != verdict.Wrong && f.MayIgnoreInput:
		w.addInputAdvice()
	default:
		w.addAuditAdvice("Its answers are not enough to name a known mistake, but a log of its search may be.",
			w.buildShowCommand(), w.buildAuditCommand())
	}
}

func (w *judgeWriter) addMistakeNames() {
	var alternatives []string
	for _, set := range w.Mistakes {
		alternatives = append(alternatives, strings.Join(set.Names(), " together with "))
	}
	text := fmt.Sprintf("All its answers are consistent with %s.", strings.Join(alternatives, ", or else with "))
	if w.Failure.Status == verdict.Wrong {
		w.addParagraphs(text)
	} else {
		w.addParagraphs("That may mean that its search found no solution. If so:", text)
	}
}

func (w *judgeWriter) addInputAdvice() {
	text := "If it takes a file path as an argument, pass '{}'. If it opens a fixed path, give --file PATH, " +
		"and if that path is absolute in its source, rename your own file first. " +
		"If the puzzle is written into its source, judge cannot test it, but audit can."
	if slices.Contains(w.invocation.Command, "--file") {
		text += " The --file in this command went to your solver: put rtg's flags before the solver's name."
	}
	w.addAuditAdvice(text, w.invocation.Command, []string{"rtg", "audit"})
}

func (w *judgeWriter) addAuditAdvice(introduction string, solverCommand, auditCommand []string) {
	w.addParagraphs(introduction,
		"Add this line where its search takes a state from the queue; rtg audit --help has other forms of it:")
	w.addListing(rtg.PrintLine)
	w.addParagraphs("Then run:")
	shell := w.invocation.Shell
	w.addListing(shell.formatCommand(solverCommand) + " | " + shell.formatCommand(auditCommand))
}

// buildShowCommand returns the command that runs the solver on the failing puzzle.
func (w *judgeWriter) buildShowCommand() []string {
	command := []string{"rtg", "judge", "--show", w.Failure.Puzzle.Layout()}
	if w.invocation.InputFile != "" {
		command = append(command, "--file", cmp.Or(w.ExternalInput, w.invocation.InputFile))
	}
	if w.invocation.InPlace {
		command = append(command, "--in-place")
	}
	return slices.Concat(command, []string{"--"}, w.invocation.Command)
}

// buildAuditCommand tells rtg audit only what is known: a search that was terminated has not ended, and
// --got refers to the last search in a log.
func (w *judgeWriter) buildAuditCommand() []string {
	switch f := w.Failure; {
	case !f.IsFinished:
		return []string{"rtg", "audit"}
	case f.Status != verdict.Wrong || !f.IsLastPart:
		return []string{"rtg", "audit", "--ended"}
	case f.Actual == rtg.None:
		return []string{"rtg", "audit", "--got", "none"}
	default:
		return []string{"rtg", "audit", "--got", strconv.Itoa(f.Actual)}
	}
}
