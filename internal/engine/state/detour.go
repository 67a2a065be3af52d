package state

import "math"

// DetourBound returns a lower bound on the total reduced cost of any plan from s. It counts the
// round trips that bring down chips that are above their generators, and lift them again.
//
// It is a sum over the gaps: the maximal runs of floors that have no generator, and only chips
// whose generators are lower. Gaps share no boundary, so their costs add. The lower generators
// must pass through a gap before anything else can enter or leave it from above; see IsDeadlocked.
// For an unsolvable state any bound is admissible, so the arguments here assume that s is solvable.
// Moves are reversible, so no state that is reachable from s is deadlocked.
func (s *State) DetourBound() (steps int) {
	top, surplus, hasSurplus := s.Floors-1, 0, false
	for floor := top; floor >= 0; floor-- {
		if floor > 0 && !s.hasGenerator(floor) && s.generatorFloors[floor] < singletonSet(floor) {
			// Capacity - 1 chips per floor cost nothing, so most states skip countDetourTrips.
			surplus += s.ItemCount(floor) - (s.Capacity - 1)
			hasSurplus = hasSurplus || surplus > 0
			continue
		}
		if hasSurplus {
			steps += 2 * s.countDetourTrips(floor+1, top)
		}
		top, surplus, hasSurplus = floor-1, 0, false
	}
	return steps
}

// countDetourTrips returns a lower bound on the round trips, beyond those of CrossingBound, across
// the boundaries below the floors of the gap from bottom to top.
//
// Let K = Capacity, q = K - 1, and N the number of items on floors 0 to top. The arrival on a floor
// f of the gap is the first move that brings it a generator. The departure from f is the next move
// from f that goes down or carries a generator. Count the chips on floors f to top at three times:
//
//	A(f)  in s; minus 1 if the elevator is on those floors, since it must carry a chip down
//	P(f)  just before the departure from f - 1; P(top+1) is 0
//	Q(f)  just before the arrival on f
//
// A round trip across the boundary below f moves at most q items, net. So a plan makes at least
//
//	ceil((P(f) - A(f)) / q) + ceil((P(f) - Q(f)) / q) + ceil((N - 1 - Q(f)) / q)
//
// of them in those three phases, of which CrossingBound counts ceil((N - 1 - A(f)) / q).
//
// From the arrival to the departure, f has at most K generators, so at most K chips. Hence
// Q(f) <= P(f+1) + K, which bounds the second term. The third is bounded as if Q(f) <= P(f+1) + q,
// because equality in the former means that f holds exactly K complete pairs at the departure, and
// then the departure carries one of these loads:
//
//   - Two or more items down, which is one more to lift than the third term counts.
//   - One generator down, which fries its chip.
//   - One chip down. Then f - 1 has no generator, and the elevator cannot reach one: a chip of a lower
//     generator on the way would be a deadlock. So it returns to f with that chip alone, q items short.
//   - A generator up. Then f + 1 has no chip, so Q(f+1) <= P(f+2), and the boundary below f + 1 takes two
//     more round trips than are counted. This needs f + 1 to be in the gap, so it excludes the top floor
//     of a gap below other generators.
//
// The sum is minimized over P by dynamic programming, from the top. Adding q to P(f) adds 2 trips below
// f and saves 2 below f - 1, so q values of it suffice. The argument also holds for the upper floors of
// the gap alone, so the result is the maximum over each choice of the lowest floor.
func (s *State) countDetourTrips(bottom, top int) (trips int) {
	itemCount, q := s.ItemCountUpTo(top), s.Capacity-1
	if itemCount <= 2*s.Capacity { // K complete pairs may need no departure
		return 0
	}
	// Between iterations, with f the last floor done, chipCount is the number of chips on floors f to top,
	// initial is A(f), and the trips across the boundaries below those floors, apart from the first phase
	// below f, exceed those of CrossingBound by at least ceil((P(f) - allowance) / q).
	var chipCount, initial, allowance int
	for floor := top; floor >= bottom; floor-- {
		valueCount, retained := q, q
		if floor == top {
			valueCount = 1
			if top < s.Floors-1 {
				retained = s.Capacity
			}
		}
		best := math.MinInt
		for p := initial; p < initial+valueCount; p++ { // P(floor+1)
			tripsAbove := ceilDiv(p-initial, q) + ceilDiv(p-allowance, q)
			liftTrips := ceilDiv(itemCount-1-p-retained, q)
			best = max(best, p+s.Capacity-q*(tripsAbove+liftTrips))
		}

		chipCount += s.ItemCount(floor)
		initial = chipCount
		firstLoad := 0
		if s.Elevator >= floor {
			initial, firstLoad = chipCount-1, s.getMaxChipLoadDown(floor, top)
		}
		allowance = best + q*ceilDiv(itemCount-1-initial, q)
		// If this is the lowest floor, it has no first phase: the second starts after the first trip down.
		trips = max(trips, ceilDiv(chipCount-firstLoad-allowance, q))
	}
	return trips
}

// getMaxChipLoadDown returns how many of the chips on floors floor to top one trip can carry to floor - 1.
func (s *State) getMaxChipLoadDown(floor, top int) int {
	if !s.hasGenerator(floor - 1) {
		return s.Capacity
	}
	matchingChips := 0
	for chip := floor; chip <= top; chip++ {
		matchingChips += s.Count(floor-1, chip)
	}
	return min(matchingChips, s.Capacity)
}

// ceilDiv returns n / divisor rounded up, for any n and a positive divisor.
func ceilDiv(n, divisor int) int {
	if divisor == 1 { // avoids a division at capacity 2
		return n
	}
	quotient := int32(n) / int32(divisor) // rounds towards zero
	if int32(n)%int32(divisor) > 0 {
		quotient++
	}
	return int(quotient)
}
