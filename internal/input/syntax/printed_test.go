package syntax

import (
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rtg/rtg/internal/input/element"
)

const (
	startDiagram   = "F3 . .  .  .  .\nF2 . TG .  .  .\nF1 E .  TM IG IM\n"
	stepOneDiagram = "F3 . .  .  .  .\nF2 E TG TM .  .\nF1 . .  .  IG IM\n"
	stepTwoDiagram = "F3 E TG TM .  .\nF2 . .  .  .  .\nF1 . .  .  IG IM\n"
	stepOne        = "1. up tin microchip\n"
	stepTwo        = "2. up tin generator, tin microchip\n"
)

var printedPlans = []string{
	stepOne + stepTwo + "3. down tin microchip\n",
	startDiagram + "\n" + stepOne + stepOneDiagram + "\n" + stepTwo + stepTwoDiagram,
	startDiagram + "\n" + stepOneDiagram + "\n" + stepTwoDiagram,
	strings.ReplaceAll(startDiagram+"\n"+stepOne+stepOneDiagram, "\n", "\r\n"),
	strings.ReplaceAll(startDiagram+"\n"+stepOne+stepOneDiagram, "TM", "\x1b[1;36mTM\x1b[0m"),
}

// A recordingHandler applies every move without checking it.
type recordingHandler struct {
	roster   *element.Roster
	elevator int
	moves    string
}

func (h *recordingHandler) Elevator() int { return h.elevator }

func (h *recordingHandler) HandleMove(m *Move) bool {
	h.moves += fmt.Sprintln(*m)
	h.elevator += m.Rise
	if m.To != 0 {
		h.elevator = m.To - 1
	}
	for _, item := range m.Items {
		h.roster.SetFloor(item, h.elevator)
	}
	return true
}

// readTestPlan returns the moves and the error of a plan, and the number of lines that the fast path matched.
func readTestPlan(plan io.Reader, usesFastPath bool) (result string, matchedLineCount int) {
	roster := element.New(2)
	roster.SetFloor(element.ItemOf(roster.Add([]byte("tin")), element.Generator), 1)
	roster.Add([]byte("iron"))
	handler := &recordingHandler{roster: roster}
	r := newPlanReader(roster, handler)
	if _, err := r.readPlan(plan, usesFastPath); err != nil {
		return fmt.Sprintf("%#v", err), r.matchedLineCount
	}
	return handler.moves, r.matchedLineCount
}

func TestFastPathMatchesEveryPrintedLine(t *testing.T) {
	for _, plan := range printedPlans {
		expected := len(strings.FieldsFunc(plan, func(r rune) bool { return r == '\r' || r == '\n' }))
		for _, reader := range []io.Reader{strings.NewReader(plan), iotest.OneByteReader(strings.NewReader(plan))} {
			if result, count := readTestPlan(reader, true); count != expected {
				t.Errorf("the fast path matched %d lines; expected %d\n%s%s", count, expected, plan, result)
			}
		}
	}
}

func TestFastPathResumesAtEachDiagram(t *testing.T) {
	plan := "My plan\n" + startDiagram + "Step 1:\n" + stepOneDiagram + "Step 2:\n" + stepTwoDiagram
	if result, count := readTestPlan(strings.NewReader(plan), true); count != 9 {
		t.Errorf("the fast path matched %d lines; expected the 9 rows\n%s", count, result)
	}
}

func TestPrintedMatcherAgreesWithStages(t *testing.T) {
	insertions := []string{
		"", " ", ",", "\n", "\n\n", "\n  ", ".", "x", "#", "E", "0", "(", "/*\n",
		"\nand ", "\nto\n", "\ngenerator", "\r",
	}
	random := rand.New(rand.NewPCG(5, 5))
	for attempt := range 5000 {
		plan := printedPlans[attempt%len(printedPlans)]
		offset := random.IntN(len(plan))
		plan = plan[:offset] + insertions[random.IntN(len(insertions))] + plan[offset+random.IntN(2):]
		fastResult, _ := readTestPlan(strings.NewReader(plan), true)
		if expected, _ := readTestPlan(strings.NewReader(plan), false); fastResult != expected {
			t.Fatalf("%q gives\n%s\nbut without the fast path\n%s", plan, fastResult, expected)
		}
	}
}
