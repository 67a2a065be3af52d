package report

import (
	"errors"

	"github.com/rtg/rtg"
)

// A CheckStatus classifies a checked plan.
type CheckStatus string

// The statuses, as the JSON of rtg check names them.
const (
	PlanLegal      CheckStatus = "legal"
	PlanIllegal    CheckStatus = "illegal"
	PlanUnfinished CheckStatus = "unfinished"
	PlanStopped    CheckStatus = "stopped" // it was not read to its end
)

// A Check is the part of a verdict that an audience may be told. Both the text and the JSON take
// every number from it, so a number that is withheld is missing from both.
type Check struct {
	Status   CheckStatus
	Position rtg.Puzzle // after the last legal move
	IsEmpty  bool       // the plan has no legal move

	Steps            *int  // nil if withheld
	Shortest         *int  // nil if withheld or unknown
	Remaining        int   // 0 if withheld or unknown
	LongerThanNeeded *bool // set in place of Steps and Shortest, if known

	Illegal  *rtg.IllegalStep // its Number and Line are 0 if withheld
	Waste    *rtg.WastedStep  // likewise
	Next     *rtg.Move
	Ungraded error // as in [rtg.Verdict]; a StoppedError has no bounds if they are withheld
}

// NewCheck selects the facts of v for an audience.
func NewCheck(v rtg.Verdict, audience Audience) Check {
	c := Check{
		Position: v.Position, IsEmpty: v.Steps == 0,
		Steps: &v.Steps, Remaining: v.Remaining,
		Illegal: v.Illegal, Waste: v.Waste, Next: v.Next, Ungraded: v.Ungraded,
	}
	switch {
	case v.Illegal != nil:
		c.Status = PlanIllegal
	case v.CutShort:
		c.Status = PlanStopped
	case v.Finished:
		c.Status = PlanLegal
	default:
		c.Status = PlanUnfinished
	}
	if v.Illegal == nil && (v.Ungraded == nil || v.Shortest != 0) {
		c.Shortest = &v.Shortest
	}
	if !audience.AllowsSpoilers {
		c.withholdAnswer(v)
	}
	return c
}

// withholdAnswer removes the answer, and each number from which it follows directly.
func (c *Check) withholdAnswer(v rtg.Verdict) {
	stopped, isStopped := errors.AsType[*rtg.StoppedError](v.Ungraded)
	if c.Status == PlanLegal {
		if c.Shortest != nil {
			c.LongerThanNeeded = new(v.Steps > v.Shortest)
		} else if isStopped && stopped.Best != nil && stopped.Best.Steps < v.Steps {
			c.LongerThanNeeded = new(true)
		}
	}

	// The plan's own length is the answer if the plan is optimal.
	c.Steps, c.Shortest, c.Remaining = nil, nil, 0
	if isStopped {
		c.Ungraded = &rtg.StoppedError{Cause: stopped.Cause}
	}
	// The number of a step that could reach the goal, or that follows it, is the answer or one more.
	if v.Waste != nil && v.Waste.Number >= v.Shortest {
		c.Waste = &rtg.WastedStep{Move: v.Waste.Move, Better: v.Waste.Better}
	}
	if v.Illegal != nil && isWithinOneMoveOfGoal(v.Position) {
		c.Illegal = &rtg.IllegalStep{Move: v.Illegal.Move, Err: v.Illegal.Err}
	}
}

// isWithinOneMoveOfGoal needs no search, since a last move carries all that is left and fries nothing.
func isWithinOneMoveOfGoal(p rtg.Puzzle) bool {
	_, crossingBound := p.Crossings()
	return crossingBound <= 1
}
