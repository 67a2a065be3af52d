// Package api handles the page's requests. The page only renders; the library implements every rule.
//
// Requests arrive over one of two transports: HTTP in rtg-play, and a web worker in the standalone page. The
// handler is stateless, and the protocol is private to the page.
package api

import (
	"bytes"
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"fmt"
	"io"
)

// A Handler handles requests. An empty link opens DefaultGame, or the worked example if that is nil.
type Handler struct{ DefaultGame *LoadedGame }

// Handle returns the JSON response to the request called name. The body is a JSON value, directly followed by
// the bytes of a file if the request takes one.
//
// An error means a malformed request. Invalid user input, such as an unparsable puzzle or an illegal move, gets
// an ordinary response with an "error" field.
func (h Handler) Handle(ctx context.Context, name string, body io.Reader) ([]byte, error) {
	c := requestContext{ctx, body}
	switch name {
	case "resolve-link":
		return callHandler(c, h.resolveLink)
	case "read":
		return callHandler(c, readPuzzleFile)
	case "examples":
		return callHandler(c, listExamples)
	case "generate":
		return callHandler(c, generatePuzzle)
	case "open":
		return callHandler(c, openGame)
	case "move":
		return callHandler(c, applyMove)
	case "plan":
		return callHandler(c, findPlan)
	case "replay":
		return callHandler(c, replayMoves)
	case "explain":
		return callHandler(c, explainAnswer)
	case "audit":
		return callHandler(c, auditLog)
	case "recipes":
		return callHandler(c, listRecipes)
	}
	return nil, fmt.Errorf("unknown request name %.40q", name)
}

// A requestContext holds a request's context and the unread part of its body.
type requestContext struct {
	ctx  context.Context
	body io.Reader
}

// maxRequestBytes limits the JSON part of a request. A game of maxMoves in each part needs a third of it.
const maxRequestBytes = 1 << 20

// A user's file may be invalid UTF-8, and responses quote it.
var jsonOptions = jsontext.AllowInvalidUTF8(true)

// callHandler decodes the JSON value at the start of c.body, calls handle with the rest, and encodes its result.
func callHandler[Request any](c requestContext, handle func(requestContext, Request) (any, error)) ([]byte, error) {
	decoder := jsontext.NewDecoder(io.LimitReader(c.body, maxRequestBytes), jsonOptions)
	var request Request
	if err := json.UnmarshalDecode(decoder, &request); err != nil {
		return nil, err
	}
	c.body = io.MultiReader(bytes.NewReader(decoder.UnreadBuffer()), c.body)
	result, err := handle(c, request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(result, jsonOptions)
}
