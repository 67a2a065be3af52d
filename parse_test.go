package rtg_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

const (
	floor1     = "The first floor contains an argon generator and an argon-compatible microchip.\n"
	floor2     = "The second floor contains a boron generator.\n"
	floor3     = "The third floor contains a boron-compatible microchip.\n"
	floor4     = "The fourth floor contains nothing relevant.\n"
	fourFloors = floor1 + floor2 + floor3 + floor4
	fourRows   = "F4 .\nF3 BM\nF2 BG\nF1 E AG AM\n"
)

// A textCase is an input and its expected summary or error message.
type textCase struct{ text, expected string }

const baseLayout = "1:1 2:3"

// The expected values are in the format of summarizePuzzle.
var acceptedPuzzles = []textCase{
	// Saving and pasting.
	{strings.ReplaceAll(fourFloors, "\n", "\r"), baseLayout},
	{strings.ReplaceAll(fourFloors, "\n", "\n\n"), baseLayout},
	{strings.ReplaceAll(fourFloors, "\n", `\r\n`), baseLayout},
	{strings.ReplaceAll(fourFloors, " ", "\xa0"), baseLayout},
	{strings.ReplaceAll(fourFloors, " ", "\n"), baseLayout},
	{strings.ReplaceAll(fourFloors, ".\n", " "), baseLayout},
	{strings.ToUpper(fourFloors), baseLayout},
	{strings.ToLower(fourFloors), baseLayout},
	{"1. " + floor1 + "2. " + floor2 + "3. " + floor3, baseLayout},
	{"  1\t" + floor1 + "  2\t" + floor2 + "  3\t" + floor3 + "  4\t" + floor4, baseLayout},
	{"> " + floor1 + "> " + floor2 + "> " + floor3, baseLayout},
	{"[INFO] " + floor1 + "[INFO] " + floor2 + "[INFO] " + floor3 + "[INFO] Floor 5: empty", baseLayout + ", 5 floors"},
	{"/* " + floor1 + " * " + floor2 + " * " + floor3 + " */", baseLayout},
	{`const INPUT: &str = r#"` + fourFloors + `"#;`, baseLayout},
	{`{"input": "` + strings.ReplaceAll(fourFloors, "\n", `\n`) + `", "part1": 11}`, baseLayout},
	{"F3 \x1b[36mBM\x1b[0m\nF2 \x1b[1;7mE\x1b[22;27m \x1b[33mBG\x1b[0m\nF1 AG AM", baseLayout + ", elevator 2"},
	{strings.ReplaceAll(fourFloors, " ", "\n\n"), baseLayout},

	// Labels and lists.
	{floor1 + floor2 + floor3 + "The fourth floor contains:\n\nKey (for later):", baseLayout},
	{fourFloors + "Floor 5:", baseLayout + ", 5 floors"},
	{"Floor one: A generator, A chip. Floor two: B generator. Floor three: B chip", baseLayout},
	{"F1: argon generator, argon chip; F2: boron generator; Floor3: boron chip", baseLayout},
	{"1: argon generator, argon chip\n2: boron generator\nthird: boron chip", baseLayout},
	{"floor 1 argon generator argon chip floor 2 boron generator floor 3 boron chip", baseLayout},
	{"Floor 1:\n1. An argon generator.\n2. An argon chip.\n3. A B generator.\nFloor 2:\n1. A B chip", "1:1 1:2"},
	{"## Floor 1\n\n- argon gen\n- argon chip\n\n## Floor 2\n* boron gen\n## Floor 3\nboron chip\n## Floor 4",
		baseLayout},
	{"On the first floor there is an argon generator with its chip.\n" + floor2 + "Level 3: boron chip", baseLayout},
	{"Floor #1 = [argon_generator, argon_chip]\n" + floor2 + floor3, baseLayout},
	{floor1 + "The second contains a boron generator.\n" + floor3, baseLayout},
	{floor1 + "The second floor contains nothing but a boron generator.\n" + floor3, baseLayout},
	{floor1 + "Floor 2 (above floor 1): boron generator\n" + floor3, baseLayout},
	{floor1 + floor2 + floor3 + "The forth floor contains nothing relevant.", baseLayout},
	{floor1 + floor2 + floor3 + "The fourth floor contains nothing of interest.", baseLayout},
	{floor1 + floor2 + floor3 + "The fourth floor has no items.", baseLayout},
	{fourFloors + "The sixth floor contains nothing.", baseLayout + ", 6 floors"},
	{"Floor 1: argon gen, argon chip\n" + floor2 + floor3 + "Floor 5:", baseLayout + ", 5 floors"},
	{fourFloors + "More parts lie on the first floor, unlisted:\n\n- A tin generator.\n- A tin chip.", "1:1x2 2:3"},
	{"## Floor 1\nargon_gen, argon_chip\n## Floor 2\nE\nand boron_gen\n## Floor 3\nboron_chip",
		baseLayout + ", elevator 2"},
	{fourFloors + "def solve(state, floor=0):", baseLayout},
	{"1 AG AM,\n2 BG,\n3 BM,\nElevator: F2", baseLayout + ", elevator 2"},
	{floor1 + "Floor 2: boron generator (elevator) # fine\n" + floor3, baseLayout + ", elevator 2"},
	{"Floor 1: ŻELAZO generator, żelazo chip, a No generator, a no chip", "1:1x2"},
	{"Floor 1: argon generator and chip, neon chip + generator\nFloor 2: none", "1:1x2"},
	{"Floor 1: argon generator (and so on, at length), argon chip # fine\n" + floor2 + floor3, baseLayout},
	{"Floor 0: argon gen, argon chip\nFloor 1: boron gen\nFloor 2: boron chip\nElevator: 1",
		baseLayout + ", elevator 2, from 0"},
	{"5.\n4.\n3. BM\n2. BG\n1. E AG AM", baseLayout + ", 5 floors"},
	{"5) nothing\n\n4) empty\n\n3) BM\n\n2) BG\n\n1) AG AM", baseLayout + ", 5 floors"},
	{fourFloors + "More lie on the first floor that nobody\nlisted:\n- A tin gen\n- A tin chip", "1:1x2 2:3"},

	// Notes.
	{fourFloors + "Get it all to the third floor with nothing fried.\n5: nothing worked today.", baseLayout},
	{fourFloors + "On floor 2 the boron generator is alone.", baseLayout},
	{fourFloors + "Each chip needs its own generator, and a chip with a generator of another kind fries.", baseLayout},
	{floor1 + floor2 + floor3 + "\nA chip is safe with a generator, the generator being its own.", baseLayout},
	{floor1 + floor2 + floor3 + "Boron generator goes first.", baseLayout},
	{fourFloors + "The fourth floor is empty at the start. The fourth floor is where generators go.", baseLayout},
	{fourFloors + "class Chip {}\nclass Generator {}\nlet chip = new Chip();\nlet generator = new Generator();",
		baseLayout},
	{fourFloors + "1. up argon generator, argon microchip\n2. down argon generator", baseLayout},
	{"Floor 1: argon gen, argon chip\nThese go first\nFloor 2: boron gen\n" + floor3, baseLayout},
	{fourFloors + "floor0 = []\nfor floor_number in range(4): print(elevator, count_floor_items())", baseLayout},
	{"Day 11: my first try\nPart 1: 11\n" + fourFloors, baseLayout},
	{"G = generator, M = microchip, E = elevator\n// elevator = 0\n" + fourFloors, baseLayout + ", without [2]"},
	{fourFloors + "Goal: floor 4\ntarget_floor = 3\nEach extra pair on floor 1 adds 12 steps.", baseLayout},
	{fourFloors + "4 floors, 2 pairs, 4 items", baseLayout},
	{fourFloors + "It takes 27 steps to move 4 items.\nMAX_ITEMS = 14\nstartIndex = 2\nnumFloors = 4", baseLayout},
	{floor1 + floor2 + floor3 + "Floor 4: empty. The elevator takes two items.\nThere is an elevator.", baseLayout},
	{"# " + floor1 + "# " + floor2 + "# " + floor3 + "x = rows[:floor-1] + (a, b) + flag[floor+1:]", baseLayout},
	{fourFloors + "let time: f32\ne = 3\nIt's on AoC's site.\nIf floor 2 has a boron generator, wait.", baseLayout},

	// Markers that do not point to an upper row.
	{"> F3 BM\n> F2 BG\n> F1 AG AM", baseLayout},
	{"F3 BM\nF2 BG\n* F1 AG AM", baseLayout},
	{"F3 BM\nF2 BG *\nF1 E AG AM", baseLayout},
	{"F3 BM <- the last chip\nF2 BG\nF1 AG AM", baseLayout},

	// Comments.
	{"F3 BM\nF2 BG\n~~F1 TG TM~~\nF1 AG AM", baseLayout + ", without [3]"},
	{"~~~\nF3 BM\nF2 BG\nF1 AG AM\n~~~\nx = ~~y", baseLayout},
	{"F3 BM # the last chip\nF2 BG // BG BM\nF1 AG AM # part 2: EG EM\nx = 1 # TG TM", baseLayout + ", without [3]"},
	{floor1 + "Floor 2: boron gen // plus a tin pair\n" + floor3, baseLayout + ", without [2]"},
	{"# Floor 2: neon generator, neon chip\n" + fourFloors, baseLayout + ", without [1]"},
	{"// Floor 1: argon generator\n// Floor 2: boron generator, argon chip\n" + fourFloors,
		baseLayout + ", without [1 2]"},
	{"Floor 1:\n argon gen\n # neon gen\n # neon chip\n argon chip\n" + floor2 + floor3,
		baseLayout + ", without [3 4]"},
	{fourFloors + "# Elevator: 3\n# Part two adds an elerium generator and an elerium chip.",
		baseLayout + ", without [5]"},
	{"# " + floor1 + "# " + floor2 + "# " + floor3 + "# Elevator: 2\nimport sys", baseLayout + ", elevator 2"},
	{"# " + floor1 + "# " + floor2 + "# " + floor3 + "# " + floor4 +
		"start = [ARGON_GENERATOR | ARGON_CHIP, # floor 0\n BORON_GENERATOR, # floor 1\n" +
		" BORON_CHIP,\n 0, # elevator\n]", baseLayout},
	{"/* F2 NG NM */\n; F2 XG XM\n<!-- F1 TG TM -->\n# Day 11\n" + fourFloors, baseLayout + ", without [1 2 3]"},
	{"// F1 TG TM\n## Floor 1\nAG AM\n## Floor 2\nBG\n## Floor 3\nBM", baseLayout + ", without [1]"},
	{"Floor 5:\n nothing,\nFloor 4:\n nothing,\nFloor 1:\n argon gen\n argon chip", "1:1, 5 floors"},
	{"F1 AG AM,\nF2 BG,\nF3 BM,\nF4 nothing,\nThe elevator can carry two items.", baseLayout},
	{floor1 + floor2 + floor3 + "Floor 4:\nThe elevator is empty.", baseLayout},
	{"F3\u00a0.\u00a0BM\nF2. BG\nF1 AG AM", baseLayout},
	{"-- F2 NG NM\n" + fourRows, baseLayout + ", without [1]"},
	{floor1 + "/*\nFloor 2: tin gen, tin chip\n*/\n" + floor2 + floor3, baseLayout + ", without [3]"},
	{"<!--\nF2 TG TM\n-->\n(*\nElevator: 3 *)\n" + fourRows, baseLayout + ", without [2 5]"},
	{"Floor 1: argon gen, /* tin gen, tin chip, */ argon chip # tin gen\n" + floor2 + floor3,
		baseLayout + ", without [1]"},
	{"{-\nF2 TG TM\n-}\n=begin\nF1 TG TM\n=end\nf({-1, 1});/*F3 TG TM*/\n" + fourRows,
		baseLayout + ", without [2 5]"},
	{"cat inputs/*.txt\n" + fourFloors, baseLayout},
	{"# " + floor1 + "# " + floor2 + "# " + floor3 + "x = 1\n# Try the elevator on floor 3", baseLayout},

	// The elevator.
	{floor1 + "Floor 2: boron generator (and the elevator).\n" + floor3, baseLayout + ", elevator 2"},
	{floor1 + "Floor 2: boron generator. # elevator\n" + floor3, baseLayout + ", elevator 2"},
	{"F3 BM\n[E] F2 BG\nF1 AG AM", baseLayout + ", elevator 2"},
	{`{"F1": ["AG", "AM"], "F2": ["BG"], "F3": ["BM"], "elevator": 3}`, baseLayout + ", elevator 3"},
	{fourFloors + "The elevator is\n\non the third floor.", baseLayout + ", elevator 3"},
	{fourFloors + "Floors: 4. The elevator starts on floor 1, and takes one or two items to floor 4.", baseLayout},
	{fourFloors + "The lift is on floor 2", baseLayout + ", elevator 2"},
	{fourFloors + "The elevator starts at floor 2.", baseLayout + ", elevator 2"},
	{fourFloors + "The elevator is already on\nthe 3rd floor.", baseLayout + ", elevator 3"},
	{fourFloors + "elevator_pos=2", baseLayout + ", elevator 2"},
	{"Elevator: 3, 1: AG AM, 2: BG, 3: BM", baseLayout + ", elevator 3"},
	{fourFloors + "E: 3", baseLayout + ", elevator 3"},
	{"Elevator: 3\n" + fourFloors, baseLayout + ", elevator 3"},
	{"Elevator on floor two\n" + fourFloors, baseLayout + ", elevator 2"},
	{floor1 + "Floor 2 (elevator here): boron generator (BG)\n" + floor3, baseLayout + ", elevator 2"},
	{floor1 + "The second floor contains the elevator and a boron generator.\n" + floor3, baseLayout + ", elevator 2"},
	{floor1 + "Floor 2: E, boron generator\n" + floor3, baseLayout + ", elevator 2"},
	{floor1 + "Floor 2:\nboron generator\nelevator\n" + floor3, baseLayout + ", elevator 2"},
	{"F3 BM\nF2 BG <- elevator\nF1 AG AM", baseLayout + ", elevator 2"},
	{"F3 BM\nF2 BG\nF1 AG AM\nThe elevator is on the second floor.", baseLayout + ", elevator 2"},
	{fourFloors + "The elevator starts on the ground floor.", baseLayout},
	{fourFloors + "As always, the elevator starts out empty on the first floor.", baseLayout},
	{fourFloors + "We are done when\nthe elevator is on the fourth floor.", baseLayout},
	{fourFloors + "The elevator is on floor 4 at the end. Finish with the elevator on the fourth floor.", baseLayout},
	{fourFloors + "Goal:\nElevator on floor 4", baseLayout},
	{fourFloors + "The elevator is 2 items wide", baseLayout},
	{fourFloors + "The elevator is on the same floor as what it carries. The elevator stops at each floor.",
		baseLayout},
	{fourFloors + "Elevator: 2 items at most. Target: elevator on floor 4\nif elevator == 3:", baseLayout},
	{fourFloors + "F4 E AG AM BG BM\nF3\nF2\nF1", baseLayout},

	// Diagrams.
	{"F3 BC\nF2 BG\nF1 E AG ac", baseLayout},
	{strings.ToLower(fourRows), baseLayout},
	{strings.ReplaceAll(fourRows, "\n", " "), baseLayout},
	{"DIAGRAM\n9\n" + fourRows + "Starting\n7", baseLayout},
	{"9\n4\n3 BM\n2 BG\n1 AG AM\n\n11 steps", baseLayout},
	{"6\n5\n4\n3 BM\n2 BG\n1 AG AM", baseLayout + ", 6 floors"},
	{"| Floor 3 | BM |\n|---|---|\n| Floor 2 | BG [E] |\n| Floor 1 | AG, AM |", baseLayout + ", elevator 2"},
	{"F3 (BM)\nF2 (BG) (E)\nF1 (AG) (AM)", baseLayout + ", elevator 2"},
	{"{1: ['AG', 'AM'], 2: ['BG'], 3: ['BM'], 4: []}", baseLayout},
	{"F3...BM\nF2..BG..\nF1 E.AG.AM", baseLayout},
	{"floor1 = ['AG', 'AM']\nfloor2 = ['BG']\nfloor3 = ['BM']\nfloor4 = []", baseLayout},
	{"Floor 1:\n  AG\n  AM\nFloor 2:\n  BG\nFloor 3:\n  BM", baseLayout},
	{fourRows + "AG = argon generator, AM = argon microchip", baseLayout},
	{fourRows + "Note: on floor 1 the argon generator shields the argon chip", baseLayout},
	{"F3 BM <- the awkward one\nF2 BG\nF1 AG AM\n1. up AG AM", baseLayout},
}

