package planted

import (
	"fmt"
	"slices"
	"strings"
)

// A Format prints a state, with its elevator, as a solver's own data structure would.
type Format struct {
	Name string
	// HasNames is set if items are identified by name, and not by their index.
	HasNames bool
	// HasOtherOrder is set for numbers that are not in the order generator, chip, generator, chip.
	HasOtherOrder bool

	format func(s State, elements []string) string
}

// Formats has each form of state that the audit reads. The first is pairs of floors.
var Formats = []Format{
	{Name: "number pairs", format: func(s State, _ []string) string {
		return fmt.Sprint(s.Elevator, " ", s.Pairs())
	}},
	{Name: "number tuples from 1", format: func(s State, _ []string) string {
		return fmt.Sprintf("%d [%s]", s.Elevator+1, joinPairs(s, "(%d, %d)", ", ", 1))
	}},
	{Name: "chip first", HasOtherOrder: true, format: func(s State, _ []string) string {
		return fmt.Sprintf("%d [%s]", s.Elevator, joinPairs(s, "(%[2]d, %[1]d)", ", ", 0))
	}},
	{Name: "generators then chips", HasOtherOrder: true, format: func(s State, _ []string) string {
		return fmt.Sprintf("%d [%s] [%s]", s.Elevator, joinPairs(s, "%[1]d", ", ", 0), joinPairs(s, "%[2]d", ", ", 0))
	}},
	{Name: "digit string", HasOtherOrder: true, format: func(s State, _ []string) string {
		return fmt.Sprintf("%d %s", s.Elevator+1, joinPairs(s, "%d%d", "", 1))
	}},
	{Name: "Python sets", HasNames: true, format: func(s State, elements []string) string {
		floors := formatFloors(s, "{%s}", ", ", func(item int) string { return "'" + abbreviate(elements, item) + "'" })
		return fmt.Sprintf("%d [%s]", s.Elevator, strings.ReplaceAll(strings.Join(floors, ", "), "{}", "set()"))
	}},
	{Name: "Go slices", HasNames: true, format: func(s State, elements []string) string {
		return fmt.Sprint(s.Elevator, " ", formatFloors(s, "[%s]", " ", func(item int) string {
			return abbreviate(elements, item)
		}))
	}},
	{Name: "floor map with E", HasNames: true, format: func(s State, elements []string) string {
		floors := formatFloors(s, "%s", ", ", func(item int) string {
			return fmt.Sprintf("'%c%d'", "GM"[item%2], slices.Index(elements, elements[item/2]))
		})
		floors[s.Elevator] = strings.TrimSuffix("'E', "+floors[s.Elevator], ", ")
		return fmt.Sprintf("{'F1': [%s], 'F2': [%s], 'F3': [%s], 'F4': [%s]}",
			floors[0], floors[1], floors[2], floors[3])
	}},
	{Name: "signed numbers", HasNames: true, format: func(s State, elements []string) string {
		floors := formatFloors(s, "[%s]", ", ", func(item int) string {
			return fmt.Sprint([]string{"", "-"}[item%2], slices.Index(elements, elements[item/2])+1)
		})
		return fmt.Sprintf("%d [%s]", s.Elevator, strings.Join(floors, ", "))
	}},
	{Name: "JSON objects", HasNames: true, format: func(s State, elements []string) string {
		floors := formatFloors(s, "[%s]", ",", func(item int) string {
			return fmt.Sprintf(`{"element":%q,"isChip":%t}`, elements[item/2], item%2 == 1)
		})
		return fmt.Sprintf(`{"floors":[%s],"elevator":%d}`, strings.Join(floors, ","), s.Elevator)
	}},
	{Name: "Rust enums", HasNames: true, format: func(s State, elements []string) string {
		floors := formatFloors(s, "{%s}", ", ", func(item int) string {
			return fmt.Sprintf("%s(%q)", []string{"Generator", "Microchip"}[item%2], elements[item/2])
		})
		return fmt.Sprintf("State { elevator: %d, floors: [%s] }", s.Elevator, strings.Join(floors, ", "))
	}},
	{Name: "item map", HasNames: true, format: func(s State, elements []string) string {
		var entries []string
		for item, floor := range s.Floors[:s.Items] {
			if floor != noFloor {
				entries = append(entries, fmt.Sprintf("'%s': %d", abbreviate(elements, item), floor+1))
			}
		}
		return fmt.Sprintf("%d {%s}", s.Elevator+1, strings.Join(entries, ", "))
	}},
}

// elementNames have distinct initials, among them G and M, which are also the suffixes of abbreviations.
var elementNames = []string{
	"helium", "gallium", "magnesium", "lithium", "sodium", "zinc", "neon", "boron", "tin", "xenon", "radon", "iron",
}

// LineKinds is a bit set of the kinds of line in a log.
type LineKinds int

// The kinds of line.
const (
	StateLines LineKinds = 1 << iota // rtg STEPS STATE
	MoveLines                        // rtg STATE -> STATE
)

func (kinds LineKinds) String() string {
	return [...]string{"no lines", "state lines", "move lines", "state and move lines"}[kinds]
}

// RecordLog solves start, and returns the log's lines, each with its newline, and the answer.
func (s Solver) RecordLog(start State, kinds LineKinds, f Format) (lines []string, answer int) {
	var elements []string
	for item := 0; item < start.Items; item += 2 {
		elements = append(elements, elementNames[s.getNameIndex(item)])
	}
	if kinds&StateLines != 0 {
		s.Log = func(steps int, current State) {
			lines = append(lines, fmt.Sprintln("rtg", steps, f.format(current, elements)))
		}
	}
	if kinds&MoveLines != 0 {
		s.LogMove = func(from, to State) {
			lines = append(lines, fmt.Sprintln("rtg", f.format(from, elements), "->", f.format(to, elements)))
		}
	}
	answer = s.Solve(start)
	return lines, answer
}

// abbreviate returns a name such as HG or HM for item.
func abbreviate(elements []string, item int) string {
	return strings.ToUpper(elements[item/2][:1]) + []string{"G", "M"}[item%2]
}

// joinPairs applies pairFormat to the floors of each generator and its chip, numbered from firstFloor.
func joinPairs(s State, pairFormat, separator string, firstFloor int) string {
	var pairs []string
	for _, pair := range s.Pairs() {
		pairs = append(pairs, fmt.Sprintf(pairFormat, pair[0]+firstFloor, pair[1]+firstFloor))
	}
	return strings.Join(pairs, separator)
}

// formatFloors applies floorFormat to the list of each floor's items. The items are sorted
// by their text, so that their order does not show which belong together.
func formatFloors(s State, floorFormat, separator string, formatItem func(item int) string) (floors []string) {
	for floor := range int8(topFloor + 1) {
		var items []string
		for item := range s.Items {
			if s.Floors[item] == floor {
				items = append(items, formatItem(item))
			}
		}
		slices.Sort(items)
		floors = append(floors, fmt.Sprintf(floorFormat, strings.Join(items, separator)))
	}
	return floors
}
