package main

import "github.com/rtg/rtg"

// searchJSON is the audit of one search. docs/audit.md defines each field.
type searchJSON struct {
	Status         string      `json:"status"`
	Verdict        rtg.Outcome `json:"verdict"`
	Right          any         `json:"right,omitempty"`
	Got            any         `json:"got,omitempty"`
	LostAt         *int        `json:"lostAt,omitempty"`
	RightUpTo      *int        `json:"rightUpTo,omitempty"`
	ConsistentWith []string    `json:"consistentWith"`

	Invalid     *invalidLineJSON   `json:"invalid,omitempty"`
	Illegal     *sightJSON         `json:"illegal,omitempty"`
	Missed      *sightJSON         `json:"missed,omitempty"`
	Evidence    map[string]int     `json:"evidence"`
	Fried       int                `json:"fried"`
	Lost        int                `json:"lost"`
	Unexplained int                `json:"unexplained"`
	Candidates  []string           `json:"candidates,omitempty"`
	Late        *lateExpansionJSON `json:"late,omitempty"`

	Layout     string  `json:"layout"`
	Part       int     `json:"part,omitempty"`
	WrongStart bool    `json:"wrongStart,omitempty"`
	FirstLine  int     `json:"firstLine"`
	LastLine   int     `json:"lastLine"`
	Lines      int     `json:"lines"`
	Positions  int     `json:"positions"`
	Gain       float64 `json:"gain"`
	Repeats    float64 `json:"repeats"`

	Form         string      `json:"form"`
	Ambiguous    bool        `json:"ambiguous,omitempty"`
	MovesChecked bool        `json:"movesChecked"`
	GarbledLine  int         `json:"garbledLine,omitempty"`
	GapLine      int         `json:"gapLine,omitempty"`
	IfEnded      *searchJSON `json:"ifEnded,omitempty"`
	IfSwapped    *searchJSON `json:"ifSwapped,omitempty"`
	IfExpanded   *searchJSON `json:"ifExpanded,omitempty"`
}

type invalidLineJSON struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

type lateExpansionJSON struct {
	Line       int `json:"line"`
	SourceLine int `json:"sourceLine"`
	ExtraSteps int `json:"extraSteps"`
}

type sightJSON struct {
	Line      int        `json:"line"`
	Elevator  int        `json:"elevator"`
	Pairs     []rtg.Pair `json:"pairs"`
	Move      *rtg.Move  `json:"move,omitempty"`
	AfterLine int        `json:"afterLine,omitempty"`
	Reason    string     `json:"reason,omitempty"`
}

func newSearchJSON(s rtg.Search, allowsSpoilers bool) searchJSON {
	result := searchJSON{
		Status: string(s.Outcome), Verdict: s.Outcome, ConsistentWith: []string{}, Evidence: map[string]int{},
		Invalid: (*invalidLineJSON)(s.Invalid), Illegal: newSightJSON(s.Illegal), Missed: newSightJSON(s.Missed),
		Fried: s.Fried, Lost: s.Lost, Unexplained: s.Unexplained, Late: (*lateExpansionJSON)(s.Late),
		Layout: s.Start.Layout(), Part: s.Part, WrongStart: s.WrongStart,
		FirstLine: s.FirstLine, LastLine: s.LastLine, Lines: s.Lines, Positions: s.Positions,
		Gain: s.Gain, Repeats: s.Repeats,
		Form: s.Form, Ambiguous: s.Ambiguous,
		MovesChecked: s.MovesChecked, GarbledLine: s.GarbledLine, GapLine: s.GapLine,
	}
	if s.Outcome.IsBug() {
		result.Status = "faulty"
	}
	for _, e := range s.Evidence {
		result.ConsistentWith = append(result.ConsistentWith, e.Name)
		result.Evidence[e.Name] = e.Count
	}
	for _, candidate := range s.Candidates {
		result.Candidates = append(result.Candidates, candidate.Name)
	}
	result.IfEnded = newConditionalSearchJSON(s.IfEnded, allowsSpoilers)
	result.IfSwapped = newConditionalSearchJSON(s.IfSwapped, allowsSpoilers)
	result.IfExpanded = newConditionalSearchJSON(s.IfExpanded, allowsSpoilers)
	if !allowsSpoilers {
		return result
	}
	result.Right, result.RightUpTo = stepsOrNone(s.Right), &s.RightUpTo
	if s.Got != rtg.None || s.GotIsPrinted {
		result.Got = stepsOrNone(s.Got)
	}
	if s.PlanLost {
		result.LostAt = &s.RightUpTo
	}
	return result
}

func newConditionalSearchJSON(s *rtg.Search, allowsSpoilers bool) *searchJSON {
	if s == nil {
		return nil
	}
	return new(newSearchJSON(*s, allowsSpoilers))
}

func newSightJSON(s *rtg.Sight) *sightJSON {
	if s == nil {
		return nil
	}
	return &sightJSON{
		Line: s.Line, Elevator: s.Position.Elevator(), Pairs: s.Position.Pairs(),
		Move: s.Move, AfterLine: s.AfterLine, Reason: s.Reason,
	}
}
