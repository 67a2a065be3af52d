package report

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/textutil"
)

// An auditWriter writes the report on one search.
type auditWriter struct {
	*writer
	rtg.Search
	given *rtg.Puzzle
}

// Audit returns the report on one search, with its verdict first. given is the puzzle in [rtg.AuditOptions].
func Audit(s rtg.Search, given *rtg.Puzzle, audience Audience) []Block {
	w := &auditWriter{&writer{Audience: audience}, s, given}
	w.addText("%s", w.formatVerdict())
	w.addStart()
	w.addFindings()
	w.addNextStep()
	w.addNotes()
	w.addSpeedAdvice()
	return w.blocks
}

// Title says which search of a log this is, counting from 1.
func Title(number int, s rtg.Search) string {
	subject := textutil.FormatCount(s.Start.Len(), "pair")
	if s.Part != 0 {
		subject = fmt.Sprint("part ", s.Part, ", ", subject)
	}
	return fmt.Sprintf("Search %d (%s, from line %d)", number, subject, s.FirstLine)
}

// formatSpoiler returns the text, or "" if the report must not reveal the answer.
func (w *auditWriter) formatSpoiler(format string, args ...any) string {
	if !w.AllowsSpoilers {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func (w *auditWriter) formatVerdict() string {
	switch {
	case w.WrongStart:
		return "Wrong: this search does not start from the puzzle that you asked about."
	case w.Outcome == rtg.Clean:
		return w.formatClean()
	case w.Outcome == rtg.Incomplete:
		return w.formatIncomplete()
	case w.Outcome == rtg.Lucky && w.Right != rtg.None:
		return "Right only by luck: the search has a bug, but on this puzzle it still comes to the right answer" +
			w.formatSpoiler(", %d", w.Right) + "."
	case w.Invalid != nil:
		return "Wrong: the search reaches a state that is not part of the puzzle."
	case findFriedChip(w.Start) != nil && w.Positions > 1:
		return "Wrong: the search goes on from a start that fries a chip."
	case w.Outcome != rtg.Wrong:
		return "Wrong: the search has a bug. The log does not show what that does to the answer."
	case w.Right == rtg.None:
		return "Wrong: the search finds a plan, but this puzzle has no solution."
	case w.Got == rtg.None && w.PlanLost:
		return "Wrong: the search loses every shortest plan." + w.formatSpoiler(" The right answer is %d.", w.Right)
	case w.Got == rtg.None:
		return "Wrong: your solver finds no solution, but there is one." +
			w.formatSpoiler(" It takes %s.", textutil.FormatCount(w.Right, "step"))
	case w.GotIsPrinted && !w.AllowsSpoilers && w.hasEvidence("off-by-one"): // the direction would give the answer
		return "Wrong: the answer that your solver printed is not the right one."
	case w.GotIsPrinted:
		return fmt.Sprintf("Wrong: the answer that your solver printed, %d, is %s.",
			w.Got, describeComparison(w.Got, w.Right)) + w.formatSpoiler(" The right one is %d.", w.Right)
	}
	return "Wrong: the search comes to an answer that is " + describeComparison(w.Got, w.Right) + "." +
		w.formatSpoiler(" It has %d, and the right one is %d.", w.Got, w.Right)
}

func (w *auditWriter) formatClean() string {
	if w.Right == rtg.None {
		return "Nothing wrong: every move is legal, and this puzzle has no solution."
	}
	return "Nothing wrong: every move is legal, and the search finds a shortest plan" +
		w.formatSpoiler(", of %s", textutil.FormatCount(w.Right, "step")) + "."
}

func (w *auditWriter) formatIncomplete() string {
	const verdict = "Incomplete: no bug so far, but "
	switch {
	case w.IfSwapped != nil, w.Ambiguous && w.Got != rtg.None:
		return "Incomplete: the log does not show which items are the generators, and the verdict depends on that."
	case w.IfExpanded != nil:
		return "Incomplete: the log has an illegal state, but does not show that the search goes on from it."
	case w.Got == rtg.None && w.IfEnded != nil && w.IfEnded.Got > w.Right && w.Right != rtg.None:
		return verdict + "the log ends with a plan that is too long. A search may go on to improve that."
	case w.Right == rtg.None:
		return verdict + "the log does not show that the search ends. This puzzle has no solution."
	case w.Got == w.Right && w.GotIsPrinted:
		return verdict + "the log does not show how the search finds its answer, which is right."
	case w.Got == w.Right && w.CountsFromOne:
		return verdict + "the log gives the start 1 step, so the answer may be one too high."
	case w.Bidirectional:
		return verdict + "the log does not show a shortest plan. It has a search from the goal."
	}
	return verdict + "the log does not end with a shortest plan." +
		w.formatSpoiler(" The search is right as far as step %d of %d.", w.RightUpTo, w.Right)
}

func (w *auditWriter) hasEvidence(name string) bool {
	return slices.ContainsFunc(w.Evidence, func(e rtg.Evidence) bool { return e.Name == name })
}

// addStart shows the start as it was read, since a misreading would invalidate the report.
func (w *auditWriter) addStart() {
	form := w.describeForm()
	if len(w.ItemNames) == 0 && w.given == nil {
		form += ", and the pairs called A, B and so on"
	}
	w.addText("The start, on line %d, was read as follows, %s:", w.FirstLine, form)
	w.addPosition(w.Start, nil)
	switch frying := findFriedChip(w.Start); {
	case w.WrongStart:
		w.addText("Your puzzle is this, and part 2 adds two whole pairs on floor 1:")
		w.addPosition(*w.given, nil)
		if len(w.Evidence) == 0 {
			w.addText("Check how your solver parses its input, and that the drawing is the state that it holds.")
		}
	case frying != nil && w.Outcome.IsBug() && w.Invalid == nil:
		w.addText("That start should end the search at once, since %v. If it is not your puzzle, "+
			"check how your solver parses it, and the order of the numbers in the print line.", frying)
	}
}

func (w *auditWriter) describeForm() string {
	switch w.Form {
	case "generator-first":
		return "with each generator's floor before its chip's"
	case "chip-first":
		return "with each chip's floor before its generator's"
	case "generators-first":
		return "with the floors of all generators before those of the chips"
	case "chips-first":
		return "with the floors of all chips before those of the generators"
	}
	var generators []string
	for _, pair := range w.ItemNames {
		generators = append(generators, textutil.QuoteUnprintable(pair[0]))
	}
	const maxListLength = 80
	list := strings.Join(generators, ", ")
	if len(list) > maxListLength || slices.Contains(generators[1:], generators[0]) {
		list = fmt.Sprintf("items such as %.*s", maxListLength, generators[0])
	}
	return "with " + list + " as the generators"
}

// findFriedChip returns a chip that is fried in p, or nil.
func findFriedChip(p rtg.Puzzle) *rtg.Frying {
	_, err := rtg.Solve(context.Background(), p)
	if noSolution, ok := errors.AsType[*rtg.NoSolutionError](err); ok {
		return noSolution.Frying
	}
	return nil
}

// formatUnit returns the report's term for a value of [rtg.Evidence.Of].
func formatUnit(unit string) string {
	switch unit {
	case "fried position":
		return "fried state"
	case "empty ride":
		return "empty move"
	}
	return unit
}

func (w *auditWriter) addFindings() {
	if w.Invalid != nil {
		w.addText("Line %d is invalid: %s.", w.Invalid.Line, w.Invalid.Reason)
	}
	w.addIllegalMove()
	w.addMissedMove()
	for _, e := range w.Evidence {
		evidence := ""
		if e.Count > 0 {
			evidence = fmt.Sprintf("Evidence: %s. ", textutil.FormatCount(e.Count, formatUnit(e.Of)))
		}
		w.addMistake(e.Mistake, evidence)
	}
	w.addUnexplained()
}

func (w *auditWriter) addIllegalMove() {
	switch illegal := w.Illegal; {
	case illegal == nil:
	case illegal.Move != nil:
		w.addSight(illegal)
		w.addText("From there the search makes an illegal move: %s.", formatLoad(illegal.Move))
		w.addText("That leads to line %d, but %s:", illegal.AfterLine, illegal.Reason)
		w.addPosition(illegal.After, nil)
	case illegal.Position.Equal(illegal.After):
		w.addText("Line %d has this state%s, but %s:", illegal.Line, w.formatSteps(illegal), illegal.Reason)
		w.addPosition(illegal.Position, nil)
	default:
		w.addSight(illegal)
		w.addText("From there the search goes to this state, but %s:", illegal.Reason)
		w.addPosition(illegal.After, nil)
	}
}

func (w *auditWriter) addMissedMove() {
	if w.Missed == nil || w.Illegal != nil && !w.PlanLost && w.Unexplained == 0 {
		return
	}
	kind := "legal"
	if w.PlanLost {
		kind = "best"
	}
	w.addSight(w.Missed)
	w.addText("From there the search misses a %s move: %s.", kind, formatLoad(w.Missed.Move))
}

func (w *auditWriter) addSight(sight *rtg.Sight) {
	w.addText("Line %d has this state%s:", sight.Line, w.formatSteps(sight))
	w.addPosition(sight.Position, sight.Move)
}

// formatSteps says when a state was reached. Near the goal, that would reveal the answer.
func (w *auditWriter) formatSteps(sight *rtg.Sight) string {
	return w.formatSpoiler(", after %s", textutil.FormatCount(sight.Steps, "step"))
}

func formatLoad(m *rtg.Move) string {
	if len(m.Items) == 0 {
		return m.String() + " with nothing"
	}
	return m.String()
}

const (
	generatorOrKey = "Either your move generator does not make the move, or the key of your visited set " +
		"confuses its result with another state."
	noKnownMistake = "The log has too little evidence for any known mistake."
)

// addUnexplained says where to look for a bug that no named mistake accounts for.
func (w *auditWriter) addUnexplained() {
	switch {
	case w.CountsOtherwise:
		w.addText("The logged steps are not the lengths of paths: most states do not have one step more than " +
			"a state that leads to them. Give each state its own count, one more than that of its parent.")
	case w.Late != nil && (w.Unexplained > 0 || len(w.Evidence) == 0):
		w.addLateExpansion()
	case w.Unexplained > 0:
		w.addUnexplainedMoves()
	case len(w.Evidence) > 0, w.WrongStart, !w.Outcome.IsBug():
	case w.Invalid != nil:
		w.addText("Check the bounds on the elevator's floor. In Python, an index of -1 is the top floor.")
	case w.Illegal != nil:
		w.addText("%s Give your code that state, and follow what it does with that move.", noKnownMistake)
	case w.GotIsPrinted:
		w.addText("No logged move is illegal, and none is provably missing. Look for the bug in the order of the " +
			"search, in its memo or visited set, in the count of steps, or in the goal test.")
	case w.PlanLost:
		w.addText("%s %s Or the state is queued, and never expanded.", noKnownMistake, generatorOrKey)
	}
}

func (w *auditWriter) addLateExpansion() {
	w.addText("Line %d expands a state of a shortest plan, but %s later than the move from line %d reaches it, "+
		"and the search never expands it at the lower count.",
		w.Late.Line, textutil.FormatCount(w.Late.ExtraSteps, "step"), w.Late.SourceLine)
	w.addText("Look for a visited set or a memo that ignores the step count. In any order but breadth-first, " +
		"a state can be reached by a long path first, and must be expanded again when a shorter one is found. " +
		"A memo must also not keep a result that a depth limit or a state on the call stack cut short.")
	if w.Missed != nil {
		w.addText("If your code allows for that, check that your move generator makes the move above.")
	}
}

func (w *auditWriter) addUnexplainedMoves() {
	subject := "It misses " + textutil.FormatCount(w.Lost, "legal move") + " in all"
	if len(w.Evidence) > 0 {
		subject = fmt.Sprintf("That leaves %d of the %d missed moves", w.Unexplained, w.Lost)
	}
	if len(w.Candidates) == 0 {
		w.addText("%s, and the log supports no known mistake as the cause. %s "+
			"Give your code the state above, and see which.", subject, generatorOrKey)
	} else {
		var candidates []string
		for _, m := range w.Candidates {
			candidates = append(candidates, fmt.Sprintf("%s (%s)", m.Name, m.Rule))
		}
		w.addText("%s. The log has too little evidence to name the cause, but these candidates fit, alone or "+
			"together: %s. %s Give your code the state above, and see which.",
			subject, strings.Join(candidates, "; "), generatorOrKey)
	}
	if len(w.InCommon) > 0 {
		w.addText("Each of those %d moves %s.", w.Unexplained, strings.Join(w.InCommon, ", and "))
	}
}
