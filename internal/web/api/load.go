package api

// The requests that produce a new game.

import (
	"errors"
	"fmt"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
	"github.com/rtg/rtg/internal/web/link"
)

const (
	// maxPuzzlePairs reserves two of a link's letters for the pairs of part 2.
	maxPuzzlePairs    = link.MaxPairs - 2
	planCommandAdvice = `"rtg plan" solves it in the terminal`
)

// classicBuilding is the only building in which every position is solved by a table lookup.
var classicBuilding = rtg.Puzzle{}.Building()

// A LoadedGame is a game, with notes on the assumptions made in parsing it.
type LoadedGame struct {
	Game         link.Game `json:"game"`
	Notes        []string  `json:"notes,omitempty"`
	LinkWarnings []string  `json:"linkWarnings,omitempty"` // the defects of its link, if it came from one
}

func newWorkedExample() link.Game {
	pairs := []rtg.Pair{{Element: "hydrogen", Generator: 2, Chip: 1}, {Element: "lithium", Generator: 3, Chip: 1}}
	return link.Game{Pairs: pairs, Elevator: 1, Part: 1}
}

// checkDrawable returns an error if p is not in the classic building, or has more than maxPairs pairs.
func checkDrawable(p rtg.Puzzle, maxPairs int) error {
	if p.Building() != classicBuilding {
		return fmt.Errorf("the page supports only %d floors, and this puzzle has %d; %s",
			classicBuilding.Floors, p.Building().Floors, planCommandAdvice)
	}
	if p.Len() > maxPairs {
		return newPairLimitError(p.Len())
	}
	return nil
}

func newPairLimitError(pairCount int) error {
	return fmt.Errorf("the page supports up to %d pairs, and this puzzle has %d; %s",
		maxPuzzlePairs, pairCount, planCommandAdvice)
}

// ParsePuzzle parses text and returns a game with no moves.
func ParsePuzzle(text []byte) (*LoadedGame, error) {
	p, err := rtg.Parse(text)
	if err != nil {
		return nil, err
	}
	if err := checkDrawable(p, maxPuzzlePairs); err != nil {
		return nil, err
	}
	return &LoadedGame{Game: link.NewGame(p), Notes: loader.Notes(p, loader.NoteOptions{PartTwo: true})}, nil
}

// A puzzleErrorResponse includes the decoded text for the user to edit, since only Go decodes files.
type puzzleErrorResponse struct {
	Error string `json:"error"`
	Line  int    `json:"line,omitzero"`
	Text  string `json:"text,omitzero"`
	IsLog bool   `json:"isLog,omitzero"` // the page then passes the file to the audit
}

func readPuzzleFile(c requestContext, _ struct{}) (any, error) {
	text, isComplete, err := readText(c.body)
	if err != nil {
		return puzzleErrorResponse{Error: err.Error()}, nil //nolint:nilerr // the page displays the error
	}
	// This check comes first, since a solver may echo its puzzle before it logs its search.
	if containsLog(c.ctx, text) {
		return puzzleErrorResponse{Error: "this is the log of a search", IsLog: true}, nil
	}
	if !isComplete {
		message := fmt.Sprintf(`the file exceeds the page's limit of %d MiB for a puzzle; %s. `+
			`If it is a log, give it to "Its search" in Debug`, maxTextBytes>>20, planCommandAdvice)
		return puzzleErrorResponse{Error: message}, nil
	}
	loaded, err := ParsePuzzle(text)
	if err == nil {
		return loaded, nil
	}
	response := puzzleErrorResponse{Error: err.Error(), Text: string(text)}
	if inputErr, ok := errors.AsType[*rtg.InputError](err); ok {
		response.Line = inputErr.Line
	}
	return response, nil
}

type generateRequest struct {
	Pairs int    `json:"pairs"`
	Seed  uint64 `json:"seed"`
}

func generatePuzzle(c requestContext, r generateRequest) (any, error) {
	if r.Pairs > maxPuzzlePairs {
		return nil, newPairLimitError(r.Pairs)
	}
	p, err := rtg.Generate(c.ctx, classicBuilding, r.Pairs, r.Seed)
	return LoadedGame{Game: link.NewGame(p)}, err
}

type example struct {
	Title       string    `json:"title"`
	Description string    `json:"description"`
	Game        link.Game `json:"game"`
}

func listExamples(requestContext, struct{}) (any, error) {
	examples := []example{{"Two pairs", "The worked example", newWorkedExample()}}
	for _, e := range []struct{ title, description, layout string }{
		{"Three pairs", "Two chips wait at the top", "1:1 1:4x2"},
		{"Five pairs", "The size of a real input", "1:1x3 1:2x2"},
		{"Twenty pairs", "Better watched than played", "1:1x8 1:2x6 3:3x6"},
	} {
		p, err := rtg.ParseLayout(e.layout)
		if err != nil {
			return nil, err
		}
		examples = append(examples, example{e.title, e.description, link.NewGame(p)})
	}
	return examples, nil
}
