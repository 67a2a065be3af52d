// Wrong-solver solves part one with a bug, as a subject for rtg audit, explain and judge:
//
//	go run ./examples/wrong-solver examples/tricky.txt | rtg audit
//
// The one line that it needs for rtg audit is marked below.
package main

import (
	"fmt"
	"log"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
)

const topFloor = 3

// A state has the items on each floor, such as "cobalt-G" and "cobalt-M".
type state struct {
	elevator int
	floors   [topFloor + 1][]string
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: wrong-solver FILE")
	}
	text, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("Part 1:", solve(parsePuzzle(string(text))))
}

func parsePuzzle(text string) (start state) {
	pattern := regexp.MustCompile(`(\w+)[ -](generator|compatible)`)
	suffixes := map[string]string{"generator": "-G", "compatible": "-M"}
	for floor, line := range strings.SplitN(text, "\n", len(start.floors)) {
		for _, match := range pattern.FindAllStringSubmatch(line, -1) {
			start.floors[floor] = append(start.floors[floor], match[1]+suffixes[match[2]])
		}
	}
	return start
}

// solve is a breadth-first search. It returns -1 if there is no plan.
func solve(start state) int {
	visited := map[string]bool{start.computeKey(): true}
	layer := []state{start}
	for steps := 0; len(layer) > 0; steps++ {
		var nextLayer []state
		for _, s := range layer {
			fmt.Println("rtg", steps, s.elevator, s.floors) // for rtg audit

			if len(slices.Concat(s.floors[:topFloor]...)) == 0 {
				return steps
			}
			for _, successor := range s.listSuccessors() {
				if key := successor.computeKey(); !visited[key] {
					visited[key] = true
					nextLayer = append(nextLayer, successor)
				}
			}
		}
		layer = nextLayer
	}
	return -1
}

// computeKey returns the visited-set key, in which pairs are interchangeable.
func (s state) computeKey() string {
	pairs := map[string]int{} // for each element, the floors of its generator and chip as two digits
	for floor, items := range s.floors {
		for _, item := range items {
			if element, isGenerator := strings.CutSuffix(item, "-G"); isGenerator {
				pairs[element] += 10 * floor
			} else {
				pairs[strings.TrimSuffix(item, "-M")] += floor
			}
		}
	}
	return fmt.Sprint(s.elevator, slices.Sorted(maps.Values(pairs)))
}

func (s state) listSuccessors() (successors []state) {
	items := s.floors[s.elevator]
	for _, floor := range []int{s.elevator + 1, s.elevator - 1} {
		if floor < 0 || floor > topFloor {
			continue
		}
		for i, first := range items {
			for _, second := range items[i:] { // the same item twice is a load of one
				load := slices.Compact([]string{first, second})
				next := state{floor, s.floors}
				next.floors[floor] = slices.Concat(s.floors[floor], load)
				next.floors[s.elevator] = slices.DeleteFunc(slices.Clone(items), func(item string) bool {
					return slices.Contains(load, item)
				})
				if isSafe(next.floors[floor]) {
					successors = append(successors, next)
				}
			}
		}
	}
	return successors
}

func isSafe(items []string) bool {
	hasGenerator := slices.ContainsFunc(items, func(item string) bool { return strings.HasSuffix(item, "-G") })
	hasUnshieldedChip := slices.ContainsFunc(items, func(item string) bool {
		element, isChip := strings.CutSuffix(item, "-M")
		return isChip && !slices.Contains(items, element+"-G")
	})
	return !hasGenerator || !hasUnshieldedChip
}
