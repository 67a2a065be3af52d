package rtg

import (
	"fmt"

	"github.com/rtg/rtg/internal/diagnostics/audit"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/textutil"
)

// An Outcome is what the log of a search shows.
type Outcome string

// The outcomes. Lucky, Wrong and Faulty are proven bugs.
const (
	Clean      Outcome = "clean"      // the log shows no bug, and ends with a shortest plan
	Incomplete Outcome = "incomplete" // it shows no bug, and no shortest plan
	Lucky      Outcome = "lucky"      // the search has a bug, but finds the optimal answer on this puzzle
	Wrong      Outcome = "wrong"      // it has a bug that makes its answer incorrect
	Faulty     Outcome = "faulty"     // it has a bug, and the log does not show its answer
)

// IsBug reports whether the outcome is Lucky, Wrong or Faulty.
func (o Outcome) IsBug() bool { return audit.Verdict(o).IsBug() }

// A Search is the report of [Audit] on one search. Lines are those of the text, or numbers of visits.
type Search struct {
	Outcome Outcome
	// IfEnded is, for an Incomplete search that may be cut short, the report that [AuditOptions.Ended] would give.
	IfEnded *Search
	// IfSwapped is, for an Incomplete search whose log does not show which items are the generators,
	// the report under the other reading.
	IfSwapped *Search
	// IfExpanded is, for an Incomplete search with invalid states that it may drop after it prints
	// them, the report if it expands them.
	IfExpanded *Search

	FirstLine, LastLine int
	Start               Puzzle // the goal, if only a backward search is logged
	Part                int    // of the puzzle in [AuditOptions] that Start is, or 0
	WrongStart          bool   // Start is not what that puzzle asks for

	// Form says how the log gives its items: "named", or as numbers in the order
	// "generator-first", "chip-first", "generators-first" or "chips-first".
	Form string
	// ItemNames has, if Form is "named", the log's text for the generator and the chip of each pair of Start.
	ItemNames [][2]string
	// Ambiguous is set if other items may be the generators. Outcome and Evidence hold under any reading.
	Ambiguous bool

	Right int // the optimal answer from Start, or [None]
	// Got is the answer that the search comes to, or None if the log does not show one.
	// If GotIsPrinted is set, it is [AuditOptions.Got].
	Got          int
	GotIsPrinted bool

	// RightUpTo is the most steps at which the search still had a state on a shortest plan.
	// PlanLost is set if it lost all such plans there, and did not just stop.
	RightUpTo int
	PlanLost  bool

	Invalid *InvalidLine // the first line that is no state of the solver's puzzle, or nil
	Illegal *Sight       // the first move that breaks a rule, or nil
	// Missed is a legal move that the search provably did not make, or nil. It is a best move if PlanLost is set.
	Missed *Sight
	// Late is, for an answer that is too high, a state of a shortest plan that is expanded at too many steps, or nil.
	Late *LateExpansion

	Evidence    []Evidence // for each known mistake that the log shows
	Fried       int        // the distinct expanded states, after the start, that fry a chip
	Lost        int        // the legal moves that are provably missing; counting stops at about 100,000
	Unexplained int        // those of them that no mistake in Evidence explains
	Candidates  []Mistake  // that would explain those, but lack the evidence to be named
	InCommon    []string   // what is true of each of those, such as "goes down"

	Lines     int // that hold a state or a move
	Positions int // the distinct states, if pairs are interchangeable
	// Gain is how many times fewer lines there would be if the search treated pairs as interchangeable.
	Gain float64
	// Repeats is how often the search expands the very same state, on average.
	Repeats float64

	MoveLines     bool // the report is based on move lines
	MovesChecked  bool // the order of the search allowed a check for missing moves
	DepthFirst    bool // the log is in an order that a depth-first search gives
	Bidirectional bool // some lines search from the goal

	GarbledLine int // the first line that is mixed with other output, or 0; later ones are ignored
	GapLine     int // the first line with a state to which no logged line leads, or 0

	CutShort          bool // reading or analysis stopped while this search was still going
	CountsFromOne     bool // the start has 1 step; all steps here are one fewer than logged
	CountsOtherwise   bool // the steps are not the lengths of paths, so missing moves could not be looked for
	PrintsBeforeCheck bool // invalid states are logged, but the search does not expand them
}

// A Sight is a state in a log, and a move from it.
type Sight struct {
	Position    Puzzle
	Steps, Line int
	Move        *Move // nil if no one move leads to After

	// For an illegal move, the state that it led to, and the rule that it breaks. If Move is set, the
	// pairs of After are in the order of Line, even if AfterLine has another.
	After     Puzzle
	AfterLine int
	Reason    string
}

// A LateExpansion is a state that a search expands only at more steps than it needs.
type LateExpansion struct {
	Line       int // that expands it
	SourceLine int // that has the shorter path to it, or the state from which one move gives that
	ExtraSteps int
}

