package trace

import (
	"bytes"

	"github.com/rtg/rtg/internal/engine/state"
)

// Options are what is known about the solver's puzzle.
type Options struct {
	Starts     []state.State // of its parts, if known
	StartFloor int           // of the elevator, counting from 0
}

// sampleSize is the most lines from which a format is inferred. A few decide most formats; it
// takes hundreds for a search to reach the states that tell some orders of the items apart.
const sampleSize = 512

// A Decoder turns the lines of a solver's output into entries.
type Decoder struct {
	options Options
	handle  func(*Entry) error

	// The formats of the current search, and of the one before it.
	stateFormat, moveFormat                 *Format
	previousStateFormat, previousMoveFormat *Format

	isDamaged        bool // the search has a garbled line or one with other items, so no later line is an error
	hasMarkerInItems bool // as where a generator is called "rtg"

	queue     []record // held back until they fill a sample
	extractor extractor
	entry     Entry
	// lastSource is the text that entry.State was decoded from, which the lines of one expansion repeat.
	lastSource []byte
}

// NewDecoder returns a decoder that calls handle for each entry, in order. The entry is valid only during the call.
func NewDecoder(options Options, handle func(*Entry) error) *Decoder {
	return &Decoder{options: options, handle: handle}
}

// AddLine decodes one line, or queues it. The error is a LineError or that of the handler.
func (d *Decoder) AddLine(number int, line []byte) error {
	r, found := findRecord(line)
	if !found {
		return nil
	}
	r.line, r.isPartial = number, !bytes.HasSuffix(line, []byte("\n"))
	if len(d.queue) == 0 {
		if needsFormat, err := d.decodeRecord(&r); !needsFormat {
			return err
		}
	}
	r.text = bytes.Clone(r.text)
	d.queue = append(d.queue, r)
	return d.drainQueue(sampleSize)
}

// Flush decodes the queued lines, at the end of the output.
func (d *Decoder) Flush() error { return d.drainQueue(1) }

