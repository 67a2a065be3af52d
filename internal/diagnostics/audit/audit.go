// Package audit finds the bug in a solver from the log of its search.
//
// Reading (log.go, graph.go, movelog.go) reduces each search to a graph of distinct states. The table gives
// the true distance of each. The analysis is then a sequence of stages, each a function of the
// graph and of earlier results:
//
//	integrity.go    items that appear, vanish or share a name; states outside the building
//	legality.go     expanded states that fry a chip, moves that are no trip, states reached in too few steps
//	safety.go       the solver's own safety rule, tested against moveclasses.go
//	frontier.go     how far the search follows a shortest plan
//	answer.go       the answer that the log shows, and whether every shortest plan is lost
//	missing.go      the legal moves that are provably missing
//	attribution.go  the known mistakes that explain them
//	verdict.go      the outcome
//
// swap.go repeats them with generators and chips exchanged, where the log does not show which are which.
//
// A bug is reported only if no correct search, in any order and cut short anywhere, prints such a log.
package audit

import (
	"context"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/input/element"
)

// Findings are the result for one search. Package rtg documents the fields that it passes on.
type Findings struct {
	Verdict Verdict
	// For an incomplete search, the findings under each assumption that the log does not decide.
	IfEnded, IfSwapped, IfExpanded *Findings

	FirstLine, LastLine int
	Format              *trace.Format
	Start               trace.State
	Part                int
	WrongStart          bool

	Optimal, Answer, FrontierSteps int
	HasPrintedAnswer               bool
	PlanLost                       bool

	Corruption      *Corruption
	Illegal, Missed *Witness
	Late            *LateExpansion
	Evidence        []Evidence
	Candidates      mistake.Set

	UnsafeCount, MissingCount, UnexplainedCount int
	CommonTraits                                []string

	Statistics
	Order                                             Order
	HasMoveLines, IsBidirectional, AreMovesChecked    bool
	GarbledLine, GapLine                              int
	CountsFromOne, CountsOtherwise, PrintsBeforeCheck bool
	IsCutShort, IsAmbiguous                           bool
}

// visitAll calls visit with f and with its conditional findings.
func (f *Findings) visitAll(visit func(*Findings)) {
	if f == nil {
		return
	}
	visit(f)
	for _, conditional := range []*Findings{f.IfEnded, f.IfSwapped, f.IfExpanded} {
		conditional.visitAll(visit)
	}
}

// A Witness is a logged state, and a move from it that shows a bug.
type Witness struct {
	State       trace.State
	Steps, Line int
	Move        *element.Move // nil if no single move leads to After

	// For an illegal move, the state that it led to.
	After     trace.State
	AfterLine int
}

// Evidence is a mistake, and how many states or moves show it.
type Evidence struct {
	Mistake mistake.Set
	Count   int
	Unit    string
}

// An ending is what is known about the end of a search.
type ending struct {
	hasEnded  bool // the solver finished this search
	isStopped bool // reading stopped while the search was running
	got       *int // the answer that the solver printed, or state.None
}

// results has the result of each stage.
type results struct {
	legal      *legality
	safetyRule mistake.Set
	frontier   frontier
	// isBestFirst is set if the states are expanded in the order of an admissible heuristic.
	isBestFirst bool

	// These depend on how the search ended.
	answer     *answer
	missing    *missingMoves
	attributed *attribution
}

// analyze runs the stages on one graph. The error is the context's cause.
func analyze(ctx context.Context, g *graph, end ending) (Findings, error) {
	if corruption := checkIntegrity(g); corruption != nil {
		return reportCorruption(g, corruption, end), nil
	}
	legal, err := checkLegality(ctx, g)
	if err != nil {
		return Findings{}, err
	}
	f, err := analyzeMoves(ctx, g, legal, end)
	if err != nil || legal.ifExpanded == nil || f.Verdict.IsBug() {
		return f, err
	}
	ifExpanded, err := analyzeMoves(ctx, g, legal.ifExpanded, end)
	f.Verdict, f.IfExpanded = Incomplete, &ifExpanded
	return f, err
}

// analyzeMoves runs the stages after checkLegality.
func analyzeMoves(ctx context.Context, g *graph, legal *legality, end ending) (f Findings, err error) {
	r := results{legal: legal}
	if r.safetyRule, err = identifySafetyRule(ctx, g, legal); err != nil {
		return f, err
	}
	// Under a wrong pairing of the items, no rule would fit the states that the solver expands or drops.
	dropsUnsafeStates := legal.printsBeforeCheck && legal.ifExpanded == nil
	if r.safetyRule != 0 || dropsUnsafeStates {
		g = g.confirmPairing()
	}
	if r.frontier, err = findFrontier(ctx, g); err != nil {
		return f, err
	}
	if r.isBestFirst, err = hasAdmissibleOrder(ctx, g, legal); err != nil {
		return f, err
	}
	if f, err = analyzeEnding(ctx, g, r, end); err != nil {
		return f, err
	}
	if f.Verdict != Incomplete || end.hasEnded || end.isStopped {
		return f, nil
	}
	ifEnded, err := analyzeEnding(ctx, g, r, ending{hasEnded: true})
	f.IfEnded = &ifEnded
	return f, err
}

// analyzeEnding runs the stages that depend on how the search ended.
func analyzeEnding(ctx context.Context, g *graph, r results, end ending) (f Findings, err error) {
	r.answer = inferAnswer(g, r.legal, r.frontier, end, r.isBestFirst)
	if r.missing, err = findMissingMoves(ctx, g, r.legal, r.frontier, r.answer); err != nil {
		return f, err
	}
	if r.attributed, err = attributeMistakes(ctx, g, r.legal, r.safetyRule, r.missing); err != nil {
		return f, err
	}
	return r.report(g, end), nil
}

// checkContext returns the context's cause, but looks only on every 256th iteration of a loop.
func checkContext(ctx context.Context, iteration int) error {
	if iteration%256 != 0 {
		return nil
	}
	return context.Cause(ctx)
}
