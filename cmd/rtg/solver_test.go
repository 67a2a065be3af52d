package main

import (
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rtg/rtg/internal/testutil/planted"
)

// solverMain is the solver that the scripts judge. Its arguments are a comma-separated list of
// mistakes to plant (or "correct"), "one" or "both" for the parts to solve, and optionally a file.
// The pseudo-mistake "log" prints lines for rtg audit.
func solverMain() {
	mistakes := strings.Split(os.Args[1], ",")
	text, err := io.ReadAll(os.Stdin)
	if len(os.Args) > 3 {
		text, err = os.ReadFile(os.Args[3])
	}
	if err != nil {
		log.Fatal(err)
	}
	pairs := parsePairs(string(text))
	solver := planted.Solver{Mistakes: mistakes}
	if slices.Contains(mistakes, "log") {
		solver.Log = func(steps int, s planted.State) { fmt.Println("rtg", steps, s.Elevator, s.Pairs()) }
	}

	partOne := solver.Solve(planted.Start(pairs...))
	fmt.Println("Part 1:", partOne)
	switch {
	case os.Args[2] != "both":
	case slices.Contains(mistakes, "plus-24"):
		fmt.Println("Part 2:", partOne+24)
	default:
		fmt.Println("Part 2:", solver.Solve(planted.Start(append(pairs, [2]int{}, [2]int{})...)))
	}
}

// parsePairs returns the zero-based floors of each generator and its chip.
func parsePairs(text string) (pairs [][2]int) {
	generators, chips := map[string]int{}, map[string]int{}
	itemPattern := regexp.MustCompile(`a (\w+)( generator|-compatible)`)
	for floor, line := range strings.Split(text, "\n") {
		for _, item := range itemPattern.FindAllStringSubmatch(line, -1) {
			if item[2] == " generator" {
				generators[item[1]] = floor
			} else {
				chips[item[1]] = floor
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(generators)) {
		pairs = append(pairs, [2]int{generators[name], chips[name]})
	}
	return pairs
}
