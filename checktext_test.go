package rtg_test

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rtg/rtg"
)

const (
	startDiagram   = "F4 .\nF3 LG\nF2 HG\nF1 E HM LM\n"
	stepOneDiagram = "F4 .\nF3 LG\nF2 E HG HM\nF1 LM\n"
	stepTwoDiagram = "F4 .\nF3 E LG HG HM\nF2 .\nF1 LM\n"

	jsonChip      = `{"element":"hydrogen","kind":"microchip"}`
	jsonGenerator = `{"element":"hydrogen","kind":"generator"}`
	stepOneJSON   = `{"step":1,"from":1,"to":2,"items":[` + jsonChip + `]}`
	stepTwoJSON   = `{"step":9,"from":2,"to":3,"items":[` + jsonGenerator + "," + jsonChip + `]}`
)

// All of these take HM up, and then HG and HM.
var acceptedPlans = []string{
	"up HM\nup HG HM",
	"7. UP Hydrogen Chip\r\n3) Up: hydrogen generator, hydrogen-compatible microchip.\r\n",
	"up hm; \x1b[32mup hg hm\x1b[0m",
	"up HM, up HG HM",
	"U HC\nu HG HC",
	"up HM /* LM */\n/*\ndown HM\n*/\nup HG HM",
	"/*\nup HM\nup HG HM\n*/",
	"up:\n- HM\nup:\n- HG\n- HM",
	"1. up HM 2. up HG HM",
	"HM up HG HM up",
	"up HM; HG HM up",
	"up HM then HG HM up",
	"First, take HM up. Then take HG and HM up.",
	`up HM\nup HG HM\n`,
	"take HM up one floor\nbring HG and\nHM up to the third floor",
	"Step 1: go up with the hydrogen chip\nThen move up with the hydrogen generator and chip",
	"up hydrogen\n  microchip\nup hydrogen generator,\nhydrogen chip",
	"up:\n  - HM\nup:\n  - HG\n  - HM",
	"1. up HM\n2. up HG\n   HM",
	"up HM\nup HG\nand HM",
	"up (HM)\nup {'HG', 'HM'}",
	"HM (up)\nup HG (hydrogen generator), HM (the chip)",
	"# My plan: bring HM up first\nup HM # not LM\n// up LM\nup HyG HyM (LM stays)\n\nI stopped here at 3 am.",
	"# up LM\nup HM\nup HG HM",
	"// up HM\n// up HG HM\nfunc main() {}",
	"up hm # lm\nup hg hm (lm stays)\nit is quite safe now",
	"hm to floor 2 # not lm\n# down hm\nhg hm -> 3",
	"// HM to floor 2\n// HG HM to floor 3",
	"Move HM to floor 2\nF2 -> F3: HG, HM",
	"1 -> 2: HM\n2->3: HG HM",
	"1: HM 1 -> 2\n2: HG, HM from F2 to F3",
	"HM -> 2, HG HM -> 3",
	"HM → 2 — it's safe\nHG HM => 3",
	"Floor 1: take HM up\nFloor 2: take HG and HM up",
	"| 1 | up | HM |\n| 2 | up | HG HM |",
	"up HM - LM stays\nup HG - HM. That was easy",
	"Up to here all is well.\n#1 up HM\n#2 up E HG HM\nTotal: 2 steps",
	"up HM (safe)\nup HG - HM (safe)",
	"up (HM)\nup (HG, HM)",
	"up HM; up HG\n  HM; that is all",
	"up" + strings.Repeat(" ", 100_000) + "HM\nup HG HM\n",
	`["up HM", "up HG HM"]`,
	"1. up HM\n" + stepOneDiagram + "\n2. up HG HM",
	startDiagram + stepOneDiagram + stepTwoDiagram,
	strings.ToLower(startDiagram + "\n" + stepOneDiagram + "\n" + stepTwoDiagram),
	"Step 0\n" + startDiagram + "Step 1\n" + stepOneDiagram + "Unchanged:\n" + stepOneDiagram + "up HG HM\n" +
		stepTwoDiagram,
	"2 LG\n1 HG\n0 HM LM\n\n2 LG\n1 HG HM\n0 LM\n\n2 LG HG HM\n0 LM",
	"F1: HM LM\nF2: HG\nF3: LG\nF1: LM\nF2: HG HM <- now both\nF3: LG\nF1: LM\nF3: LG HG HM",
	"```\n" + stepOneJSON + "\n" + stepTwoJSON + "\n```",
	"// " + stepOneJSON + "\n// " + stepTwoJSON,
	`[{"items": [{"kind": "chip", "element": "\u0048ydrogen"}], "to": 2, "from": 1},` + "\n" +
		strings.NewReplacer("{", "{\n ", ",", ",\n ", ":", " : ").Replace(stepTwoJSON) + "]",
}

