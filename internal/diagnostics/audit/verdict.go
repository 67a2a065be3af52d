package audit

import (
	"slices"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
)

// A Verdict is what the log of a search shows.
type Verdict string

// The verdicts. Package rtg says what each means.
const (
	Clean      Verdict = "clean"
	Incomplete Verdict = "incomplete"
	Lucky      Verdict = "lucky"
	Faulty     Verdict = "faulty"
	Wrong      Verdict = "wrong"
)

// IsBug reports whether the verdict is a proven bug.
func (v Verdict) IsBug() bool { return v != Clean && v != Incomplete }

// newFindings returns what reading alone shows.
func newFindings(g *graph, end ending) Findings {
	f := Findings{
		Format: g.format, Start: g.getRoot().state, Optimal: g.getOptimal(), Answer: state.None,
		Statistics: g.computeStatistics(), Order: g.classifyOrder(),
		HasMoveLines: g.hasMoveLines, IsBidirectional: g.fromGoal, GarbledLine: g.defects.findGarbledLine(),
		CountsFromOne: g.format.FirstSteps == 1, IsCutShort: end.isStopped, IsAmbiguous: g.format.IsAmbiguous(),
	}
	if end.got != nil {
		f.Answer, f.HasPrintedAnswer = *end.got, true
	}
	return f
}

func (f *Findings) addEvidence(mistakes mistake.Set, count int, unit string) {
	for one := range mistakes.All() {
		f.Evidence = append(f.Evidence, Evidence{Mistake: one, Count: count, Unit: unit})
	}
}

// reportCorruption returns the findings for a log that fails checkIntegrity.
func reportCorruption(g *graph, corruption *Corruption, end ending) Findings {
	f := newFindings(g, end)
	f.Verdict, f.Corruption = Faulty, corruption
	if corruption.Kind == trace.NameCollision {
		f.addEvidence(mistake.Lookup("name-collision"), 0, "")
	} else {
		f.addEvidence(mistake.Lookup("items-not-conserved"), corruption.LineCount, "line")
	}
	return f
}

// report combines the results of all stages.
func (r *results) report(g *graph, end ending) Findings {
	f, legal := newFindings(g, end), r.legal
	f.FrontierSteps, f.PlanLost, f.AreMovesChecked = r.frontier.steps, r.missing.isPlanLost, r.missing.isChecked
	f.Illegal, f.Corruption, f.UnsafeCount = legal.illegal, legal.outside, len(legal.unsafe)
	f.GapLine, f.PrintsBeforeCheck, f.CountsOtherwise = legal.gapLine, legal.printsBeforeCheck, legal.countsOtherwise
	if !f.HasPrintedAnswer {
		f.Answer = r.answer.steps
	}

	explained, unexplained := r.attributed.partition(r.safetyRule)
	isGreedy := r.identifiesGreedyOrder(g, len(unexplained))
	if isGreedy && r.missing.mayBeQueued {
		unexplained = nil
	}
	f.MissingCount, f.UnexplainedCount = len(explained)+len(unexplained), len(unexplained)
	f.CommonTraits, f.Missed = describeCommonTraits(g, unexplained), r.chooseMissedMove(g, explained, unexplained)

	f.addEvidence(r.safetyRule, len(legal.unsafe), "fried position")
	if r.identifiesEmptyMoves(g, len(unexplained)) {
		f.addEvidence(emptyElevator, legal.emptyMoveCount, "empty ride")
	}
	for one := range r.attributed.named.All() {
		f.addEvidence(one, len(r.missing.moves)-r.attributed.countUnexplained(one), "missed move")
	}
	if isGreedy {
		f.addEvidence(mistake.Select((*mistake.Mistake).IsGreedy), 0, "")
	}
	if f.Answer != f.Optimal && isOffByOne(f.Answer, r.answer.steps) {
		f.addEvidence(mistake.Select((*mistake.Mistake).ChangesOnlyStepCount), 0, "")
	}
	f.Verdict = r.decideVerdict(g, &f, end)
	if len(unexplained) > 0 {
		f.Candidates = r.attributed.findCandidates(r.safetyRule)
	}
	if r.mayExpandLate(g, &f) {
		f.Late = r.frontier.findLateExpansion(g)
	}
	return f
}

