package main

import (
	"encoding/json"
	"io"
	"testing"

	"github.com/rtg/rtg"
)

// A jsonMove is the struct whose encoding appendJSONMove reproduces.
type jsonMove struct {
	Step    int        `json:"step"`
	From    int        `json:"from"`
	To      int        `json:"to"`
	Items   []rtg.Item `json:"items"`
	Diagram string     `json:"diagram,omitempty"`
}

var twoItemsUp = rtg.Move{From: 1, To: 2, Items: []rtg.Item{
	{Element: "hydrogen", Kind: rtg.Generator},
	{Element: "élément9", Kind: rtg.Microchip},
}}

func TestAppendJSONMoveMatchesEncodingJSON(t *testing.T) {
	for _, diagram := range []string{"", "F2 E ÉM\nF1 . .\n"} {
		expected, err := json.Marshal(jsonMove{Step: 12, From: 1, To: 2, Items: twoItemsUp.Items, Diagram: diagram})
		got := appendJSONMove(nil, 12, twoItemsUp, diagram)
		if err != nil || string(got) != string(expected)+"\n" {
			t.Errorf("got %s, expected %s (%v)", got, expected, err)
		}
	}
}

func BenchmarkJSONMove(b *testing.B) {
	b.Run("by-hand", func(b *testing.B) {
		var line []byte
		for b.Loop() {
			line = appendJSONMove(line[:0], 123456, twoItemsUp, "")
		}
	})
	b.Run("from-struct", func(b *testing.B) {
		encoder := json.NewEncoder(io.Discard)
		move := &jsonMove{Step: 123456, From: 1, To: 2, Items: twoItemsUp.Items}
		for b.Loop() {
			if err := encoder.Encode(move); err != nil {
				b.Fatal(err)
			}
		}
	})
}
