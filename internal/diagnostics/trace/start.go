package trace

// The first line of each kind in a search.

import (
	"bytes"
	"fmt"
	"slices"
)

// decodeWithNewFormat infers a format from records, and handles the first of them.
func (d *Decoder) decodeWithNewFormat(records []record) error {
	r := &records[0]
	hadFormat := d.decodeEntry(r.line, r.text)
	s, err := d.collectSample(records)
	var format *Format
	if err == nil {
		format, err = inferFormat(s, d.options)
	}

	// Some lines start a search only if the sample confirms it. Otherwise they are other output, or defects.
	var needsConfirmation bool
	switch {
	case r.hasPrefix:
		needsConfirmation = true
	case r.isPartial:
		needsConfirmation = d.hasSearch()
	case hadFormat:
		needsConfirmation = d.entry.IsMove || d.isDamaged
	}
	switch {
	case err == nil && (!needsConfirmation || format.beginsWithTrip(s)):
		return d.beginFormat(r, format, s)
	case !needsConfirmation:
		return err
	case hadFormat && d.entry.IsMove:
		return d.emitEntry(r)
	}
	return nil
}

// collectSample returns the records of the same kind as the first, up to the start of another search.
func (d *Decoder) collectSample(records []record) (*sample, error) {
	first := &records[0]
	s := &sample{line: first.line}
	if _, _, s.isMove = cutArrow(first.text); !s.isMove {
		var hasSteps bool
		switch s.firstSteps, _, hasSteps = cutSteps(first.text); {
		case !hasSteps:
			return nil, newLineErrorf(first.line, "the line has no step count; expected the steps before the state")
		case s.firstSteps < 0:
			return nil, newLineErrorf(first.line, "step count is %d; expected 0 or more", s.firstSteps)
		case s.firstSteps > 1:
			return nil, newNoStartError(first.line, fmt.Sprint("its first step count is ", s.firstSteps))
		}
	}
	for i, r := range records[:min(len(records), sampleSize)] {
		source, target, isMove := cutArrow(r.text)
		isCutOff := r.isPartial && i > 0 && !r.isWhole(first)
		if isMove != s.isMove || isCutOff {
			continue
		}
		if !isMove {
			var steps int
			steps, source, _ = cutSteps(r.text)
			if steps == 0 && len(s.sources) > 1 && !bytes.Equal(source, s.sources[0]) {
				break
			}
		}
		s.sources, s.targets = append(s.sources, source), append(s.targets, target)
	}
	return s, nil
}

// isWhole reports whether a record without a terminator has as many numbers as a whole one.
func (r *record) isWhole(whole *record) bool {
	var t tree
	return t.parse(r.text) && len(appendDigits(nil, r.text)) >= len(appendDigits(nil, whole.text))
}

// beginsWithTrip reports whether one of the sample's next few states is a loaded trip from its first.
func (f *Format) beginsWithTrip(s *sample) bool {
	next := s.sources[1:]
	if s.isMove {
		next = s.targets
	}
	var x extractor
	var target State
	start := map[Profile]bool{f.start.Profile(): true}
	return slices.ContainsFunc(next[:min(len(next), minLinesToReject)], func(text []byte) bool {
		return f.decode(&x, text, &target).Kind == NoDefect && target.Profile().isAdjacentToAny(start)
	})
}

// beginFormat handles the first line of a format. That starts a search, unless the other kind of line just did.
func (d *Decoder) beginFormat(r *record, format *Format, s *sample) error {
	own, other := &d.stateFormat, &d.moveFormat
	if s.isMove {
		own, other = other, own
	}
	startsSearch := *own != nil || *other == nil || (*other).start.PairCount != format.start.PairCount
	if startsSearch {
		d.previousStateFormat, d.previousMoveFormat = d.stateFormat, d.moveFormat
		*other, d.isDamaged = nil, false
		_, _, d.hasMarkerInItems = cutMarker(r.text)
	}
	*own, d.lastSource = format, d.lastSource[:0]
	d.decodeEntry(r.line, r.text)
	d.entry.StartsSearch = startsSearch
	if d.entry.Defect.Kind == Garbled {
		return newLineErrorf(r.line, "the two states of the move have different forms; expected one form for both")
	}
	if defect, found := format.diagnoseDuplicateName(s); found {
		d.entry.Defect, d.isDamaged = defect, true
	}
	d.entry.State = format.start
	return d.handle(&d.entry)
}

// diagnoseDuplicateName returns the defect of a start that has one name twice. If items also multiply
// from line to line, the start was changed through a shallow copy before it was printed.
func (f *Format) diagnoseDuplicateName(s *sample) (Defect, bool) {
	name, found := f.findDuplicateName()
	if !found {
		return Defect{}, false
	}
	defect := Defect{Kind: NameCollision, Item: formatName(name), Count: countName(f.slotNames, name), Expected: 1}
	var x extractor
	for _, text := range s.sources {
		if x.extract(&f.layout, text) && len(x.floors) > len(f.slotNames) && len(f.slotsByName) == countDistinct(&x) {
			defect.Kind = ItemsDiffer
		}
	}
	return defect, true
}

func countDistinct(x *extractor) int {
	names := map[string]bool{}
	for _, name := range x.listNames() {
		names[name] = true
	}
	return len(names)
}
