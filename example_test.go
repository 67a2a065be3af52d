package rtg_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/rtg/rtg"
)

func Example() {
	text, err := os.ReadFile("examples/five-pairs.txt")
	if err != nil {
		log.Fatal(err)
	}
	puzzle, err := rtg.Parse(text)
	if err != nil {
		log.Fatal(err)
	}
	solution, err := rtg.Solve(context.Background(), puzzle.PartTwo())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Steps)
	// Output: 71
}

func ExampleSolution_Moves() {
	puzzle, _ := rtg.Parse([]byte("Floor 1: argon generator. Floor 3: argon chip."))
	solution, _ := rtg.Solve(context.Background(), puzzle)
	for move := range solution.Moves() {
		fmt.Println(move.From, move.To, move.Items)
	}
	// Output:
	// 1 2 [argon generator]
	// 2 3 [argon generator]
	// 3 4 [argon generator argon microchip]
}

func ExampleParse_badInput() {
	_, err := rtg.Parse([]byte("Floor 1: argon generator\nFloor 2: argno chip"))
	if bad, ok := errors.AsType[*rtg.InputError](err); ok {
		fmt.Println(bad.Line, bad.Message)
	}
	// Output: 2 argno has no generator; did you mean argon, as on line 1?
}

// With two floors, the puzzle is the river crossing of the jealous husbands.
func ExamplePuzzle_In() {
	for _, couples := range []string{"1:1x5", "1:1x6"} {
		puzzle, _ := rtg.ParseLayout(couples)
		river, _ := puzzle.In(rtg.Building{Floors: 2, Capacity: 3})
		solution, err := rtg.Solve(context.Background(), river, rtg.WithMethod(rtg.BFS))
		fmt.Println(solution.Steps, errors.Is(err, rtg.ErrNoSolution))
	}
	// Output:
	// 11 false
	// 0 true
}

func ExampleCheckText() {
	puzzle, _ := rtg.Parse([]byte("F3 LG\nF2 HG\nF1 E HM LM"))
	verdict, _ := rtg.CheckText(context.Background(), puzzle, strings.NewReader("up HM\nup HM"))
	fmt.Printf("step %d: %v\n%s", verdict.Illegal.Number, verdict.Illegal.Err, verdict.Position.Diagram())
	// Output:
	// step 2: the H microchip is fried by the L generator on floor 3
	// F4 . .  .  .  .
	// F3 . LG .  .  .
	// F2 E .  .  HG HM
	// F1 . .  LM .  .
}

func ExampleDiagnose() {
	puzzle, _ := rtg.ParseLayout("1:1 2:3x4")
	diagnosis, _ := rtg.Diagnose(context.Background(), puzzle, 1, 35)
	fmt.Println(diagnosis.Right, diagnosis.Shortcuts[0].Rule)
	// Output: 33 never take a whole pair down
}
