package table

import (
	"encoding/binary"

	"github.com/rtg/rtg/internal/engine/state"
)

// Build computes the contents of table.bin from the rules.
func Build() []byte { return build(&caps) }

func build(caps *kindValues) []byte {
	var states []cappedState
	for elevator := range floorCount {
		forEachSafeState(caps, elevator, func(s *state.State) {
			c, _ := clampToCaps(s, caps)
			states = append(states, c)
		})
	}
	return encodeDecisionDiagram(caps, states, computeDistances(caps, states))
}

// forEachSafeState visits every safe state with counts up to limits, in lexicographic order of the counts.
func forEachSafeState(limits *kindValues, elevator int, visit func(*state.State)) {
	s := state.State{Building: state.Classic, Elevator: elevator}
	var assignCounts func(kind int)
	assignCounts = func(kind int) {
		if kind == kindCount {
			visit(&s)
			return
		}
		n := 0
		for ; n <= limits[kind] && s.IsSafe(); n++ {
			assignCounts(kind + 1)
			s.Add(kind/floorCount, kind%floorCount, 1)
		}
		s.Add(kind/floorCount, kind%floorCount, -n)
	}
	assignCounts(0)
}

// A cappedState is the elevator's floor, then the count of each kind, at most its cap.
type cappedState [1 + kindCount]uint8

// clampToCaps clamps the counts of s to caps, and returns the total weight of the removed pairs.
func clampToCaps(s *state.State, caps *kindValues) (c cappedState, excessWeight int) {
	c[0] = uint8(s.Elevator)
	for kind, limit := range caps {
		n := s.Count(kind/floorCount, kind%floorCount)
		c[1+kind] = uint8(min(n, limit))
		excessWeight += weights[kind] * max(n-limit, 0)
	}
	return c, excessWeight
}

func (c cappedState) toState() state.State {
	s := state.State{Building: state.Classic, Elevator: int(c[0])}
	for kind, n := range c[1:] {
		s.Add(kind/floorCount, kind%floorCount, int(n))
	}
	return s
}

// computeDistances runs Dijkstra's algorithm, with a bucket queue, backwards from the solved states.
// A move that exceeds a cap leads to the clamped state, and costs 1 plus the excess weight.
func computeDistances(caps *kindValues, states []cappedState) []int {
	index := make(map[cappedState]int32, len(states))
	for i, c := range states {
		index[c] = int32(i)
	}
	type edge struct{ from, cost int32 }
	predecessors := make([][]edge, len(states))
	steps := make([]int, len(states))
	buckets := [][]int32{nil} // by distance
	var moves []state.Move
	for i, c := range states {
		s := c.toState()
		steps[i] = unsolvable
		if s.IsSolved() {
			steps[i], buckets[0] = 0, append(buckets[0], int32(i))
		}
		moves = s.AppendMoves(moves[:0])
		for _, m := range moves {
			s.Apply(m)
			next, excessWeight := clampToCaps(&s, caps)
			s.Undo(m)
			to := index[next]
			predecessors[to] = append(predecessors[to], edge{int32(i), int32(1 + excessWeight)})
		}
	}
	for distance := 0; distance < len(buckets); distance++ {
		for _, to := range buckets[distance] {
			for _, e := range predecessors[to] {
				candidate := distance + int(e.cost)
				if candidate < steps[e.from] {
					for len(buckets) <= candidate {
						buckets = append(buckets, nil)
					}
					steps[e.from], buckets[candidate] = candidate, append(buckets[candidate], e.from)
				}
			}
		}
	}
	return steps
}

// encodeDecisionDiagram serializes the distances as a multi-valued decision diagram. Subtracting
// the weights leaves few distinct values, so most subtrees are equal and are stored once.
func encodeDecisionDiagram(caps *kindValues, states []cappedState, steps []int) []byte {
	out := make([]byte, 2*floorCount)
	nodeIndexes := map[string]uint16{}
	next := 0 // the states are sorted, so each subtree is a contiguous range

	var encodeNode func(prefix []uint8, weight int) uint16
	encodeNode = func(prefix []uint8, weight int) uint16 {
		present := next < len(states) && string(states[next][:len(prefix)]) == string(prefix)
		kind := len(prefix) - 1
		if kind == kindCount {
			if !present {
				return unsolvable
			}
			next++
			if steps[next-1] == unsolvable {
				return unsolvable
			}
			return uint16(steps[next-1] - weight)
		}
		var entries []byte
		var child uint16
		for n := range caps[kind] + 1 {
			if present || n == 0 { // the children of an unsafe subtree are all equal
				child = encodeNode(append(prefix, uint8(n)), weight+n*weights[kind])
			}
			entries = binary.LittleEndian.AppendUint16(entries, child)
		}
		nodeIndex, found := nodeIndexes[string(entries)]
		if !found {
			nodeIndex = uint16(len(out) / 2)
			nodeIndexes[string(entries)], out = nodeIndex, append(out, entries...)
		}
		return nodeIndex
	}
	for elevator := range floorCount {
		root := encodeNode(append(make([]uint8, 0, len(cappedState{})), uint8(elevator)), 0)
		binary.LittleEndian.PutUint16(out[2*elevator:], root)
	}
	return out
}
