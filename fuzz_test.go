package rtg_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

func FuzzParse(f *testing.F) {
	files, _ := filepath.Glob("testdata/inputs/*.txt")
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	for _, seed := range slices.Concat(acceptedPuzzles, rejectedPuzzles) {
		f.Add(seed.text)
	}
	f.Fuzz(checkPuzzleRoundTrip)
}

func checkPuzzleRoundTrip(t *testing.T, text string) {
	p, err := rtg.Parse([]byte(text))
	if err != nil {
		checkMessage(t, err)
		return
	}
	if reparsed := mustParse(t, p.String()); !p.Equal(reparsed) {
		t.Fatalf("%s\nreads back as\n%s", p, reparsed)
	}
	if reparsed := mustParse(t, p.Diagram()); !haveSameDiagram(reparsed, p) {
		t.Fatalf("%s\nreads back as\n%s", p.Diagram(), reparsed.Diagram())
	}
}

func checkMessage(t *testing.T, err error) {
	t.Helper()
	if message := err.Error(); !errors.Is(err, rtg.ErrBadInput) || len(message) > 800 || len(message) < 10 ||
		strings.ContainsFunc(message, func(r rune) bool { return r < ' ' || 0x7f <= r && r < 0xa0 }) {
		t.Fatalf("the message is not safe to print: %q", message)
	}
}

func FuzzCheckText(f *testing.F) {
	p := loadWorkedExample(f)
	solution, _ := rtg.Solve(f.Context(), p)
	f.Add(formatPlan(solution))
	for _, plan := range acceptedPlans {
		f.Add(plan[:min(len(plan), 300)])
	}
	for _, plan := range rejectedPlans {
		f.Add(plan.text[:min(len(plan.text), 100)])
	}
	f.Fuzz(func(t *testing.T, plan string) { checkPlanRoundTrip(t, p, plan) })
}

func checkPlanRoundTrip(t *testing.T, p rtg.Puzzle, plan string) {
	v, err := rtg.CheckText(t.Context(), p, strings.NewReader(plan))
	if err != nil {
		checkMessage(t, err)
		return
	}
	// The result must be the same after formatting and parsing it again.
	if v.Illegal != nil {
		_, err := v.Position.Apply(v.Illegal.Move)
		if err == nil && !strings.Contains(v.Illegal.Err.Reason, "leads") {
			t.Fatalf("%+v is reported as illegal, but Apply accepts it", v.Illegal)
		}
	} else if v.Next != nil {
		next := checkText(t, mustParse(t, v.Position.String()), v.Next.String())
		if next.Steps != 1 || next.Remaining != v.Remaining-1 {
			t.Fatalf("verdict %+v, then after its hint %+v; expected one step less to remain", v, next)
		}
	}
}

// A fuzzer that changes bytes rarely generates a new order of words.
func TestRandomWordSequences(t *testing.T) {
	words := strings.Split(`The first floor contains|Floor 1|F2|F0|second|floor|3|5|contains|a|an|and|the|x|x|y|A|`+
		`generator|generator|chip|microchip|gen|compatible|x generator|x-compatible microchip|a y generator and chip|`+
		`nothing|relevant|chips|but|here|2|elevator|is|on|E|XG|XM|xg|YG YM|up|down|to|from|HM|hm|HG|LG LM|hydrogen|`+
		`{"from":1|"to":2}|"items":|"element":"hydrogen"|"kind":"chip"|ż|`+"\xe9|\x1b[1m", "|")
	separators := []string{" ", " ", " ", " ", " ", ", ", ". ", ": ", "\n", "\n\n", "-", " (", ") ", " # ", " -> ", ""}
	random, p := rand.New(rand.NewPCG(1, 1)), loadWorkedExample(t)
	for range 10_000 {
		text := []string{"", "Floor 1 ", "F1 ", "up "}[random.IntN(4)]
		for range 1 + random.IntN(9) {
			text += words[random.IntN(len(words))] + separators[random.IntN(len(separators))]
		}
		text = text[:len(text)-random.IntN(2)]
		checkPuzzleRoundTrip(t, text)
		checkPlanRoundTrip(t, p, text)
	}
}