// summarizePuzzle returns the layout, and every property that does not have its default value.
func summarizePuzzle(p rtg.Puzzle) string {
	s := p.Layout()
	if p.Elevator() != 1 {
		s += fmt.Sprint(", elevator ", p.Elevator())
	}
	if floors := p.Building().Floors; floors != 4 {
		s += fmt.Sprint(", ", floors, " floors")
	}
	if p.CountedFromZero() {
		s += ", from 0"
	}
	if lines := p.CommentedOut(); lines != nil {
		s += fmt.Sprint(", without ", lines)
	}
	return s
}

func TestAcceptedPuzzles(t *testing.T) {
	for _, c := range acceptedPuzzles {
		if p, err := rtg.Parse([]byte(c.text)); err != nil || summarizePuzzle(p) != c.expected {
			t.Errorf("%q: %s, %v; expected %s", c.text, summarizePuzzle(p), err, c.expected)
		}
	}
}

const ambiguousElevator = "line 5: this may or may not be where the elevator starts"

var rejectedPuzzles = []textCase{
	// Labels.
	{floor1 + floor2 + "The third flor contains a boron chip.", `line 3: "third flor" is not a floor`},
	{floor1 + floor2 + "The top floor contains a boron chip.", `line 3: "top" is not a floor`},
	{floor1 + floor2 + "The thirdfloor contains a boron chip.", "line 2: boron has no microchip; line 3 names it"},
	{"Ground floor: empty\n" + fourFloors, `line 1: "Ground" is not a floor`},
	{fourFloors + "The fifht floor contains nothing relevant.", `line 5: "fifht" is not a floor`},
	{fourFloors + "The fifth floor contaims nothing relevant.", `line 5: "contaims" is not an item`},
	{fourFloors + "The fifth floor contains nothin.", `line 5: "nothin" is not an item`},
	{fourFloors + "5: []", "line 5: this may or may not be an empty floor"},
	{"-1: TG TM\n1: AG AM", `line 1: "TG" comes before any floor`},
	{fourFloors + "Floor 11: nothing", "line 5: floor 11 is not a floor; the limit is 10 floors"},
	{floor1 + "Floor 2: nothing\nFloor 1: X generator, X chip\nFloor 2: nothing", "line 4: the second floor is"},
	{fourFloors + "To carry up from floor 2: boron generator", "line 5: the second floor is described twice"},
	{fourRows + fourRows, "line 6: the third floor is described twice, on lines 2 and 6"},
	{"5\n\n4\n\n3 BM\n\n2 BG\n\n1 E AG AM", "line 1: this may or may not be an empty floor"},
	{"## Floor 1\nargon generator, argon chip\n## Floor 5\n", "line 3: this may or may not be an empty floor"},

	// Lists.
	{fourFloors + "Floor 1: an argon pair", `line 5: "argon pair" is not an item`},
	{fourFloors + "The first floor also contains elerium and dilithium.", `line 5: "elerium dilithium" is not an item`},
	{fourFloors + "The first floor is empty.", "line 5: the first floor is described twice"},
	{floor1 + "Floor 2: boron and neon generators\nFloor 3: boron, neon chips", `line 2: "boron" is not an item`},
	{floor1 + "The second floor contains a generator.", "line 2: a has no microchip"},
	{floor1 + "The second floor contains a neon genrator and a neon chp.", `line 2: "neon genrator" is not an item`},
	{fourFloors + "The first floor also contains e g, e m", `line 5: "g" is not an item`},
	{"Floor 1: argon generator, argon chip, a neon pair", `line 1: "neon pair" is not an item`},
	{"Floor 1:\n- argon generator\n- argon chip\n- x g\n- x m", `line 4: "x g" is not an item`},
	{"Floor 1: argon generator, argon chip,\nx g, x m", `line 2: "x g" is not an item`},
	{"Floor 1: argon generator, argon chip on floor 2", `line 1: "on" is not an item`},
	{"Floor 1: argon generator, argon chip, floor 2.", `line 1: floor 2 is not an item`},
	{"Floor 1: argon generator, argon chip, and a", "line 1: the list is incomplete"},
	{floor1 + "The second floor contains", "line 2: the list is incomplete"},
	{floor1 + "Floor 2: nothing, neon generator, neon chip", `line 2: "neon generator"`},
	{"Floor 1: argon generator, argon chip, NG, NM", `line 1: "NG" is not an item`},
	{"Floor 1: AG, AM\n" + floor2 + floor3, "line 1: this floor is given only in symbols"},
	{"F2 BG BM\nF1 E AG AM T-G T-M", `line 2: "T G" is not an item`},
	{"F2 BG . XQ . XR BM\nF1 AG AM", `line 1: "XQ XR" is not an item`},
	{"F2 BG BM\nF1 G1 M1", `line 2: "G1 M1" is not an item`},
	{"2 BG BM XQ XR\n1 AG AM", `line 1: "XQ XR" is not an item`},
	{"F1 ChipG ChipM", "cannot be an element's name"},

	// Notes that could change the puzzle.
	{fourFloors + "Floor 5",
		"line 5: this mentions floor 5, but the building has 4 floors"},
	{fourFloors + "Get it all to the third floor with nothing fried. Floor 7? Nothing says so.",
		"line 5: this mentions floor 7"},
	{fourFloors + "There is no fifth floor; nothing above 4.\n5: nothing worked today. A spare pair is no help.",
		"line 5: this mentions floor 5"},
	{fourFloors + "Suppose it all had to go to the\nfifth floor\n",
		"line 5: this mentions floor 5"},
	{fourFloors + "On floor 2 the boron generator is alone.\nFloor 4: the goal",
		`line 6: "goal" is not an item`},
	{floor1 + "A boron generator and a boron chip are on the second floor.", `line 2: "boron generator" is not in any`},
	{floor1 + floor2 + floor3 + "Floor 4:\n\nPart two: an elerium generator and chip", `line 6: "elerium generator"`},
	{floor1 + floor2 + floor3 + "\nAn elerium generator.\nAn elerium chip.", `line 5: "elerium generator"`},
	{floor1 + "## Floor 2\nx_gen, x_chip,\ndef f():\nFloor 3: none\n" + floor4, `line 3: "x generator"`},
	{fourFloors + "Also a neon genrator and a neon chp.", `line 5: an item of "neon"`},
	{"Floor 1: argon generator (with a neon generator, a neon chip), argon chip", `line 1: "neon generator"`},
	{fourRows + "An elerium generator, an elerium chip", `line 5: "elerium generator" is not in any floor's list`},
	{fourRows + "NG NM", `line 5: "NG" is not in any floor's list`},
	{"F2 BG BM\nGround E AG AM", `line 2: "AG" is not in any floor's list`},
	{floor1 + "Upstairs: NG NM", `line 2: "NG" is not in any floor's list`},
	{floor1 + "Floor 2: boron gen. It has another pair too.\n" + floor3, "line 2: this mentions an item"},

	// Settings.
	{fourFloors + "startFloor = 3", ambiguousElevator},
	{fourFloors + `{"elevatorFloor": 3}`, ambiguousElevator},
	{fourFloors + "FloorCount = 5", "line 5: this mentions another number of floors"},
	{fourFloors + "numFloors: 5", "line 5: this mentions another number of floors"},
	{fourFloors + "topFloor=5", "line 5: this mentions floor 5"},
	{fourFloors + "The elevator has no limit.", "line 5: this mentions another capacity"},
	{fourFloors + "The elevator holds two more items.", "line 5: this mentions another capacity"},
	{fourFloors + "Goal: floor 3", "line 5: this mentions floor 3 as the top floor"},
	{fourFloors + "Elev: 2", ambiguousElevator},
	{fourFloors + "maxItems = 3", "line 5: this mentions a capacity of 3"},
	{fourFloors + "Items per trip: 3", "line 5: this mentions a capacity of 3"},

	// The elevator.
	{floor1 + "Floor 2: boron gen. It also has the elevator.\n" + floor3, "line 2: this may or may not"},
	{floor1 + "Floor 2: boron gen. You start there.\n" + floor3, "line 2: this may or may not"},
	{floor1 + floor2 + "The elevator is there.\n" + floor3, "line 3: this may or may not"},
	{"F3 BM\nF2 BG <- start\nF1 AG AM", "line 2: this may or may not"},
	{"F3 BM\n> F2 BG\nF1 AG AM", "line 2: the marker on this row"},
	{"F3 BM\nF2 * BG\nF1 AG AM", "line 2: the marker on this row"},
	{"F1 AG AM\nF2 BG\nF3 BM <--", "line 3: the marker on this row"},
	{fourFloors + "The elevator is on the top floor.", ambiguousElevator},
	{fourFloors + "The elevator is on the secnd floor.", ambiguousElevator},
	{fourFloors + "The elevator is on flor 2.", ambiguousElevator},
	{fourFloors + "The elevator has moved to floor 3.", ambiguousElevator},
	{fourFloors + "Elevater: 3", ambiguousElevator},
	{fourFloors + "After six moves the elevator is now on the 3rd floor and is empty.", ambiguousElevator},
	{fourFloors + "The elevator is on floor 2, and the goal is floor 4.", ambiguousElevator},
	{fourFloors + "If it helps, the elevator is on floor 3.", ambiguousElevator},
	{fourFloors + "The elevator is not on floor 1 but on floor 3.", ambiguousElevator},
	{fourFloors + "The second floor is where the elevator starts.", ambiguousElevator},
	{fourFloors + "You start on floor 2.", ambiguousElevator},
	{fourFloors + "Starting floor: 2", ambiguousElevator},
	{fourFloors + "The elevator is with the boron generator.", ambiguousElevator},
	{fourFloors + "The elevator is not on the third floor.", ambiguousElevator},
	{fourFloors + "The elevator is not on the first floor.", ambiguousElevator},
	{fourFloors + "Start by taking the elevator to floor 2.", ambiguousElevator},
	{fourFloors + "Elevator: -2", "line 5: a negative number is not a floor"},
	{fourFloors + "Elevator -> 3", ambiguousElevator},
	{floor1 + floor2 + "The elevator is here too.\n" + floor3, "line 3: this may or may not"},
	{"F3 BM\nF2 BG <- you are here\nF1 AG AM", "line 2: this may or may not"},
	{"F3 BM\nF2 BG # I left the elevator here\nF1 AG AM", "line 2: this may or may not"},
	{fourFloors + "The elevator is on floor 2.\nElevator: 3",
		"line 6: the elevator is on two floors, on lines 5 and 6"},
	{"F1 BG BM\nF0 AG AM\nThe elevator is on the first floor.", "line 3: this may or may not"},

	// Comments.
	{fourFloors + "/* Floor 5: empty", `line 5: the comment that starts here has no closing "*/"`},
	{"## Floor 1\nAG AM\n## The second floor, at last\nBG BM", `line 4: "BG" is not in any floor's list`},
	{"// Floor 1: argon genrator\nx = 1\n// Floor 2: boron gen, boron chip", `line 1: "argon genrator" is not an item`},

	// No puzzle.
	{"['F1', 'F2', 'F3', 'F4']", "no item is listed"},
	{"rows = [\n['F1', 'E'],\n['F2', '.'],\n['F3', '.'],\n['F4', '.']]\nprint(rows)", "no item is listed"},
	{"F4\nF3\nF2\nF1", "no item is listed"},
	{"Floor 1: b\xe9ryllium generator, b\xe9ryllium chip", `"b\xe9ryllium" cannot be an element's name`},
	{"Floor 1: " + strings.Repeat("x", 65) + " generator", "the limit of 64 bytes"},
	{"The\nthird\x07flor holds an argon chip", `line 1: "third flor" is not a floor`},
	{"T\x00h\x00e\x00", "line 1: this is not text"},
	{floor4, "no item is listed"},
	{"1\n2\n3\n4\n", "no floor is described"},
}

