package report

// The complete reports of the page's Debug view.

import (
	"errors"
	"fmt"

	"github.com/rtg/rtg"
)

// PageAudit returns the page's report on all searches of a log. puzzle is the one in
// [rtg.AuditOptions], and stopErr is the reason why the audit stopped before the end of the log, or nil.
func PageAudit(searches []rtg.Search, puzzle *rtg.Puzzle, stopErr error, allowsSpoilers bool) []Block {
	var blocks []Block
	if stopErr != nil {
		blocks = append(blocks, Block{Text: "Note: " + stopErr.Error() + "."})
	}
	for i, search := range searches {
		blocks = append(blocks, Block{Heading: Title(i+1, search)})
		blocks = append(blocks, Audit(search, puzzle, Audience{AllowsSpoilers: allowsSpoilers, OnPage: true})...)
	}
	return blocks
}

// PageReplayError returns the reason why a replay stopped after legalCount moves, or "" if it applied them all.
func PageReplayError(verdict rtg.Verdict, legalCount int) string {
	illegal := verdict.Illegal
	switch {
	case illegal != nil:
		return fmt.Sprintf("move %d, on line %d, is illegal: %v", illegal.Number, illegal.Line, illegal.Err)
	case legalCount > 0:
		return ""
	case verdict.Ungraded != nil:
		return verdict.Ungraded.Error()
	}
	return "the text holds no move"
}

// The errors for an input that a Debug tool cannot use. Each gives the next step, and names the page's controls.
const (
	PageInvalidAnswer    = `type the number that your solver gives, or "none" if it finds no solution`
	PageInvalidLogAnswer = `in "Its printed answer", type a number or "none", or leave it empty`
	PageEmptyLog         = `the log is empty; follow "How to make a log", and check that the solver reaches ` +
		`the print line and writes to standard output`
	PagePuzzleInsteadOfLog = `this is a puzzle, not a log; load it with "New puzzle", or run your solver on it ` +
		`as "How to make a log" shows`
	PageLogInsteadOfMoves = `this is the log of a search, not a list of moves; give it to "Its search"`
)

// PageAuditError returns the message for an error of [rtg.AuditText], with the next step.
func PageAuditError(err error) string {
	if errors.Is(err, rtg.ErrNoStart) {
		return err.Error() // it has its own advice
	}
	return err.Error() + `; see "How to make a log"`
}
