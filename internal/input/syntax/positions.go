package syntax

import (
	"slices"

	"github.com/rtg/rtg/internal/input/element"
)

// A row is one floor of a position in a plan.
type row struct {
	line             int
	floor            int // as written
	items            []element.Item
	hasElevator      bool
	followsBlankLine bool
	mayBeStepNumber  bool
}

// maxReversedMoves limits the one kind of plan that must be stored before it can be checked.
const maxReversedMoves = 1_000_000

const noElevator = -1

// A positionTracker groups rows into positions. It is the last stage for a plan.
type positionTracker struct {
	// The position being read. Its floors are as written.
	floors    []uint8 // by item, or noFloor
	itemCount int
	elevator  int
	line      int // 0 before its first row
	hasRow    [negativeValue + 1]bool

	firstFloor      int  // as written
	followsPosition bool // no move is written after the last position
	move            element.Move

	// A plan whose first position is the goal is applied once all of it has been read.
	isReversed        bool
	firstPositionLine int
	previousFloors    []uint8 // counting from 0
	previousElevator  int
	previousLine      int
	reversedMoves     []Move
}

func (p *positionTracker) isComplete() bool { return p.itemCount > 0 && p.itemCount == len(p.floors) }

// endsBefore reports whether a row is the first of the next position.
func (p *positionTracker) endsBefore(next row) bool {
	isSeparate := next.followsBlankLine || p.hasRow[next.floor]
	if p.itemCount == 0 {
		return isSeparate
	}
	return p.isComplete() && (isSeparate || len(next.items) > 0)
}

func (r *planReader) addRow(next row) {
	p := &r.positions
	if next.mayBeStepNumber {
		return
	}
	if p.floors == nil {
		p.floors, p.firstFloor = slices.Repeat([]uint8{noFloor}, 2*len(r.roster.Pairs)), 1
	}
	if p.endsBefore(next) {
		r.endPosition()
	}
	if p.line == 0 {
		p.line, p.elevator = next.line, noElevator
	}
	if next.hasElevator {
		if p.elevator != noElevator && p.elevator != next.floor && r.isActive() {
			r.recordError(newError(next.line, "the elevator is on two floors in this position"))
		}
		p.elevator = next.floor
	}
	p.firstFloor, p.hasRow[next.floor] = min(p.firstFloor, next.floor), true
	for _, item := range next.items {
		if p.floors[item] != noFloor {
			if r.isActive() {
				r.recordError(newError(next.line,
					"%s is listed twice in this position, or the one before it lacks an item",
					describeItem(r.roster, item)))
			}
			return
		}
		p.floors[item] = uint8(next.floor)
	}
	p.itemCount += len(next.items)
}

// endPosition handles the rows that have been read, if there are any.
func (r *planReader) endPosition() {
	p := &r.positions
	if p.line == 0 {
		return
	}
	switch {
	case p.itemCount == 0, !r.isActive():
	case !p.isComplete():
		r.recordError(newError(p.line, "this is neither a move nor a whole position, "+
			"since it has only %d of the %d items; a move looks like %s", p.itemCount, len(p.floors), moveExample))
	case p.isReversed:
		r.recordReversedMove()
	default:
		r.comparePosition()
	}
	if p.itemCount > 0 {
		p.followsPosition, r.lastLine = true, max(r.lastLine, p.line)
		for item := range p.floors {
			p.floors[item] = noFloor
		}
	}
	p.line, p.itemCount = 0, 0
	clear(p.hasRow[:])
}

// findMove stores in p.move the items whose floors differ between an earlier position and the one just read.
// It reports whether they all go from the elevator's earlier floor to its new one.
func (p *positionTracker) findMove(getFloor func(element.Item) int, elevator int) (isOneMove bool) {
	m := &p.move
	m.From, m.To, m.Items = elevator, noElevator, m.Items[:0]
	if p.elevator != noElevator {
		m.To = p.elevator - p.firstFloor
	}
	isOneMove = true
	for item := range element.Item(len(p.floors)) {
		from, to := getFloor(item), int(p.floors[item])-p.firstFloor
		if from == to {
			continue
		}
		if m.To == noElevator {
			m.To = to
		}
		if from != m.From || to != m.To {
			isOneMove = false
		}
		m.Items = append(m.Items, item)
	}
	return isOneMove
}