func TestRejectedPuzzles(t *testing.T) {
	for _, c := range rejectedPuzzles {
		_, err := rtg.Parse([]byte(c.text))
		if !errors.Is(err, rtg.ErrBadInput) || !strings.Contains(err.Error(), c.expected) {
			t.Errorf("%q: %v; expected %s", c.text, err, c.expected)
		}
	}
	for expected, text := range map[string][]byte{
		"limit of 256 MiB":         make([]byte, rtg.MaxInput+1),
		"limit of 10000 words":     []byte("x " + strings.Repeat("AG ", 20_000) + strings.Repeat("F1 AG ", 20_000)),
		"limit of 100000 separate": []byte(strings.Repeat("x.\n#\n", 100_001)),
		"limit of 500000 words":    []byte(strings.Repeat(strings.Repeat("floor ", 5000)+"!\n", 101)),
	} {
		if _, err := rtg.Parse(text); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%v; expected %s", err, expected)
		}
	}
}

// Large puzzles look their names up in batches.
func TestErrorsInLargePuzzle(t *testing.T) {
	text := mustParseLayout(t, "1:2x20000", rtg.Building{}).String()
	for replacement, expected := range map[[2]string]string{
		{"nothing relevant", "a boron160 generator"}:    "boron160 generator is listed twice, on lines 1 and 3",
		{"a boron160 generator", "a boron160 genrator"}: `line 1: "boron160 genrator" is not an item`,
		{"a boron160-", "a boronx160-"}:                 "no generator; did you mean boron160, as on line 1?",
	} {
		_, err := rtg.Parse([]byte(strings.Replace(text, replacement[0], replacement[1], 1)))
		if err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("%v; expected %s", err, expected)
		}
	}
}

