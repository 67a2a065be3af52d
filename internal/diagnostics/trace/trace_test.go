package trace

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/testutil/planted"
)

func decodeAll(t *testing.T, log string) (entries []Entry, err error) {
	decoder := NewDecoder(Options{}, func(e *Entry) error {
		entries = append(entries, *e)
		return nil
	})
	if err := decoder.ReadLines(t.Context(), strings.NewReader(log)); err != nil {
		return nil, err
	}
	err = decoder.Flush()
	return entries, err
}

// recordStates returns the first states of a breadth-first search, with their steps.
func recordStates() (states []planted.State, steps []int) {
	solver := planted.Solver{Log: func(n int, s planted.State) { states, steps = append(states, s), append(steps, n) }}
	solver.Solve(planted.Start([2]int{0, 0}, [2]int{1, 2}, [2]int{1, 2}))
	const stateCount = 40
	return states[:stateCount], steps[:stateCount]
}

var elements = []string{"helium", "lithium", "cobalt"}

// A printer formats one state as a solver's language does.
type printer struct{ planted.State }

// formatItems joins the items that format does not return "" for. It is given each item's index and floor.
func (p printer) formatItems(separator string, format func(item, floor int) string) string {
	var parts []string
	for item, floor := range p.Floors[:p.Items] {
		if part := format(item, int(floor)); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, separator)
}

// formatFloors applies floorFormat to each floor's number, from 1, and to its items.
func (p printer) formatFloors(floorFormat, separator string, formatItem func(item int) string) string {
	var floors []string
	for floor := range FloorCount {
		items := p.formatItems(separator, func(item, itemFloor int) string {
			if itemFloor != floor {
				return ""
			}
			return formatItem(item)
		})
		floors = append(floors, strings.NewReplacer("#F", fmt.Sprint(floor+1), "#I", items).Replace(floorFormat))
	}
	return strings.Join(floors, separator)
}

// newNamer returns a function that applies one of two formats, by kind, to an item's element.
func newNamer(generator, chip string) func(item int) string {
	return func(item int) string {
		format := []string{generator, chip}[item%2]
		name := elements[item/2]
		return strings.NewReplacer("#E", name, "#U", strings.ToUpper(name[:1]), "#L", name[:1],
			"#N", fmt.Sprint(item/2+1)).Replace(format)
	}
}

func printFloors(stateFormat, floorFormat, separator, generator, chip string) func(printer) string {
	return func(p printer) string {
		return fmt.Sprintf(stateFormat, p.Elevator, p.formatFloors(floorFormat, separator, newNamer(generator, chip)))
	}
}

func printItems(stateFormat, separator, generator, chip string) func(printer) string {
	return func(p printer) string {
		return fmt.Sprintf(stateFormat, p.Elevator, p.formatItems(separator, func(item, floor int) string {
			return strings.ReplaceAll(newNamer(generator, chip)(item), "#F", fmt.Sprint(floor))
		}))
	}
}

