package search

import (
	"math/bits"

	"github.com/rtg/rtg/internal/engine/state"
)

// A graph is the state space over packed keys. It unpacks one state at a time for the move generator.
type graph[K key] struct {
	keyLayout
	start, goal K
	detourBound func(*state.State) int // the heuristic, apart from the crossing bound

	current    state.State // the most recently unpacked state
	currentKey K
	moves      []state.Move

	fieldAt    [][64]field       // by word and bit
	floorMasks []K               // for each floor, the bits of the kinds that have an item there
	moveDeltas [][2]moveDelta[K] // by floor and direction (down, up)
}

// A moveDelta is what a move from one floor in one direction adds to a key, for the elevator and
// for each cargo. Subtraction uses unsigned wraparound. The zero cargo adds nothing.
type moveDelta[K key] struct {
	elevator uint64
	cargo    [state.CargoCount]K
}

func (g *graph[K]) init(start *state.State) {
	g.keyLayout, g.current.Building = newKeyLayout(start), start.Building
	top := start.Floors - 1
	g.goal[0] = uint64(top)
	g.add(&g.goal, top, top, start.PairCount())
	g.start = g.pack(start)

	g.fieldAt, g.floorMasks = make([][64]field, len(g.start)), make([]K, start.Floors)
	for generator := range start.Floors {
		for chip, f := range g.fields[generator][:start.Floors] {
			for bit := range uint8(bits.Len64(g.mask)) {
				g.fieldAt[f.word][f.shift+bit] = f
			}
			g.floorMasks[generator][f.word] |= g.mask << f.shift
			g.floorMasks[chip][f.word] |= g.mask << f.shift
		}
	}

	g.moveDeltas = make([][2]moveDelta[K], start.Floors)
	for floor := range top {
		g.initMoveDelta(&g.moveDeltas[floor][1], floor, floor+1)
		g.initMoveDelta(&g.moveDeltas[floor+1][0], floor+1, floor)
	}
}

func (g *graph[K]) initMoveDelta(delta *moveDelta[K], from, to int) {
	delta.elevator = uint64(to - from)
	for partner := range g.current.Floors {
		for _, c := range [...]state.Cargo{state.Generator(partner), state.Chip(partner)} {
			generator, chip := c.Kind(from)
			g.add(&delta.cargo[c], generator, chip, -1)
			generator, chip = c.Kind(to)
			g.add(&delta.cargo[c], generator, chip, 1)
		}
	}
}

// add adds n pairs of a kind to a key, or removes them if n is negative.
func (g *graph[K]) add(k *K, generator, chip, n int) {
	f := g.fields[generator][chip]
	(*k)[f.word] += uint64(n) << (f.shift & 63)
}

func (g *graph[K]) pack(s *state.State) (k K) {
	k[0] = uint64(s.Elevator)
	for generator := range s.Floors {
		for chip := range s.Floors {
			g.add(&k, generator, chip, s.Count(generator, chip))
		}
	}
	return k
}

// unpack sets g.current to k. Consecutive states are similar, so it updates only the counts
// that differ: it finds the field of the lowest differing bit, and then clears that field's bits.
func (g *graph[K]) unpack(k K) {
	countMask := ^g.header
	for word := range len(k) {
		newWord, oldWord := k[word], g.currentKey[word]
		for changedBits := (newWord ^ oldWord) & countMask; changedBits != 0; {
			f := g.fieldAt[word][bits.TrailingZeros64(changedBits)&63]
			shift := f.shift & 63 // eliminates the range check
			g.current.Add(int(f.generator), int(f.chip), int(newWord>>shift&g.mask)-int(oldWord>>shift&g.mask))
			changedBits &^= g.mask << shift
		}
		countMask = ^uint64(0) // only the first word has a header
	}
	g.current.Elevator, g.currentKey = int(k[0]&elevatorMask), k
}

// expand returns the moves from k. They are valid until the next call.
func (g *graph[K]) expand(k K) []state.Move {
	g.unpack(k)
	g.moves = g.current.AppendMoves(g.moves[:0])
	return g.moves
}

// expandWithinBound returns the moves from k that the lower bound allows in a plan of at most
// maxSteps steps from k, and reports whether it pruned any.
func (g *graph[K]) expandWithinBound(k K, maxSteps int) (moves []state.Move, pruned bool) {
	g.unpack(k)
	slack := maxSteps - g.current.CrossingBound()
	if g.detourBound(&g.current) > slack {
		return nil, true
	}
	g.moves = g.current.AppendMoves(g.moves[:0])
	moves = g.current.FilterByReducedCost(slack, g.moves)
	return moves, len(moves) < len(g.moves)
}

// applyMove returns the successor of k under m.
func (g *graph[K]) applyMove(k K, m state.Move) K {
	delta := &g.moveDeltas[k[0]&elevatorMask][m&state.Up/state.Up] // 0 for down, 1 for up
	k[0] += delta.elevator
	// Unrolling by two avoids an unpredictable branch at capacity 2.
	for i := 0; i < m.Size(); i += 2 {
		a, b := &delta.cargo[m.Cargo(i)], &delta.cargo[m.Cargo(i+1)]
		for word := range len(k) {
			k[word] += (*a)[word] + (*b)[word]
		}
	}
	return k
}
