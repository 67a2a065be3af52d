package rtg

import (
	"context"
	"errors"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/engine/state"
)

// None stands for the answer "there is no solution".
const None = state.None

// A Diagnosis lists candidates for the cause of a wrong answer. None of them is
// proven, since an unknown bug can give the same number; see [Audit] for proof.
type Diagnosis struct {
	Right      int              // the correct answer, or [None]
	NoSolution *NoSolutionError // the reason, if Right is None

	// TooHigh is set if the answer exceeds Right. A search that expands states in the wrong
	// order (the mistake greedy-order) is then a further candidate, whatever the number.
	TooHigh bool
	// WrongParity is set if the answer is odd where every plan has an even number of steps, or the reverse.
	WrongParity bool

	// SharesInitial is set if two elements have the same first letter. The mistake name-collision
	// is then a candidate even if it is not in Mistakes, since its answer depends on the solver.
	SharesInitial bool

	Mistakes []Mistake    // each gives exactly that answer on this puzzle
	Pairs    [][2]Mistake // each pair gives it together; tried only if there are no Mistakes

	NotTried      []string // the names of the mistakes whose search reached a limit
	PairsNotTried int      // the number of pairs whose search did

	// Shortcuts is Mistakes without other-part and off-by-one, which are wrong on every puzzle.
	Shortcuts []Mistake
}

// A Mistake is a known solver bug.
type Mistake struct {
	Name string // as in docs/shortcuts.md
	Rule string // what the solver does
	Why  string // why that is wrong

	// On this Part of Example, a small puzzle, the mistake's answer is Gives and the correct one is Right.
	// Part is 0 for a mistake that has no example, because its answer depends on the solver.
	Example      Puzzle
	Part         int
	Right, Gives int

	LookFor string // what it looks like in code
}

// Diagnose runs the known mistakes on part 1 or 2 of p, the puzzle as written, to find those
// whose answer is got: a number of steps, or [None]. It tries name-collision if two of p's
// elements have the same initial. The searches share ctx's deadline.
//
// It needs exact answers, so [WithMethod] has no effect. The error is a [StoppedError]
// if the search for the correct answer reaches a limit.
func Diagnose(ctx context.Context, p Puzzle, part, got int, opts ...Option) (Diagnosis, error) {
	if part != 1 && part != 2 {
		return Diagnosis{}, newInputErrorf("part is %d; expected 1 or 2", part)
	}
	parts := [...]Puzzle{p, p.PartTwo()}
	solution, err := Solve(ctx, parts[part-1], withExactMethod(opts)...)
	d := Diagnosis{Right: solution.Steps}
	if errors.As(err, &d.NoSolution) {
		d.Right, err = None, nil
	}
	if err != nil || got == d.Right {
		return d, err
	}

	instance := &mistake.Instance{Part: part, Optimal: d.Right, Limits: applyOptions(opts).searchLimits()}
	for i := range parts {
		parts[i].fillState(&instance.Starts[i])
	}
	d.TooHigh = d.Right != None && got > d.Right
	d.WrongParity = got != None && mistake.HasWrongParity(&instance.Starts[part-1], got)

	candidates := instance.FilterApplicable(mistake.Predictable())
	nameCollision, nameGroups := mistake.Lookup("name-collision"), groupByInitial(parts[part-1])
	d.SharesInitial = len(nameGroups) < parts[part-1].Len()
	if d.SharesInitial {
		candidates |= nameCollision
	}
	// One number is too little evidence for two mistakes if one of them has several possible answers.
	singlesOnly := mistake.Select((*mistake.Mistake).DependsOnOrder) | nameCollision
	d.findMistakes(candidates, singlesOnly, func(set mistake.Set) (bool, error) {
		ctx, cancel := withDeadlineShare(ctx)
		defer cancel()
		if set == nameCollision {
			return instance.CollisionGivesAnswer(ctx, nameGroups, got)
		}
		return instance.GivesAnswer(ctx, set, got)
	})
	return d, nil
}

// findMistakes records the single candidates for which givesAnswer is true, or else
// the pairs. No pair includes one of singlesOnly.
func (d *Diagnosis) findMistakes(candidates, singlesOnly mistake.Set, givesAnswer func(mistake.Set) (bool, error)) {
	matches := mistake.FindSmallest(candidates, 2, func(set mistake.Set) bool {
		if set.Len() == 2 && set&singlesOnly != 0 {
			return false
		}
		isMatch, err := givesAnswer(set)
		switch {
		case err == nil:
		case set.Len() == 1:
			d.NotTried = append(d.NotTried, set.Names()...)
			singlesOnly |= set // its pairs would reach the limit too
		default:
			d.PairsNotTried++
		}
		return isMatch
	})
	alwaysWrong := mistake.Lookup("other-part") | mistake.Lookup("off-by-one")
	for _, set := range matches {
		described := describeMistakes(set)
		if set.Len() == 2 {
			d.Pairs = append(d.Pairs, [2]Mistake(described))
			continue
		}
		d.Mistakes = append(d.Mistakes, described...)
		if set&alwaysWrong == 0 {
			d.Shortcuts = append(d.Shortcuts, described...)
		}
	}
}

// withDeadlineShare returns a context with a quarter of ctx's remaining time, so that
// one slow search cannot use the time of all the others.
func withDeadlineShare(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, time.Until(deadline)/4)
}

// groupByInitial groups the pairs of p by the first letter of their element, ignoring case.
func groupByInitial(p Puzzle) (groups []mistake.NameGroup) {
	groupIndexes := map[rune]int{}
	for _, pair := range toPublicPairs(p.fullRoster()) {
		initial, _ := utf8.DecodeRuneInString(pair.Element)
		initial = unicode.ToLower(initial)
		index, ok := groupIndexes[initial]
		if !ok {
			index, groups = len(groups), append(groups, nil)
			groupIndexes[initial] = index
		}
		groups[index] = append(groups[index], [2]int{pair.Generator - 1, pair.Chip - 1})
	}
	return groups
}

func describeMistakes(set mistake.Set) (described []Mistake) {
	for singleton, m := range set.All() {
		d := Mistake{Name: m.Name, Rule: m.Rule, Why: m.Why, LookFor: m.LookFor}
		if example := m.Example(); example != nil {
			d.Example, d.Part = newNamedPuzzle(&example.Starts[0]), example.Part
			d.Right, d.Gives = example.Optimal, example.Answers(singleton)[0]
		}
		described = append(described, d)
	}
	return described
}
