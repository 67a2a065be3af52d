package mistake

import (
	"encoding/binary"
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
)

// All is the one catalogue behind audit, explain, judge and docs/shortcuts.md. After
// changing it, run go generate.
//
// Pruning mistakes apply in catalogue order, so those that depend on which moves
// remain (prefer-two-up, prefer-one-down) come after the unconditional ones.
var All = [...]Mistake{{
	Name:          "ignore-frying",
	Rule:          "count trips and ignore frying",
	Why:           "Counting trips gives only a lower bound: keeping chips safe can force detours.",
	LookFor:       "A safety test that is never called, or that always returns true.",
	isFloorUnsafe: func(*state.State, int) bool { return false },
	ignoresSafety: true,
}, {
	Name: "arrival-only",
	Rule: "check only the floor reached",
	Why: "Taking a generator away can leave its chip among other generators, " +
		"so the floor left needs checking too.",
	LookFor:          "A safety test that is given only the elevator's new floor. Test the old floor as well.",
	isFloorUnchecked: func(s *state.State, floor int) bool { return floor != s.Elevator },
}, {
	Name:    "safety-by-counts",
	Rule:    "judge safety by counts (no generators, or at least as many as chips)",
	Why:     "Only a chip's own generator shields it; enough generators of other elements do not.",
	LookFor: "A comparison of how many generators and chips a floor has. Look for each chip's own generator.",
	isFloorUnsafe: func(s *state.State, floor int) bool {
		generatorCount := s.GeneratorCount(floor)
		return generatorCount > 0 && generatorCount < s.ChipCount(floor)
	},
}, {
	Name:    "paired-generators-harmless",
	Rule:    "let only a generator without its chip fry other chips",
	Why:     "A generator fries every unshielded chip on its floor, even while it shields its own.",
	LookFor: "A safety test that first removes whole pairs from the floor, and then checks the rest.",
	isFloorUnsafe: func(s *state.State, floor int) bool {
		pairCount := s.Count(floor, floor)
		return s.GeneratorCount(floor) > pairCount && s.ChipCount(floor) > pairCount
	},
}, {
	Name: "chips-fry-generators",
	Rule: "swap generators and chips in the safety rule",
	Why:  "It is the chip that needs its generator. A generator is safe anywhere.",
	LookFor: "The two kinds swapped in the safety test or in the parser. " +
		"A log line that prints the chip's floor first has the same effect.",
	isFloorUnsafe: func(s *state.State, floor int) bool {
		return s.ChipCount(floor) > 0 && s.GeneratorCount(floor) > s.Count(floor, floor)
	},
}, {
	Name:             "top-floor-unchecked",
	Rule:             "check every floor but the top one",
	Why:              "Chips fry on the top floor as they do on any other.",
	LookFor:          "A loop over the floors that stops one short, such as range(1, 4) for floors 1 to 4.",
	isFloorUnchecked: func(s *state.State, floor int) bool { return floor == s.Floors-1 },
}, {
	Name:             "empty-elevator",
	Rule:             "let the elevator travel empty",
	Why:              "The elevator moves only with at least one item in it.",
	LookFor:          "Loads of size 0 among the combinations, or a placeholder for \"no item\" that is picked twice.",
	allowsEmptyMoves: true,
}, {
	Name: "no-pair-up",
	Rule: "never take a whole pair up",
	Why:  "A chip cannot go up to other generators without its own, so a whole pair is often the only way.",
	LookFor: "Loads made only of generators or only of chips, a condition that forbids every mixed load, " +
		"or a second item whose move undoes the first.",
	skipsMove: func(s *state.State, m state.Move, _ []state.Move) bool { return m.IsUp() && carriesPair(s, m) },
}, {
	Name: "no-pair-down",
	Rule: "never take a whole pair down",
	Why: "A chip cannot go down to other generators without its own, " +
		"so a whole pair is sometimes the best load for the trip back.",
	LookFor: "A rule against taking a generator down with its chip, or loads that never mix the two kinds.",
	skipsMove: func(s *state.State, m state.Move, _ []state.Move) bool {
		return !m.IsUp() && carriesPair(s, m)
	},
}, {
	Name:    "no-chip-down",
	Rule:    "never take a single chip down",
	Why:     "A lone chip is often the only item that can safely bring the elevator back.",
	LookFor: "Trips down that are chosen only from the floor's generators.",
	skipsMove: func(_ *state.State, m state.Move, _ []state.Move) bool {
		return isSingleDown(m) && m.Cargo(0).IsChip()
	},
}, {
	Name:      "never-two-down",
	Rule:      "never take two items down",
	Why:       "Two items must sometimes go down together, to clear a floor of chips or to keep a chip shielded.",
	LookFor:   "Trips down that are made only from single items.",
	skipsMove: func(_ *state.State, m state.Move, _ []state.Move) bool { return isMultipleDown(m) },
}, {
	Name:      "never-one-up",
	Rule:      "never take one item up",
	Why:       "A floor may hold only one item, or only one that is safe to take.",
	LookFor:   "Trips up that are made only from combinations of two items.",
	skipsMove: func(_ *state.State, m state.Move, _ []state.Move) bool { return isSingleUp(m) },
}, {
	Name:    "prefer-two-up",
	Rule:    "when two items can go up, never take one up",
	Why:     "A second item can block later moves on the floor above, and must then be brought back.",
	LookFor: "A flag or an early exit that drops single items once two have gone up.",
	skipsMove: func(_ *state.State, m state.Move, candidates []state.Move) bool {
		return isSingleUp(m) && slices.ContainsFunc(candidates, isMultipleUp)
	},
}, {
	Name:    "prefer-one-down",
	Rule:    "when one item can go down, never take two down",
	Why:     "Taking one item down never reduces the chips on a floor, since the elevator brings at least one back.",
	LookFor: "A flag or an early exit that drops loads of two once one item has gone down.",
	skipsMove: func(_ *state.State, m state.Move, candidates []state.Move) bool {
		return isMultipleDown(m) && slices.ContainsFunc(candidates, isSingleDown)
	},
}, {
	Name:    "skip-empty-floors",
	Rule:    "never go down when every floor below is empty",
	Why:     "An empty floor below is sometimes the only safe place to set items aside.",
	LookFor: "A lowest floor that rises as floors are emptied, or a check for empty floors before going down.",
	skipsMove: func(s *state.State, m state.Move, _ []state.Move) bool {
		return !m.IsUp() && s.ItemCountUpTo(s.Elevator-1) == 0
	},
}, {
	Name:    "key-by-counts",
	Rule:    "key the visited set by the number of generators and chips on each floor",
	Why:     "Counts omit which chip belongs to which generator, so different states get the same key.",
	LookFor: "The key of the visited set. A safe one is the elevator's floor and the sorted pairs of floors.",
	appendKey: func(b []byte, s *state.State) []byte {
		for floor := range s.Floors {
			b = binary.AppendUvarint(b, uint64(s.GeneratorCount(floor)))
			b = binary.AppendUvarint(b, uint64(s.ItemCount(floor)))
		}
		return append(b, byte(s.Elevator))
	},
}, {
	Name:    "key-drops-duplicates",
	Rule:    "key the visited set by the set of the pairs' floors",
	Why:     "A set keeps only one of several pairs on the same floors, so different states get the same key.",
	LookFor: "A set or a frozenset of (generator's floor, chip's floor) in the key. Use a sorted tuple.",
	appendKey: func(b []byte, s *state.State) []byte {
		for generator := range s.Floors {
			for chip := range s.Floors {
				b = append(b, byte(min(s.Count(generator, chip), 1)))
			}
		}
		return append(b, byte(s.Elevator))
	},
}, {
	Name:           "key-ignores-elevator",
	Rule:           "key the visited set without the elevator's floor",
	Why:            "The same items with the elevator on another floor are another state, with other moves.",
	LookFor:        "A key of the visited set that lacks the elevator's floor, or holds the floor that it came from.",
	appendKey:      appendPairs,
	HasKeyVariants: true,
}, {
	Name: "greedy-order",
	Rule: "expand the most promising state first, and stop at the first plan found",
	Why: "The first plan is a shortest one only if states are expanded in order of their steps, " +
		"or of their steps plus a heuristic that never overestimates.",
	LookFor: "A stack or recursion where a queue belongs, a heuristic that can overestimate, " +
		"or a priority queue whose states are marked as visited when they are pushed.",
	isGreedy: true,
}, {
	Name: "name-collision",
	Rule: "give two elements the same name",
	Why: "Items with one name merge or overwrite each other, " +
		"or one element's generator shields the other's chip.",
	LookFor:      "Names shortened to their first letter, as for plutonium and promethium. Keep the whole name.",
	changesItems: true,
}, {
	Name: "items-not-conserved",
	Rule: "lose or duplicate items in a move",
	Why:  "A move changes only the floors of the items in the elevator, so every state has the same items.",
	LookFor: "A shallow copy of the state, which shares its floors with the original, " +
		"or an item that is added to one floor and not removed from the other.",
	changesItems: true,
}, {
	Name:        "plus-24",
	Rule:        "compute part two as part one + 24",
	Why:         "Each new pair adds exactly 12 steps on some puzzles, but not on all.",
	LookFor:     "Part two computed from part one's answer, without a search.",
	selectStart: func(in *Instance) state.State { return in.Starts[0] },
	stepOffsets: []int{24},
	PartTwoOnly: true,
}, {
	Name:    "one-extra-pair",
	Rule:    "add only one pair for part two",
	Why:     "Part two adds two generators and two chips, all on floor 1.",
	LookFor: "Where part two's items are added: two names that collide, or an array sized for one more pair.",
	selectStart: func(in *Instance) state.State {
		s := in.Starts[0]
		s.Add(0, 0, 1)
		return s
	},
	PartTwoOnly: true,
}, {
	Name:        "other-part",
	Rule:        "solve the other part",
	Why:         "Part 2 has two more pairs on floor 1 than part 1, and so another answer.",
	LookFor:     "Which part your solver runs, and whether the extra pairs are in its input already.",
	selectStart: func(in *Instance) state.State { return in.Starts[2-in.Part] },
}, {
	Name:        "off-by-one",
	Rule:        "count states instead of steps, or miss the last step",
	Why:         "The start is step 0, and the answer is the number of times that the elevator moves.",
	LookFor:     "The initial step count, and the count that is returned when the goal is found.",
	stepOffsets: []int{1, -1},
}}

func isSingleUp(m state.Move) bool     { return m.IsUp() && m.Size() == 1 }
func isMultipleUp(m state.Move) bool   { return m.IsUp() && m.Size() > 1 }
func isSingleDown(m state.Move) bool   { return !m.IsUp() && m.Size() == 1 }
func isMultipleDown(m state.Move) bool { return !m.IsUp() && m.Size() > 1 }

// carriesPair reports whether move m from s carries a generator and its own chip. The generator is
// applied first, so the chip is identified by the destination floor. Under a weaker safety rule another
// chip may have its generator on that floor already; carrying that chip instead gives the same state.
func carriesPair(s *state.State, m state.Move) bool {
	to := m.To(s.Elevator)
	return m.Has(state.Generator(s.Elevator)) && m.Has(state.Chip(to)) && s.Count(to, s.Elevator) == 0
}
