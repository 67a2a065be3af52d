package search

import "github.com/rtg/rtg/internal/engine/state"

// computeFrozenDetourBound is the detour bound of method Beam. A seed must generate the same puzzle
// in every version, and rtg.Generate keeps the first layout for which Beam finds a plan. So this function,
// beam.go and the order of the generated moves must not change their results.
//
// It is weaker than State.DetourBound. Suppose that the top m floors hold no generator and c chips. Each
// floor retains at most K = Capacity chips when its first generator arrives, so d = c - mK chips must
// descend, net, across one of the m boundaries. That takes ceil(d/(K-1)) round trips. Lifting them again
// takes floor(x/(K-1)) more at a boundary where x descended; the rounding loses at most K - 2 chips per
// boundary. If the elevator is on one of the m floors, CrossingBound counts one trip down, with one chip.
func computeFrozenDetourBound(s *state.State) (steps int) {
	countRoundTrips := func(items int) int { return (items + s.Capacity - 2) / (s.Capacity - 1) }
	chips := 0
	for floor := s.Floors - 1; floor > 0 && s.GeneratorCount(floor) == 0; floor-- {
		chips += s.ItemCount(floor)
		m, countedTrips := s.Floors-floor, 0
		if s.Elevator >= floor {
			countedTrips = 1
		}
		d := chips - m*s.Capacity - countedTrips
		if d > 0 {
			descents, ascents := countRoundTrips(d)-countedTrips, countRoundTrips(max(0, d-m*(s.Capacity-2)))
			steps = max(steps, 2*(descents+ascents))
		}
	}
	return steps
}
