package element

// A Move carries items of a [Roster] between two floors, which count from 0. It need not be legal.
type Move struct {
	From, To int
	Items    []Item
}
