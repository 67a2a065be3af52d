package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/textutil"
)

// ReadAnswer parses the answer of a user's solver: a number of steps, or "none" or -1 for [rtg.None].
func ReadAnswer(text string) (steps int, ok bool) {
	text = strings.TrimSpace(text)
	if strings.EqualFold(text, "none") {
		return rtg.None, true
	}
	steps, err := strconv.Atoi(text)
	return steps, err == nil && steps >= rtg.None
}

// Diagnosis describes d, the result of [rtg.Diagnose] for p, part and got. The first block is the verdict.
func Diagnosis(p rtg.Puzzle, part, got int, d rtg.Diagnosis, audience Audience) []Block {
	w := &diagnosisWriter{Audience: audience, Diagnosis: d, puzzle: p, part: part, got: got}
	w.addVerdict()
	if got == d.Right {
		w.addText("A solver can have a bug that this puzzle does not show. To check yours, %s.",
			w.chooseText("try rtg audit or rtg judge", "give a log to Its search"))
		return w.blocks
	}
	w.addParity()
	w.addCandidates()
	w.addSearchOrder()
	w.addSharedInitial()
	w.addNotTried()
	w.addNextStep()
	return w.blocks
}

type diagnosisWriter struct {
	writer
	rtg.Diagnosis
	puzzle    rtg.Puzzle
	part, got int
}

func (w *diagnosisWriter) addVerdict() {
	answer := strconv.Itoa(w.got)
	if w.got == rtg.None {
		answer = "none"
	}
	var solution string
	switch {
	case w.NoSolution != nil:
		solution = "has no solution: " + w.NoSolution.Reason
	case w.AllowsSpoilers:
		solution = "takes " + textutil.FormatCount(w.Right, "step")
	default:
		solution = "has a solution"
	}
	w.addText("Your answer, %s, is %s. Part %d %s.", answer, describeComparison(w.got, w.Right), w.part, solution)
	if w.got != rtg.None && w.NoSolution != nil && w.NoSolution.Frying != nil {
		w.addText("A solver that does not check its start may still find a plan.")
	}
}

// describeComparison describes the answer got relative to optimal. Either may be [rtg.None].
func describeComparison(got, optimal int) string {
	switch {
	case got == optimal:
		return "right"
	case got == rtg.None, optimal == rtg.None:
		return "wrong"
	case got < optimal:
		return "too low"
	}
	return "too high"
}

func (w *diagnosisWriter) addParity() {
	if !w.WrongParity {
		return
	}
	expectedParity := "an odd"
	if w.got%2 != 0 {
		expectedParity = "an even"
	}
	w.addText("No plan at all has that length. Each step moves the elevator one floor, so from floor %d "+
		"to floor %d it takes %s number of steps. Check how your solver counts them.",
		w.puzzle.Elevator(), w.puzzle.Building().Floors, expectedParity)
}

func (w *diagnosisWriter) addCandidates() {
	switch {
	case len(w.Mistakes) > 0:
		w.addText("It is consistent with the following. A match is only a candidate, " +
			"since another bug can give the same answer.")
	case len(w.Pairs) > 0:
		w.addText("No single known mistake gives it, but two together do. " +
			"A match is only a candidate, and a weak one, since many pairs were tried.")
	default:
		w.addText("It matches no known mistake that was tried.")
	}
	for _, m := range w.Mistakes {
		w.addMistake(m, "")
		// The others are wrong on every puzzle, so an example would show nothing.
		if slices.ContainsFunc(w.Shortcuts, func(shortcut rtg.Mistake) bool { return shortcut.Name == m.Name }) {
			w.addExample(m)
		}
	}
	for _, pair := range w.Pairs {
		w.addHeading("%s and %s:", pair[0].Name, pair[1].Name)
		w.addDetail("Your solver would %s, and also %s.", pair[0].Rule, pair[1].Rule)
	}
}

func (w *diagnosisWriter) addExample(m rtg.Mistake) {
	if m.Part == 0 || !w.AllowsSpoilers && w.exampleRevealsAnswer(m) {
		return
	}
	result := "finds no solution"
	if m.Gives != rtg.None {
		result = fmt.Sprint("gives ", m.Gives)
	}
	w.addDetail("Here is a small puzzle that shows it. Its part %d takes %s, but a solver with the mistake %s:",
		m.Part, textutil.FormatCount(m.Right, "step"), result)
	w.blocks = append(w.blocks, Block{Position: &m.Example, ExamplePart: m.Part, Detail: true})
}

// exampleRevealsAnswer reports whether m's example is the user's puzzle, or quotes the number that is its answer.
func (w *diagnosisWriter) exampleRevealsAnswer(m rtg.Mistake) bool {
	quotesAnswer := w.Right != rtg.None && (m.Right == w.Right || m.Gives == w.Right)
	return quotesAnswer || m.Example.Layout() == w.puzzle.Layout()
}

func (w *diagnosisWriter) addSearchOrder() {
	if !w.TooHigh {
		return
	}
	subject := "any answer that is too high"
	if w.WrongParity {
		subject += ", if the steps are miscounted as well"
	}
	w.addText("The search order can cause %s (greedy-order). The first plan found need not be a shortest one "+
		"with a stack, recursion or a heuristic that overestimates.", subject)
}

func (w *diagnosisWriter) addSharedInitial() {
	isListed := slices.ContainsFunc(w.Mistakes, func(m rtg.Mistake) bool { return m.Name == "name-collision" })
	if w.SharesInitial && !isListed {
		w.addText("Two of your elements have the same first letter. If your solver abbreviates names, " +
			"check that it keeps them apart: what it then answers depends on how it stores a state.")
	}
}

func (w *diagnosisWriter) addNotTried() {
	names := slices.Clone(w.NotTried)
	if w.PairsNotTried > 0 {
		names = append(names, textutil.FormatCount(w.PairsNotTried, "pair")+" of mistakes")
	}
	if len(names) > 0 {
		w.addText("Not tried to the end within the limits on time, memory and size: %s.", strings.Join(names, ", "))
	}
}

func (w *diagnosisWriter) addNextStep() {
	if w.puzzle.Building() != (rtg.Puzzle{}).Building() { // audit reads only the classic building
		w.addText("To find the first illegal or wasted move, give your solver's moves to rtg check.")
		return
	}
	w.addText("An answer alone cannot show which mistake a solver has, but a log of its search can. "+
		"That takes one print line: see %s.", w.chooseText("rtg audit --help", "Its search"))
}
