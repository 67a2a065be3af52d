package main

import (
	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/report"
)

// A checkJSON is what check --json prints. Line, Move and Step are those of an illegal move.
type checkJSON struct {
	Line             int                `json:"line,omitzero"`
	LongerThanNeeded *bool              `json:"longerThanNeeded,omitzero"`
	Move             *rtg.Move          `json:"move,omitzero"`
	Next             *rtg.Move          `json:"next,omitzero"`
	Reason           string             `json:"reason,omitzero"` // why the move is illegal, or the check stopped
	Remaining        int                `json:"remaining,omitzero"`
	Search           *partJSON          `json:"search,omitzero"` // if it was stopped, or found no solution
	Shortest         *int               `json:"shortest,omitzero"`
	Status           report.CheckStatus `json:"status"`
	Step             int                `json:"step,omitzero"`
	Steps            *int               `json:"steps,omitzero"`
	Wasted           *wastedMoveJSON    `json:"wasted,omitzero"`
}

type wastedMoveJSON struct {
	Better *rtg.Move `json:"better,omitzero"` // nil if everything was on top already
	Line   int       `json:"line,omitzero"`
	Move   rtg.Move  `json:"move"`
	Step   int       `json:"step,omitzero"`
}

func newCheckJSON(c report.Check) checkJSON {
	result := checkJSON{
		Status:           c.Status,
		Steps:            c.Steps,
		Shortest:         c.Shortest,
		Remaining:        c.Remaining,
		LongerThanNeeded: c.LongerThanNeeded,
		Next:             c.Next,
	}
	if illegal := c.Illegal; illegal != nil {
		result.Step, result.Line = illegal.Number, illegal.Line
		result.Move, result.Reason = &illegal.Move, illegal.Err.Reason
	}
	if waste := c.Waste; waste != nil {
		result.Wasted = &wastedMoveJSON{Step: waste.Number, Line: waste.Line, Move: waste.Move}
		if len(waste.Better.Items) > 0 {
			result.Wasted.Better = &waste.Better
		}
	}
	if c.Ungraded != nil {
		search, _ := newPartJSON(0, rtg.Solution{}, c.Ungraded)
		if c.Status == report.PlanStopped {
			result.Reason = search.Reason
		} else {
			result.Search = &search
		}
	}
	return result
}
