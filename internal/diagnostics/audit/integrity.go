package audit

import (
	"github.com/rtg/rtg/internal/diagnostics/trace"
)

// A Corruption is a line that is not a state of the solver's own puzzle.
type Corruption struct {
	trace.Defect
	Line      int
	LineCount int // the lines with such a defect
}

// defects counts the lines of a graph that have a defect.
type defects struct {
	first       Corruption // the first whose items differ from the start's, or share a name
	outside     Corruption // the first expanded state outside the building
	garbledLine int        // the first line that is mixed with other output, or 0
	validCount  int        // the valid lines after first

	// continuesOutside is set if the search provably expands a state outside the building.
	continuesOutside bool
}

// minValidLinesAfterDefect is how many valid lines show that a single invalid one was damaged on output. A
// solver that loses an item expands that state, or does the same in its next moves.
const minValidLinesAfterDefect = 50

// admit counts e, and reports whether it belongs in the graph. After a garbled line none does, since
// fragments of two threads' lines can form a line that looks whole.
func (d *defects) admit(e *trace.Entry) bool {
	if d.garbledLine != 0 {
		return false
	}
	switch e.Defect.Kind {
	case trace.Garbled:
		d.garbledLine = e.Line
	case trace.ItemsDiffer, trace.NameCollision:
		d.first.count(e)
	case trace.OutsideBuilding:
		// An elevator leaves the building by one floor first. Any other number is not a floor.
		floor := e.Defect.Floor - e.Format.FirstFloor
		isAdjacent := floor == -1 || floor == trace.FloorCount
		if !isAdjacent && d.outside.LineCount == 0 {
			d.garbledLine = e.Line
			break
		}
		d.outside.count(e)
		d.continuesOutside = d.continuesOutside || !isAdjacent || !e.Defect.IsElevator
	case trace.NoDefect, trace.TargetOutsideBuilding:
		if d.first.LineCount > 0 {
			d.validCount++
		}
		return true
	}
	return false
}

func (c *Corruption) count(e *trace.Entry) {
	if c.LineCount == 0 {
		c.Defect, c.Line = e.Defect, e.Line
	}
	c.LineCount++
}

// findGarbledLine returns the first line that was damaged on output, or 0.
func (d *defects) findGarbledLine() int {
	isIsolated := d.first.LineCount == 1 && d.first.Kind == trace.ItemsDiffer && d.first.Item == ""
	if isIsolated && (d.validCount >= minValidLinesAfterDefect || d.garbledLine != 0) {
		return d.first.Line
	}
	return d.garbledLine
}

// checkIntegrity returns the first line that loses, duplicates or confuses items, or nil. The
// later stages cannot analyse a log that has one.
func checkIntegrity(g *graph) *Corruption {
	if first := g.defects.first; first.LineCount > 0 && first.Line != g.defects.findGarbledLine() {
		return &first
	}
	return nil
}