func TestParseDoesNotRetainText(t *testing.T) {
	text := []byte(fourFloors)
	p, _ := rtg.Parse(text)
	clear(text)
	if p.String() != fourFloors {
		t.Errorf("after text is cleared, the puzzle is\n%sexpected\n%s", p, fourFloors)
	}
}

func TestPartTwoIsNeverAddedTwice(t *testing.T) {
	partTwo := mustParse(t, fourFloors).PartTwo()
	for _, p := range []rtg.Puzzle{partTwo, mustParse(t, partTwo.String()), mustParse(t, partTwo.Diagram())} {
		if got := p.PartTwo().Layout(); got != "1:1x3 2:3" {
			t.Errorf("part two has layout %s; expected 1:1x3 2:3 for\n%s", got, p)
		}
	}
	nameInUse := mustParse(t, "Floor 2: Elerium generator, elerium chip, elerium2 generator, elerium2 chip")
	pairs := nameInUse.PartTwo().Pairs()
	if len(pairs) != 4 || pairs[2].Element != "elerium3" || pairs[3].Element != "dilithium" {
		t.Errorf("with its names in use, part two is %v", pairs)
	}
}

func TestPartOneRemovesPartTwoPairs(t *testing.T) {
	partOne := mustParse(t, fourFloors+"Elevator: 2")
	for _, p := range []rtg.Puzzle{partOne, partOne.PartTwo(), mustParse(t, partOne.PartTwo().String())} {
		if !p.PartOne().Equal(partOne) || p.PartOne().PartTwo().Len() != 4 {
			t.Errorf("part one of\n%sis\n%s", p, p.PartOne())
		}
	}
}

