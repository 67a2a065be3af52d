package loader

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/textutil"
)

// ReversedPlanNote is the note for [rtg.Verdict.Reversed].
const ReversedPlanNote = "the positions run from the goal to the start, so they are checked in reverse"

// NoteOptions select the notes about a puzzle. The zero value names no flag and gives no answer.
type NoteOptions struct {
	HasBuildingFlags bool // the user can pass --floors
	FloorsGiven      bool // the user has chosen the number of floors
	PartTwo          bool // the user asks about part two

	// Solve, if set, lets the note about part two's pairs give the answer without them.
	Solve func(rtg.Puzzle) (rtg.Solution, error)
}

// Notes returns what was assumed about a puzzle as it was read.
func Notes(p rtg.Puzzle, options NoteOptions) []string {
	notes := []string{
		describeSourceOfItems(p),
		describeCommentedLines(p),
		describeFloorNumbering(p),
		describeMissingFloors(p, options),
		describeElevator(p),
		describePartTwoPairs(p, options),
	}
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

// SuggestFlags returns the advice to append to an error of [rtg.ParseIn] that
// --floors or --capacity would fix, or "".
func SuggestFlags(err error) string {
	inputErr, ok := errors.AsType[*rtg.InputError](err)
	if !ok || inputErr.Building == (rtg.Building{}) {
		return ""
	}
	advice := "; if it describes the building, pass"
	if floorCount := inputErr.Building.Floors; floorCount != 0 {
		advice += fmt.Sprint(" --floors ", floorCount)
	}
	if capacity := inputErr.Building.Capacity; capacity != 0 {
		advice += fmt.Sprint(" --capacity ", capacity)
	}
	return advice
}

func describeSourceOfItems(p rtg.Puzzle) string {
	if !p.ReadFromComments() {
		return ""
	}
	return "only commented-out lines list items, so those were read as the puzzle"
}

func describeCommentedLines(p rtg.Puzzle) string {
	switch lines := p.CommentedOut(); len(lines) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("text on line %d is commented out and does not count", lines[0])
	default:
		return "text on lines " + formatNumbers(lines) + " is commented out and does not count"
	}
}

func describeFloorNumbering(p rtg.Puzzle) string {
	if !p.CountedFromZero() {
		return ""
	}
	return "floors count from 0 in this input, so its floor 0 is called floor 1 here"
}

func describeMissingFloors(p rtg.Puzzle, options NoteOptions) string {
	floorCount := p.Building().Floors
	missing := p.Undescribed()
	if options.FloorsGiven { // empty floors at the top are then the user's choice
		for top := floorCount; len(missing) > 0 && missing[len(missing)-1] == top; top-- {
			missing = missing[:len(missing)-1]
		}
	}
	if len(missing) == 0 {
		return ""
	}
	note := fmt.Sprintf("floor %d is not described and counts as empty", missing[0])
	if len(missing) > 1 {
		note = "floors " + formatNumbers(missing) + " are not described and count as empty"
	}
	if floorCount == state.Classic.Floors && slices.Contains(missing, floorCount) {
		note += "; four floors are assumed"
		if options.HasBuildingFlags {
			note += ", unless --floors says otherwise"
		}
	}
	return note
}

func describeElevator(p rtg.Puzzle) string {
	floor, top := p.Elevator(), p.Building().Floors
	// A layout is cheap, unlike the names of a million pairs. It fails to parse only if it has very many items.
	s, err := state.ParseLayout(p.Layout())
	if err == nil && s.ItemCount(floor-1) == 0 && s.ItemCount(top-1) < 2*p.Len() {
		return fmt.Sprintf(`the elevator starts on floor %d, where it has nothing to carry; `+
			`to start it elsewhere, write a line such as "Elevator: %d"`, floor, findLowestUsedFloor(&s))
	}
	if floor != 1 {
		return fmt.Sprintf("the elevator starts on floor %d, not on floor 1", floor)
	}
	return ""
}

func findLowestUsedFloor(s *state.State) int {
	floor := 0
	for s.ItemCount(floor) == 0 {
		floor++
	}
	return floor + 1
}

func describePartTwoPairs(p rtg.Puzzle, options NoteOptions) string {
	if !options.PartTwo && options.Solve == nil || !p.HasPartTwo() {
		return ""
	}
	const consequence = "already on floor 1, so both parts are the puzzle as written"
	if hasInitialsEAndD(p) {
		return "E and D are read as the elerium and dilithium pairs, " + consequence + describePartOne(p, options) +
			"; if they are other elements, give them longer symbols, such as ErG and DyG"
	}
	return "the elerium and dilithium pairs are " + consequence + describePartOne(p, options)
}

func hasInitialsEAndD(p rtg.Puzzle) bool {
	const letterCount = 26 // a larger puzzle cannot use initials
	return p.Len() <= letterCount && slices.ContainsFunc(p.Pairs(), func(pair rtg.Pair) bool {
		return len(pair.Element) == 1 && strings.ContainsAny(pair.Element, "EDed")
	})
}

// describePartOne returns the answer without part two's pairs, or "" if it is withheld or not proven.
func describePartOne(p rtg.Puzzle, options NoteOptions) string {
	if options.Solve == nil {
		return ""
	}
	solution, err := options.Solve(p.PartOne())
	switch {
	case errors.Is(err, rtg.ErrNoSolution):
		return "; without them, part 1 has no solution"
	case err != nil, !solution.Optimal:
		return ""
	}
	return "; without them, part 1 takes " + textutil.FormatCount(solution.Steps, "step")
}

// formatNumbers writes "2, 4, 5", and truncates a long list.
func formatNumbers(numbers []int) string {
	const maxCount = 10
	var words []string
	for _, n := range numbers[:min(len(numbers), maxCount)] {
		words = append(words, strconv.Itoa(n))
	}
	if len(numbers) > maxCount {
		return fmt.Sprintf("%s and %d more", strings.Join(words, ", "), len(numbers)-maxCount)
	}
	return strings.Join(words, ", ")
}
