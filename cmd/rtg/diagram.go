package main

import (
	"strings"

	"github.com/fatih/color"

	"github.com/rtg/rtg"
)

// printDiagram prints a position under a title.
func (in *invocation) printDiagram(title string, p rtg.Puzzle) {
	const maxDiagramPairs = 50
	if p.Len() > maxDiagramPairs {
		in.printf("\n%s too many pairs to draw; the elevator is on floor %d, and the layout is %s\n",
			title, p.Elevator(), p.Layout())
		return
	}
	in.printf("\n%s\n%s", title, colorizeDiagram(p.Diagram()))
}

// colorizeDiagram colours a diagram if standard output is a terminal and NO_COLOR is unset.
func colorizeDiagram(diagram string) string {
	if color.NoColor || diagram == "" {
		return diagram
	}
	// A cell's last character says what it holds. A row's first cell is its floor's label.
	colors := map[byte]*color.Color{
		'G': color.New(color.FgYellow),
		'M': color.New(color.FgCyan),
		'E': color.New(color.Bold, color.ReverseVideo),
		'.': color.New(color.Faint),
	}
	var b strings.Builder
	for row := range strings.Lines(diagram) {
		cells := strings.Split(strings.TrimSuffix(row, "\n"), " ")
		for i, cell := range cells {
			if i > 0 && cell != "" {
				cells[i] = colors[cell[len(cell)-1]].Sprint(cell)
			}
		}
		b.WriteString(strings.Join(cells, " ") + "\n")
	}
	return b.String()
}
