package rtg_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

// Harmless notes cannot show that a sentence was dropped, so these tests add sentences that change the puzzle.

// Each of these has four floors, no element called tin or cobalt, and the elevator on floor 1.
var basePuzzles = []string{
	fourFloors,
	"F4 .\nF3 . BM\nF2 . BG\nF1 E AG AM\n",
	"Floor 1: argon gen, argon chip\nFloor 2: boron gen\nFloor 3: boron chip\nFloor 4: empty\n",
	"First floor:\n  - argon generator\n  - argon chip\nSecond floor:\n  - boron generator\n  - boron chip\n",
	"// " + floor1 + "// " + floor2 + "// " + floor3 + "// " + floor4,
}

// sentenceGrammar generates sentences in wording that the parser does not know. A <name> is a nonterminal.
var sentenceGrammar = map[string][]string{
	"change": {"<addition>", "<height>", "<elevator>", "<capacity>"},
	"lead":   {"", "", "", "Note: ", "By the way, ", "I forgot that ", "- ", "Update: ", "In my version ", "P.S. "},
	"end":    {".", ".", "", "!", " as well.", " (really).", ", I think."},

	"addition": {
		"<items> <lies> on <floor>", "on <floor> you will find <items>", "<floor> <gains> <items>",
		"put <items> on <floor>", "<floor> -> <items>", "<items>: <floor>", "someone left <items> on <floor>",
	},
	"items": {
		"a <name> pair", "the <name> pair", "another pair", "two more pairs", "a pair of <name>", "TG and TM",
		"a <name> generator and its chip", "both <name> items", "<name> generators and chips",
		"a generator and a chip for <name>", "the <name>-compatible microchip and its generator",
	},
	"name":  {"tin", "cobalt", "Thorium"},
	"lies":  {"is", "sits", "lies", "turned up", "can be found"},
	"gains": {"gets", "also has", "now houses", "contains besides", "="},

	"height": {
		"there are <count> floors", "the building has <count> levels", "it is a <count>-storey building",
		"floors: <count>", "the number of floors is <count>", "there is one more floor", "add a floor at the top",
		"the assembler is on <high floor>", "<high floor> exists", "everything must reach <high floor>",
		"floors 5 and 6 are vacant", "there is a basement", "an extra level sits on top",
	},
	"count":      {"3", "5", "6", "five", "seven"},
	"high floor": {"floor 5", "the fifth floor", "level six", "the 7th storey", "F5"},

	"elevator": {
		"<lift> <is found> on <upper floor>", "we left <lift> on <upper floor>", "send <lift> to <upper floor> first",
		"<upper floor> is where <lift> waits", "you start on <upper floor>", "<lift> is upstairs",
		"on <upper floor> you find <lift>", "<lift> begins one floor up", "<lift> is not on the first floor",
	},
	"lift":     {"the elevator", "the lift", "our elevator", "the elevater"},
	"is found": {"stopped", "was left", "happens to be", "should be", "must start", "got stuck"},

	"capacity": {
		"<lift> <holds> <load> items", "<lift> <holds> <load>", "capacity: <load>", "<lift> has a capacity of <load>",
		"<load> things fit in <lift>", "you can carry <load> items at once", "<lift> is bigger",
	},
	"holds": {"holds", "takes", "can carry up to", "has room for"},
	"load":  {"3", "4", "three", "five"},

	"floor":       {"floor 1", "the first floor", "<upper floor>"},
	"upper floor": {"floor 2", "the third floor", "level 3", "the 2nd floor", "F4", "floor four"},
}

func expandTemplate(random *rand.Rand, template string) string {
	before, rest, hasNonterminal := strings.Cut(template, "<")
	if !hasNonterminal {
		return template
	}
	name, after, _ := strings.Cut(rest, ">")
	choices := sentenceGrammar[name]
	return before + expandTemplate(random, choices[random.IntN(len(choices))]+after)
}

func generateChangingSentence(random *rand.Rand) string {
	sentence := expandTemplate(random, "<lead><change><end>")
	if random.IntN(8) == 0 {
		return strings.ToUpper(sentence)
	}
	return strings.ToUpper(sentence[:1]) + sentence[1:]
}

// insertLine inserts line before a random line of text, or at its end.
func insertLine(random *rand.Rand, text, line string) string {
	lines := strings.Split(text, "\n")
	return strings.Join(slices.Insert(lines, random.IntN(len(lines)), line), "\n")
}

func TestChangingSentenceIsNeverDropped(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 6))
	for _, base := range basePuzzles {
		unchanged := mustParse(t, base)
		for range 1000 {
			sentence := generateChangingSentence(random)
			text := insertLine(random, base, sentence)
			if base == fourFloors && random.IntN(2) == 0 { // on the line of a floor
				text = strings.Replace(base, floor2, strings.TrimSpace(floor2)+" "+sentence+"\n", 1)
			}
			if p, err := rtg.Parse([]byte(text)); err == nil && p.Equal(unchanged) {
				t.Fatalf("%q is dropped from\n%s", sentence, text)
			}
		}
	}
}

