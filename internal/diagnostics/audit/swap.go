package audit

// A correct solver that prints each chip before its generator logs the same numbers as one that
// swaps the two kinds in its safety rule. So where the start allows it, a bug must show under both readings.

import (
	"context"
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
)

// analyzeReadings is analyze for a graph whose generators may be its chips.
func analyzeReadings(ctx context.Context, g *graph, end ending) (Findings, error) {
	f, err := analyze(ctx, g, end)
	if err != nil || !g.format.MaySwapKinds || f.Corruption != nil {
		return f, err
	}
	unsafeCount := g.countUnsafeStates()
	isSolvable := f.Optimal != state.None
	if unsafeCount == 0 && !f.Verdict.IsBug() && isSolvable {
		return f, nil
	}
	swappedGraph, err := g.swapKinds(ctx)
	if err != nil {
		return f, err
	}
	swappedUnsafeCount := swappedGraph.countUnsafeStates()
	if trace.HasFarFewerUnsafe(unsafeCount, swappedUnsafeCount) {
		return f, nil
	}
	isSwapLikelier := !isSolvable || trace.HasFarFewerUnsafe(swappedUnsafeCount, unsafeCount)
	swapped, err := analyze(ctx, swappedGraph, end)
	switch {
	case err != nil:
		return f, err
	case !f.Verdict.IsBug() && !isSwapLikelier:
		return f, nil
	case !swapped.Verdict.IsBug():
		swapped.Verdict, swapped.IfSwapped = Incomplete, &f
		return swapped, nil
	case !f.Verdict.IsBug():
		f.Verdict, f.IfSwapped = Incomplete, &swapped
		return f, nil
	case isSwapLikelier:
		return intersectFindings(swapped, f), nil
	}
	return intersectFindings(f, swapped), nil
}

// intersectFindings returns f without the conclusions that other does not share. Both show a bug.
func intersectFindings(f, other Findings) Findings {
	f.IsAmbiguous = true
	f.Evidence = slices.DeleteFunc(f.Evidence, func(e Evidence) bool {
		return !slices.ContainsFunc(other.Evidence, func(o Evidence) bool { return o.Mistake == e.Mistake })
	})
	if f.Verdict != other.Verdict {
		f.Verdict = Faulty
	}
	return f
}

// swapKinds returns the graph of the same lines with generators and chips exchanged. It shares the moves of g.
func (g *graph) swapKinds(ctx context.Context) (*graph, error) {
	swapped := *g
	swapped.format = g.format.SwapKinds()
	swapped.nodes, swapped.index = slices.Clone(g.nodes), make(map[key]nodeID, len(g.nodes))
	for id := range swapped.nodes {
		if err := checkContext(ctx, id); err != nil {
			return nil, err
		}
		n := &swapped.nodes[id]
		n.setState(n.state.SwapKinds())
		swapped.index[n.key] = nodeID(id)
	}
	swapped.moves.nonTrips = slices.Clone(g.moves.nonTrips)
	for i := range swapped.moves.nonTrips {
		w := &swapped.moves.nonTrips[i]
		w.State, w.After = w.State.SwapKinds(), w.After.SwapKinds()
	}
	return &swapped, nil
}

// countUnsafeStates counts the expanded states that fry a chip.
func (g *graph) countUnsafeStates() (count int) {
	for id := range g.nodes {
		if n := &g.nodes[id]; n.isExpanded && !n.isSafe {
			count++
		}
	}
	return count
}
