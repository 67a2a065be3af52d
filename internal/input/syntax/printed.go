package syntax

import (
	"bytes"
	"encoding/binary"
	"math/bits"

	"github.com/rtg/rtg/internal/input/element"
)

// This file is the fast path for a plan exactly as "rtg plan" prints it: as text, with diagrams or as JSON.
// It leaves any other line to the stages, which pause again at the next row of a diagram.
// The stages give the same result for every line that it accepts.

// maxPrintedLineSize, plus printedSizePerPair for each pair, is the size of the longest line that is matched.
const (
	maxPrintedLineSize = 4 << 10
	printedSizePerPair = 2 * (MaxName + len("G "))
)

// A printedMatcher caches the symbols of a plan's diagrams. An item stays in its column from one diagram
// to the next, so one comparison replaces the lookup of its symbol.
type printedMatcher struct {
	*planReader
	move        Move
	itemAt      []element.Item // by the offset in a row
	itemSymbols []string       // by item, as last written
}

// readPrinted consumes the lines that are as "rtg plan" prints them.
func (m *printedMatcher) readPrinted() {
	for m.isActive() {
		line, size := m.peekLine()
		switch {
		case size == 0:
			return
		case len(line) == 0: // a blank line
		case line[0] == 'F':
			next, ok := m.matchRow(line)
			if !ok {
				return
			}
			m.addRow(next)
		case m.matchMove(line), m.matchJSONMove(line, &m.move):
			if !m.startsPrintedLine(size) {
				return
			}
			m.move.Line = m.line
			m.applyWrittenMove(&m.move)
		default:
			return
		}
		if len(line) > 0 {
			m.lastWordLine = m.line
			m.matchedLineCount++
		}
		m.text, m.line = m.text[size:], m.line+1
		m.checkLinesWithoutMove()
	}
}

// peekLine returns the next line, and its size with its line end. The size is 0 if there is no complete line.
func (m *printedMatcher) peekLine() (line []byte, size int) {
	maxSize := maxPrintedLineSize + printedSizePerPair*len(m.roster.Pairs)
	for searched := 0; searched <= maxSize && m.fill(searched+1); searched = len(m.text) {
		if end := bytes.IndexByte(m.text[searched:], '\n'); end >= 0 {
			line = m.text[:searched+end]
			if len(line) > 0 && line[len(line)-1] == '\r' {
				line = line[:len(line)-1]
			}
			return line, searched + end + 1
		}
	}
	return nil, 0
}

// startsPrintedLine reports whether a move or a row starts at offset, which cannot continue the move before it.
func (m *printedMatcher) startsPrintedLine(offset int) bool {
	const maxPrefixSize = len("123456789. down ")
	for size := 1; size <= maxPrefixSize; size = len(m.text) - offset + 1 {
		if !m.fill(offset + size) {
			return size == 1 && m.getError() == nil
		}
		text := m.text[offset:]
		if _, rise := matchDirection(text); rise != 0 {
			return true
		}
		if len(text) > 1 && text[0] == 'F' && isDigit(text[1]) {
			return true
		}
		if hasPrefix(text, `{"step":`) || hasPrefix(text, `{"from":`) {
			return true
		}
	}
	return false
}

// isAtPrintedRow reports whether the text starts like "F3 . " or "F3 E ". No sentence continues into such a line.
func (r *lineReader) isAtPrintedRow() bool {
	if !r.hasAt(0, "F") || !r.fill(len("F3 . ")) || !isDigit(r.text[1]) {
		return false
	}
	offset := len("F3")
	if r.hasAt(offset, "0") || r.hasAt(offset, "  ") { // in a building of ten floors
		offset++
	}
	return r.hasAt(offset, " . ") || r.hasAt(offset, " E ")
}

// matchMove matches "12. up tin generator, tin microchip".
func (m *printedMatcher) matchMove(line []byte) bool {
	const generator, microchip = " generator", " microchip"
	line, rise := matchDirection(line)
	m.move = Move{Rise: rise, Items: m.move.Items[:0]}
	for rise != 0 && len(m.move.Items) < maxClauseWords/2 {
		name := line[:findNameEnd(line, 0)]
		line = line[len(name):]
		var kind int
		switch {
		case len(line) >= len(generator) && string(line[:len(generator)]) == generator:
			kind, line = element.Generator, line[len(generator):]
		case len(line) >= len(microchip) && string(line[:len(microchip)]) == microchip:
			kind, line = element.Chip, line[len(microchip):]
		default:
			return false
		}
		pair := m.index.Find(m.roster, name)
		if pair < 0 {
			return false
		}
		m.move.Items = append(m.move.Items, element.ItemOf(pair, kind))
		if !hasPrefix(line, ", ") {
			return len(line) == 0
		}
		line = line[len(", "):]
	}
	return false
}

