package report

import (
	"github.com/rtg/rtg"
)

// addNextStep says what would decide an open question, and what follows if the solver has ended.
func (w *auditWriter) addNextStep() {
	giveAnswer := w.chooseText("add --got N", `fill in "Its printed answer"`)
	if w.Outcome == rtg.Clean && !w.GotIsPrinted && w.Right != rtg.None {
		w.addText("rtg has not seen the answer that your solver printed. To check that too, %s.", giveAnswer)
	}
	switch {
	case w.Outcome.IsBug():
		return
	case w.IfSwapped != nil:
		w.addOtherReading()
		return
	case w.IfExpanded != nil:
		w.addText("A solver may drop such a state after it prints it. To decide, put the print line after your " +
			"tests for safety and for the floor's bounds. If it is there already, the verdict is the following.")
		w.addConditionalVerdict(w.IfExpanded)
		return
	}
	if !w.MovesChecked && !w.MoveLines && w.GarbledLine == 0 && w.Positions > 1 {
		w.addText("In this order of search, state lines do not show whether legal moves are missing. Move lines do. "+
			"Add this wherever a state is queued or recursed on: %s", moveLine)
	}
	if w.Outcome == rtg.Clean || w.CutShort || w.GotIsPrinted {
		return
	}
	switch ended := w.IfEnded; {
	case ended == nil || ended.Outcome == rtg.Incomplete:
		w.addText("A solver can end like this without a bug: it may search from both ends, or compute its answer "+
			"from what it has stored. To check its answer, %s.", giveAnswer)
	default:
		w.addText("If the log is only cut short, that is all it shows. If your solver ended there by itself, "+
			"the verdict is the following, which %s confirms.",
			w.chooseText("--ended or --got N", `ticking "My solver ran to its end"`))
		w.addConditionalVerdict(ended)
	}
}

func (w *auditWriter) addConditionalVerdict(s *rtg.Search) {
	conditional := &auditWriter{w.writer, *s, w.given}
	w.addText("%s", conditional.formatVerdict())
	conditional.addFindings()
}

// addOtherReading gives the verdict with generators and chips exchanged.
func (w *auditWriter) addOtherReading() {
	other := &auditWriter{w.writer, *w.IfSwapped, w.given}
	w.addText("Under that reading, the log proves no bug. %s If it should be read %s, the verdict is the following.",
		w.describeHowToDisambiguate(), other.describeForm())
	w.addConditionalVerdict(w.IfSwapped)
}

func (w *auditWriter) describeHowToDisambiguate() string {
	const advice = "To decide, print items with names such as HG and HM"
	if w.given != nil || w.IfSwapped != nil && w.IfSwapped.Start.Layout() == w.Start.Layout() {
		return advice + "."
	}
	return advice + w.chooseText(", or add --puzzle FILE.", `, or tick "Check that it starts from my puzzle".`)
}

// addNotes says which lines were ignored or reinterpreted, and which assumptions the verdict has.
func (w *auditWriter) addNotes() {
	if w.GarbledLine != 0 {
		w.addText("Note: line %d is interleaved with other output, so the report leaves out the lines from there on. "+
			"If your solver has threads, print each line with one write, under a lock.", w.GarbledLine)
	}
	if w.GapLine != 0 && w.GarbledLine == 0 && w.Illegal == nil {
		w.addText("Note: no logged step leads to the state on line %d, so missing moves could not be looked for. "+
			"The log may lack lines, the print line may be missing at a call site, or the elevator may move "+
			"several floors at once.", w.GapLine)
	}
	if w.Ambiguous && w.IfSwapped == nil {
		w.addText("Note: the log does not show which items are the generators, so the report has only the "+
			"conclusions that hold either way. %s", w.describeHowToDisambiguate())
	}
	if w.PrintsBeforeCheck && w.IfExpanded == nil && w.IfSwapped == nil {
		w.addText("Note: the log has states that break the rules, but the search never goes on from one. " +
			"So the print line seems to come before your safety test, and they were ignored.")
	}
	if w.PlanLost && w.Got == rtg.None && !w.GotIsPrinted && !w.MovesChecked && w.Positions > 1 {
		w.addText("Note: this takes the log for the whole search. If your solver also searches from the goal, " +
			"log that half too.")
	}
	if w.CountsFromOne && w.Outcome == rtg.Clean && !w.GotIsPrinted {
		w.addText("Note: the log gives the start 1 step. Check that your answer counts it as 0.")
	}
	if w.CutShort && !w.OnPage && !w.Outcome.IsBug() {
		w.addText("Note: Python buffers its output to a pipe, so the newest lines may be missing. " +
			"Run it as python3 -u.")
	}
}

const (
	// minSlowLines is the fewest lines at which speed is worth advice.
	minSlowLines = 1000
	// minGain and minRepeats are the smallest factors of redundant work that are worth a change.
	minGain, minRepeats = 4, 3
)

func (w *auditWriter) addSpeedAdvice() {
	if w.Lines < minSlowLines || w.Invalid != nil {
		return
	}
	if w.Gain >= minGain {
		w.addText("It could be about %.0f times faster, and more with more pairs. Its %d lines hold only %d states "+
			"that differ in more than the elements' names. Make pairs interchangeable: let the key of the visited "+
			"set be the elevator's floor and the sorted list of pairs.", w.Gain, w.Lines, w.Positions)
	}
	switch {
	case w.Repeats < minRepeats:
	case w.DepthFirst && w.Positions > 1:
		w.addText("It expands the same state about %.0f times, as a depth-first search does. A breadth-first "+
			"search that marks a state as visited when it is queued expands each once.", w.Repeats)
	default:
		w.addText("It expands the same state about %.0f times. Mark a state as visited when it is queued, not when "+
			"it is expanded, and keep the steps and the path out of the key of the visited set.", w.Repeats)
	}
}
