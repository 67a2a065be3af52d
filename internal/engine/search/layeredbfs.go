package search

import "github.com/rtg/rtg/internal/engine/state"

// layeredBFS is the state of a breadth-first search: the states first reached at each depth.
//
// Every move is reversible and changes the elevator's floor by one, so the graph is undirected and
// bipartite: a successor is either new or in the previous layer. Duplicate detection therefore needs
// only those two layers, as in frontier search, and its table stays small enough for the CPU cache.
type layeredBFS[K key] struct {
	*searcher[K]
	states       chunkedSlice[K]     // all layers, concatenated
	parents      chunkedSlice[int32] // for each state, its parent's index within the previous layer
	layerOffsets chunkedSlice[int]   // for each layer, its offset in states

	// visited holds the layer before the last and, from firstCandidateIndex on, the candidates for
	// the next layer, each with its parent's index.
	visited             hashTable[K, int32]
	firstCandidateIndex int
}

func newLayeredBFS[K key](s *searcher[K]) *layeredBFS[K] {
	l := &layeredBFS[K]{searcher: s, visited: newHashTable[K, int32](&s.budget)}
	l.states.budget, l.parents.budget, l.layerOffsets.budget = &s.budget, &s.budget, &s.budget
	l.layerOffsets.push(0)
	l.states.push(s.start)
	l.parents.push(0)
	return l
}

func (l *layeredBFS[K]) free() {
	l.Stored = max(l.Stored, l.states.len)
	l.states.free()
	l.parents.free()
	l.layerOffsets.free()
	l.visited.free()
}

func (l *layeredBFS[K]) depth() int { return l.layerOffsets.len - 1 }

// width returns the number of states in the last layer.
func (l *layeredBFS[K]) width() int { return l.states.len - *l.layerOffsets.last() }

func (l *layeredBFS[K]) storedCount() int { return l.states.len + l.candidateCount() }

func (l *layeredBFS[K]) candidateCount() int { return l.visited.len() - l.firstCandidateIndex }

func (l *layeredBFS[K]) candidate(i int) *entry[K, int32] {
	return l.visited.at(l.firstCandidateIndex + i)
}

// generateCandidates expands each state of the last layer with generateMoves, and appends an empty
// layer. It returns false if it is interrupted.
func (l *layeredBFS[K]) generateCandidates(generateMoves func(K) (moves []state.Move, proceed bool)) bool {
	if !l.visited.clear() {
		return false
	}
	start := *l.layerOffsets.last()
	for i := *l.layerOffsets.at(max(l.depth()-1, 0)); i < start && l.tick(); i++ {
		l.visited.add(l.states.at(i), 0)
	}
	l.firstCandidateIndex = l.visited.len()
	for parentIndex := range l.width() {
		k := *l.states.at(start + parentIndex)
		moves, proceed := generateMoves(k)
		if !proceed {
			return false
		}
		for _, m := range moves {
			if !l.tick() {
				return false
			}
			to := l.applyMove(k, m)
			l.visited.add(&to, int32(parentIndex))
		}
	}
	l.layerOffsets.push(l.states.len)
	return l.Stopped == nil
}

// keepCandidate appends candidate i to the last layer.
func (l *layeredBFS[K]) keepCandidate(i int) {
	c := l.candidate(i)
	l.states.push(c.key)
	l.parents.push(c.value)
}

func (l *layeredBFS[K]) keepAllCandidates() {
	for i := 0; i < l.candidateCount() && l.tick(); i++ {
		l.keepCandidate(i)
	}
}

// recordPlanIfGoal reports whether the goal is a candidate, and records the plan if so.
func (l *layeredBFS[K]) recordPlanIfGoal() bool {
	index, found := l.visited.find(&l.goal)
	if !found {
		return false
	}
	depth, parentIndex := l.depth(), l.visited.at(index).value
	l.reconstructPlan(depth, func(k K) state.Move {
		depth--
		parent := *l.layerOffsets.at(depth) + int(parentIndex)
		parentIndex = *l.parents.at(parent)
		for _, m := range l.expand(k) {
			if !l.tick() || l.applyMove(k, m) == *l.states.at(parent) {
				return m
			}
		}
		panic("rtg: no move leads from a state to its parent")
	})
	return true
}