// drainQueue decodes the queue, up to a line that needs a format and has fewer than minSampleSize lines from it on.
func (d *Decoder) drainQueue(minSampleSize int) error {
	if len(d.queue) < minSampleSize {
		return nil
	}
	for ; len(d.queue) > 0; d.queue = d.queue[1:] {
		needsFormat, err := d.decodeRecord(&d.queue[0])
		if needsFormat && len(d.queue) < minSampleSize {
			return nil
		}
		if needsFormat {
			err = d.decodeWithNewFormat(d.queue)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// decodeRecord handles r, unless it is the first of its kind or may start another search.
func (d *Decoder) decodeRecord(r *record) (needsFormat bool, err error) {
	if first, second, found := cutMarker(r.text); found && d.hasSearch() && !d.hasMarkerInItems {
		return false, d.decodeJoinedRecords(r, first, second)
	}
	hasFormat := d.decodeEntry(r.line, r.text)
	if !hasFormat {
		return r.mayStartSearch(), nil
	}
	if d.entry.Defect.Kind != NoDefect && !r.mayStartSearch() && !r.hasPrefix {
		return false, nil
	}
	if kind := d.entry.Defect.Kind; (kind == ItemsDiffer || kind == Garbled) && d.decodeInPreviousSearch(r) {
		return false, d.handle(&d.entry)
	}
	if d.mayStartNextSearch() {
		return true, nil
	}
	return false, d.emitEntry(r)
}

// decodeInPreviousSearch replaces d.entry if r has exactly the items of the previous search, and is not its start.
func (d *Decoder) decodeInPreviousSearch(r *record) bool {
	previous := Decoder{stateFormat: d.previousStateFormat, moveFormat: d.previousMoveFormat, extractor: d.extractor}
	if !previous.decodeEntry(r.line, r.text) || previous.entry.Defect.Kind != NoDefect {
		return false
	}
	e := &previous.entry
	if !e.IsMove && e.Steps <= 0 {
		return false
	}
	e.ResumesSearch = true
	d.entry, d.lastSource = *e, d.lastSource[:0]
	return true
}

func (d *Decoder) hasSearch() bool { return d.stateFormat != nil || d.moveFormat != nil }

// mayStartSearch rules out other output that happens to contain the marker.
func (r *record) mayStartSearch() bool {
	if _, _, isMove := cutArrow(r.text); isMove {
		return true
	}
	steps, _, hasSteps := cutSteps(r.text)
	if r.hasPrefix {
		return hasSteps && steps <= 1
	}
	return hasSteps || bytes.ContainsAny(r.text, "[{(")
}

// decodeEntry decodes text into d.entry, and reports whether its kind of line has a format.
func (d *Decoder) decodeEntry(line int, text []byte) (hasFormat bool) {
	e := &d.entry
	source, target, isMove := cutArrow(text)
	e.Line, e.IsMove, e.Steps, e.Defect = line, isMove, 0, Defect{}
	e.StartsSearch, e.ResumesSearch = false, false
	e.Format = d.stateFormat
	if isMove {
		e.Format = d.moveFormat
	}
	if e.Format == nil {
		return false
	}

	if !isMove {
		d.lastSource = d.lastSource[:0]
		steps, rest, _ := cutSteps(text)
		e.Steps, e.Defect = steps-e.Format.FirstSteps, e.Format.decode(&d.extractor, rest, &e.State)
		return true
	}
	if !bytes.Equal(source, d.lastSource) {
		d.lastSource = d.lastSource[:0]
		if e.Defect = e.Format.decode(&d.extractor, source, &e.State); e.Defect.Kind != NoDefect {
			return true
		}
		d.lastSource = append(d.lastSource, source...)
	}
	if e.Defect = e.Format.decode(&d.extractor, target, &e.Target); e.Defect.Kind == OutsideBuilding {
		e.Defect.Kind = TargetOutsideBuilding
	}
	return true
}

// mayStartNextSearch reports whether d.entry seems not to belong to the current search.
func (d *Decoder) mayStartNextSearch() bool {
	e := &d.entry
	if e.IsMove {
		isSourceValid := len(d.lastSource) > 0
		return !isSourceValid && e.Defect.Kind != OutsideBuilding && !d.isDamaged
	}
	switch {
	case e.Steps > 0:
		return false
	case e.Steps < 0 || e.Defect.Kind != NoDefect:
		return true
	}
	// Iterative deepening returns to its start, and a bidirectional search has the goal as a second one.
	start := &e.Format.start
	if start.IsGoal() && !e.State.IsGoal() {
		*start = e.State
	}
	return e.State != *start && !e.State.IsGoal() && e.State.Canonical() != start.Canonical()
}

// emitEntry passes d.entry, which was decoded from r, to the handler.
func (d *Decoder) emitEntry(r *record) error {
	defect := &d.entry.Defect
	switch {
	case defect.Kind == NoDefect, defect.Kind == TargetOutsideBuilding:
	case r.isTentative():
		return nil
	case defect.Kind == Garbled, !d.isWellFormed(r.text):
		*defect, d.isDamaged = Defect{Kind: Garbled}, true
	case defect.Kind == ItemsDiffer:
		d.isDamaged = true
	}
	if bytes.IndexByte(r.text, 0) >= 0 { // a race on the output buffer, which also loses lines
		*defect, d.isDamaged = Defect{Kind: Garbled}, true
	}
	return d.handle(&d.entry)
}

func (d *Decoder) isWellFormed(text []byte) bool { return d.extractor.tree.parse(text) }

// decodeJoinedRecords handles a line with several markers, which threads print. If only
// the line breaks are misplaced, each part is a whole entry.
func (d *Decoder) decodeJoinedRecords(r *record, text, rest []byte) error {
	for hasNext := true; ; {
		if !d.decodeEntry(r.line, text) || d.entry.Defect.Kind != NoDefect || d.mayStartNextSearch() {
			if r.isTentative() {
				return nil
			}
			d.isDamaged = true
			return d.handle(&Entry{Line: r.line, Defect: Defect{Kind: Garbled}})
		}
		if err := d.handle(&d.entry); err != nil || !hasNext {
			return err
		}
		text, rest, hasNext = cutMarker(rest)
	}
}
