package trace

// A Profile is the elevator's floor and the number of items on each floor. It does not
// depend on how the items are paired or ordered.
type Profile struct {
	counts   uint64 // a byte for each floor, from minProfileFloor up
	elevator int
}

// A profile covers floors numbered from 0 or from 1, and one beyond each end.
const minProfileFloor, maxProfileFloor = -1, FloorCount + 1

// maxTripSize is the largest load that counts as a trip. It exceeds the capacity by
// one, so that the moves of a solver with a wrong capacity are still recognised.
const maxTripSize = 3

// Profile returns the profile of s.
func (s *State) Profile() Profile {
	p := Profile{elevator: int(s.Elevator)}
	for _, floor := range s.Floors[:2*s.PairCount] {
		p.counts += computeCountUnit(int(floor))
	}
	return p
}

func newProfile(elevator int, floors []int) (p Profile, isInRange bool) {
	p.elevator = elevator
	for _, floor := range floors {
		if floor < minProfileFloor || floor > maxProfileFloor {
			return p, false
		}
		p.counts += computeCountUnit(floor)
	}
	return p, minProfileFloor <= elevator && elevator <= maxProfileFloor
}

func computeCountUnit(floor int) uint64 { return 1 << (8 * (floor - minProfileFloor) & 63) }

// move returns the profile after the elevator takes itemCount items to a floor.
func (p Profile) move(floor, itemCount int) Profile {
	return Profile{p.counts + uint64(itemCount)*(computeCountUnit(floor)-computeCountUnit(p.elevator)), floor}
}

// IsAdjacent reports whether one trip of the elevator, loaded or empty, can turn p into other.
func (p Profile) IsAdjacent(other Profile) bool {
	if other.elevator != p.elevator+1 && other.elevator != p.elevator-1 {
		return false
	}
	for itemCount := range maxTripSize + 1 {
		if p.move(other.elevator, itemCount) == other {
			return true
		}
	}
	return false
}

// isAdjacentToAny reports whether one loaded trip turns p into one of others.
func (p Profile) isAdjacentToAny(others map[Profile]bool) bool {
	for itemCount := 1; itemCount <= maxTripSize; itemCount++ {
		if others[p.move(p.elevator+1, itemCount)] || others[p.move(p.elevator-1, itemCount)] {
			return true
		}
	}
	return false
}
