package rtg

import (
	"strings"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// String writes the puzzle in the style of its own input, a floor a line, as [Parse]
// reads it. An elevator that is not on floor 1 gets a last line.
func (p Puzzle) String() string {
	r := p.fullRoster()
	var byFloor [state.MaxFloors][]element.Item
	size := 0
	for item := range element.Item(2 * len(r.Pairs)) {
		byFloor[r.Floor(item)] = append(byFloor[r.Floor(item)], item)
		size += len(r.Name(item.Pair())) + len(", a generator, a -compatible microchip")/2 + 2
	}

	var b strings.Builder
	b.Grow(size + 64*state.MaxFloors)
	for floor, items := range byFloor[:p.Building().Floors] {
		b.WriteString("The " + element.Ordinals[floor+1] + " floor contains ")
		if len(items) == 0 {
			b.WriteString("nothing relevant")
		}
		for i, item := range items {
			b.WriteString(listSeparator(i, len(items)))
			name := r.Name(item.Pair())
			b.WriteString(indefiniteArticle(name))
			b.WriteString(name)
			b.WriteString([...]string{" generator", "-compatible microchip"}[item.Kind()])
		}
		b.WriteString(".\n")
	}
	if p.Elevator() != 1 {
		b.WriteString("The elevator is on the " + element.Ordinals[p.Elevator()] + " floor.\n")
	}
	return b.String()
}

// listSeparator returns the text that precedes index i in a list of n items.
func listSeparator(i, n int) string {
	switch {
	case i == 0:
		return ""
	case n == 2:
		return " and "
	case i == n-1:
		return ", and "
	}
	return ", "
}

func indefiniteArticle(name string) string {
	switch name[0] {
	case 'a', 'e', 'i', 'o', 'A', 'E', 'I', 'O':
		return "an "
	}
	return "a "
}

// Layout returns the floors of the pairs without their names, as [ParseLayout] reads them. It holds
// neither the elevator's floor nor the building: [Puzzle.Elevator] and [Puzzle.Building] give those.
func (p Puzzle) Layout() string {
	var s state.State
	p.fillState(&s)
	return s.Layout()
}
