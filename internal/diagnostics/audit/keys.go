package audit

import (
	"context"

	"github.com/rtg/rtg/internal/diagnostics/mistake"
	"github.com/rtg/rtg/internal/engine/state"
)

// faultyKeys knows what the visited set would hold under each mistake in its key.
type faultyKeys struct {
	graph   *graph
	entries map[mistake.Set]map[string]*keyEntry
	refuted mistake.Set // the search expanded two states with one key
	buffer  []byte
}

// A keyEntry summarises the logged states that share a key.
type keyEntry struct {
	minSteps, firstLine int32
	stateCount          int32
	isExpanded          bool
}

func indexFaultyKeys(ctx context.Context, g *graph, legal *legality) (*faultyKeys, error) {
	keys := &faultyKeys{graph: g, entries: map[mistake.Set]map[string]*keyEntry{}}
	var canonical state.State
	for one, m := range keyMistakes.All() {
		entries := map[string]*keyEntry{}
		// The start comes last, and refutes nothing: many solvers do not mark it as visited.
		for id := len(g.nodes) - 1; id >= 0; id-- {
			if err := checkContext(ctx, id); err != nil {
				return nil, err
			}
			n := &g.nodes[id]
			isExpanded := legal.isExpanded(n)
			if !isExpanded && !n.isSafe {
				continue
			}
			canonical = n.state.Canonical()
			keys.buffer = m.AppendKey(keys.buffer[:0], &canonical)
			entry := entries[string(keys.buffer)]
			if entry == nil {
				entry = &keyEntry{minSteps: n.steps}
				entries[string(keys.buffer)] = entry
			}
			if id > 0 && isExpanded && entry.isExpandedAgain(g, n) {
				keys.refuted |= one
			}
			entry.minSteps, entry.firstLine = min(entry.minSteps, n.steps), n.firstLine
			entry.isExpanded = entry.isExpanded || isExpanded
			entry.stateCount++
		}
		keys.entries[one] = entries
	}
	return keys, nil
}

// isExpandedAgain reports whether the key of n is expanded after n, although a visited set would prevent that.
// The entry covers the nodes after n.
func (e *keyEntry) isExpandedAgain(g *graph, n *node) bool {
	switch {
	case g.stepsFall: // such a search expands a key again when it finds a shorter path to it
		return e.isExpanded && e.minSteps >= n.steps
	case g.hasMoveLines:
		return e.isExpanded
	}
	return e.isExpanded || n.maxSteps > n.steps
}

// findHiding returns the mistakes under which target, one move from source, has the key of an earlier state.
func (keys *faultyKeys) findHiding(target *state.State, source *node) mistake.Set {
	return keys.filter(target, func(e *keyEntry) bool {
		return e.minSteps <= source.steps+1 || keys.graph.stepsFall && e.firstLine <= source.line
	})
}

// findShadowing returns the mistakes under which s, which was queued, has the key of another logged state.
func (keys *faultyKeys) findShadowing(s *state.State) mistake.Set {
	return keys.filter(s, func(e *keyEntry) bool { return e.stateCount > 1 })
}

func (keys *faultyKeys) filter(s *state.State, predicate func(*keyEntry) bool) (mistakes mistake.Set) {
	for one, m := range keyMistakes.All() {
		keys.buffer = m.AppendKey(keys.buffer[:0], s)
		if entry := keys.entries[one][string(keys.buffer)]; entry != nil && predicate(entry) {
			mistakes |= one
		}
	}
	return mistakes
}
