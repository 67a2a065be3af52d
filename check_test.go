package rtg_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rtg/rtg"
)

func checkText(t *testing.T, p rtg.Puzzle, plan string) rtg.Verdict {
	t.Helper()
	v, err := rtg.CheckText(t.Context(), p, strings.NewReader(plan))
	if err != nil {
		t.Fatalf("%q: %v", plan, err)
	}
	return v
}

func TestCheckReportsEachRuleViolation(t *testing.T) {
	const toTop = "up HM\nup HG HM\nup HG HM\n"
	for plan, expected := range map[string]string{
		"down HM":                      "there is no floor below the first",
		toTop + "up HG":                "there is no floor above the fourth",
		"up":                           "the elevator does not move empty",
		"up HM\nup HG HM\nup HG HM LG": "the elevator takes at most 2 items, not 3",
		"up HM to floor 3":             "that move leads from floor 1 to floor 2, not to 3",
		"HM -> 3":                      "the elevator moves one floor a step, not from 1 to 3",
		"up HM HM":                     "the hydrogen microchip is named twice",
		"up HG":                        "the hydrogen generator is on floor 2, but the elevator is on floor 1",
		"up LM":                        "the lithium microchip is fried by the hydrogen generator on floor 2",
		"up HM\nup HG HM\nup HG":       "the hydrogen microchip is fried by the lithium generator on floor 3",
		`{"from":2,"to":3,"items":[]}`: "the elevator is on floor 1, not 2",
		`{"from":1,"to":3,"items":[]}`: "the elevator moves one floor a step, not from 1 to 3",
	} {
		steps := strings.Count(plan, "\n") + 1
		v := checkText(t, loadWorkedExample(t), "notes\n"+plan+"\nup HM")
		illegal := v.Illegal
		if illegal == nil || illegal.Err.Reason != expected || illegal.Number != steps || illegal.Line != steps+1 ||
			v.Finished || v.Steps != steps-1 {
			t.Errorf("%q: %+v", plan, illegal)
		}
	}
	for _, m := range []rtg.Move{
		{},
		{From: 1, To: 2, Items: []rtg.Item{{Element: "neon", Kind: rtg.Microchip}}},
		{From: 1, To: 2, Items: []rtg.Item{{Element: "hydrogen"}}},
	} {
		_, err := loadWorkedExample(t).Apply(m)
		v := rtg.Check(t.Context(), loadWorkedExample(t), slices.Values([]rtg.Move{m}))
		if v.Illegal == nil || !errors.Is(err, rtg.ErrIllegalMove) {
			t.Errorf("%+v passes", m)
		}
	}
}

// A move that is undone and repeated wastes two steps, at any index.
func TestCheckFindsFirstWastedStep(t *testing.T) {
	for _, c := range []struct {
		p  rtg.Puzzle
		at []int
	}{
		{loadWorkedExample(t), []int{0, 4, 9, 10}},
		{mustParseLayout(t, "1:1 2:3x2", rtg.Building{Floors: 5, Capacity: 3}), []int{0, 7}},
		{mustParseLayout(t, "1:1x7000", rtg.Building{}), []int{5, 72_535, 72_536, 80_000}}, // around the end of a batch
	} {
		solution, _ := rtg.Solve(t.Context(), c.p)
		moves := slices.Collect(solution.Moves())
		for _, i := range c.at {
			reversed := rtg.Move{From: moves[i].To, To: moves[i].From, Items: moves[i].Items}
			plan := slices.Insert(slices.Clone(moves), i+1, reversed, moves[i])
			v := rtg.Check(t.Context(), c.p, slices.Values(plan))
			if !v.Finished || v.Shortest != solution.Steps || v.Waste == nil || v.Waste.Number != i+2 ||
				v.Waste.Move.String() != reversed.String() {
				t.Fatalf("%s, waste after step %d: %+v", c.p.Layout(), i+1, v.Waste)
			}
			if better := v.Waste.Better; i+1 < len(moves) {
				v := rtg.Check(t.Context(), c.p, slices.Values(append(plan[:i+1], better)))
				if v.Illegal != nil || v.Waste != nil {
					t.Errorf("%s: %v is no better", c.p.Layout(), better)
				}
			} else if len(better.Items) > 0 {
				t.Errorf("%v, when all is on top", better)
			}
		}
	}
}

