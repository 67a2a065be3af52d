package audit

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/diagnostics/trace"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/testutil/planted"
)

// searchMistakes change which states a breadth-first search expands.
var searchMistakes = safetyMistakes | emptyElevator | pruningMistakes | keyMistakes

func TestEachPlantedMistakeIsNamed(t *testing.T) {
	t.Parallel()
	mistakes := searchMistakes
	if testing.Short() {
		mistakes = pruningMistakes
	}
	for one, m := range mistakes.All() {
		for _, kinds := range bothKinds {
			lines, answer := recordLog(planted.Solver{Mistakes: []string{m.Name}}, "1:1 2:3x3", kinds)
			f := auditOne(t, Options{Ended: true}, lines...)
			isAnswerShown := f.Answer == answer && (f.Verdict == Lucky) == (answer == f.Optimal)
			if collectNamed(f) != one || !f.Verdict.IsBug() || !isAnswerShown || f.UnexplainedCount > 0 {
				t.Errorf("%s, %v, answer %d: %v, %+v", m.Name, kinds, answer, collectNamed(f).Names(), f)
			}
		}
	}
}

// Where two mistakes cannot be told apart in a log, the weaker is named.
func TestPlantedCombinationsAreNotMisnamed(t *testing.T) {
	t.Parallel()
	sampleCount := 40
	if testing.Short() {
		sampleCount = 8
	}
	var sets []mistake.Set
	mistake.FindSmallest(searchMistakes&^irrefutableMistakes, 3, func(set mistake.Set) bool {
		sets = append(sets, set)
		return false
	})
	random := rand.New(rand.NewPCG(1, 1))
	namedCount := 0
	for i := range sampleCount {
		set := sets[random.IntN(len(sets))]
		layout := []string{"1:1 2:3x2", "1:1 1:2 3:3", "1:1x2 2:2 2:3"}[random.IntN(3)]
		lines, _ := recordLog(planted.Solver{Mistakes: set.Names()}, layout, bothKinds[i%2])
		if len(lines) == 0 {
			continue
		}
		named := collectNamed(auditOne(t, Options{Ended: true}, lines...))
		if named&^set.WithImplied() != 0 {
			t.Errorf("%v on %s, %v, is taken for %v", set.Names(), layout, bothKinds[i%2], named.Names())
		}
		if named != 0 {
			namedCount++
		}
	}
	if namedCount < sampleCount*3/4 {
		t.Errorf("only %d of %d solvers had a mistake named", namedCount, sampleCount)
	}
}

func TestMistakesUnderPriorityQueueAreNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("searches five pairs twelve times")
	}
	t.Parallel()
	depthFirst := func(steps int, _ planted.State) float64 { return -float64(steps) }
	greedy := func(_ int, p planted.State) float64 { return sumFloorsToRise(p) }
	aStar := func(steps int, p planted.State) float64 { return float64(steps) + sumFloorsToRise(p)/2 }
	for _, c := range []struct {
		priority          func(int, planted.State) float64
		planted, expected []string
	}{
		{depthFirst, nil, []string{"greedy-order"}},
		{greedy, nil, []string{"greedy-order"}},
		{aStar, []string{"no-pair-down"}, []string{"no-pair-down"}},
		{aStar, []string{"never-two-down"}, []string{"never-two-down"}},
		{aStar, []string{"paired-generators-harmless"}, []string{"paired-generators-harmless"}},
		{aStar, []string{"empty-elevator"}, []string{"empty-elevator"}},
	} {
		for _, kinds := range bothKinds {
			lines, answer := recordLog(planted.Solver{Mistakes: c.planted, Priority: c.priority}, "1:1 2:3x4", kinds)
			f := auditOne(t, Options{Got: &answer}, lines...)
			if f.Verdict != Wrong || !slices.Equal(collectNamed(f).Names(), c.expected) {
				t.Errorf("%v: %v; expected %v: %+v", kinds, collectNamed(f).Names(), c.expected, f)
			}
		}
	}
}

func TestSafetyRuleIsNamedIfStartBreaksIt(t *testing.T) {
	lines, _ := recordLog(planted.Solver{Mistakes: []string{"chips-fry-generators"}}, "3:1 3:3x2", planted.StateLines)
	for _, cut := range []int{73, len(lines)} {
		named := collectNamed(auditOne(t, Options{}, lines[:cut]...))
		if named&^mistake.Lookup("chips-fry-generators") != 0 || named == 0 && cut == len(lines) {
			t.Errorf("%d lines: %v", cut, named.Names())
		}
	}
}

