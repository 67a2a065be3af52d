package rtg_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg"
)

// A round trip cannot show a misread, so these tests mutate a valid text and compare the results.

var validPuzzles = []string{
	fourFloors,
	fourFloors + "The elevator is on the second floor.\n",
	fourFloors + "The fifth floor contains nothing relevant.\nElevator: 3\n",
	floor1 + "The second floor contains a neon generator and a neon-compatible microchip.\n" +
		"The third floor contains nothing relevant.\n" + floor4,
	fourFloors + "The first floor also contains a neon generator and a neon chip.\n",
	"Floor 1: argon generator, argon chip, neon generator and chip\nFloor 2: the elevator, boron generator\n" +
		"Floor 3: boron chip\nFloor 4: empty\n",
	"First floor:\n  - argon generator\n  - argon chip\n  - neon generator\n  - neon chip\n" +
		"Second floor:\n  - boron generator\n  - boron chip\nThird floor: none\nFourth floor: none\n",
	"F4 . . .\nF3 . NeG NeM\nF2 E BoG BoM\nF1 . ArG ArM\n",
	"Floor 4:\nFloor 3: NeG, NeM, BoM\nFloor 2: BoG, elevator\nFloor 1: ArG, ArM\n",
}

var validPlans = []string{
	"1. up hydrogen microchip\n2. up hydrogen generator, hydrogen microchip\n3. down hydrogen microchip\n",
	"up HM\nup HG HM\ndown HM\ndown HM\n",
	"up hm; up hg hm; down hm\n",
	"take HM up\ntake HG and HM up\nthen bring the hydrogen chip down\n",
	"Move hydrogen chip to floor 2\nMove HG and HM from the second floor to the third floor\nHM -> 2\n",
	startDiagram + "\n" + stepOneDiagram + "\n" + stepTwoDiagram,
	stepOneJSON + "\n" + stepTwoJSON + "\n",
}

var wordPattern = regexp.MustCompile(`[A-Za-z]{2,}`)

// addTypos changes one or two words: a letter is dropped, doubled, changed, or swapped with the next.
func addTypos(random *rand.Rand, text string) string {
	words := wordPattern.FindAllStringIndex(text, -1)
	first := random.IntN(len(words))
	// Two typos are most harmful when they are close.
	second := min(first+random.IntN(7), len(words)-1)
	for _, w := range slices.Compact([]int{second, first}) {
		i := words[w][0] + random.IntN(words[w][1]-words[w][0]-1)
		a, b := text[i:i+1], text[i+1:i+2]
		typos := []string{a, b, a + a + b, b + a, a + "x", "x" + b}
		text = text[:i] + typos[random.IntN(len(typos))] + text[i+2:]
	}
	return text
}

func TestPuzzleWithTyposIsUnchangedOrRejected(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, valid := range validPuzzles {
		expected := summarizePuzzle(mustParse(t, valid))
		for range 1000 {
			text := addTypos(random, valid)
			if p, err := rtg.Parse([]byte(text)); err == nil && summarizePuzzle(p) != expected {
				t.Errorf("read as %s; expected %s:\n%s", summarizePuzzle(p), expected, text)
				break
			}
		}
	}
}

func TestWrappedPuzzleIsUnchangedOrRejected(t *testing.T) {
	elevatorPuzzles := []string{fourFloors + "The elevator is already on floor 3.", fourFloors + "Elevator: 2"}
	for _, valid := range slices.Concat(validPuzzles[:5], elevatorPuzzles) {
		expected := summarizePuzzle(mustParse(t, valid))
		for i := range len(valid) {
			if valid[i] != ' ' {
				continue
			}
			text := valid[:i] + "\n" + valid[i+1:]
			if p, err := rtg.Parse([]byte(text)); err == nil && summarizePuzzle(p) != expected {
				t.Errorf("read as %s; expected %s:\n%s", summarizePuzzle(p), expected, text)
			}
		}
	}
}

// readMoves returns the moves that are read from a plan for the worked example.
func readMoves(t *testing.T, p rtg.Puzzle, plan string) (string, error) {
	moves := ""
	recordMove := rtg.WithSteps(func(s rtg.Step) { moves += s.Move.String() + "; " })
	v, err := rtg.CheckText(t.Context(), p, strings.NewReader(plan), recordMove)
	if v.Illegal != nil {
		moves += fmt.Sprint("illegal: ", v.Illegal.Move)
	}
	return moves, err
}

func TestPlanWithTyposIsUnchangedOrRejected(t *testing.T) {
	random, p := rand.New(rand.NewPCG(3, 3)), loadWorkedExample(t)
	for _, valid := range validPlans {
		expected, err := readMoves(t, p, valid)
		if err != nil || expected == "" || strings.Contains(expected, "illegal") {
			t.Fatalf("%q: %s, %v", valid, expected, err)
		}
		for range 1000 {
			text := addTypos(random, valid)
			if got, err := readMoves(t, p, text); err == nil && got != expected {
				t.Errorf("read as %s\nexpected %s\n%s", got, expected, text)
				break
			}
		}
	}
}

var harmlessNotes = []string{
	"", "---", "```", "Day 11", "Part 1: 47", "33", "TODO: retry tomorrow", "E.g. run it later.",
	"Answers so far were too high (why?).", "https://example.org/2016/day/11", "cat input.txt",
	"# move the boron generator first", "// the hydrogen chip goes up, then HG", "Chips are safe on their own.",
	"We are done when the elevator is on floor 4.",
	"The top floor is where everything must go.", "The elevator carries at most 2 items.", "Written on 2 May at 3 am",
}

// These are rejected in a plan, since they name items or look like moves.
var harmlessPuzzleNotes = []string{
	"Idea: move the boron generator first.", "The argon chip needs the argon generator.", "1. up ArG ArM",
	"Goal: get the elevator to the fourth floor.", "TODO: try again tomorrow", "E.g. run it twice.",
	"class Chip:", "ArG = argon generator", "Take the argon chip from floor 3 to floor 4.",
}

// insertNotes inserts notes before random lines that are not indented.
func insertNotes(random *rand.Rand, text string, notes []string) string {
	lines := strings.Split(text, "\n")
	for range 1 + random.IntN(3) {
		i := random.IntN(len(lines))
		if !strings.HasPrefix(lines[i], " ") {
			lines = slices.Insert(lines, i, notes[random.IntN(len(notes))])
		}
	}
	return strings.Join(lines, "\n")
}

func TestHarmlessNotesLeaveResultUnchanged(t *testing.T) {
	random, example := rand.New(rand.NewPCG(4, 4)), loadWorkedExample(t)
	for _, valid := range validPuzzles {
		expected := mustParse(t, valid)
		for range 300 {
			text := insertNotes(random, valid, slices.Concat(harmlessNotes, harmlessPuzzleNotes))
			if p, err := rtg.Parse([]byte(text)); err != nil || !p.Equal(expected) {
				t.Errorf("read as %s, %v:\n%s", summarizePuzzle(p), err, text)
				break
			}
		}
	}
	for _, valid := range validPlans {
		expected, _ := readMoves(t, example, valid)
		for range 300 {
			text := insertNotes(random, valid, harmlessNotes)
			if got, err := readMoves(t, example, text); err != nil || got != expected {
				t.Errorf("read as %s, %v:\n%s", got, err, text)
				break
			}
		}
	}
}
