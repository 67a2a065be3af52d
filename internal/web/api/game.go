package api

// The requests of a game in progress.

import (
	"errors"
	"fmt"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
	"github.com/rtg/rtg/internal/web/link"
)

// maxMoves bounds the work of opening a game.
const maxMoves = 5000

// An errorResponse gives the reason why a move is illegal, a puzzle is unsolvable, or a text is invalid.
type errorResponse struct {
	Error  string      `json:"error"`
	Frying *rtg.Frying `json:"frying,omitzero"`
}

// An openResponse holds the data that the page needs to display a game in any view and part.
type openResponse struct {
	Boards       []board  `json:"boards"` // of part 1 and, unless it has too many pairs, of part 2
	Text         string   `json:"text"`   // the part 1 puzzle, in a format that rtg parses
	Capacity     int      `json:"capacity"`
	Notes        []string `json:"notes"`
	LinkWarnings []string `json:"linkWarnings"` // why some of the game's moves were discarded
}

// A board is one part of a game.
type board struct {
	Names      []displayName  `json:"names"` // of each pair
	Start      snapshot       `json:"start"`
	Steps      []step         `json:"steps"` // the game's moves
	Plan       []step         `json:"plan"`  // a shortest plan
	NoSolution *errorResponse `json:"noSolution,omitzero"`
}

// openGame replays the moves of both parts of g, each up to the first illegal one.
func openGame(_ requestContext, g link.Game) (any, error) {
	puzzle, _, err := buildStart(g)
	if err != nil {
		return nil, err
	}
	response := openResponse{
		Text:     puzzle.String(),
		Capacity: classicBuilding.Capacity,
		Notes:    loader.Notes(puzzle, loader.NoteOptions{PartTwo: true}),
	}
	for i, partPuzzle := range []rtg.Puzzle{puzzle, puzzle.PartTwo()} {
		if partPuzzle.Len() > link.MaxPairs {
			break
		}
		part, moves := i+1, g.Other
		if part == g.Part {
			moves = g.Moves
		}
		start := newPosition(partPuzzle)
		b, err := newBoard(start)
		if err != nil {
			return nil, err
		}
		b.Steps, err = replayLegalPrefix(start, moves)
		if err != nil {
			response.LinkWarnings = append(response.LinkWarnings, fmt.Sprintf("the game of part %d %v", part, err))
		}
		response.Boards = append(response.Boards, b)
	}
	return response, nil
}

// newBoard returns a board with no moves.
func newBoard(start position) (board, error) {
	plan, err := start.findPlan()
	b := board{Names: buildDisplayNames(start.pairs), Start: start.toSnapshot(), Plan: plan}
	if unsolvable, ok := errors.AsType[*rtg.NoSolutionError](err); ok {
		b.NoSolution = &errorResponse{unsolvable.Reason, unsolvable.Frying}
		return b, nil
	}
	return b, err
}

// replayLegalPrefix applies moves to p. If it stops early, it returns the steps so far, and the reason.
func replayLegalPrefix(p position, moves []link.Move) ([]step, error) {
	var steps []step
	for i, m := range moves {
		if i == maxMoves {
			return steps, fmt.Errorf("stops at the page's limit of %d moves", maxMoves)
		}
		s, err := p.apply(m)
		if err != nil {
			return steps, fmt.Errorf("stops before move %d, which is illegal: %w", i+1, err)
		}
		steps = append(steps, s)
	}
	return steps, nil
}

// A positionRequest specifies the current position of a game.
type positionRequest struct {
	Pairs    []rtg.Pair `json:"pairs"`
	Elevator int        `json:"elevator"`
}

func (r positionRequest) buildPosition() (position, error) {
	_, p, err := buildStart(link.Game{Pairs: r.Pairs, Elevator: r.Elevator})
	return p, err
}

type moveRequest struct {
	positionRequest
	link.Move
}

func applyMove(_ requestContext, r moveRequest) (any, error) {
	p, err := r.buildPosition()
	if err != nil {
		return nil, err
	}
	s, err := p.apply(r.Move)
	if illegal, ok := errors.AsType[*rtg.IllegalMoveError](err); ok {
		return errorResponse{illegal.Reason, illegal.Frying}, nil
	}
	return s, err
}

// findPlan returns the steps of a shortest plan.
func findPlan(_ requestContext, from positionRequest) (any, error) {
	p, err := from.buildPosition()
	if err != nil {
		return nil, err
	}
	return p.findPlan()
}
