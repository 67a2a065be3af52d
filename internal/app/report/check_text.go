package report

import (
	"errors"
	"fmt"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/textutil"
)

// Lines returns the text of the report, without the diagram of its Position.
func (c Check) Lines() []string {
	switch c.Status {
	case PlanIllegal:
		return c.describeIllegal()
	case PlanStopped:
		return []string{c.describeStopped()}
	case PlanLegal:
		return append([]string{c.describeLegal()}, c.describeWaste()...)
	default:
		return c.describeUnfinished()
	}
}

// DiagramTitle returns the title under which to draw the Position, or "" if it is not to be drawn.
func (c Check) DiagramTitle() string {
	switch {
	case c.Illegal != nil:
		return "Before that step:"
	case c.Next != nil:
		return "The floors now:"
	default:
		return ""
	}
}

func (c Check) describeIllegal() []string {
	location := formatStepLocation(c.Illegal.Step)
	if c.Illegal.Number == 0 {
		location = "a step that comes when the plan could have ended"
	}
	return []string{
		fmt.Sprintf("Illegal: %s: %v.", location, c.Illegal.Err),
		"  " + c.Illegal.Move.String(),
	}
}

func (c Check) describeStopped() string {
	summary := c.describeStop() + " before the end of the plan"
	switch {
	case c.IsEmpty:
		return summary
	case c.Steps == nil:
		return summary + "; every move checked is legal"
	default:
		return fmt.Sprintf("%s; it is legal up to step %d", summary, *c.Steps)
	}
}

func (c Check) describeLegal() string {
	var summary string
	switch {
	case c.Shortest != nil && *c.Shortest == *c.Steps:
		return fmt.Sprintf("Legal: %s, which is the shortest.", formatPlanLength(*c.Steps))
	case c.Shortest != nil:
		summary = fmt.Sprintf("Legal: %s; the shortest is %d.", formatPlanLength(*c.Steps), *c.Shortest)
	case c.Steps != nil:
		return fmt.Sprintf("Legal: %s. The search for the shortest was %s.",
			formatPlanLength(*c.Steps), c.describeStop())
	case c.LongerThanNeeded == nil:
		return fmt.Sprintf("Legal. The search for a shorter plan was %s.", c.describeStop())
	case *c.LongerThanNeeded:
		summary = "Legal, but longer than needed."
	default:
		return "Legal, and no plan is shorter."
	}
	if c.Ungraded != nil {
		summary += " The search for the first wasted step was stopped."
	}
	return summary
}

func (c Check) describeUnfinished() []string {
	if noSolution, ok := errors.AsType[*rtg.NoSolutionError](c.Ungraded); ok {
		return []string{fmt.Sprintf("Unfinished, and no move can finish it: %s.", noSolution.Reason)}
	}
	var lines []string
	switch {
	case c.IsEmpty:
		lines = append(lines, "Unfinished: the plan has no moves.")
	case c.Steps == nil:
		lines = append(lines, "Unfinished: every move is legal.")
	default:
		lines = append(lines, fmt.Sprintf("Unfinished: %s, all legal.", formatPlanLength(*c.Steps)))
	}
	if c.Ungraded != nil {
		return append(lines, fmt.Sprintf("The search for a next move was %s.", c.describeStop()))
	}
	lines = append(lines, c.describeWaste()...)
	lines = append(lines, "A best next move: "+c.Next.String())
	if c.Shortest != nil {
		lines = append(lines, fmt.Sprintf("From here it takes %s; the shortest from the start is %d.",
			formatPlanLength(c.Remaining), *c.Shortest))
	}
	return lines
}

func (c Check) describeWaste() []string {
	if c.Waste == nil {
		return nil
	}
	location := "is " + formatStepLocation(c.Waste.Step)
	if c.Waste.Number == 0 {
		location = "comes when the plan could have ended"
	}
	better := "stop before it, with everything on top."
	if len(c.Waste.Better.Items) > 0 {
		better = c.Waste.Better.String()
	}
	return []string{fmt.Sprintf("The first wasted move %s: %v", location, c.Waste.Move), "Better: " + better}
}

// describeStop returns why the search or the reading stopped, with the bounds if there are any.
func (c Check) describeStop() string {
	if stopped, ok := errors.AsType[*rtg.StoppedError](c.Ungraded); ok && stopped.AtLeast == 0 {
		return fmt.Sprintf("stopped (%v)", stopped.Cause)
	}
	return c.Ungraded.Error()
}

func formatStepLocation(step rtg.Step) string {
	return fmt.Sprintf("step %d (line %d)", step.Number, step.Line)
}

func formatPlanLength(stepCount int) string { return textutil.FormatCount(stepCount, "step") }
