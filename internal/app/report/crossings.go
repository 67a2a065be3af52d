package report

import (
	"errors"
	"fmt"
	"strings"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/textutil"
)

const crossingArgument = "Every item below a boundary must cross it, and each trip down takes at least one back.\n"

// FormatCrossings derives the answer of p from its crossing bound, as preformatted text.
// The puzzle p is the given part, and steps and err are the result of solving it.
func FormatCrossings(p rtg.Puzzle, part, steps int, err error) string {
	var text strings.Builder
	if err != nil {
		fmt.Fprintf(&text, "Part %d: %v\n", part, err)
	} else {
		fmt.Fprintf(&text, "Part %d takes %s.\n", part, textutil.FormatCount(steps, "step"))
	}
	if p.Elevator() != 1 {
		fmt.Fprintf(&text, "The elevator starts on floor %d, as the file says.\n", p.Elevator())
	}

	const rowFormat = "%-9v %9v %9v %11v %9v\n"
	boundaries, bound := p.Crossings()
	fmt.Fprintf(&text, "\n"+rowFormat, "Floors", "Items", "Trips up", "Trips down", "Steps")
	for _, b := range boundaries {
		fmt.Fprintf(&text, rowFormat, fmt.Sprintf("%d to %d", b.Floor, b.Floor+1), b.Items, b.Up, b.Down, b.Up+b.Down)
	}
	fmt.Fprintf(&text, rowFormat, "Sum", "", "", "", bound)

	text.WriteString("\n" + crossingArgument)
	switch {
	case err != nil:
		fmt.Fprintf(&text, "So it would take %s if only the trips mattered.\n", textutil.FormatCount(bound, "step"))
	case steps == bound:
		text.WriteString("So no plan is shorter than the sum. " +
			"A safe plan meets it, and that alone proves it shortest.\n")
	default:
		fmt.Fprintf(&text, "So no plan is shorter than the sum. "+
			"Keeping the chips from frying forces %d more: %d + %d = %d.\n", steps-bound, bound, steps-bound, steps)
	}
	return text.String()
}

// FormatCrossingHint is FormatCrossings without spoilers: it gives the method, and no step count or bound.
func FormatCrossingHint(p rtg.Puzzle, part, steps int, err error) string {
	if stopped, ok := errors.AsType[*rtg.StoppedError](err); ok { // its message has bounds on the answer
		return fmt.Sprintf("Part %d: stopped (%v)\n", part, stopped.Cause)
	}
	if err != nil {
		return fmt.Sprintf("Part %d: %v\n", part, err)
	}
	conclusion := "keeping the chips from frying forces more steps than that, so you need a search"
	if _, bound := p.Crossings(); steps == bound {
		conclusion = "a safe plan meets that sum"
	}
	return fmt.Sprintf("Part %d has a solution.\n\n", part) +
		"Think of the boundary between each floor and the next.\n" + crossingArgument +
		"Count the trips that this takes at each boundary: no plan is shorter than their sum.\n" +
		"On this puzzle, " + conclusion + ".\n"
}