func TestAcceptedPlans(t *testing.T) {
	for _, plan := range acceptedPlans {
		// The result does not depend on the size of each Read.
		for _, text := range []io.Reader{strings.NewReader(plan), iotest.OneByteReader(strings.NewReader(plan))} {
			v, err := rtg.CheckText(t.Context(), loadWorkedExample(t), text)
			if err != nil || v.Steps != 2 || v.Illegal != nil || v.Position.Layout() != "3:1 3:3" || v.Remaining != 9 {
				t.Errorf("%.200q: %d steps, %v, %v", plan, v.Steps, v.Illegal, err)
				break
			}
		}
	}
}

var rejectedPlans = []textCase{
	{"up HM\nHG HM", "line 2: this line names an item, but is not a move"},
	{"up hm\nhg hm", "line 2: this line names an item, but is not a move"},
	{"  up HM\n  HG HM", "line 2: this line names an item, but is not a move"},
	{"HM up HG", "a move needs items and a direction"},
	{"up HM, HG HM up", `line 1: "up" has no meaning`},
	{"up HM\nupp HG", `line 2: this line names an item, but is not a move: "upp"`},
	{"up HM. dwon HM", `line 1: this line names an item, but is not a move: "dwon"`},
	{"// up HM\n// dwon HM", "line 2: this line names an item"},
	{"up HM\nRemember that the lithium chip is still downstairs", "line 2: this line names an item"},
	{"up hydrogen\nup HG", `line 1: "hydrogen" has no meaning`},
	{"up hydrogen generater", `line 1: "hydrogen" has no meaning`},
	{"up hydorgen chip", `line 1: the puzzle has no element "hydorgen"; did you mean hydrogen?`},
	{"up HM XM", `line 1: the puzzle has no element "X"; its symbols are H (hydrogen), L (lithium)`},
	{"up HM (and back)", "line 1: the words in parentheses"},
	{"up HM (twice)", "line 1: the words in parentheses"},
	{"up:\n  - HM\n  - LM perhaps", `line 3: this line names an item, but is not a move: "perhaps"`},
	{"up HM\n/*\nup HG HM", "line 2: the comment that starts here has no closing"},
	{"F4 E HG HM LG LM\n\nF4 HG LG\nF3 E HM LM", "line 3: the positions run back from the goal, but this last one"},
	{"F4 E HG HM LG LM\n\n" + startDiagram, "line 1: this position is not the puzzle's start"},
	{"F4 E HG HM LG LM", "line 1: this position is not the puzzle's start"},
	{"F4 E HG HM LG LM\n\nF4 HG LG\nF3 E HM LM\n\n" + startDiagram, "line 6: this position and the one before"},
	{"F4 E HG HM LG LM\nup HM", "line 1: this position is not the puzzle's start"},
	{"up HM LX", `line 1: "LX" has no meaning in a move`},
	{"up HM (and LM)", "line 1: the items in parentheses"},
	{"up 2 HM", `"2" has no meaning`},
	{"up HM twice", `"twice" has no meaning`},
	{"up HM, leave LM", `"leave" has no meaning`},
	{"up HM but LM", `"but" has no meaning`},
	{"up both chips", `"chips" has no meaning`},
	{"up both", "line 1: a move needs items and a direction"},
	{"up HM\ngo back to floor 1", "line 2: a move needs items and a direction"},
	{"up HM\ntake H-G H-M up", `line 2: "H" has no meaning`},
	{"up HM\nup cobalt, curium, thulium", `line 2: "cobalt" has no meaning`},
	{"up HM\nup HG - HX", `line 2: "HX" has no meaning`},
	{"up xyz", `"xyz" has no meaning`},
	{"Maybe HM should go up", `"Maybe" has no meaning`},
	{"up elerium chip", "is this a plan for part 2?"},
	{"up the chip", `line 1: "chip" has no meaning`},
	{"HM -> 0", "floors count from 1"},
	{"\nR2, L5, L4", "line 2: no line is a move; a move looks like"},
	{stepOneDiagram + "up HG HM", "line 1: this position is not the puzzle's start"},
	{"up HM\n" + stepTwoDiagram, "line 2: this position is not where the moves above it lead"},
	{startDiagram + "\n" + stepTwoDiagram, "line 6: this position and the one before it are not one move apart"},
	{startDiagram + "F2 E HG HM\nF1 LM", "line 5: this is neither a move nor a whole position"},
	{"up HM\n\x00", "line 2: this is not text"},
	{`{"from":1,"items":[]}`, "line 1: this JSON is not a move"},
	{stepOneJSON + "\n" + `{"from":"one"}`, "line 2: this JSON is not a move"},
	{stepOneJSON + "\n" + stepTwoJSON[:40], "line 2: this JSON is not a move"},
	{strings.Replace(stepOneJSON, "hydrogen", "neon", 1), `line 1: the puzzle has no element "neon"`},
	{"up" + strings.Repeat(" HM", 5000), "a sentence exceeds the limit"},
	{strings.Repeat("y\n", 100_001), "have no move"},
	{"up HM" + strings.Repeat("\n# a comment", 100_002), "have no move"},
	{strings.Repeat("F1 . \n\n", 50_001), "have no move"},
	{strings.Repeat("y", 100_000), "no line is a move"},
}