func TestDiagramColumnsAlign(t *testing.T) {
	p := mustParse(t, "Floor 1: 鉄 generator, boron chip, boron generator\n"+
		"Floor 2: 鉄 chip\nFloor 10: barium generator, barium chip")
	lines := strings.Split(p.Diagram(), "\n")
	if lines[0] != "F10 . .   .   .   .   BaG BaM" || lines[9] != "F1  E 鉄G .   BoG BoM .   ." {
		t.Errorf("the columns are not aligned in\n%s", p.Diagram())
	}
}

func TestOnlyPartTwoIsDrawnAsPartTwo(t *testing.T) {
	for names, expected := range map[string]bool{
		"erbium dysprosium tin":         false,
		"elerium dilithium a b c":       true,
		"e d tin":                       true,
		"e d argon boron carbon":        true,
		"e d a b c":                     false,
		"electrum diamond elerium2 tin": false,
	} {
		var pairs []rtg.Pair
		for name := range strings.FieldsSeq(names) {
			pairs = append(pairs, newPair(name, 1, 1))
		}
		p, err := rtg.New(pairs, 1)
		if err != nil || p.HasPartTwo() != expected || mustParse(t, p.Diagram()).HasPartTwo() != expected {
			t.Errorf("%s: %v, drawn as\n%s", names, err, p.Diagram())
		}
	}
}

func TestCommentInStringLiteralEndsAtWrittenNewline(t *testing.T) {
	if got := mustParse(t, `F4 .\n# F3 XG XM\nF3 BM\nF2 BG\nF1 E AG AM`).Layout(); got != "1:1 2:3" {
		t.Errorf("with a comment inside the literal, layout is %s; expected 1:1 2:3", got)
	}
	if got := mustParse(t, `# "F3 XG XM\nF2 YG YM"`+"\nF1 E AG AM").Layout(); got != "1:1" {
		t.Errorf("with a comment around the literal, layout is %s; expected 1:1", got)
	}
}
