package rtg

import "github.com/rtg/rtg/internal/engine/state"

// A Boundary lies between a floor and the next above.
type Boundary struct {
	Floor int `json:"floor"` // the lower of the two
	Items int `json:"items"` // at or below Floor, all of which must cross
	Up    int `json:"up"`    // the fewest trips up that lift them
	Down  int `json:"down"`  // the trips back that those need
}

// Crossings counts the trips over each boundary as if nothing could fry, and sums
// them. No plan is shorter than that bound; the rest of its steps are forced by frying.
func (p Puzzle) Crossings() (boundaries []Boundary, bound int) {
	var s state.State
	p.fillState(&s)
	for floor := range s.Floors - 1 {
		items := s.ItemCountUpTo(floor)
		trips := s.Crossings(items, s.Elevator > floor)
		boundaries = append(boundaries, Boundary{floor + 1, items, trips - trips/2, trips / 2})
	}
	return boundaries, s.CrossingBound()
}
