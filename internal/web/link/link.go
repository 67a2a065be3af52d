// Package link parses the fragment of the page's URL, which the page's link.js formats:
//
//	v=2&part=2&pairs=hydrogen:21,lithium:31&moves=2a3Aa&end
//
// It implements no rule of the puzzle. Users store links, so every version must always parse. docs/page.md
// describes the format.
package link

import "github.com/rtg/rtg"

// itemLetters encodes item indexes in a link's moves: A is item 0, a is item 1, and so on.
const itemLetters = "AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuVvWwXxYyZz"

// MaxPairs is the number of pairs that itemLetters can encode, including those of part 2.
const MaxPairs = len(itemLetters) / 2

// endMarker terminates a link, to distinguish a truncated link from a shorter game.
const endMarker = "&end"

// A Game is the content of a link.
type Game struct {
	Pairs    []rtg.Pair `json:"pairs"` // without those that part two adds
	Elevator int        `json:"elevator"`
	Part     int        `json:"part"`
	Moves    []Move     `json:"moves"`
	Other    []Move     `json:"other"` // the moves made in the other part
	Watch    *int       `json:"watch"` // the current step of the Watch view, or nil in another view
	Debug    bool       `json:"debug"` // the Debug view is open
}

// A Move identifies its items by index. Item 2n is pair n's generator, and 2n+1 its chip.
type Move struct {
	To    int   `json:"to"`
	Items []int `json:"items"`
}

// NewGame returns a game that starts at p and has no moves.
func NewGame(p rtg.Puzzle) Game { return Game{Pairs: p.Pairs(), Elevator: p.Elevator(), Part: 1} }
