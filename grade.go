package rtg

import (
	"context"
	"errors"
	"slices"
	"sort"

	"github.com/rtg/rtg/internal/input/element"
)

// A grader finds a plan's first wasted move. The sum of steps taken and steps remaining is
// non-decreasing, so it solves one position for each batch of moves, and binary-searches the
// batch in which that sum first increases.
type grader struct {
	ctx     context.Context
	opts    []Option
	start   Puzzle
	replay  *replay
	verdict *Verdict

	batch []recordedMove
	items []element.Item // the items of the batch's moves, concatenated
}

type recordedMove struct {
	line      int
	firstItem int32
	from, to  uint8
}

func (g *grader) recordMove(m element.Move, line int) {
	if g.verdict.Waste != nil || g.verdict.Ungraded != nil {
		return
	}
	recorded := recordedMove{line: line, firstItem: int32(len(g.items)), from: uint8(m.From), to: uint8(m.To)}
	g.batch = append(g.batch, recorded)
	g.items = append(g.items, m.Items...)
	// Solving a position is linear in the pair count, so the batch size grows with it.
	if len(g.batch) > 1<<16+len(g.replay.roster.Pairs) {
		g.gradeBatch()
	}
}

func (g *grader) finish() {
	solution := g.gradeBatch()
	if g.verdict.Ungraded != nil {
		g.verdict.Waste = nil
		return
	}
	g.verdict.Remaining = solution.Steps
	if solution.Steps > 0 {
		g.verdict.Next = new(firstMove(solution))
	}
}

// gradeBatch returns the solution from the position after the batch.
func (g *grader) gradeBatch() Solution {
	v := g.verdict
	var solution Solution
	if v.Shortest == 0 {
		solution = g.solve(g.start)
		v.Shortest = solution.Steps
		// A finished plan whose length equals the lower bound is optimal.
		if stopped, ok := errors.AsType[*StoppedError](v.Ungraded); ok && v.Finished && stopped.AtLeast == v.Steps {
			v.Shortest, v.Ungraded = v.Steps, nil
		}
	}
	if v.Steps > 0 {
		solution = g.solve(g.replay.position())
	}
	if v.Waste == nil && v.Ungraded == nil && v.Steps+solution.Steps > v.Shortest {
		batchStart := v.Steps - len(g.batch)
		i := sort.Search(len(g.batch)-1, func(i int) bool {
			return batchStart+i+1+g.solve(g.positionBefore(i+1)).Steps > v.Shortest
		})
		m := g.batch[i]
		wasted := g.replay.toPublicMove(element.Move{From: int(m.from), To: int(m.to), Items: g.getItems(i)})
		v.Waste = &WastedStep{Step{batchStart + i + 1, m.line, wasted}, firstMove(g.solve(g.positionBefore(i)))}
	}
	g.batch, g.items = g.batch[:0], g.items[:0]
	return solution
}

// solve stores the first error in the verdict's Ungraded, and does nothing once that is set.
func (g *grader) solve(p Puzzle) (s Solution) {
	if g.verdict.Ungraded == nil {
		s, g.verdict.Ungraded = Solve(g.ctx, p, g.opts...)
	}
	return s
}

func (g *grader) getItems(i int) []element.Item {
	if i+1 < len(g.batch) {
		return g.items[g.batch[i].firstItem:g.batch[i+1].firstItem]
	}
	return g.items[g.batch[i].firstItem:]
}

// positionBefore returns the position before batch[i], by undoing that move and all later ones.
func (g *grader) positionBefore(i int) Puzzle {
	p := newPuzzle(g.replay.roster.Clone(), g.replay.building, int(g.batch[i].from))
	for offset, m := range slices.Backward(g.batch[i:]) {
		for _, item := range g.getItems(i + offset) {
			p.roster.SetFloor(item, int(m.from))
		}
	}
	return p
}

// firstMove returns the first move of s, or the zero Move if s has none.
func firstMove(s Solution) Move {
	for m := range s.Moves() {
		return m
	}
	return Move{}
}