// This solver tests only whether the chips that it carries are fried on arrival.
func TestPartialSafetyRuleIsNotNamed(t *testing.T) {
	start := trace.State{PairCount: 5, Floors: [2 * trace.MaxPairs]uint8{0, 0, 0, 0, 1, 2, 1, 1, 1, 1}}
	var lines []string
	steps := map[key]int{computeKey(&start): 0}
	for queue := []trace.State{start}; len(lines) < 3000; queue = queue[1:] {
		source := queue[0]
		canonical, sourceSteps := source.Canonical(), steps[computeKey(&source)]
		lines = append(lines, fmt.Sprintf("rtg %d %d %d\n", sourceSteps, source.Elevator, source.Floors[:10]))
		for _, m := range canonical.AppendUncheckedMoves(nil) {
			target := applyMove(source, resolveMove(source, m))
			after := target.Canonical()
			isRejected := m.ItemCounts().Chips > 0 && after.IsFloorUnsafe(after.Elevator)
			if _, isVisited := steps[computeKey(&target)]; !isVisited && !isRejected {
				steps[computeKey(&target)], queue = sourceSteps+1, append(queue, target)
			}
		}
	}
	if f := auditOne(t, Options{}, lines...); f.Illegal == nil || collectNamed(f)&safetyMistakes != 0 {
		t.Errorf("%v, %+v", collectNamed(f).Names(), f)
	}
}

func TestFaultyForwardHalfIsNotCalledWrong(t *testing.T) {
	solver := planted.Solver{Algorithm: planted.Bidirectional, Mistakes: []string{"key-by-counts"}}
	lines, answer := recordLog(solver, "1:1 2:4 3:4", planted.StateLines)
	if f := auditOne(t, Options{Ended: true}, lines...); answer != f.Optimal || f.Verdict != Faulty || f.PlanLost {
		t.Errorf("answer %d: %+v", answer, f)
	}
}

func TestFaultyKeysAreNotConfusedInDepthFirstSearch(t *testing.T) {
	solver := planted.Solver{Algorithm: planted.BranchAndBound, Mistakes: []string{"key-ignores-elevator"}}
	lines, _ := recordLog(solver, "1:1 2:3", planted.StateLines)
	f := auditOne(t, Options{Ended: true}, lines...)
	if !f.Verdict.IsBug() || collectNamed(f)&^mistake.Lookup("key-ignores-elevator") != 0 {
		t.Errorf("%v, %+v", collectNamed(f).Names(), f)
	}
}

func TestLazyPreferencesHideNoMistake(t *testing.T) {
	for _, mistakes := range [][]string{{"key-by-counts"}, {"prefer-two-up", "prefer-one-down"}} {
		lines, _ := recordLog(planted.Solver{Mistakes: mistakes, Lazy: true}, "1:1 1:2x2 3:3", planted.StateLines)
		f := auditOne(t, Options{}, lines...)
		if !slices.Equal(collectNamed(f).Names(), mistakes) || f.UnexplainedCount > 0 {
			t.Errorf("%v: %v, %+v", mistakes, collectNamed(f).Names(), f)
		}
	}
}

func TestExhaustedSearchIsNotTakenForBidirectionalHalf(t *testing.T) {
	for _, kinds := range bothKinds {
		lines, _ := recordLog(planted.Solver{Mistakes: []string{"key-ignores-elevator"}}, "1:1x3 1:2x2", kinds)
		if f := auditOne(t, Options{Ended: true}, lines...); !f.Verdict.IsBug() {
			t.Errorf("%v, ended: %+v", kinds, f)
		}
		f := auditOne(t, Options{Got: new(state.None)}, lines...)
		if f.Verdict != Wrong || collectNamed(f) != mistake.Lookup("key-ignores-elevator") {
			t.Errorf("%v: %v, %+v", kinds, collectNamed(f).Names(), f)
		}
	}
}

func TestUnknownIllegalMoveIsShownButNotNamed(t *testing.T) {
	for _, c := range []struct {
		log                  string
		afterLine, itemCount int // itemCount is -1 if no one move leads there
	}{
		{"rtg 0 1 1 1 1 1\nrtg 1 2 1 2 1 2\nrtg 1 2 2 2 2 1\n", 3, 3},
		{"rtg 0 1 1 1\nrtg 1 3 3 3\nrtg 2 4 4 4\n", 2, -1},
		{"rtg 1 [1 1 1 1] -> 2 [2 2 2 2]\n", 1, 4},
		{"rtg 1 [1 1 2 2] -> 2 [2 2 3 3]\n", 1, -1},
	} {
		f := auditOne(t, Options{}, c.log)
		if !f.Verdict.IsBug() || collectNamed(f) != 0 || f.Illegal.AfterLine != c.afterLine {
			t.Fatalf("%q: %+v", c.log, f)
		}
		itemCount := -1
		if f.Illegal.Move != nil {
			itemCount = len(f.Illegal.Move.Items)
		}
		if itemCount != c.itemCount {
			t.Errorf("%q: the move has %d items; expected %d", c.log, itemCount, c.itemCount)
		}
	}
}

