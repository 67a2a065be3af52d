// Package cases reads the layouts with known answers in testdata/cases, for tests.
package cases

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/engine/state"
)

// A Case is a layout in a building, and the answers to both parts, which may be [state.None].
type Case struct {
	state.Building
	Layout  string
	Answers [2]int
}

// Read returns the rows of the named files; root is the path of the module's directory.
func Read(t testing.TB, root string, names ...string) (cases []Case) {
	t.Helper()
	parseNumber := func(field string) int {
		if field == "none" {
			return state.None
		}
		n, err := strconv.Atoi(field)
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(root, "testdata", "cases", name+".tsv"))
		if err != nil {
			t.Fatal(err)
		}
		for _, row := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
			fields := strings.Split(row, "\t")
			building := state.Building{Floors: parseNumber(fields[0]), Capacity: parseNumber(fields[1])}
			answers := [2]int{parseNumber(fields[3]), parseNumber(fields[4])}
			cases = append(cases, Case{Building: building, Layout: fields[2], Answers: answers})
		}
	}
	return cases
}
