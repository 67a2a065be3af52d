package mistake

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/rtg/rtg/internal/engine/search"
	"github.com/rtg/rtg/internal/engine/state"
)

// solveWithBFS is the reference implementation for Rules.findShortestPlan.
func solveWithBFS(r *Rules, start state.State) int {
	visited := map[string]bool{string(r.appendKey(nil, &start)): true}
	layer := []state.State{start}
	for steps := 0; len(layer) > 0; steps++ {
		var next []state.State
		for _, s := range layer {
			if s.IsSolved() {
				return steps
			}
			for _, m := range r.Moves(&s, nil) {
				successor := s
				successor.Apply(m)
				if key := string(r.appendKey(nil, &successor)); !visited[key] {
					visited[key], next = true, append(next, successor)
				}
			}
		}
		layer = next
	}
	return state.None
}

func TestAStarMatchesBFS(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	starts := listSolvableStarts(1, 3)
	for _, set := range (Predictable() & selectSearchMistakes()).listSubsets(2) {
		for range 5 {
			s := starts[random.IntN(len(starts))]
			s.Elevator, s.Floors, s.Capacity = random.IntN(2), 4+random.IntN(2), 2+random.IntN(2)
			instance := &Instance{Starts: [2]state.State{s, s}, Part: 1, Optimal: solveWithBFS(Set(0).Rules(), s)}
			instance.Limits.Memory = 1 << 30
			if got, expected := instance.Answers(set)[0], solveWithBFS(set.Rules(), s); got != expected {
				t.Fatalf("%v on %+v: %d, expected %d", set.Names(), s, got, expected)
			}
		}
	}
}

func TestGivesAnswerMatchesAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	starts := listSolvableStarts(1, 2)
	for _, set := range append(Predictable().listSubsets(1), Predictable().listSubsets(2)...) {
		start, part := starts[random.IntN(len(starts))], 1+random.IntN(2)
		answers := NewClassicInstance(start, part).Answers(set)
		instance := NewClassicInstance(start, part)
		for _, got := range []int{answers[0] - 2, answers[0] - 1, answers[0], answers[0] + 2, state.None} {
			matches, err := instance.GivesAnswer(t.Context(), set, got)
			if got >= state.None && (err != nil || matches != slices.Contains(answers, got)) {
				t.Fatalf("%v on part %d of %s: Answers = %v, but GivesAnswer(%d) = %v, %v",
					set.Names(), part, start.Layout(), answers, got, matches, err)
			}
		}
	}
}

func TestEmptyMovesGoBelowCrossingBound(t *testing.T) {
	s, _ := state.ParseLayout("1:1x3 1:2x2")
	if got := NewClassicInstance(s, 1).Answers(Lookup("empty-elevator")); got[0] != 25 {
		t.Errorf("got %v, expected 25", got)
	}
}

func TestSearchStopsAtLimits(t *testing.T) {
	s, _ := state.ParseLayout("1:1x500 2:3x500")
	instance := NewClassicInstance(s, 1)
	instance.Limits.Memory = 1 << 20
	_, err := instance.GivesAnswer(t.Context(), Lookup("never-one-up"), state.None)
	if !errors.Is(err, search.ErrMemory) {
		t.Errorf("got error %v, expected ErrMemory", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = instance.GivesAnswer(cancelled, Lookup("no-pair-down"), state.None)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, expected context.Canceled", err)
	}
}
