package api

import (
	"strings"
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/web/link"
)

func newFirstMoveRequest(to int, items ...int) moveRequest {
	return moveRequest{positionRequest{newWorkedExample().Pairs, 1}, link.Move{To: to, Items: items}}
}

func TestMovesAreGraded(t *testing.T) {
	up := sendRequest[step](t, "move", newFirstMoveRequest(2, 1))
	if up.Text != "up hydrogen microchip" || !up.IsOptimal || *up.After.Distance != 10 {
		t.Errorf("step = %+v; expected an optimal move of the hydrogen microchip, to distance 10", up)
	}
	_, b, _ := openLink(t, exampleLink+"&moves=2a1a&end")
	if down := b.Steps[1]; down.IsOptimal || *down.After.Distance != 11 {
		t.Errorf("step = %+v; expected a suboptimal move, to distance 11", down)
	}
}

func TestIllegalMoves(t *testing.T) {
	frying := sendRequest[errorResponse](t, "move", newFirstMoveRequest(2, 3)).Frying
	expected := rtg.Frying{Chip: "lithium", Generator: "hydrogen", Floor: 2}
	if frying == nil || *frying != expected {
		t.Errorf("got %v, expected %v", frying, &expected)
	}
	for expected, request := range map[string]moveRequest{
		"does not move empty": newFirstMoveRequest(2),
		"no floor below":      newFirstMoveRequest(0, 1),
		"one floor a step":    newFirstMoveRequest(3, 1),
		"is on floor 2":       newFirstMoveRequest(2, 0),
		"twice":               newFirstMoveRequest(2, 1, 1),
	} {
		if got := sendRequest[errorResponse](t, "move", request).Error; !strings.Contains(got, expected) {
			t.Errorf("%v: the error is %q, expected %q in it", request.Move, got, expected)
		}
	}
}

func TestNoSolution(t *testing.T) {
	_, b, _ := openLink(t, exampleLink+"&part=2&end")
	if b.Start.Distance != nil || b.NoSolution == nil || b.NoSolution.Frying == nil {
		t.Errorf("board = %+v; expected no solution, because of a fried chip", b)
	}
}

func TestPlansPassCheck(t *testing.T) {
	for _, pairs := range []int{1, 2, 5, maxPuzzlePairs} {
		g := sendRequest[LoadedGame](t, "generate", generateRequest{pairs, 7}).Game
		opened := sendRequest[openResponse](t, "open", g)
		copied, err := rtg.Parse([]byte(opened.Text))
		if err != nil {
			t.Fatal(err)
		}
		moves := strings.NewReader(strings.Join(getMoveTexts(opened.Boards[1].Plan), "\n"))
		verdict, err := rtg.CheckText(t.Context(), copied.PartTwo(), moves)
		if err != nil || !verdict.Finished || verdict.Steps != verdict.Shortest {
			t.Errorf("%d pairs: verdict = %+v, %v; expected a complete, optimal plan", pairs, verdict, err)
		}
	}
}

func TestReplayKeepsLegalPrefix(t *testing.T) {
	for _, c := range []struct {
		text    string
		moves   int
		message string
		illegal bool
	}{
		{"up HM\nup HG HM", 2, "", false},
		{"up HM\n\nup HM\nup HM", 1, "move 2, on line 3, is illegal", true},
		{"up HM\nup neon generator", 1, "line 2: ", false},
		{"", 0, "no move", false},
		{illegalMoveLog, 0, `give it to "Its search"`, false},
		{"\x89PNG\r\n\x1a\n\x00\x00", 0, "not text", false},
		{strings.Repeat("up HM\ndown HM\n", maxMoves), maxMoves, "5000 moves", false},
		{strings.Repeat(" ", maxTextBytes+1), 0, "1 MiB", false},
	} {
		r := sendRequest[replayResponse](t, "replay", newWorkedExample(), c.text)
		hasExpectedError := strings.Contains(r.Error, c.message) && (r.Error == "") == (c.message == "")
		if len(r.Moves) != c.moves || !hasExpectedError || (r.Illegal != nil) != c.illegal {
			t.Errorf("%.30q: got %d moves, error %q, illegal move %v; expected %d, %q, %t",
				c.text, len(r.Moves), r.Error, r.Illegal, c.moves, c.message, c.illegal)
		}
	}
}

func TestMalformedRequests(t *testing.T) {
	const argon = `"pairs":[{"element":"argon","generator":1,"chip":1}],"elevator":1`
	for _, request := range []string{
		`unknown {}`,
		`open `,
		`open {`,
		`open {"pairs":[{"element":"argon","generator":9,"chip":9}],"elevator":1}`,
		`open {` + argon + strings.Repeat(" ", 2<<20) + `}`,
		`move {` + argon + `,"to":2,"items":[2]}`,
		`move {` + argon + `,"to":2,"items":[-1]}`,
		`move {"to":2,"items":[0]}`,
		`plan {"pairs":[{"element":"argon","generator":2,"chip":2}],"elevator":1}`,
		`generate {"pairs":0}`,
		`generate {"pairs":25}`,
	} {
		name, body, _ := strings.Cut(request, " ")
		if response, err := (Handler{}).Handle(t.Context(), name, strings.NewReader(body)); err == nil {
			t.Errorf("%.120s returned %s; expected an error", request, response)
		}
	}
}

func TestReplayNotesReversedDiagrams(t *testing.T) {
	const diagrams = "F4 E AG AM\nF3 .\nF2 .\nF1 .\n\nF4 .\nF3 E AG AM\nF2 .\nF1 .\n\n" +
		"F4 .\nF3 .\nF2 E AG AM\nF1 .\n\nF4 .\nF3 .\nF2 .\nF1 E AG AM\n"
	g := sendRequest[LoadedGame](t, "read", emptyRequest, onePairPuzzle).Game
	if r := sendRequest[replayResponse](t, "replay", g, diagrams); len(r.Moves) != 3 || r.Note == "" {
		t.Errorf("response = %+v; expected 3 moves and a note", r)
	}
}
