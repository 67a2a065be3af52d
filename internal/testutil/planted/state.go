package planted

import "slices"

const (
	topFloor = 3
	// noFloor is the floor of an item that a move has lost. It counts as delivered.
	noFloor = topFloor + 1
)

// A State has the floor of each item, from 0. Item 2i is a generator, and item 2i+1 its chip.
type State struct {
	Floors   [24]int8
	Items    int
	Elevator int8
}

// Start returns the state with these pairs, each as its generator's floor and its chip's, from 0.
func Start(pairs ...[2]int) (s State) {
	for _, pair := range pairs {
		s.Floors[s.Items], s.Floors[s.Items+1] = int8(pair[0]), int8(pair[1])
		s.Items += 2
	}
	return s
}

// Pairs is the inverse of Start.
func (s State) Pairs() (pairs [][2]int) {
	for i := 0; i < s.Items; i += 2 {
		pairs = append(pairs, [2]int{int(s.Floors[i]), int(s.Floors[i+1])})
	}
	return pairs
}

func (s State) lowestFloor() int8 { return slices.Min(s.Floors[:s.Items]) }

func (s State) isGoal() bool { return s.lowestFloor() >= topFloor }

// toGoal returns s with every item and the elevator on the top floor.
func (s State) toGoal() State {
	for i := range s.Items {
		s.Floors[i] = topFloor
	}
	s.Elevator = topFloor
	return s
}

// estimateSteps is a consistent heuristic: a step lifts at most two items by one floor.
func (s State) estimateSteps() int {
	distanceSum := 0
	for _, floor := range s.Floors[:s.Items] {
		distanceSum += max(0, topFloor-int(floor))
	}
	return (distanceSum + 1) / 2
}
