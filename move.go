package rtg

import "github.com/rtg/rtg/internal/input/element"

// A Kind says which of an element's two items is meant.
type Kind string

// The kinds of item.
const (
	Generator Kind = "generator"
	Microchip Kind = "microchip"
)

// An Item is one element's generator or microchip.
type Item struct {
	Element string `json:"element"`
	Kind    Kind   `json:"kind"`
}

func (i Item) String() string { return i.Element + " " + string(i.Kind) }

func toPublicItem(r *element.Roster, item element.Item) Item {
	return Item{r.Name(item.Pair()), Kind(element.Noun(item.Kind()))}
}

// A Move is one step of the elevator.
type Move struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Items []Item `json:"items"`
}

// String returns the move as [CheckText] reads it: "up argon generator, argon microchip".
func (m Move) String() string { return string(m.Append(nil)) }

// Append appends [Move.String] to b, for printing long plans quickly.
func (m Move) Append(b []byte) []byte {
	if m.To > m.From {
		b = append(b, "up"...)
	} else {
		b = append(b, "down"...)
	}
	for i, item := range m.Items {
		if i > 0 {
			b = append(b, ',')
		}
		b = append(append(b, ' '), item.Element...)
		b = append(append(b, ' '), item.Kind...)
	}
	return b
}