// matchDirection matches "12. up ". It returns the rest of text, and 1 for up, -1 for down, or else 0.
func matchDirection(text []byte) (rest []byte, rise int) {
	digitCount := 0
	for digitCount < len(text) && isDigit(text[digitCount]) {
		digitCount++
	}
	if digitCount > 0 && hasPrefix(text[digitCount:], ". ") {
		text = text[digitCount+len(". "):]
	}
	switch {
	case hasPrefix(text, "up "):
		return text[len("up "):], 1
	case hasPrefix(text, "down "):
		return text[len("down "):], -1
	}
	return text, 0
}

// matchRow matches "F2 E HG .  LM".
func (m *printedMatcher) matchRow(line []byte) (row, bool) {
	offset := measureCell(line)
	label := lookUpWord(line[:offset])
	if label.class != rowLabel || measureWord(line) != offset {
		return row{}, false
	}
	if len(m.itemAt) < len(line) {
		m.itemAt = append(m.itemAt, make([]element.Item, len(line)-len(m.itemAt))...)
	}
	if m.itemSymbols == nil {
		m.itemSymbols = make([]string, 2*len(m.roster.Pairs)+1)
	}

	result := row{line: m.line, floor: int(label.value), items: m.move.Items[:0]}
	result.followsBlankLine = m.followsBlankLine()
	for offset = skipBlankCells(line, offset); offset < len(line); offset = skipBlankCells(line, offset) {
		rest := line[offset:]
		if line[offset-1] != ' ' || len(result.items) == len(m.itemSymbols) {
			return row{}, false
		}
		item := m.itemAt[offset]
		size := len(m.itemSymbols[item])
		if !startsWithCell(rest, m.itemSymbols[item]) {
			cell := rest[:measureCell(rest)]
			if string(cell) == "E" {
				result.hasElevator, offset = true, offset+1
				continue
			}
			if item = m.lookUpSymbol(cell); item < 0 {
				return row{}, false
			}
			m.itemAt[offset], m.itemSymbols[item], size = item, string(cell), len(cell)
		}
		result.items, offset = append(result.items, item), offset+size
	}
	m.move.Items = result.items
	return result, true
}

func (m *printedMatcher) lookUpSymbol(cell []byte) element.Item {
	if measureWord(cell) != len(cell) || lookUpWord(cell).class != symbolWord {
		return -1
	}
	return m.findItem(&token{text: cell, class: symbolWord})
}

func startsWithCell(text []byte, cell string) bool {
	if cell == "" || !hasPrefix(text, cell) {
		return false
	}
	return len(text) == len(cell) || text[len(cell)] == ' '
}

func measureCell(text []byte) int {
	if size := bytes.IndexByte(text, ' '); size >= 0 {
		return size
	}
	return len(text)
}

// skipBlankCells returns the offset of the first byte from offset on that is neither a space nor a dot.
func skipBlankCells(line []byte, offset int) int {
	// This tests eight bytes at a time. XOR with a space leaves 0 of a space, and 0x0e of a dot.
	const eachByte, spaces = 0x0101010101010101, 0x2020202020202020
	for ; offset+8 <= len(line); offset += 8 {
		x := binary.LittleEndian.Uint64(line[offset:]) ^ spaces
		if others := x ^ (x>>1&eachByte)*('.'^' '); others != 0 {
			return offset + bits.TrailingZeros64(others)/8
		}
	}
	for offset < len(line) && (line[offset] == ' ' || line[offset] == '.') {
		offset++
	}
	return offset
}

// findNameEnd returns the end of the run of lower-case ASCII letters and digits that starts at offset.
func findNameEnd(text []byte, offset int) int {
	// This tests eight bytes at a time. Adding 128 - c to a byte sets its high bit exactly if it is c
	// or more, so others has that bit for each byte that is below 'a', above 'z' or not ASCII.
	const eachByte, highBits = 0x0101010101010101, 0x8080808080808080
	for ; offset+8 <= len(text); offset += 8 {
		x := binary.LittleEndian.Uint64(text[offset:])
		if others := (^(x + (128-'a')*eachByte) | (x + (127-'z')*eachByte) | x) & highBits; others != 0 {
			offset += bits.TrailingZeros64(others) / 8
			break
		}
	}
	for offset < len(text) && (isDigit(text[offset]) || text[offset]-'a' < 26) { // isLowercase would prevent inlining
		offset++
	}
	return offset
}
