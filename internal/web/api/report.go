package api

import (
	"github.com/rtg/rtg/internal/app/report"
	"github.com/rtg/rtg/internal/web/link"
)

// The JSON form of the reports that package report builds.

// A reportResponse holds a report with and without spoilers, so that revealing the answer does not repeat the
// job.
type reportResponse struct {
	Blocks        []block `json:"blocks"`
	SpoilerBlocks []block `json:"spoilerBlocks"` // includes the optimal step count
}

func newReportResponse(buildReport func(allowsSpoilers bool) []report.Block) reportResponse {
	return reportResponse{convertBlocks(buildReport(false)), convertBlocks(buildReport(true))}
}

type block struct {
	Kind string     `json:"kind"`          // heading, paragraph or position
	Text string     `json:"text"`          // for a position, its diagram
	Game *link.Game `json:"game,omitzero"` // starts at the position, if the page can draw it
	Move *link.Move `json:"move,omitzero"`
}

func convertBlocks(blocks []report.Block) []block {
	converted := make([]block, len(blocks))
	for i, b := range blocks {
		converted[i] = convertBlock(b)
	}
	return converted
}

func convertBlock(b report.Block) block {
	switch {
	case b.Heading != "":
		return block{Kind: "heading", Text: b.Heading}
	case b.Position == nil:
		return block{Kind: "paragraph", Text: b.Text}
	}
	converted := block{Kind: "position", Text: b.Position.Diagram()}
	if checkDrawable(*b.Position, link.MaxPairs) == nil {
		converted.Game = new(link.NewGame(*b.Position))
		converted.Game.Part = max(b.ExamplePart, 1)
	}
	if b.Move != nil {
		converted.Move = new(newPosition(*b.Position).toIndexedMove(*b.Move))
	}
	return converted
}
