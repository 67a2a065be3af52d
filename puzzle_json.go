package rtg

import "encoding/json/v2"

// puzzleJSON is a stored format: every release must read what an earlier one wrote.
type puzzleJSON struct {
	Building buildingJSON `json:"building"`
	Elevator int          `json:"elevator"`
	Pairs    []pairJSON   `json:"pairs"`
}

type buildingJSON struct {
	Floors   int `json:"floors"`
	Capacity int `json:"capacity"`
}

// pairJSON is a Pair without its Symbol, which follows from the names.
type pairJSON struct {
	Element   string `json:"element"`
	Generator int    `json:"generator"`
	Chip      int    `json:"chip"`
}

// MarshalJSON encodes the whole position:
//
//	{"building":{"floors":4,"capacity":2},"elevator":1,"pairs":[{"element":"argon","generator":1,"chip":2}]}
func (p Puzzle) MarshalJSON() ([]byte, error) {
	pairs := make([]pairJSON, p.Len())
	for i, pair := range toPublicPairs(p.fullRoster()) {
		pairs[i] = pairJSON{Element: pair.Element, Generator: pair.Generator, Chip: pair.Chip}
	}
	return json.Marshal(puzzleJSON{Building: buildingJSON(p.Building()), Elevator: p.Elevator(), Pairs: pairs})
}

// UnmarshalJSON decodes what [Puzzle.MarshalJSON] writes, with the checks of [New] and [Puzzle.In].
// A missing or unknown member is an [InputError] too. As usual in JSON, null leaves p unchanged.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	var decoded *puzzleJSON
	if err := json.Unmarshal(data, &decoded, json.RejectUnknownMembers(true)); err != nil {
		return newInputErrorf("the JSON is not a puzzle: %v", err)
	}
	if decoded == nil {
		return nil
	}
	building := Building(decoded.Building)
	if building.Floors == 0 || building.Capacity == 0 || decoded.Pairs == nil {
		return newInputErrorf(`a puzzle in JSON needs "building" with "floors" and "capacity", "elevator" and "pairs"`)
	}

	pairs := make([]Pair, len(decoded.Pairs))
	for i, pair := range decoded.Pairs {
		pairs[i] = Pair{Element: pair.Element, Generator: pair.Generator, Chip: pair.Chip}
	}
	puzzle, err := New(pairs, decoded.Elevator)
	if err != nil {
		return err
	}
	puzzle, err = puzzle.In(building)
	if err != nil {
		return err
	}
	*p = puzzle
	return nil
}
