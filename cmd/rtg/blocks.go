package main

import (
	"strings"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/report"
)

func (in *invocation) audience() report.Audience {
	return report.Audience{AllowsSpoilers: !in.noSpoilers}
}

// printBlocks prints a report, with a blank line before each block but a heading's details.
func (in *invocation) printBlocks(blocks []report.Block) {
	for _, b := range blocks {
		margin := "  "
		if !b.Detail {
			margin = ""
			in.printf("\n")
		}
		switch {
		case b.ExamplePart != 0: // as sentences, which the user's solver can read
			in.printf("%s", indentLines(b.Position.String(), margin+"  "))
		case b.Position != nil:
			in.printf("%s", indentLines(colorizeDiagram(b.Position.Diagram()), margin+"  "))
		default:
			in.printf("%s", indentLines(wrapParagraph(b.Heading+b.Text, lineWidth-len(margin)), margin))
		}
	}
}

const lineWidth = 100

// wrapParagraph breaks a paragraph at spaces, into lines of at most width bytes where possible.
func wrapParagraph(paragraph string, width int) string {
	var lines []string
	for len(paragraph) > width {
		space := strings.LastIndexByte(paragraph[:width+1], ' ')
		if space < 0 {
			break
		}
		lines, paragraph = append(lines, paragraph[:space]), paragraph[space+1:]
	}
	return strings.Join(append(lines, paragraph), "\n")
}

func indentLines(text, margin string) string {
	return margin + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+margin) + "\n"
}

// stepsOrNone returns steps, or "none" for [rtg.None], for both JSON and text.
func stepsOrNone(steps int) any {
	if steps == rtg.None {
		return "none"
	}
	return steps
}