// isUnchanged reports whether the last call of findMove found no difference.
func (p *positionTracker) isUnchanged() bool {
	isElevatorUnchanged := p.move.To == noElevator || p.move.To == p.move.From
	return isElevatorUnchanged && len(p.move.Items) == 0
}

// comparePosition applies the move, if any, that leads from the current position to the one just read.
func (r *planReader) comparePosition() {
	p := &r.positions
	isOneMove := p.findMove(r.roster.Floor, r.handler.Elevator())
	switch {
	case p.isUnchanged():
	case r.lastLine == 0 && slices.Min(p.floors) == slices.Max(p.floors):
		p.isReversed, p.firstPositionLine = true, p.line
		p.storePreviousPosition(int(p.floors[0]) - p.firstFloor)
	case r.lastLine == 0:
		p.firstPositionLine = p.line
		r.recordError(p.newStartError())
	case !p.followsPosition:
		r.recordError(newError(p.line, "this position is not where the moves above it lead"))
	case !isOneMove:
		r.recordError(p.newNonAdjacentError())
	default:
		r.applyMove(&Move{Line: p.line, From: p.move.From + 1, To: p.move.To + 1, Items: p.move.Items})
	}
}

func (p *positionTracker) newStartError() *Error {
	return newError(p.firstPositionLine, "this position is not the puzzle's start; "+
		"add the start above it, or check that the plan is for this puzzle")
}

func (p *positionTracker) newNonAdjacentError() *Error {
	return newError(p.line, "this position and the one before it are not one move apart")
}

func (p *positionTracker) storePreviousPosition(elevator int) {
	p.previousFloors = p.previousFloors[:0]
	for _, floor := range p.floors {
		p.previousFloors = append(p.previousFloors, floor-uint8(p.firstFloor))
	}
	p.previousElevator, p.previousLine = elevator, p.line
}

// recordReversedMove stores the move that leads from the position just read to the one before it.
func (r *planReader) recordReversedMove() {
	p := &r.positions
	isOneMove := p.findMove(func(item element.Item) int { return int(p.previousFloors[item]) }, p.previousElevator)
	switch {
	case p.isUnchanged():
	case !isOneMove && len(p.reversedMoves) == 0:
		r.recordError(p.newStartError())
	case !isOneMove:
		r.recordError(p.newNonAdjacentError())
	case len(p.reversedMoves) == maxReversedMoves:
		r.recordError(newError(p.line,
			"positions from the goal to the start exceed the limit of %d moves", maxReversedMoves))
	default:
		m := Move{Line: p.previousLine, From: p.move.To + 1, To: p.move.From + 1, Items: slices.Clone(p.move.Items)}
		p.reversedMoves, r.hasMoves = append(p.reversedMoves, m), true
		p.storePreviousPosition(p.move.To)
	}
}

// applyReversedMoves applies the moves of a plan that runs from the goal to the start.
func (r *planReader) applyReversedMoves() {
	p := &r.positions
	if !p.isReversed || !r.isActive() {
		return
	}
	endsAtStart := p.previousElevator == r.handler.Elevator()
	for item, floor := range p.previousFloors {
		endsAtStart = endsAtStart && int(floor) == r.roster.Floor(element.Item(item))
	}
	switch {
	case len(p.reversedMoves) == 0:
		r.recordError(p.newStartError())
	case !endsAtStart:
		r.recordError(newError(p.previousLine, "the positions run back from the goal, "+
			"but this last one is not the puzzle's start; add the start below it"))
	}
	for _, m := range slices.Backward(p.reversedMoves) {
		r.applyMove(&m)
	}
}