// mayExpandLate reports whether a late expansion can be the cause of the verdict.
func (r *results) mayExpandLate(g *graph, f *Findings) bool {
	switch {
	case f.Verdict != Wrong, f.CountsOtherwise:
		return false
	case r.isBestFirst && !g.isDepthFirst: // a state is late only because the move to it is missing
		return false
	}
	return f.PlanLost || f.Answer == state.None || f.Answer > f.Optimal
}

func isOffByOne(a, b int) bool { return min(a, b) != state.None && max(a, b)-min(a, b) == 1 }

// identifiesGreedyOrder reports whether the search stops at a long plan because of the order of its expansions.
func (r *results) identifiesGreedyOrder(g *graph, unexplainedCount int) bool {
	switch {
	case !r.missing.isPlanLost, !r.answer.plan.isLast:
		return false
	case r.legal.countsOtherwise, r.legal.hasUnknownMoves:
		return false
	case r.attributed.named != 0 && unexplainedCount == 0: // other mistakes explain the long plan
		return false
	case g.isDepthFirst:
		return g.counts.rootExpansions == 1 // iterative deepening returns to the start
	}
	return !r.isBestFirst
}

// identifiesEmptyMoves reports whether the elevator moves empty. State lines do not show that, and in a dense
// log an empty move leads to nearly any state by chance, so there nothing else may be unexplained.
func (r *results) identifiesEmptyMoves(g *graph, unexplainedCount int) bool {
	switch {
	case r.legal.emptyMoveCount == 0:
		return false
	case g.hasMoveLines:
		return true
	case len(r.legal.unsafe) > 0 && r.safetyRule == 0:
		return false
	}
	return unexplainedCount == 0
}

// chooseMissedMove returns the missing move to show, or nil.
func (r *results) chooseMissedMove(g *graph, explained, unexplained []move) *Witness {
	var m *move
	switch {
	case r.missing.isPlanLost:
		m = r.frontier.findBestMove(g)
	case len(explained) > 0:
		m = &explained[0]
	case len(unexplained) > 0:
		m = &unexplained[0]
	}
	if m == nil {
		return nil
	}
	source := &g.nodes[m.source]
	resolved := resolveMove(source.state, m.Move)
	return &Witness{State: source.state, Steps: int(source.steps), Line: int(source.line), Move: &resolved}
}

func (r *results) decideVerdict(g *graph, f *Findings, end ending) Verdict {
	hasBug := f.Illegal != nil || f.Corruption != nil || f.MissingCount > 0 || r.legal.expandsUnsafeStart
	hasAnswer := r.hasAnswer(g, f, end)
	switch {
	case f.PlanLost, hasAnswer && f.Answer != f.Optimal:
		return Wrong
	case hasBug && hasAnswer:
		return Lucky
	case hasBug:
		return Faulty
	case !hasAnswer:
		return Incomplete
	case f.HasPrintedAnswer && r.answer.steps != f.Optimal && r.answer.plan.steps != f.Optimal:
		return Incomplete // the log does not show where the answer comes from
	case !f.HasPrintedAnswer && f.CountsFromOne && r.answer.plan.hasGoal:
		return Incomplete // the solver may print the goal's steps, or one less
	}
	return Clean
}

// hasAnswer reports whether f.Answer is the solver's answer for f.Start, even if it is state.None.
func (r *results) hasAnswer(g *graph, f *Findings, end ending) bool {
	changesVerdict := func(alternative int) bool { return (f.Answer == alternative) != (f.Answer == f.Optimal) }
	switch {
	case g.start == none, g.moves.orphanLine != 0: // the log may begin in mid-search
		return false
	case slices.ContainsFunc(g.format.AlternativeAnswers, changesVerdict):
		return false
	case f.HasPrintedAnswer, f.Answer != state.None:
		return true
	}
	return end.hasEnded && f.Optimal == state.None && r.answer.plan.end == nil
}
