// Package trace reads the lines with which a solver logs its search:
//
//	rtg STEPS STATE      a state line, printed when a state is expanded
//	rtg STATE -> STATE   a move line, printed when a state is queued
//
// A STATE is the elevator's floor and the items, in whatever form the solver holds them. The
// form is inferred from the first lines of each search (infer.go): every layout that can extract
// items from the start (layout.go) is tried, and the one under which most lines are elevator trips
// is kept. Then the items are paired (order.go), by their text if they have names (pairing.go).
package trace

import (
	"fmt"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// The building is the classic one.
const (
	FloorCount = 4
	TopFloor   = FloorCount - 1
	MaxPairs   = 12
)

// A State is a logged state, with its pairs in the order of the log. Floors count from 0.
type State struct {
	Floors    [2 * MaxPairs]uint8 // indexed by element.Item
	PairCount uint8
	Elevator  uint8
}

// Pair returns the floors of the two items of a pair.
func (s *State) Pair(index int) (generator, chip int) {
	return int(s.Floors[element.ItemOf(index, element.Generator)]), int(s.Floors[element.ItemOf(index, element.Chip)])
}

// Canonical returns s with interchangeable pairs.
func (s *State) Canonical() state.State {
	canonical := state.State{Building: state.Classic, Elevator: int(s.Elevator)}
	for index := range int(s.PairCount) {
		generator, chip := s.Pair(index)
		canonical.Add(generator, chip, 1)
	}
	return canonical
}

// SwapKinds returns s with the floors of each generator and its chip exchanged.
func (s *State) SwapKinds() State {
	swapped := *s
	for item := range 2 * s.PairCount {
		swapped.Floors[item] = s.Floors[item^1]
	}
	return swapped
}

// IsGoal reports whether the elevator and all items are on the top floor.
func (s *State) IsGoal() bool {
	for _, floor := range s.Floors[:2*s.PairCount] {
		if floor != TopFloor {
			return false
		}
	}
	return s.Elevator == TopFloor
}

// An Entry is one decoded line of a log.
type Entry struct {
	Line   int
	IsMove bool
	Steps  int   // of a state line, counting from 0 at the start
	State  State // the expanded state
	Target State // of a move line

	Format       *Format // how the line was read
	StartsSearch bool
	// ResumesSearch is set if the line belongs to the search before the latest, which runs in another thread.
	ResumesSearch bool
	Defect        Defect // if set, the states are invalid, except as its Kind says
}

// A Defect is the reason that a line is not a state of the puzzle.
type Defect struct {
	Kind DefectKind

	Item            string // for ItemsDiffer and NameCollision, a named item that shows it, if any
	Count, Expected int    // how often the line and the start have Item, or else how many numbers they have
	Floor           int    // for OutsideBuilding, as the solver numbers it
	IsElevator      bool   // for OutsideBuilding, Floor is that of the elevator, and not only of an item
}

// A DefectKind classifies a Defect.
type DefectKind int

// The kinds of defect.
const (
	NoDefect              DefectKind = iota
	Garbled                          // the line is mixed with other output
	ItemsDiffer                      // a state does not have the items of the start; Entry.State may be valid
	NameCollision                    // the start has two items with one name; Entry.State is valid
	OutsideBuilding                  // the expanded state is on a floor that does not exist
	TargetOutsideBuilding            // only the target of a move is; Entry.State is valid
)

// A LineError is a line that cannot be read.
type LineError struct {
	Line       int
	Message    string
	LacksStart bool // the log begins after the start of its search
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

func newLineErrorf(line int, format string, args ...any) error {
	return &LineError{Line: line, Message: fmt.Sprintf(format, args...)}
}

func newNoStartError(line int, evidence string) error {
	const advice = "A terminal keeps only its last lines, so redirect the solver's output to a file. If this is the " +
		"whole output, print the line where a state is taken from the queue, not where it is added, " +
		"count the start as 0 steps, and number the floors from the bottom"
	message := fmt.Sprintf("the log lacks the start of its search: %s. %s", evidence, advice)
	return &LineError{Line: line, Message: message, LacksStart: true}
}
