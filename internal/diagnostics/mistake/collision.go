package mistake

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"unsafe"

	"github.com/rtg/rtg/internal/engine/search"
	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// maxCollisionPairs is the capacity of a collisionState. Real inputs have at most 7 pairs.
const maxCollisionPairs = 8

var errTooManyPairs = errors.New("too many pairs to search with colliding names")

// A NameGroup lists the pairs that a solver gives the same name, each as its floors by element kind.
type NameGroup [][2]int

// CollisionGivesAnswer is GivesAnswer for name-collision. Each pair of the instance is in one of groups.
// The effect depends on whether the solver stores items in a map, in sets or in lists, so all are tried.
func (in *Instance) CollisionGivesAnswer(ctx context.Context, groups []NameGroup, got int) (bool, error) {
	start := &in.Starts[in.Part-1]
	if start.PairCount() > maxCollisionPairs {
		return false, errTooManyPairs
	}
	overwritten := in.getResult(ctx, query{start: overwriteDuplicates(start, groups)}, exceedsBound)
	switch {
	case overwritten.err != nil:
		return false, overwritten.err
	case overwritten.steps == got:
		return true, nil
	case got != state.None && HasWrongParity(start, got):
		return false, nil
	}
	maxSteps := got
	if got == state.None {
		maxSteps = exceedsBound
	}
	for _, usesSets := range []bool{true, false} {
		s := collisionSearcher{Building: start.Building, nameCount: len(groups), usesSets: usesSets}
		steps, err := s.runAStar(ctx, s.newState(start.Elevator, groups), maxSteps, in.Limits)
		if err != nil || steps == got {
			return err == nil, err
		}
	}
	return false, nil
}

// overwriteDuplicates returns start as a map from item name to floor stores it. Floors are
// parsed from the bottom up, so the highest item with each name overwrites the others.
func overwriteDuplicates(start *state.State, groups []NameGroup) state.State {
	s := state.State{Building: start.Building, Elevator: start.Elevator}
	for _, group := range groups {
		generator, chip := 0, 0
		for _, pair := range group {
			generator, chip = max(generator, pair[element.Generator]), max(chip, pair[element.Chip])
		}
		s.Add(generator, chip, 1)
	}
	return s
}

// nameCounts is the number of items with one name, indexed by 2*floor + element kind.
type nameCounts [2 * state.MaxFloors]uint8

// A collisionState is a state in which a name can have several generators and chips.
type collisionState struct {
	elevator int
	names    [maxCollisionPairs]nameCounts // sorted, since names are interchangeable
}

// A collisionSearcher is a solver that stores each floor as a set or a list of item names.
type collisionSearcher struct {
	state.Building
	nameCount int
	usesSets  bool // items with the same name and kind merge when they share a floor
}

func (c *collisionSearcher) newState(elevator int, groups []NameGroup) collisionState {
	s := collisionState{elevator: elevator}
	for name, group := range groups {
		for _, pair := range group {
			for kind, floor := range pair {
				c.addItem(&s, name, kind, floor)
			}
		}
	}
	c.sortNames(&s)
	return s
}

func (c *collisionSearcher) addItem(s *collisionState, name, kind, floor int) {
	if count := &s.names[name][2*floor+kind]; *count == 0 || !c.usesSets {
		*count++
	}
}

func (c *collisionSearcher) sortNames(s *collisionState) {
	slices.SortFunc(s.names[:c.nameCount], func(a, b nameCounts) int { return bytes.Compare(a[:], b[:]) })
}

