package api

import "github.com/rtg/rtg/internal/web/link"

type resolveLinkRequest struct {
	Link string `json:"link"`
}

// resolveLink parses a link. For an invalid link it returns the default game, with a warning.
func (h Handler) resolveLink(_ requestContext, r resolveLinkRequest) (any, error) {
	defaultGame := LoadedGame{Game: newWorkedExample()}
	if h.DefaultGame != nil {
		defaultGame = *h.DefaultGame
	}
	if r.Link == "" {
		return defaultGame, nil
	}
	g, warning, err := link.Parse(r.Link)
	if err == nil {
		_, _, err = buildStart(g)
	}
	if err != nil {
		defaultGame.LinkWarnings = []string{err.Error(), "the default puzzle is shown instead"}
		return defaultGame, nil //nolint:nilerr // the page displays the error
	}
	// Later requests contain the game, and their size is limited. One extra move makes openGame add its warning.
	g.Moves, g.Other = g.Moves[:min(len(g.Moves), maxMoves+1)], g.Other[:min(len(g.Other), maxMoves+1)]
	if warning != "" {
		return LoadedGame{Game: g, LinkWarnings: []string{warning}}, nil
	}
	return LoadedGame{Game: g}, nil
}
