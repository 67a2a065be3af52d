package search

// runAStar is partial-expansion A*. It expands states in order of f = g + h, one value of f at a
// time: AtLeast. The heuristic is admissible, so when a value is exhausted without reaching the
// goal, every plan is longer.
//
// Successors with a greater f are not stored. Their parent is deferred, and is expanded again
// when AtLeast has increased.
func (s *searcher[K]) runAStar() {
	distances := distanceTable[K]{newHashTable[K, int32](&s.budget)}
	// Both hold indexes into distances.
	open, deferred := chunkedSlice[int32]{budget: &s.budget}, chunkedSlice[int32]{budget: &s.budget}
	defer func() { s.Stored = max(s.Stored, distances.len()) }()

	first, _ := distances.relax(&s.start, 0)
	open.push(int32(first))
	for open.len > 0 && s.beginExpansion(distances.len()) {
		index := open.pop() // LIFO tie-breaking reaches the goal soonest
		k, steps := distances.at(int(index)).key, int(distances.at(int(index)).value)
		moves, pruned := s.expandWithinBound(k, s.AtLeast-steps)
		for _, m := range moves {
			if !s.tick() {
				return
			}
			to := s.applyMove(k, m)
			next, improved := distances.relax(&to, steps+1)
			if !improved {
				continue
			}
			if to == s.goal {
				s.reconstructPlanFromDistances(&distances, steps+1)
				return
			}
			open.push(int32(next))
		}
		if pruned {
			deferred.push(index)
		}
		if open.len == 0 && deferred.len > 0 {
			open, deferred = deferred, open
			s.AtLeast += 2 // all plans have the parity of the bound
		}
	}
}