func TestOnlyExpandedStateOutsideBuildingIsBug(t *testing.T) {
	const queued = "rtg 1 [1 1] -> 0 [0 0]\nrtg 1 [1 1] -> 2 [2 2]\n"
	if f := auditOne(t, Options{}, queued); f.Verdict != Incomplete {
		t.Errorf("queued: %+v", f)
	}
	const printed = "rtg 0 0 [0 0]\nrtg 1 1 [1 1]\nrtg 1 -1 [-1 -1]\n"
	if f := auditOne(t, Options{}, printed); f.Verdict != Incomplete || f.IfExpanded.Corruption.Line != 3 {
		t.Errorf("printed: %+v", f)
	}
	f := auditOne(t, Options{}, printed, "rtg 2 0 [-1 0]\n")
	if f.Verdict != Faulty || f.Corruption.Kind != trace.OutsideBuilding || f.Corruption.Line != 3 {
		t.Errorf("expanded: %+v", f)
	}
}

func TestStepCounterIsNotGreedyOrder(t *testing.T) {
	lines, _ := recordLog(planted.Solver{}, "1:1 2:3x2", planted.StateLines)
	for i, line := range lines {
		lines[i] = fmt.Sprint("rtg ", i, " ", strings.SplitN(line, " ", 3)[2])
	}
	if f := auditOne(t, Options{}, lines...); f.Verdict != Wrong || !f.CountsOtherwise || collectNamed(f) != 0 {
		t.Errorf("%v, %+v", collectNamed(f).Names(), f)
	}
}

// A recursion with a memo reaches the goal at a depth that is not its answer.
func TestNoAnswerIsInferredFromContinuedDepthFirstSearch(t *testing.T) {
	lines, _ := recordLog(planted.Solver{Algorithm: planted.BranchAndBound}, "2:1 3:1", planted.StateLines)
	firstGoal := slices.IndexFunc(lines, func(line string) bool { return strings.HasSuffix(line, "[[3 3] [3 3]]\n") })
	for _, cut := range []int{firstGoal + 1, firstGoal + 5} {
		if f := auditOne(t, Options{}, lines[:cut]...); f.Verdict != Incomplete || f.Answer != state.None {
			t.Errorf("%d lines: %+v", cut, f)
		}
	}
	if f := auditOne(t, Options{Ended: true}, lines[:firstGoal+5]...); f.Verdict != Wrong || f.Answer != state.None {
		t.Errorf("ended: %+v", f)
	}
}

func TestStartIsCheckedAgainstPuzzle(t *testing.T) {
	start, _ := state.ParseLayout("1:1 1:2")
	const example, partOne, partTwo = "rtg 0 0 1 0 2 0\n", "rtg 0 0 0 1 0 0\n", "rtg 0 0 0 0 0 1 0 0 0 0\n"
	for _, c := range []struct {
		part    int
		lines   []string
		isWrong bool // the start of the last search
		mistake string
	}{
		{0, []string{example, partOne, partTwo}, false, ""},
		{1, []string{partOne, partTwo}, false, ""},
		{2, []string{partOne}, true, "other-part"},
		{1, []string{partTwo}, true, "other-part"},
		{0, []string{partOne, "rtg 0 0 0 0 0 1 0 0\n"}, true, "one-extra-pair"},
		{0, []string{"rtg 0 0 0 0 0 2\n"}, true, ""},
		{0, []string{example}, true, ""},
	} {
		puzzle := mistake.NewClassicInstance(start, 1)
		puzzle.Part = c.part
		findings := auditAll(t, Options{Puzzle: puzzle}, c.lines...)
		last := findings[len(findings)-1]
		isWrong := func(f Findings) bool { return f.WrongStart }
		hasEarlierWrong := slices.ContainsFunc(findings[:len(findings)-1], isWrong)
		if hasEarlierWrong || last.WrongStart != c.isWrong || collectNamed(last) != mistake.Lookup(c.mistake) {
			t.Errorf("%v: %+v", c, findings)
		}
	}
}