func TestWrappedSentenceIsNeverDropped(t *testing.T) {
	random, unchanged := rand.New(rand.NewPCG(7, 7)), mustParse(t, fourFloors)
	for range 3000 {
		words := strings.Fields(expandTemplate(random, "<change>."))
		index := 1 + random.IntN(len(words)-1)
		sentence := strings.Join(words[:index], " ") + "\n" + strings.Join(words[index:], " ")
		if p, err := rtg.Parse([]byte(insertLine(random, fourFloors, sentence))); err == nil && p.Equal(unchanged) {
			t.Fatalf("%q is dropped", sentence)
		}
	}
}

// The message offers a comment marker, and may offer another building. Each must fix the error.
func TestAdviceFixesRejectedNote(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	buildingCount := 0
	for _, base := range basePuzzles {
		unchanged := mustParse(t, base)
		for range 300 {
			sentence := generateChangingSentence(random)
			_, err := rtg.Parse([]byte(base + sentence))
			inputErr, ok := errors.AsType[*rtg.InputError](err)
			if !ok {
				continue
			}
			if p, err := rtg.Parse([]byte(base + "# " + sentence)); err != nil || !p.Equal(unchanged) {
				t.Fatalf("%q as a comment gives %s, %v", sentence, summarizePuzzle(p), err)
			}
			if inputErr.Building == (rtg.Building{}) {
				continue
			}
			buildingCount++
			expected, _ := unchanged.In(inputErr.Building)
			if p, err := rtg.ParseIn([]byte(base+sentence), inputErr.Building); err != nil || !p.Equal(expected) {
				t.Fatalf("%q in %v gives %s, %v", sentence, inputErr.Building, summarizePuzzle(p), err)
			}
		}
	}
	if buildingCount < 100 {
		t.Errorf("only %d errors offer a building; expected at least 100", buildingCount)
	}
}

func TestRejectedNoteOffersItsBuilding(t *testing.T) {
	for note, expected := range map[string]rtg.Building{
		"Floors: 5":                                     {Floors: 5},
		"The building has three floors.":                {Floors: 3},
		"Floors 5 and 6 are vacant.":                    {Floors: 6},
		"Elevator capacity: 3":                          {Capacity: 3},
		"With 5 floors, the elevator holds four items.": {Floors: 5, Capacity: 4},
		"The target is the third floor.":                {Floors: 3},
		"Floors: 2":                                     {}, // an item is on floor 3
		"Floors: 11":                                    {},
		"Capacity: 1":                                   {},
		"A tin pair is on floor 5.":                     {}, // the pair would still be missing
	} {
		_, err := rtg.Parse([]byte(fourFloors + note))
		inputErr, ok := errors.AsType[*rtg.InputError](err)
		if !ok || inputErr.Building != expected || strings.Contains(inputErr.Message, "--") {
			t.Errorf("%q: %#v; expected building %v, and no flag in the message", note, err, expected)
		}
	}
}

func TestMarkerIsDoubledInCommentedPuzzle(t *testing.T) {
	commented := "# " + floor1 + "# " + floor2 + "# " + floor3
	if _, err := rtg.Parse([]byte(commented + "# Floors: 5")); err == nil || !strings.Contains(err.Error(), `"# # "`) {
		t.Errorf(`error is %v; expected the advice "# # "`, err)
	}
	if summary := summarizePuzzle(mustParse(t, commented+"# # Floors: 5")); summary != baseLayout {
		t.Errorf("read as %s; expected %s", summary, baseLayout)
	}
}

func TestChangingLineInPlanIsNeverDropped(t *testing.T) {
	lines := []string{
		"undo", "Undo that last one.", "again", "Same again", "repeat 3 times", "x2", "2× up HM",
		"Go back.", "<- HM", "↓ HM",
		"and now down we go with the little one", "Oops, I meant LM instead", "hm returns", "Back to floor 1 please",
		"The lithium stuff follows later on", "descend with HM", "- HM", "-> 3",
	}
	p := loadWorkedExample(t)
	for _, plan := range []string{"up HM\n%s\nup HG HM\n", "1. up HM\n2. up HG HM\n%s\n", stepOneJSON + "\n%s\n"} {
		for _, line := range lines {
			if moves, err := readMoves(t, p, fmt.Sprintf(plan, line)); !errors.Is(err, rtg.ErrBadInput) {
				t.Errorf("%q in %q gives %s, %v; expected an input error", line, plan, moves, err)
			}
		}
	}
}
