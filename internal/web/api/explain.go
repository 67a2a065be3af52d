package api

import (
	"context"
	"runtime"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/report"
	"github.com/rtg/rtg/internal/web/link"
)

// The limits on simulating the known mistakes. A mobile browser allows little more memory than this.
const (
	explainTimeout     = 10 * time.Second
	explainMemoryLimit = 256 << 20
)

type explainRequest struct {
	Game link.Game `json:"game"`
	Got  string    `json:"got"`
}

// explainAnswer names the known mistakes that give a solver's answer.
func explainAnswer(c requestContext, r explainRequest) (any, error) {
	puzzle, _, err := buildStart(r.Game)
	if err != nil {
		return nil, err
	}
	got, ok := report.ReadAnswer(r.Got)
	if !ok {
		return errorResponse{Error: report.PageInvalidAnswer}, nil
	}
	ctx, cancel := context.WithTimeout(c.ctx, explainTimeout)
	defer cancel()
	// WebAssembly has no preemption, so the search must yield for the timeout to fire.
	yield := rtg.WithProgress(func(rtg.Stats) { runtime.Gosched() })
	d, err := rtg.Diagnose(ctx, puzzle, r.Game.Part, got, rtg.WithMemory(explainMemoryLimit), yield)
	if err != nil {
		return nil, err
	}
	return newReportResponse(func(allowsSpoilers bool) []report.Block {
		audience := report.Audience{AllowsSpoilers: allowsSpoilers, OnPage: true}
		return report.Diagnosis(puzzle, r.Game.Part, got, d, audience)
	}), nil
}
