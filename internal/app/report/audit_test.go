package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/testutil/planted"
)

func joinAuditText(s rtg.Search, audience Audience) string {
	var text strings.Builder
	for _, b := range Audit(s, nil, audience) {
		text.WriteString(b.Heading + b.Text + "\n")
	}
	return text.String()
}

// recordStateLines runs solver on a puzzle whose answer is 25.
func recordStateLines(solver planted.Solver) []string {
	start := planted.Start([2]int{0, 0}, [2]int{1, 2}, [2]int{1, 2}, [2]int{1, 2})
	lines, _ := solver.RecordLog(start, planted.StateLines, planted.Formats[0])
	return lines
}

func auditLines(t *testing.T, lines []string, options rtg.AuditOptions) rtg.Search {
	t.Helper()
	searches, err := rtg.AuditText(t.Context(), strings.NewReader(strings.Join(lines, "")), options)
	if err != nil {
		t.Fatal(err)
	}
	return searches[0]
}

func TestAuditStatesVerdictFirstAndRespectsAudience(t *testing.T) {
	recordMistake := func(name string) []string { return recordStateLines(planted.Solver{Mistakes: []string{name}}) }
	correct := recordStateLines(planted.Solver{})
	answer, flag := regexp.MustCompile(`\b25\b`), regexp.MustCompile(`--\w`)
	for _, c := range []struct {
		lines   []string
		got     *int
		pattern string
	}{
		{correct, nil, `^Nothing wrong: .*has not seen the answer`},
		{correct[:20], nil, `^Incomplete: .*can end like this`},
		{correct[:2], nil, `^Incomplete: .*ended there by itself.*loses every shortest plan.*misses a best move`},
		{correct, new(26), `^Wrong: the answer that your solver printed.*off-by-one`},
		{correct, new(rtg.None), `^Wrong: your solver finds no solution.*goal test`},
		{recordStateLines(planted.Solver{Algorithm: planted.AStar}), nil, `^Nothing wrong: .*"->"`},
		{recordMistake("skip-empty-floors"), nil, `^Right only by luck.*misses a legal move.*\d+ missed moves`},
		{recordMistake("no-pair-up"), nil, `^Wrong: .*too high.*misses a best move: up \w+ generator, \w+ microchip`},
		{recordMistake("never-two-down"), nil, `^Wrong: the search loses every shortest plan`},
		{recordMistake("arrival-only"), nil, `^Wrong: .*too low.*illegal move.*is fried.*\d+ fried states`},
		{recordMistake("empty-elevator"), nil, `^Wrong: .*with nothing.*does not move empty.*\d+ empty moves`},
	} {
		s := auditLines(t, c.lines, rtg.AuditOptions{Got: c.got})
		for _, audience := range []Audience{{AllowsSpoilers: true}, {OnPage: true}} {
			text := joinAuditText(s, audience)
			switch {
			case !regexp.MustCompile("(?s)" + c.pattern).MatchString(text):
				t.Errorf("%+v: expected %s in\n%s", audience, c.pattern, text)
			case answer.MatchString(text) != audience.AllowsSpoilers:
				t.Errorf("%+v: the answer is shown or withheld wrongly in\n%s", audience, text)
			case audience.OnPage && flag.MatchString(text):
				t.Errorf("the page's report names a flag:\n%s", text)
			}
		}
	}
}

func TestAuditAdviceFitsRedundantWork(t *testing.T) {
	const interchangeable, markVisited = "Make pairs interchangeable", "Mark a state as visited when it is queued"
	efficient, named := recordStateLines(planted.Solver{}), recordStateLines(planted.Solver{Named: true})
	var repeating []string
	for _, line := range efficient {
		repeating = append(repeating, slices.Repeat([]string{line}, 5)...)
	}
	for _, c := range []struct {
		lines                   []string
		needsKey, needsVisiting bool
	}{{efficient, false, false}, {named, true, false}, {repeating, false, true}} {
		text := joinAuditText(auditLines(t, c.lines, rtg.AuditOptions{}), Audience{})
		gain := fmt.Sprintf("about %.0f times faster", float64(len(named))/float64(len(efficient)))
		hasKeyAdvice := strings.Contains(text, interchangeable) && strings.Contains(text, gain)
		if hasKeyAdvice != c.needsKey || strings.Contains(text, markVisited) != c.needsVisiting {
			t.Errorf("%d lines:\n%s", len(c.lines), text)
		}
	}
}

// recordMemoisedSearch runs a recursion that expands each state once, at whatever depth it first reaches it.
func recordMemoisedSearch(kinds planted.LineKinds) (lines []string) {
	visited := map[string]bool{}
	format := func(p rtg.Puzzle) string {
		var floors [][2]int
		for _, pair := range p.Pairs() {
			floors = append(floors, [2]int{pair.Generator, pair.Chip})
		}
		slices.SortFunc(floors, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
		return fmt.Sprint(p.Elevator(), floors)
	}
	var searchFrom func(p rtg.Puzzle, steps int)
	searchFrom = func(p rtg.Puzzle, steps int) {
		if visited[format(p)] {
			return
		}
		visited[format(p)] = true
		if kinds == planted.StateLines {
			lines = append(lines, fmt.Sprintln("rtg", steps, format(p)))
		}
		for move := range p.LegalMoves() {
			next, _ := p.Apply(move)
			if kinds == planted.MoveLines {
				lines = append(lines, fmt.Sprintln("rtg", format(p), "->", format(next)))
			}
			searchFrom(next, steps+1)
		}
	}
	start, _ := rtg.ParseLayout("1:1x2 1:2")
	searchFrom(start, 0)
	return lines
}

func TestAuditBlamesMemoForLateExpansion(t *testing.T) {
	for _, kinds := range []planted.LineKinds{planted.StateLines, planted.MoveLines} {
		s := auditLines(t, recordMemoisedSearch(kinds), rtg.AuditOptions{Got: new(99)})
		text := joinAuditText(s, Audience{})
		if s.Late == nil || s.Late.ExtraSteps < 2 || !strings.Contains(text, "memo that ignores the step count") {
			t.Errorf("%v: %+v\n%s", kinds, s.Late, text)
		}
	}
}

func TestAuditListsCandidatesOnThinEvidence(t *testing.T) {
	lines := recordStateLines(planted.Solver{Mistakes: []string{"never-one-up", "never-two-down"}})
	s := auditLines(t, lines, rtg.AuditOptions{Got: new(rtg.None)})
	if text := joinAuditText(s, Audience{}); !strings.Contains(text, "never-one-up (never") {
		t.Errorf("expected never-one-up as a candidate in\n%s", text)
	}
}

func TestAuditDescribesUnknownMistake(t *testing.T) {
	// This log ends as a solver's would that never returns to the first floor.
	solver := planted.Solver{Priority: func(steps int, s planted.State) float64 {
		if steps > 0 && s.Elevator == 0 {
			return 1000
		}
		return float64(steps)
	}}
	start := planted.Start([2]int{0, 0}, [2]int{0, 0}, [2]int{2, 2})
	lines, _ := solver.RecordLog(start, planted.StateLines, planted.Formats[0])
	firstReturn := 1 + slices.IndexFunc(lines[1:], func(line string) bool { return strings.Fields(line)[2] == "0" })

	text := joinAuditText(auditLines(t, lines[:firstReturn], rtg.AuditOptions{}), Audience{})
	for _, expected := range []string{"goes down, and ends on the first floor.", "move generator", "visited set"} {
		if !strings.Contains(text, expected) {
			t.Errorf("expected %q in\n%s", expected, text)
		}
	}
}
