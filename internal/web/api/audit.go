package api

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/report"
	"github.com/rtg/rtg/internal/web/link"
)

// logPrefixBytes is the length of the prefix that is inspected before the audit. It exceeds any drawable puzzle.
const logPrefixBytes = 64 << 10

type auditRequest struct {
	Game  *link.Game `json:"game"`  // the solver's puzzle, if the user says that it is the one on the page
	Ended bool       `json:"ended"` // the solver ran to completion
	Got   string     `json:"got"`   // the answer that the solver printed, or empty
}

// auditLog audits a search log as a stream.
func auditLog(c requestContext, r auditRequest) (any, error) {
	options := rtg.AuditOptions{Ended: r.Ended}
	if r.Game != nil {
		puzzle, _, err := buildStart(*r.Game)
		if err != nil {
			return nil, err
		}
		options.Puzzle = &puzzle // of either part, since a log often holds both
	}
	if strings.TrimSpace(r.Got) != "" {
		got, ok := report.ReadAnswer(r.Got)
		if !ok {
			return errorResponse{Error: report.PageInvalidLogAnswer}, nil
		}
		options.Got = &got
	}

	log, err := openLog(c)
	if err != nil {
		return errorResponse{Error: err.Error()}, nil //nolint:nilerr // the page displays the error
	}
	searches, err := rtg.AuditText(c.ctx, log, options)
	if err != nil && (len(searches) == 0 || !errors.Is(err, rtg.ErrStopped)) {
		return errorResponse{Error: report.PageAuditError(err)}, nil
	}
	return newReportResponse(func(allowsSpoilers bool) []report.Block {
		return report.PageAudit(searches, options.Puzzle, err, allowsSpoilers)
	}), nil
}

// openLog returns the decoded text of c.body, or an error if that is binary, empty or a puzzle.
func openLog(c requestContext) (io.Reader, error) {
	text, err := decodeText(c.body)
	if err != nil {
		return nil, err
	}
	log := bufio.NewReaderSize(text, logPrefixBytes)
	prefix, err := log.Peek(logPrefixBytes)
	if err == nil || containsLog(c.ctx, prefix) {
		return log, nil
	}
	if !errors.Is(err, io.EOF) {
		return nil, err
	}
	if len(bytes.TrimSpace(prefix)) == 0 {
		return nil, errors.New(report.PageEmptyLog)
	}
	if p, err := rtg.Parse(prefix); err == nil && p.Len() > 0 {
		return nil, errors.New(report.PagePuzzleInsteadOfLog)
	}
	return log, nil
}

func listRecipes(requestContext, struct{}) (any, error) { return report.Recipes, nil }
