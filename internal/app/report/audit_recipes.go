package report

import (
	"strings"

	"github.com/rtg/rtg"
)

// A Recipe says how to log a search.
type Recipe struct {
	Description string `json:"description"` // a paragraph, in one line
	Code        string `json:"code"`        // Python, or lines of a log
}

const moveLine = `print("rtg", elevator, state, "->", new_elevator, new_state)`

// Recipes are the instructions for making a log, in reading order.
var Recipes = []Recipe{{
	Description: "Add one line, in any language, where your search takes a state from its queue, " +
		"after its visited and safety tests, and before its goal test:",
	Code: rtg.PrintLine,
}, {
	Description: "Print the state as you hold it: named items, or each generator's floor and then its chip's.",
	Code: `rtg 0 0 [{'HM', 'LM'}, {'HG'}, {'LG'}, set()]
rtg 0 1 {'HG': 2, 'HM': 1, 'LG': 3, 'LM': 1}
rtg 0 1 [(2, 1), (3, 1)]`,
}, {
	Description: "Convert a packed state first. With a bitmask for each floor, and bits 2i and 2i+1 for pair i:",
	Code: `pairs = [f for bit in range(2 * pair_count) for f in range(4) if masks[f] >> bit & 1]
print("rtg", steps, elevator, pairs)`,
}, {
	Description: "For A*, recursion or threads, log each move instead, wherever a state is queued or recursed on:",
	Code:        moveLine,
}}

// HowToLog is Recipes as plain text.
var HowToLog = formatRecipes()

func formatRecipes() string {
	var paragraphs []string
	for _, recipe := range Recipes {
		paragraphs = append(paragraphs, recipe.Description, "  "+strings.ReplaceAll(recipe.Code, "\n", "\n  "))
	}
	return strings.Join(paragraphs, "\n\n")
}