// An InvalidLine is a line whose items are not those of the start, share a name, or are outside the building.
type InvalidLine struct {
	Line   int
	Reason string
}

// Evidence is a mistake, and how much of the log shows it.
type Evidence struct {
	Mistake
	Count int    // 0 for a mistake that the start, the order or the count shows as a whole
	Of    string // what is counted: "fried position", "empty ride", "missed move" or "line"
}

func newSearch(f *audit.Findings, given *Puzzle) Search {
	if f.WrongStart && areUsableNames(f.Format.Elements) { // the puzzle's names belong to other pairs
		given = nil
	}
	names := chooseLogNames(&f.Start, f.Format.Elements, given)
	s := Search{
		Outcome:   Outcome(f.Verdict),
		FirstLine: f.FirstLine, LastLine: f.LastLine,
		Start: names.newPuzzle(&f.Start), Part: f.Part, WrongStart: f.WrongStart,
		Form: string(f.Format.Form), ItemNames: f.Format.ItemNames, Ambiguous: f.IsAmbiguous,
		Right: f.Optimal, Got: f.Answer, GotIsPrinted: f.HasPrintedAnswer,
		RightUpTo: f.FrontierSteps, PlanLost: f.PlanLost,
		Invalid: newInvalidLine(f.Corruption), Illegal: names.newSight(f.Illegal), Missed: names.newSight(f.Missed),
		Late: (*LateExpansion)(f.Late), Candidates: describeMistakes(f.Candidates),
		Fried: f.UnsafeCount, Lost: f.MissingCount, Unexplained: f.UnexplainedCount, InCommon: f.CommonTraits,
		Lines: f.LineCount, Positions: f.StateCount, Gain: f.Gain, Repeats: f.Repeats,
		MoveLines: f.HasMoveLines, MovesChecked: f.AreMovesChecked,
		DepthFirst: f.Order == audit.DepthFirst, Bidirectional: f.IsBidirectional,
		GarbledLine: f.GarbledLine, GapLine: f.GapLine, CutShort: f.IsCutShort,
		CountsFromOne: f.CountsFromOne, CountsOtherwise: f.CountsOtherwise, PrintsBeforeCheck: f.PrintsBeforeCheck,
	}
	for _, e := range f.Evidence {
		s.Evidence = append(s.Evidence, Evidence{Mistake: describeMistakes(e.Mistake)[0], Count: e.Count, Of: e.Unit})
	}
	if s.Illegal != nil {
		s.Illegal.After, s.Illegal.AfterLine = names.newPuzzle(&f.Illegal.After), f.Illegal.AfterLine
		s.Illegal.Reason = describeBrokenRule(s.Illegal)
	}
	s.IfEnded = newConditionalSearch(f.IfEnded, given)
	s.IfSwapped = newConditionalSearch(f.IfSwapped, given)
	s.IfExpanded = newConditionalSearch(f.IfExpanded, given)
	return s
}

func newConditionalSearch(f *audit.Findings, given *Puzzle) *Search {
	if f == nil {
		return nil
	}
	return new(newSearch(f, given))
}

// describeBrokenRule uses the independent checker, so that the reason is worded as for a plan.
func describeBrokenRule(illegal *Sight) string {
	switch {
	case illegal.Move != nil:
		if _, err := illegal.Position.Apply(*illegal.Move); err != nil {
			return err.Error()
		}
	case !illegal.Position.Equal(illegal.After), illegal.AfterLine != illegal.Line:
		return "no single trip of the elevator makes that change"
	}
	if frying := newReplay(illegal.After).findFrying(); frying != nil {
		return frying.String()
	}
	return "no legal moves get there in so few steps"
}

func newInvalidLine(c *audit.Corruption) *InvalidLine {
	if c == nil {
		return nil
	}
	const maxItemLength = 64
	item := textutil.QuoteUnprintable(c.Item[:min(len(c.Item), maxItemLength)])
	var reason string
	switch {
	case c.Kind == trace.OutsideBuilding:
		reason = fmt.Sprintf("it uses floor %d, which does not exist", c.Floor)
	case c.Kind == trace.NameCollision:
		reason = fmt.Sprintf("%d items are called %s", c.Count, item)
	case c.Item == "":
		reason = fmt.Sprintf("it has the floors of %s, and the start has %d",
			textutil.FormatCount(c.Count, "item"), c.Expected)
	case c.Count == 0:
		reason = fmt.Sprintf("the item %s is missing", item)
	case c.Expected == 0:
		reason = fmt.Sprintf("the item %s is not in the start", item)
	default:
		reason = fmt.Sprintf("the item %s appears %s instead of %d",
			item, textutil.FormatCount(c.Count, "time"), c.Expected)
	}
	return &InvalidLine{Line: c.Line, Reason: reason}
}
