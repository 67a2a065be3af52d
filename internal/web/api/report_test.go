package api

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/web/link"
)

// illegalMoveLog is a search of the worked example that takes the lithium chip up to the hydrogen generator.
const illegalMoveLog = `rtg 0 1 [(2, 1), (3, 1)]
rtg 1 2 [(2, 1), (3, 2)]
rtg 2 3 [(2, 1), (3, 3)]
`

func joinBlockTexts(blocks []block) (text string) {
	for _, b := range blocks {
		text += b.Text + "\n"
	}
	return text
}

func findFirstMove(t *testing.T, blocks []block) block {
	t.Helper()
	i := slices.IndexFunc(blocks, func(b block) bool { return b.Move != nil })
	if i < 0 {
		t.Fatalf("no position has a move in\n%s", joinBlockTexts(blocks))
	}
	return blocks[i]
}

func TestExplainHidesSpoilers(t *testing.T) {
	p, _ := rtg.ParseLayout("1:1 2:3x4")
	f := sendRequest[reportResponse](t, "explain", explainRequest{link.NewGame(p), " 35 "})
	if text := joinBlockTexts(f.Blocks); !strings.Contains(text, "no-pair-down") || strings.Contains(text, "33") {
		t.Errorf("unexpected report without spoilers:\n%s", text)
	}
	text := joinBlockTexts(f.SpoilerBlocks)
	if !strings.Contains(text, "no-pair-down") || !strings.Contains(text, "takes 33 steps") {
		t.Errorf("unexpected report with spoilers:\n%s", text)
	}
}

// The step count that the report gives for an example must equal the one that the board computes.
func TestExamplesOpenInTheirPart(t *testing.T) {
	p, _ := rtg.ParseLayout("1:1 2:3x4")
	g := link.NewGame(p)
	g.Part = 2
	parts := map[int]bool{}
	for _, got := range []string{"33", "45", "59"} {
		blocks := sendRequest[reportResponse](t, "explain", explainRequest{g, got}).Blocks
		for i, b := range blocks {
			if b.Game == nil {
				continue
			}
			parts[b.Game.Part] = true
			claim := fmt.Sprintf("Its part %d takes %d step", b.Game.Part,
				*openBoard(t, *b.Game).Start.Distance)
			if !strings.Contains(blocks[i-1].Text, claim) {
				t.Errorf("the report says %q, and the building %q", blocks[i-1].Text, claim)
			}
		}
	}
	if len(parts) != 2 {
		t.Errorf("parts = %v; expected examples of both parts", parts)
	}
}

func TestExplainValidatesAnswer(t *testing.T) {
	for got, isRejected := range map[string]bool{"None": false, "-1": false, "": true, "-2": true, "1.5": true} {
		message := sendRequest[errorResponse](t, "explain", explainRequest{newWorkedExample(), got}).Error
		if (message != "") != isRejected {
			t.Errorf("%q: the error is %q", got, message)
		}
	}
}

func TestAuditReturnsIllegalMove(t *testing.T) {
	response := sendRequest[reportResponse](t, "audit", auditRequest{Game: new(newWorkedExample())}, illegalMoveLog)
	b := findFirstMove(t, response.Blocks)
	request := moveRequest{positionRequest{b.Game.Pairs, b.Game.Elevator}, *b.Move}
	frying := sendRequest[errorResponse](t, "move", request).Frying
	expected := rtg.Frying{Chip: "lithium", Generator: "hydrogen", Floor: 2}
	if frying == nil || *frying != expected {
		t.Errorf("the move gives %v, expected %v", frying, &expected)
	}
}

func TestAuditGivesNextStepForInvalidLogs(t *testing.T) {
	for log, expected := range map[string]string{
		"Part 1: 33":               `see "How to make a log"`,
		"rtg 7 3 [(2, 1), (3, 3)]": "lacks the start",
		"\x1f\x8b\x08\x00\x00\x00": "decompress it",
		"\x89PNG\r\n\x1a\n\x00":    "not text",
		"":                         "the log is empty",
		" \r\n":                    "the log is empty",
		onePairPuzzle:              "this is a puzzle",
	} {
		if got := sendRequest[errorResponse](t, "audit", auditRequest{}, log).Error; !strings.Contains(got, expected) {
			t.Errorf("%q: the error is %q, expected %q in it", log, got, expected)
		}
	}
}

func TestAuditValidatesPrintedAnswer(t *testing.T) {
	for got, isRejected := range map[string]bool{"": false, " ": false, "none": false, "9": false, "nine": true} {
		message := sendRequest[errorResponse](t, "audit", auditRequest{Got: got}, illegalMoveLog).Error
		if (message != "") != isRejected {
			t.Errorf("%q: the error is %q", got, message)
		}
	}
}

const onePairPuzzle = "Floor 1: argon generator, argon microchip\n"

func TestReadDetectsLog(t *testing.T) {
	prefixed := strings.ReplaceAll(illegalMoveLog, "rtg", "INFO:root:rtg")
	long := illegalMoveLog + strings.Repeat("rtg 2 3 [(2, 1), (3, 3)]\n", maxTextBytes/20)
	for text, expected := range map[string]bool{
		illegalMoveLog:                    true,
		long:                              true,
		onePairPuzzle + prefixed:          true,
		onePairPuzzle + illegalMoveLog:    true,
		"rtg 7 3 [(2, 1), (3, 3)]\n":      true, // the audit reports the missing start
		"rtg input.txt\n" + onePairPuzzle: false,
	} {
		if got := sendRequest[puzzleErrorResponse](t, "read", emptyRequest, text); got.IsLog != expected {
			t.Errorf("%.30q: IsLog = %t, with the error %.100q", text, got.IsLog, got.Error)
		}
	}
}
