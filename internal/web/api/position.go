package api

import (
	"context"
	"fmt"
	"slices"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/web/link"
)

// A position is a puzzle with indexed items: 2n is pair n's generator, and 2n+1 its chip.
type position struct {
	rtg.Puzzle
	pairs []rtg.Pair
}

var itemKinds = [2]rtg.Kind{rtg.Generator, rtg.Microchip}

func newPosition(p rtg.Puzzle) position { return position{p, p.Pairs()} }

// buildStart returns the part 1 puzzle of g, and the start position of part g.Part.
func buildStart(g link.Game) (puzzle rtg.Puzzle, start position, err error) {
	puzzle, err = rtg.New(g.Pairs, g.Elevator)
	if err != nil {
		return puzzle, start, fmt.Errorf("the link has an invalid puzzle: %w", err)
	}
	partPuzzle := puzzle
	if g.Part == 2 {
		partPuzzle = puzzle.PartTwo()
	}
	return puzzle, newPosition(partPuzzle), checkDrawable(partPuzzle, link.MaxPairs)
}

// A snapshot is the JSON form of a position.
type snapshot struct {
	Elevator int   `json:"elevator"`
	Floors   []int `json:"floors"`   // of each item
	Distance *int  `json:"distance"` // the distance to the goal, or null if it is unreachable
}

func (p position) toSnapshot() snapshot {
	s := snapshot{Elevator: p.Elevator(), Floors: make([]int, 0, 2*len(p.pairs))}
	for _, pair := range p.pairs {
		s.Floors = append(s.Floors, pair.Generator, pair.Chip)
	}
	if solution, err := p.solve(); err == nil {
		s.Distance = &solution.Steps
	}
	return s
}

// solve needs no timeout: in the classic building it is one table lookup.
func (p position) solve() (rtg.Solution, error) { return rtg.Solve(context.Background(), p.Puzzle) }

// A step is a legal move and the resulting position.
type step struct {
	link.Move
	Text      string   `json:"text"`      // in the format of rtg check
	IsOptimal bool     `json:"isOptimal"` // it lies on a shortest plan
	After     snapshot `json:"after"`
}

// apply applies m to p. On an error, p is unchanged.
func (p *position) apply(m link.Move) (step, error) {
	named, pairs := rtg.Move{From: p.Elevator(), To: m.To}, slices.Clone(p.pairs)
	for _, item := range m.Items {
		if item < 0 || item/2 >= len(pairs) {
			return step{}, fmt.Errorf("the puzzle has only %d items", 2*len(pairs))
		}
		pair, kind := &pairs[item/2], itemKinds[item%2]
		named.Items = append(named.Items, rtg.Item{Element: pair.Element, Kind: kind})
		if kind == rtg.Generator {
			pair.Generator = m.To
		} else {
			pair.Chip = m.To
		}
	}
	moved, err := p.Apply(named)
	if err != nil {
		return step{}, err
	}
	before, _ := p.solve() // without a solution, no move is optimal
	*p = position{moved, pairs}
	after := p.toSnapshot()
	isOptimal := after.Distance != nil && *after.Distance < before.Steps
	return step{Move: m, Text: named.String(), IsOptimal: isOptimal, After: after}, nil
}

// findPlan returns the steps of a shortest plan from p.
func (p position) findPlan() ([]step, error) {
	solution, err := p.solve()
	if err != nil {
		return nil, err
	}
	steps := make([]step, 0, solution.Steps)
	for m := range solution.Moves() {
		s, err := p.apply(p.toIndexedMove(m))
		if err != nil {
			return nil, err
		}
		steps = append(steps, s)
	}
	return steps, nil
}

// toIndexedMove replaces the named items of a move with their indexes.
func (p position) toIndexedMove(named rtg.Move) link.Move {
	m := link.Move{To: named.To, Items: []int{}}
	for _, item := range named.Items {
		pair := slices.IndexFunc(p.pairs, func(pair rtg.Pair) bool { return pair.Element == item.Element })
		m.Items = append(m.Items, 2*pair+slices.Index(itemKinds[:], item.Kind))
	}
	return m
}