var printers = map[string]func(printer) string{
	"flat numbers":       printItems("%d %s", " ", "#F", "#F"),
	"NumPy":              printItems("np.int64(%d) [%s]", ", ", "np.int64(#F)", "np.int64(#F)"),
	"floats":             printItems("%d.0 [%s]", ", ", "#F.0", "#F.0"),
	"colours":            printItems("\x1b[33m%d\x1b[39m [%s]", ", ", "\x1b[33m#F\x1b[39m", "\x1b[33m#F\x1b[39m"),
	"labelled pairs":     printItems("floor=%d [%s]", ", ", "Pair(first=#F", "second=#F)"),
	"pairs by element":   printItems("%d {%s}", ", ", "'#E': (#F", "#F)"),
	"elevator last":      printItems("([%[2]s], %[1]d)", ", ", "(#F", "#F)"),
	"other fields":       printItems("<S 0x00007f9d87697450 id=77 at=%d p=[%s] cost=0 w=1>", ", ", "#F", "#F"),
	"digit string":       printItems("%d%s", "", "#F", "#F"),
	"Go map":             printItems("%d map[%s]", " ", "#UG:#F", "#UM:#F"),
	"Kotlin map":         printItems("%d {%s}", ", ", "#UG=#F", "#UM=#F"),
	"Scala map":          printItems("%d Map(%s)", ", ", "#UG -> #F", "#UM -> #F"),
	"Node.js Map":        printItems("%d Map(6) { %s }", ", ", "'#UG' => #F", "'#UM' => #F"),
	"elevator in a map":  printItems("{'E': %d, %s}", ", ", "'G#N': #F", "'M#N': #F"),
	"objects with floor": printItems("%d [%s]", ", ", "Item(id=#N, at=#F, m=False)", "Item(id=#N, at=#F, m=True)"),

	"Python sets":      printFloors("%d [%s]", "{#I}", ", ", "'#UG'", "'#UM'"),
	"frozensets":       printFloors("%d (%s)", "frozenset({#I})", ", ", "('#E', 'generator')", "('#E', 'microchip')"),
	"puzzle's words":   printFloors("%d [%s]", "[#I]", ", ", "#E generator", "#E-compatible microchip"),
	"letter case":      printFloors("%d [%s]", "[#I]", ", ", "'#U'", "'#L'"),
	"signed numbers":   printFloors("%d [%s]", "[#I]", ", ", "-#N", "#N"),
	"kind called rtg":  printFloors("%d [%s]", "[#I]", ", ", "('rtg', '#E')", "('chip', '#E')"),
	"Go structs":       printFloors("{%d [%s]}", "[#I]", " ", "{#E true}", "{#E false}"),
	"Clojure":          printFloors("{:lift %d, :floors [%s]}", "#{#I}", " ", "[:g :#E]", "[:m :#E]"),
	"Node.js Sets":     printFloors("%d [ %s ]", "Set(2) { #I }", ", ", "'#UG'", "'#UM'"),
	"Rust floors":      printFloors("S { at: %d, f: [%s] }", "Floor { items: [#I] }", ", ", "Gen(#N)", "Chip(#N)"),
	"Ruby objects":     printFloors("%d [%s]", "[#I]", ", ", "#<Gen:0x55d0c0a8 @e=:#E>", "#<Chip:0x55d0c0b0 @e=:#E>"),
	"floors by number": printFloors("%d {%s}", "#F: [#I]", ", ", "'#UG'", "'#UM'"),
	"objects that know their floor": func(p printer) string {
		return fmt.Sprintf("%d [%s]", p.Elevator, p.formatFloors("[#I]", ", ", func(item int) string {
			return fmt.Sprintf("Item('%s', floor=%d)", newNamer("#UG", "#UM")(item), p.Floors[item])
		}))
	},
	"unused floor 0": func(p printer) string {
		return fmt.Sprintf("%d [[], %s]", p.Elevator+1, p.formatFloors("[#I]", ", ", newNamer("#UG", "#UM")))
	},
	"a list for each kind": func(p printer) string {
		return fmt.Sprintf("%d gens=[%s] chips=[%s]", p.Elevator,
			p.formatFloors("{#I}", ", ", newNamer("#U", "")), p.formatFloors("{#I}", ", ", newNamer("", "#U")))
	},
}

