package syntax

import (
	"slices"

	"github.com/rtg/rtg/internal/engine/state"
	"github.com/rtg/rtg/internal/input/element"
)

// An outline summarizes the statements of a text. The classifier compares each note
// with it. Floors are numbered as in the text.
type outline struct {
	isDiagram      bool               // the items are in symbols
	hasFullDiagram bool               // the items are in words, and a diagram has at least as many
	labelStyles    class              // of the floors that list items
	diagramStyles  class              // of the rows of a diagram beside sentences
	hasHeadings    bool               // a floor that lists items is labelled by a heading
	numberedRows   map[*sentence]bool // the bare numbers that are consecutive with an adjacent row

	statements    []*sentence
	firstFloor    int // 0 or 1
	topFloor      int
	elevatorFloor int
	isDescribed   [negativeValue + 1]bool

	roster        *element.Roster // the names, without floors
	index         element.Index
	abbreviations abbreviationSet
}

func newOutline(sentences []*sentence) *outline {
	o := new(outline)
	o.findNotation(sentences)
	o.findNumberedRows(sentences)
	for _, s := range sentences {
		if o.isStatement(s) {
			o.statements = append(o.statements, s)
		}
	}
	o.findFloors()
	o.resolveNames()
	return o
}

func (o *outline) findNotation(sentences []*sentence) {
	wordCount, symbolCount := 0, 0
	for _, s := range sentences {
		if s.hasWords() {
			wordCount += len(s.items)
		} else {
			symbolCount += len(s.items)
		}
	}
	o.isDiagram = wordCount == 0
	o.hasFullDiagram = wordCount > 0 && symbolCount >= wordCount

	for _, s := range sentences {
		switch {
		case len(s.items) == 0:
		case s.hasSymbols() == o.isDiagram:
			o.labelStyles |= s.label.getLabelStyle()
			o.hasHeadings = o.hasHeadings || s.label.is(heading)
		default:
			o.diagramStyles |= s.label.getLabelStyle()
		}
	}
}

// findNumberedRows records the bare numbers that are rows, such as "4" above "3 BM". Any other may be an answer.
func (o *outline) findNumberedRows(sentences []*sentence) {
	rows := slices.DeleteFunc(slices.Clone(sentences), func(s *sentence) bool {
		return s.form != floorForm || !s.label.is(numeral)
	})
	o.numberedRows = map[*sentence]bool{}
	for range 2 { // once in each direction
		for i := 1; i < len(rows); i++ {
			row, neighbor := rows[i], rows[i-1]
			isAdjacent := abs(row.line-neighbor.line) <= 1 && abs(int(row.label.value)-int(neighbor.label.value)) == 1
			isNeighborRow := !neighbor.isBlank() || o.numberedRows[neighbor]
			if isAdjacent && isNeighborRow {
				o.numberedRows[row] = true
			}
		}
		slices.Reverse(rows)
	}
}

func abs(n int) int { return max(n, -n) }

// isStatement reports whether s has the form of a statement, in the notation and label
// style of the rest of the puzzle.
func (o *outline) isStatement(s *sentence) bool {
	switch {
	case s.form != floorForm:
		return s.form == elevatorForm
	case len(s.items) > 0:
		return s.hasSymbols() == o.isDiagram
	case o.isDiagramRow(s):
		return false
	case !s.isBlank():
		return s.label.is(floorLabel) || s.hasListIntroducer || o.hasStyleOf(&s.label)

	// A label alone is an empty floor only where it is unambiguous.
	case s.label.is(heading):
		return false
	case s.label.is(numeral):
		return o.numberedRows[s] && o.hasStyleOf(&s.label)
	case s.label.is(floorLabel) && s.label.after.has(colon):
		return true
	case s.label.is(floorPhrase) && s.label.after.has(period):
		return false
	}
	return o.hasStyleOf(&s.label)
}

func (o *outline) hasStyleOf(label *token) bool {
	return o.labelStyles == 0 || o.labelStyles&label.getLabelStyle() != 0
}

// isDiagramRow reports whether a sentence is a row of a diagram that accompanies the puzzle's sentences.
func (o *outline) isDiagramRow(s *sentence) bool {
	switch {
	case !o.hasFullDiagram, s.form != floorForm, s.hasWords():
		return false
	case s.hasSymbols(), s.elevator.is(letterE):
		return true
	}
	return s.isBlank() && o.diagramStyles&s.label.getLabelStyle() != 0
}

func (o *outline) findFloors() {
	o.firstFloor = 1
	for _, s := range o.statements {
		if s.form != floorForm {
			continue
		}
		o.firstFloor = min(o.firstFloor, int(s.label.value))
		// Only in a diagram does a label alone mark the floor as empty.
		if len(s.items) > 0 || s.isEmpty || o.isDiagram {
			o.isDescribed[s.label.value] = true
		}
	}
	o.topFloor, o.elevatorFloor = o.firstFloor+state.Classic.Floors-1, o.firstFloor
	for _, s := range o.statements {
		floor := max(int(s.label.value), o.firstFloor)
		o.topFloor = max(o.topFloor, floor)
		if s.locatesElevator() {
			o.elevatorFloor = floor
		}
	}
}

func (o *outline) getFloorCount() int { return o.topFloor - o.firstFloor + 1 }

// isUndescribed reports whether a floor, as written, is in the building but in no statement.
func (o *outline) isUndescribed(floor int) bool {
	if floor < o.firstFloor || floor > o.topFloor {
		return false
	}
	return !o.isDescribed[floor]
}

// hasUndescribedFloor reports whether a note could be a floor's description that failed to parse.
func (o *outline) hasUndescribedFloor() bool {
	return slices.Contains(o.isDescribed[o.firstFloor:o.topFloor+1], false)
}

// resolveNames gives each element a pair in the roster, in the order of the text.
func (o *outline) resolveNames() {
	itemCount := 0
	for _, s := range o.statements {
		itemCount += len(s.items)
	}
	o.roster = element.New(itemCount / 2)
	names := make([][]byte, min(itemCount, element.MaxPrefetchCount))
	resolved := make([]element.Item, 0, itemCount)
	for _, s := range o.statements {
		start := len(resolved)
		for batch := range slices.Chunk(s.items, element.MaxPrefetchCount) {
			for i := range batch {
				names[i], _ = batch[i].splitItem()
			}
			o.index.Prefetch(o.roster, names[:len(batch)])
			for i := range batch {
				name, kind := batch[i].splitItem()
				pair, _ := o.index.FindOrAdd(o.roster, name)
				resolved = append(resolved, element.ItemOf(pair, kind))
			}
		}
		s.resolvedItems = resolved[start:]
	}
}
