package api

import (
	"bytes"
	"fmt"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
	"github.com/rtg/rtg/internal/app/report"
	"github.com/rtg/rtg/internal/web/link"
)

// A replayResponse is the result of replaying a list of moves.
type replayResponse struct {
	Moves []link.Move `json:"moves"`          // the legal prefix
	Error string      `json:"error,omitzero"` // why the replay stopped
	Note  string      `json:"note,omitzero"`  // an assumption made in parsing

	// The illegal move that stopped the replay, if any, and the chip that it would fry.
	Illegal *link.Move  `json:"illegal,omitzero"`
	Frying  *rtg.Frying `json:"frying,omitzero"`
}

// replayMoves parses moves as rtg check does, and applies them from the start of g.
func replayMoves(c requestContext, g link.Game) (any, error) {
	_, start, err := buildStart(g)
	if err != nil {
		return nil, err
	}
	text, isComplete, err := readText(c.body)
	switch {
	case err != nil:
		return replayResponse{Error: err.Error()}, nil //nolint:nilerr // the page displays the error
	case containsLog(c.ctx, text):
		return replayResponse{Error: report.PageLogInsteadOfMoves}, nil
	case !isComplete:
		message := fmt.Sprintf(`the moves exceed the page's limit of %d MiB; use "rtg check"`, maxTextBytes>>20)
		return replayResponse{Error: message}, nil
	}

	var r replayResponse
	appendMove := func(s rtg.Step) { r.Moves = append(r.Moves, start.toIndexedMove(s.Move)) }
	verdict, err := rtg.CheckText(c.ctx, start.Puzzle, bytes.NewReader(text), rtg.WithSteps(appendMove))
	switch {
	case len(r.Moves) > maxMoves:
		r.Moves = r.Moves[:maxMoves]
		r.Error = fmt.Sprintf(`the list exceeds the page's limit of %d moves; use "rtg check"`, maxMoves)
	case err != nil:
		r.Error = err.Error()
	default:
		r.Error = report.PageReplayError(verdict, len(r.Moves))
		if verdict.Reversed {
			r.Note = loader.ReversedPlanNote
		}
		if illegal := verdict.Illegal; illegal != nil {
			r.Illegal, r.Frying = new(start.toIndexedMove(illegal.Move)), illegal.Err.Frying
		}
	}
	return r, nil
}
