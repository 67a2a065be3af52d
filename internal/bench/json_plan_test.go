package bench

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"slices"
	"testing"

	"github.com/rtg/rtg"
)

// BenchmarkCheckJSON compares the check of a plan in JSON with that of the same plan as text.
func BenchmarkCheckJSON(b *testing.B) {
	command := buildCommand(b, "../../cmd/rtg")
	for _, pairCount := range []int{5, 1000, 100_000} {
		text := generateShuffledPuzzle(b, pairCount)
		puzzlePath := writeFile(b, text)
		textPath, _ := saveOutput(b, command, "plan", puzzlePath)
		jsonPath, _ := saveOutput(b, command, "plan", "--json", puzzlePath)
		compareWithBaseline(b, fmt.Sprintf("pairs=%d/command", pairCount),
			newCommandRunner(b, command, "check", puzzlePath, jsonPath),
			newCommandRunner(b, command, "check", puzzlePath, textPath))

		p := must(rtg.Parse(text))
		moves := slices.Collect(must(rtg.Solve(b.Context(), p)).Moves())
		var textPlan, jsonLines bytes.Buffer
		for _, m := range moves {
			fmt.Fprintln(&textPlan, m)
			fmt.Fprintf(&jsonLines, "%s\n", must(json.Marshal(m)))
		}
		measure := func(form string, plan []byte) {
			name := fmt.Sprintf("pairs=%d/%s", pairCount, form)
			compareWithBaseline(b, name, newCheck(b, p, plan), newCheck(b, p, textPlan.Bytes()))
		}
		measure("lines", jsonLines.Bytes())
		measure("array", must(json.Marshal(moves)))
		measure("indented-array", must(json.Marshal(moves, jsontext.WithIndent("  "))))
	}
}