func TestFollowingHintsGivesShortestPlan(t *testing.T) {
	plan := ""
	for v := checkText(t, loadWorkedExample(t), plan); !v.Finished; v = checkText(t, loadWorkedExample(t), plan) {
		plan += v.Next.String() + "\n"
		if v.Steps+v.Remaining != 11 {
			t.Fatalf("%+v after\n%s", v, plan)
		}
	}
	v := checkText(t, loadWorkedExample(t).PartTwo(), "up HM LM")
	if v.Steps != 0 || v.Next != nil || !errors.Is(v.Ungraded, rtg.ErrNoSolution) {
		t.Errorf("a fried start: %+v", v)
	}
}

func TestCheckDecidesLegalityAfterCancellation(t *testing.T) {
	p := mustParseLayout(t, "1:1 2:3x4", rtg.Building{Floors: 5})
	solution, _ := rtg.Solve(t.Context(), p)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	v := rtg.Check(cancelled, p, solution.Moves())
	if !v.Finished || v.Steps != 48 || !errors.Is(v.Ungraded, rtg.ErrStopped) {
		t.Errorf("%+v", v)
	}
}

func TestWithStepsReportsLegalSteps(t *testing.T) {
	var got []string
	report := rtg.WithSteps(func(s rtg.Step) { got = append(got, fmt.Sprint(s.Number, s.Line, s.Move.To, s.Move)) })
	plan := strings.NewReader("up HM\n\nHG HM to floor 3\nup LM")
	if _, err := rtg.CheckText(t.Context(), loadWorkedExample(t), plan, report); err != nil {
		t.Fatal(err)
	}
	expected := []string{"1 1 2 up hydrogen microchip", "2 3 3 up hydrogen generator, hydrogen microchip"}
	if !slices.Equal(got, expected) {
		t.Errorf("%q", got)
	}
}

func TestCheckStopsOnEndlessPlan(t *testing.T) {
	// Everything is on top after every second step, and yet the plan is not finished.
	p := mustParse(t, "F4 E HG HM")
	chip := []rtg.Item{{Element: "H", Kind: rtg.Microchip}}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	isCutShort := func(v rtg.Verdict) bool {
		return v.CutShort && !v.Finished && v.Illegal == nil && v.Next == nil && errors.Is(v.Ungraded, context.Canceled)
	}
	endless := func(yield func(rtg.Move) bool) {
		for m := (rtg.Move{From: 4, To: 3, Items: chip}); yield(m); {
			m.From, m.To = m.To, m.From
		}
	}
	if v := rtg.Check(ctx, p, endless); !isCutShort(v) {
		t.Errorf("%+v", v)
	}
	for words, pause := range map[string]time.Duration{"down HM\nup HM\n": 0, "thinking\n": time.Millisecond} {
		text := &repeatingReader{text: words, beforeRead: func(int) error { time.Sleep(pause); return nil }}
		if v, err := rtg.CheckText(ctx, p, text); !isCutShort(v) || !errors.Is(err, rtg.ErrStopped) {
			t.Errorf("%q: %+v, %v", words, v, err)
		}
	}
}

func TestIndentedLineContinuesMove(t *testing.T) {
	for _, plan := range []string{"up HM\nup HM\n    HG - LM stays\n", "up hm, up hm\n    hg, down hm"} {
		v, err := rtg.CheckText(t.Context(), loadWorkedExample(t), strings.NewReader(plan))
		if err != nil || v.Illegal != nil || v.Steps != strings.Count(plan, "up")+strings.Count(plan, "down") {
			t.Errorf("%q: %+v, %v", plan, v, err)
		}
	}
}