func TestDecoderReadsEachFormOfState(t *testing.T) {
	states, steps := recordStates()
	isExpected := func(decoded State, expected planted.State) bool {
		var pairs [][2]int
		for i := range int(decoded.PairCount) {
			generator, chip := decoded.Pair(i)
			pairs = append(pairs, [2]int{generator, chip})
		}
		sort := func(pairs [][2]int) [][2]int {
			return slices.SortedFunc(slices.Values(pairs), func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
		}
		return int(decoded.Elevator) == int(expected.Elevator) && slices.Equal(sort(pairs), sort(expected.Pairs()))
	}
	for name, format := range printers {
		var stateLog, moveLog strings.Builder
		for i, s := range states {
			fmt.Fprintln(&stateLog, "rtg", steps[i], format(printer{s}))
		}
		var targets []planted.State
		solver := planted.Solver{LogMove: func(from, to planted.State) {
			if len(targets) < len(states) {
				targets = append(targets, to)
				fmt.Fprintln(&moveLog, "rtg", format(printer{from}), "->", format(printer{to}))
			}
		}}
		solver.Solve(states[0])

		for log, expected := range map[string][]planted.State{stateLog.String(): states, moveLog.String(): targets} {
			firstLine, _, _ := strings.Cut(log, "\n")
			entries, err := decodeAll(t, log)
			isCorrect := slices.EqualFunc(entries, expected, func(e Entry, s planted.State) bool {
				if e.IsMove {
					e.State = e.Target
				}
				return e.Defect.Kind == NoDefect && isExpected(e.State, s)
			})
			if err != nil || !isCorrect || !IsLogLine([]byte(firstLine)) {
				t.Errorf("%s: %d entries, error %v, from lines such as %s", name, len(entries), err, firstLine)
			}
		}
	}
}

func TestDecoderRejectsOtherForms(t *testing.T) {
	states, steps := recordStates()
	for name, format := range map[string]func(printer) string{
		"grid of booleans": func(p printer) string {
			var grid [FloorCount][6]int
			for item, floor := range p.Floors[:p.Items] {
				grid[floor][item] = 1
			}
			return fmt.Sprint(p.Elevator, grid)
		},
		"bitmasks": func(p printer) string {
			var masks [FloorCount]int
			for item, floor := range p.Floors[:p.Items] {
				masks[floor] |= 1 << item
			}
			return fmt.Sprint(p.Elevator, masks)
		},
		"counts": func(p printer) string {
			var counts [FloorCount][2]int
			for item, floor := range p.Floors[:p.Items] {
				counts[floor][item%2]++
			}
			return fmt.Sprint(p.Elevator, counts)
		},
		"counts of pairs": func(p printer) string {
			counts := map[[2]int]int{}
			for _, pair := range p.Pairs() {
				counts[pair]++
			}
			return fmt.Sprint(p.Elevator, counts)
		},
		"no elevator": func(p printer) string {
			return "[" + p.formatFloors("[#I]", ", ", newNamer("#UG", "#UM")) + "]"
		},
		"items with a changing field": func(p printer) string {
			return fmt.Sprintf("%d [%s]", p.Elevator, p.formatFloors("[#I]", ", ", func(item int) string {
				return fmt.Sprintf("Item('%s', near=%t)", newNamer("#UG", "#UM")(item), p.Floors[item] == p.Elevator)
			}))
		},
	} {
		var log strings.Builder
		for i, s := range states {
			fmt.Fprintln(&log, "rtg", steps[i], format(printer{s}))
		}
		if _, err := decodeAll(t, log.String()); err == nil || !strings.Contains(err.Error(), "cannot be read") {
			t.Errorf("%s: error is %v", name, err)
		}
	}
}

func TestDecoderRejectsShortLogOfOpaqueStates(t *testing.T) {
	for _, log := range []string{
		"rtg 0 1 <State at 0x7f3a1>\n",
		"rtg 0 1 <State at 0x1>\n",
		"rtg 0 1 State@1b2d\n",
		"rtg 0 1 State@b1d2\n",
		"rtg 0 0 0b0010\n",
		"rtg 0 0 1234\n",
		"rtg 0 0 (10, 3)\n",
		"rtg 0 0 10\nrtg 1 1 26\n",
		"rtg 0 0 00100001\nrtg 1 1 01100001\n",
		"rtg 1 <State at 0x1a1> -> 2 <State at 0x2a2>\n",
	} {
		if _, err := decodeAll(t, log); err == nil || !strings.Contains(err.Error(), "cannot be read") {
			t.Errorf("%q: error is %v", log, err)
		}
	}
}

func TestDecoderIgnoresOtherOutput(t *testing.T) {
	states, steps := recordStates()
	longLine := strings.Repeat("12 ", maxLineLength/2) + "\n"
	for name, decorate := range map[string]func(line string) string{
		"Windows":          func(line string) string { return strings.Replace(line, "\n", "\r\n", 1) },
		"a tuple":          func(line string) string { return "('" + strings.Replace(line, "rtg", "rtg',", 1) },
		"other lines":      func(line string) string { return "77 seen by rtg 2\nrtgs 1 2\nrtg moved\n" + line },
		"a progress line":  func(line string) string { return "\r12% done\r" + line },
		"no line break":    func(line string) string { return line + "depth 7, " },
		"a label":          func(line string) string { return strings.Replace(line, "rtg 0 ", "Part 1: rtg 0 ", 1) },
		"timestamps":       func(line string) string { return "2016/12/11 05:00:01 " + line },
		"a long line":      func(line string) string { return strings.Replace(line, "rtg 1 ", longLine+"rtg 1 ", 1) },
		"a late line feed": func(line string) string { return strings.Replace(line, "1]]\n", "1]]", 1) },
	} {
		var log strings.Builder
		for i, s := range states {
			log.WriteString(decorate(fmt.Sprintln("rtg", steps[i], s.Elevator, s.Pairs())))
		}
		entries, err := decodeAll(t, log.String())
		hasDefect := slices.ContainsFunc(entries, func(e Entry) bool { return e.Defect.Kind != NoDefect })
		if err != nil || len(entries) != len(states) || hasDefect {
			t.Errorf("%s: %d of %d entries, error %v, defect %v", name, len(entries), len(states), err, hasDefect)
		}
	}
}

func TestDecoderClassifiesDefects(t *testing.T) {
	const numbers, named = "rtg 0 1 [1 1 2 3]\nrtg 1 2 [2 2 2 3]\n", "rtg 0 0 [[HG HM] [LG] [LM] []]\n"
	for log, expected := range map[string]Defect{
		numbers + "rtg 2 3 [3 2 3]\n":                {Kind: ItemsDiffer, Count: 3, Expected: 4},
		numbers + "rtg 2 0 [0 2 2 3]\n":              {Kind: OutsideBuilding, Floor: 0, IsElevator: true},
		numbers + "rtg 2 rtg 2 3 [3 3 2 3]\n":        {Kind: Garbled},
		numbers + "rtg 2 3 [3 3\n":                   {Kind: Garbled},
		numbers + "rtg 2 3 \x00\x00[3 3 2 3]\n":      {Kind: Garbled},
		named + "rtg 1 1 [[] [LG HG] [LM] []]\n":     {Kind: ItemsDiffer, Item: "HM", Expected: 1},
		"rtg 0 0 [[PG PM] [PG CG] [PM CM] []]\n":     {Kind: NameCollision, Item: "PG", Count: 2, Expected: 1},
		"rtg 0 0 [[PG PM] [pG CG] [PM CM] []]\n":     {Kind: NameCollision, Item: "PM", Count: 2, Expected: 1},
		"rtg 0 0 [[G(H) M(H)] [G(H)] [M(H)] []]\n":   {Kind: NameCollision, Item: "G(H)", Count: 2, Expected: 1},
		"rtg 1 1 1 -> 2 2 2\nrtg 1 1 1 -> 0 0 1\n":   {Kind: TargetOutsideBuilding, IsElevator: true},
		"rtg 1 1 1 -> 2 2 2\nrtg 2 2 2 -> 3 3 3 2\n": {Kind: ItemsDiffer, Count: 3, Expected: 2},
	} {
		entries, err := decodeAll(t, log)
		if err != nil {
			t.Errorf("%q: %v", log, err)
		} else if defect := entries[len(entries)-1].Defect; defect != expected {
			t.Errorf("%q: defect is %+v; expected %+v", log, defect, expected)
		}
	}
}

func TestIsLogLine(t *testing.T) {
	for line, expected := range map[string]bool{
		`{"rtg", 0, 1, [1, 1]}`:      true,
		"\x1b[33mrtg\x1b[0m 0 1 1 1": true,
		"rtg 0 [[E HG HM] [] [] []]": true,
		"rtg 1 1123 -> 2 2223":       true,
		"rtg 47":                     false,
		"rtg: 47, 71":                false,
		"rtg 47 (0.2 s)":             false,
		"Part 1: rtg needs 47":       false,
		"rtgs 1 2 3 4":               false,
	} {
		if IsLogLine([]byte(line)) != expected {
			t.Errorf("IsLogLine(%q) is %v", line, !expected)
		}
	}
}
