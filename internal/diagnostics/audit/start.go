package audit

import (
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/engine/state"
)

// checkStarts compares the start of each search with the puzzle that the solver was given.
func checkStarts(searches []Findings, puzzle *mistake.Instance) {
	for i := range searches {
		searches[i].visitAll(func(f *Findings) { f.Part = slices.Index(puzzle.Starts[:], f.Start.Canonical()) + 1 })
	}
	isRequested := func(f Findings) bool {
		return f.Part != 0 && (puzzle.Part == 0 || puzzle.Starts[f.Part-1] == puzzle.Starts[puzzle.Part-1])
	}
	hasRequested := slices.ContainsFunc(searches, isRequested)
	workedExample, _ := state.ParseLayout("2:1 3:1")
	for i := range searches {
		f := &searches[i]
		start := f.Start.Canonical()
		switch {
		case isRequested(*f), f.Part != 0 && hasRequested: // most solvers do both parts
		case slices.ContainsFunc(searches[i+1:], isRequested): // many try a small puzzle first
		case start == workedExample && len(searches) > 1:
		case f.Corruption != nil && f.Corruption.Line == f.FirstLine: // the start itself is unreliable
		case start.IsSolved(), f.HasMoveLines && f.GapLine != 0: // the start may not be in the log
		default:
			f.WrongStart, f.Verdict = true, Wrong
			f.IfEnded, f.IfSwapped, f.IfExpanded = nil, nil, nil
			f.addEvidence(explainStart(&start, puzzle), 0, "")
		}
	}
}

// explainStart returns the mistakes that make a solver of the puzzle search from start.
func explainStart(start *state.State, puzzle *mistake.Instance) (mistakes mistake.Set) {
	instance := mistake.Instance{Starts: puzzle.Starts, Part: puzzle.Part}
	if instance.Part == 0 {
		instance.Part = 2 // the only part whose start a known mistake turns into neither part's
	}
	for one := range mistake.Predictable().All() {
		if mistaken, offsets := instance.ResolveStart(one); mistaken == *start && slices.Equal(offsets, []int{0}) {
			mistakes |= one
		}
	}
	return mistakes
}
