package rtg

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/rtg/rtg/internal/input/element"
	"github.com/rtg/rtg/internal/input/syntax"
)

// Diagram draws the floors from the top down, in aligned columns, as [Parse] reads them:
//
//	F2 . HG .
//	F1 E .  HM
//
// A symbol has as many letters of its element's name as keep it distinct.
func (p Puzzle) Diagram() string {
	r := p.fullRoster()
	return newDiagramRenderer(r, p.Building().Floors).render(p.Elevator() - 1)
}

func computeSymbols(r *element.Roster) []string { return element.NewSymbols(r).All(syntax.IsReserved) }

// A diagramRenderer draws the current floors of a roster, and reuses its buffer between calls.
type diagramRenderer struct {
	roster     *element.Roster
	floorCount int
	cells      [][2]string // by item: the blank and the symbol, each after a space
	buffer     []byte
}

func newDiagramRenderer(r *element.Roster, floorCount int) *diagramRenderer {
	d := &diagramRenderer{roster: r, floorCount: floorCount, cells: make([][2]string, 0, 2*len(r.Pairs))}
	blanks := " ." + strings.Repeat(" ", 2*syntax.MaxName)
	for _, symbol := range computeSymbols(r) {
		blank := blanks[:2+displayWidth(symbol)]
		d.cells = append(d.cells, [2]string{blank, " " + symbol + "G"}, [2]string{blank, " " + symbol + "M"})
	}
	return d
}

func (d *diagramRenderer) render(elevator int) string {
	b := d.buffer[:0]
	for floor := d.floorCount - 1; floor >= 0; floor-- {
		b = strconv.AppendInt(append(b, 'F'), int64(floor+1), 10)
		if d.floorCount > 9 && floor < 9 {
			b = append(b, ' ')
		}
		if floor == elevator {
			b = append(b, " E"...)
		} else {
			b = append(b, " ."...)
		}
		for item, cell := range d.cells {
			if d.roster.Floor(element.Item(item)) == floor {
				b = append(b, cell[1]...)
			} else {
				b = append(b, cell[0]...)
			}
		}
		for b[len(b)-1] == ' ' {
			b = b[:len(b)-1]
		}
		b = append(b, '\n')
	}
	d.buffer = b
	return string(b)
}

// displayWidth returns the terminal columns of s, which holds only letters and digits.
func displayWidth(s string) (columns int) {
	for _, r := range s {
		switch {
		case r <= unicode.MaxLatin1:
			columns++
		case unicode.In(r, unicode.Mn, unicode.Me):
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul):
			columns += 2
		default:
			columns++
		}
	}
	return columns
}
