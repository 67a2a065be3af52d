package syntax

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/input/element"
)

var printedJSONMoves = []string{
	`{"step":12,"from":1,"to":2,"items":[{"element":"tin","kind":"generator"},{"element":"u235","kind":"microchip"}]}`,
	`{"from": 10, "to": 9, "items": [{"element": "tin", "kind": "microchip"}]}`,
	"{\r\n\t\"from\": 3,\r\n\t\"to\": 4,\r\n\t\"items\": [\n{\"element\": \"u235\", \"kind\": \"generator\"\n}\n]\n}",
}

func newJSONTestReader() *planReader {
	roster := element.New(2)
	roster.Add([]byte("tin"))
	roster.Add([]byte("u235"))
	return newPlanReader(roster, acceptingHandler{})
}

type acceptingHandler struct{}

func (acceptingHandler) HandleMove(*Move) bool { return true }
func (acceptingHandler) Elevator() int         { return 0 }

func TestJSONMatcherAgreesWithDecoder(t *testing.T) {
	const replacements = "{}[]\",: 019.e-\\nT\x00"
	random := rand.New(rand.NewPCG(1, 1))
	r := newJSONTestReader()
	for attempt := range 20_000 {
		object := []byte(printedJSONMoves[attempt%len(printedJSONMoves)])
		index, replacement := random.IntN(len(object)), replacements[random.IntN(len(replacements))]
		isIntact := false
		switch random.IntN(5) {
		case 0:
			isIntact = true
		case 1:
			object = object[:index]
		case 2:
			object = slices.Delete(object, index, index+1)
		case 3:
			object = slices.Insert(object, index, replacement)
		case 4:
			object[index] = replacement
		}

		var matched, decoded Move
		if !r.matchJSONMove(object, &matched) {
			if isIntact {
				t.Fatalf("the matcher rejects %s", object)
			}
			continue
		}
		if err := r.decodeJSONMove(object, &decoded); err != nil || !reflect.DeepEqual(matched, decoded) {
			t.Fatalf("%s: the matcher gives %v; the decoder gives %v, %v", object, matched, decoded, err)
		}
	}
}

func TestJSONLinesTakeFastPath(t *testing.T) {
	plan := strings.Repeat(printedJSONMoves[0]+"\n"+printedJSONMoves[1]+"\r\n", 3)
	r := newJSONTestReader()
	if _, err := r.readPlan(strings.NewReader(plan), true); err != nil || r.matchedLineCount != 6 {
		t.Errorf("the fast path matched %d lines, with error %v; expected 6", r.matchedLineCount, err)
	}
}
