package api

import (
	"encoding/json/v2"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/web/link"
)

// sendRequest sends a request as the page does, and decodes the response.
func sendRequest[Response any](t testing.TB, name string, request any, file ...string) (response Response) {
	t.Helper()
	line, err := json.Marshal(request)
	if err != nil {
		t.Fatal(err)
	}
	body, err := Handler{}.Handle(t.Context(), name, strings.NewReader(string(line)+strings.Join(file, "")))
	if err == nil {
		err = json.Unmarshal(body, &response)
	}
	if err != nil {
		t.Fatalf("%s %.200s: %v", name, line, err)
	}
	return response
}

// openLink opens a link as the page does. It returns the board of the link's part, and the warnings on the link.
func openLink(t testing.TB, text string) (g link.Game, b board, warnings string) {
	t.Helper()
	loaded := sendRequest[LoadedGame](t, "resolve-link", resolveLinkRequest{text})
	opened := sendRequest[openResponse](t, "open", loaded.Game)
	warnings = strings.Join(append(loaded.LinkWarnings, opened.LinkWarnings...), "\n")
	return loaded.Game, opened.Boards[loaded.Game.Part-1], warnings
}

// openBoard returns the board of part g.Part.
func openBoard(t testing.TB, g link.Game) board {
	t.Helper()
	return sendRequest[openResponse](t, "open", g).Boards[g.Part-1]
}

func getMoveTexts(steps []step) []string {
	moves := []string{}
	for _, s := range steps {
		moves = append(moves, s.Text)
	}
	return moves
}

const exampleLink = "v=2&pairs=hydrogen:21,lithium:31"