func TestRejectedPlans(t *testing.T) {
	for _, c := range rejectedPlans {
		_, err := rtg.CheckText(t.Context(), loadWorkedExample(t), strings.NewReader(c.text))
		if !errors.Is(err, rtg.ErrBadInput) || !strings.Contains(err.Error(), c.expected) {
			t.Errorf("%.80q: %v; expected %s", c.text, err, c.expected)
		}
	}
	sharedInitial := mustParse(t, "Floor 1: boron generator, boron chip, barium generator, barium chip")
	_, err := rtg.CheckText(t.Context(), sharedInitial, strings.NewReader("up BM"))
	if err == nil || !strings.Contains(err.Error(), "barium or boron") {
		t.Errorf("error is %v; expected both elements that BM matches", err)
	}
	failingReader := io.MultiReader(strings.NewReader("up HM\nup H"), iotest.ErrReader(io.ErrUnexpectedEOF))
	if _, err := rtg.CheckText(t.Context(), loadWorkedExample(t), failingReader); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("error is %v; expected the reader's io.ErrUnexpectedEOF", err)
	}
}

func TestDiagramsFromGoalAreCheckedInReverse(t *testing.T) {
	p := loadWorkedExample(t)
	solution, _ := rtg.Solve(t.Context(), p)
	plan := p.Diagram()
	for _, diagram := range solution.Diagrams() {
		plan = diagram + "\n" + plan
	}
	moves := ""
	recordMove := rtg.WithSteps(func(s rtg.Step) { moves += fmt.Sprint(s.Line, " ") })
	v, err := rtg.CheckText(t.Context(), p, strings.NewReader(plan), recordMove)
	if err != nil || !v.Reversed || !v.Finished || moves != "51 46 41 36 31 26 21 16 11 6 1 " {
		t.Errorf("verdict %+v with moves on lines %s, and error %v", v, moves, err)
	}
}

// A repeatingReader repeats its text without end.
type repeatingReader struct {
	text       string
	byteCount  int
	beforeRead func(byteCount int) error
}

func (r *repeatingReader) Read(p []byte) (int, error) {
	if err := r.beforeRead(r.byteCount); err != nil {
		return 0, err
	}
	n := copy(p, r.text[r.byteCount%len(r.text):])
	r.byteCount += n
	return n, nil
}

func TestMemoryDoesNotGrowWithLineLength(t *testing.T) {
	down := `{"from":2,"to":1,"items":[` + jsonChip + `]}`
	for _, roundTrip := range []string{"up hydrogen chip, down hydrogen chip, ", stepOneJSON + "," + down + ","} {
		words := strings.Repeat(roundTrip, 100)
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		line := &repeatingReader{text: words, beforeRead: func(byteCount int) error {
			if byteCount < 6<<20 || byteCount%len(words) != 0 {
				return nil
			}
			runtime.GC()
			runtime.ReadMemStats(&after)
			return io.EOF
		}}
		v, err := rtg.CheckText(t.Context(), loadWorkedExample(t), line)
		heapGrowth := int(after.HeapAlloc) - int(before.HeapAlloc)
		if err != nil || v.Steps != 2*line.byteCount/len(roundTrip) || heapGrowth > 4<<20 {
			t.Errorf("%q: %d steps in %d bytes, %v", roundTrip, v.Steps, heapGrowth, err)
		}
	}
}
