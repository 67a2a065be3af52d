package main

import (
	"errors"

	"github.com/rtg/rtg"
)

// A partJSON is the result of solving one part, in JSON.
type partJSON struct {
	Part    int        `json:"part,omitempty"`
	Status  string     `json:"status"`
	Steps   *int       `json:"steps,omitempty"`
	Optimal *bool      `json:"optimal,omitempty"`
	Reason  string     `json:"reason,omitempty"`
	AtLeast int        `json:"atLeast,omitempty"`
	AtMost  int        `json:"atMost,omitempty"`
	Stats   *statsJSON `json:"stats,omitempty"`
}

type statsJSON struct {
	Expanded int     `json:"expanded"`
	Stored   int     `json:"stored"`
	Bytes    int64   `json:"bytes"`
	Seconds  float64 `json:"seconds"`
	Depths   []int   `json:"depths,omitempty"`
}

// newPartJSON converts the results of [rtg.Solve], and returns the statistics from solution or err.
func newPartJSON(part int, solution rtg.Solution, err error) (partJSON, rtg.Stats) {
	noSolution, _ := errors.AsType[*rtg.NoSolutionError](err)
	if noSolution != nil {
		return partJSON{Part: part, Status: "unsolvable", Reason: noSolution.Reason}, noSolution.Stats
	}
	stopped, _ := errors.AsType[*rtg.StoppedError](err)
	if stopped != nil {
		a := partJSON{Part: part, Status: "stopped", Reason: stopped.Cause.Error(), AtLeast: stopped.AtLeast}
		if stopped.Best != nil {
			a.AtMost = stopped.Best.Steps
		}
		return a, stopped.Stats
	}
	return partJSON{Part: part, Status: "solved", Steps: &solution.Steps, Optimal: &solution.Optimal}, solution.Stats()
}
