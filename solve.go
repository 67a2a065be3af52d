package rtg

import (
	"context"
	"fmt"
	"slices"

	"github.com/rtg/rtg/internal/engine/search"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/engine/table"
)

// A Solution is a plan and its length.
type Solution struct {
	Steps   int
	Optimal bool // proven shortest; only [BestFirst] or a stopped search leaves it false

	puzzle Puzzle
	search *search.Result // nil if the plan comes from the table
}

// Stats measures the search that found the plan.
func (s Solution) Stats() Stats {
	if s.search == nil {
		return Stats{}
	}
	stats := Stats(s.search.Stats)
	stats.Depths = slices.Clone(stats.Depths)
	return stats
}

// Solve finds a shortest plan. The error is a [NoSolutionError], a [StoppedError]
// or, for an unknown method, an [InputError]. The context bounds only a search.
func Solve(ctx context.Context, p Puzzle, opts ...Option) (Solution, error) {
	// This is the one place that chooses an engine.
	o := applyOptions(opts)
	if o.method != Auto || p.Building() != Building(state.Classic) {
		return solveBySearch(ctx, p, o)
	}
	var counts state.KindCounts
	p.countKinds(&counts)
	steps, solvable := table.StepsFromCounts(p.Elevator()-1, &counts)
	if !solvable {
		return Solution{}, newNoSolutionError(p, Stats{})
	}
	return Solution{Steps: steps, Optimal: true, puzzle: p}, nil
}

func solveBySearch(ctx context.Context, p Puzzle, o *options) (Solution, error) {
	config, err := o.searchConfig()
	if err != nil {
		return Solution{}, err
	}
	start := new(state.State)
	p.fillState(start)
	if !start.IsSafe() {
		return Solution{}, newNoSolutionError(p, Stats{})
	}
	result := search.Run(ctx, start, config)
	solution := Solution{Steps: result.Steps, Optimal: result.Steps == result.AtLeast, puzzle: p, search: &result}
	switch {
	case result.Stopped != nil:
		stopped := &StoppedError{AtLeast: result.AtLeast, Cause: result.Stopped, Stats: solution.Stats()}
		if result.Found {
			stopped.Best = &solution
		}
		return Solution{}, stopped
	case !result.Found:
		return Solution{}, newNoSolutionError(p, solution.Stats())
	}
	return solution, nil
}

// searchLimits is searchConfig for callers that choose the method themselves.
func (o *options) searchLimits() search.Config {
	config := search.Config{Memory: o.memory}
	report := o.onProgress
	if report != nil {
		config.Progress = func(s search.Stats) { report(Stats(s)) }
	}
	return config
}

func (o *options) searchConfig() (search.Config, error) {
	config := o.searchLimits()
	switch o.method {
	case Auto:
		config.Method = search.HierarchicalIDAStar
	case BFS:
		config.Method = search.BreadthFirst
	case BestFirst:
		config.Method = search.BestFirst
	case AStar:
		config.Method = search.AStar
	default:
		return config, newInputErrorf("method is %.40q; expected %s, %s, %s or %s",
			o.method, Auto, BFS, BestFirst, AStar)
	}
	return config, nil
}

func newNoSolutionError(p Puzzle, stats Stats) error {
	var start state.State
	p.fillState(&start)
	err := &NoSolutionError{Reason: "no sequence of safe moves brings everything to the top floor", Stats: stats}
	if !start.IsSafe() {
		err.Frying = newReplay(p).findFrying()
		err.Reason = err.Frying.String() + " at the start"
	} else if start.ItemCount(start.Elevator) == 0 {
		err.Reason = fmt.Sprintf("the elevator has nothing to carry on floor %d", start.Elevator+1)
	}
	return err
}