// runAStar returns the steps of a shortest plan from start, state.None, or exceedsBound if they exceed maxSteps.
func (c *collisionSearcher) runAStar(
	ctx context.Context, start collisionState, maxSteps int, limits search.Config,
) (int, error) {
	const bytesPerState = 3 * int64(unsafe.Sizeof(start)) // in the queue, and in a map that doubles
	const statesPerLimitCheck = 64                        // each has up to thousands of successors

	minSteps := map[collisionState]int{start: 0}
	buckets := [][]collisionState{{start}} // indexed by steps plus lowerBound
	expandedCount := 0
	for cost := 0; cost < len(buckets); cost++ {
		if cost > maxSteps {
			return exceedsBound, nil
		}
		for len(buckets[cost]) > 0 {
			last := len(buckets[cost]) - 1
			s := buckets[cost][last]
			buckets[cost] = buckets[cost][:last]
			steps := minSteps[s]
			if c.lowerBound(&s) == 0 {
				return steps, nil
			}
			if expandedCount%statesPerLimitCheck == 0 {
				stats := search.Stats{Expanded: expandedCount, Stored: len(minSteps)}
				stats.Memory = int64(len(minSteps)) * bytesPerState
				if err := checkLimits(ctx, limits, stats); err != nil {
					return 0, err
				}
			}
			expandedCount++
			c.visitSuccessors(s, func(next collisionState) {
				if known, ok := minSteps[next]; ok && known <= steps+1 {
					return
				}
				minSteps[next] = steps + 1
				nextCost := max(cost, steps+1+c.lowerBound(&next)) // pathmax: the bound need not be consistent
				for len(buckets) <= nextCost {
					buckets = append(buckets, nil)
				}
				buckets[nextCost] = append(buckets[nextCost], next)
			})
		}
	}
	return state.None, nil
}

// lowerBound returns the crossing bound of s, assuming that every item that can still merge
// with another does so before it crosses a boundary. It is 0 only at the goal.
func (c *collisionSearcher) lowerBound(s *collisionState) (steps int) {
	var floorCounts [state.MaxFloors]int
	itemCount := 0
	for name := range c.nameCount {
		for i, count := range s.names[name][:2*c.Floors] {
			floorCounts[i/2] += int(count)
			itemCount += int(count)
		}
	}
	mergeCount := 0
	if c.usesSets {
		mergeCount = itemCount - 2*c.nameCount
	}
	countBelow := 0
	for floor := range c.Floors - 1 {
		countBelow += floorCounts[floor]
		if countBelow > 0 {
			steps += c.Crossings(max(1, countBelow-mergeCount), s.elevator > floor)
		}
	}
	return steps
}

// visitSuccessors calls visit with the result of each safe move from s.
func (c *collisionSearcher) visitSuccessors(s collisionState, visit func(collisionState)) {
	from := s.elevator
	// addToLoad moves one more item, with an index of at least firstItem so that each load occurs once.
	var addToLoad func(s *collisionState, firstItem, loadSize int)
	addToLoad = func(s *collisionState, firstItem, loadSize int) {
		for item := firstItem; item < 2*c.nameCount && loadSize < c.Capacity; item++ {
			name, kind := item/2, item%2
			if s.names[name][2*from+kind] == 0 {
				continue
			}
			previous := s.names[name]
			s.names[name][2*from+kind]--
			c.addItem(s, name, kind, s.elevator)
			if c.isFloorSafe(s, from) && c.isFloorSafe(s, s.elevator) {
				successor := *s
				c.sortNames(&successor)
				visit(successor)
			}
			addToLoad(s, item, loadSize+1)
			s.names[name] = previous
		}
	}
	for _, s.elevator = range [...]int{from + 1, from - 1} {
		if 0 <= s.elevator && s.elevator < c.Floors {
			addToLoad(&s, 0, 0)
		}
	}
}

// isFloorSafe is the safety rule, where any generator with a chip's name shields it.
func (c *collisionSearcher) isFloorSafe(s *collisionState, floor int) bool {
	hasGenerator, hasUnshieldedChip := false, false
	for name := range c.nameCount {
		switch {
		case s.names[name][2*floor+element.Generator] > 0:
			hasGenerator = true
		case s.names[name][2*floor+element.Chip] > 0:
			hasUnshieldedChip = true
		}
	}
	return !hasGenerator || !hasUnshieldedChip
}
