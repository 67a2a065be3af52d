package main

import (
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The substrings of each message that an expected.tsv requires, and of each note.
var inputMessages = map[string][]string{
	"last-line-missing.txt":       {"four floors are assumed", "--floors"},
	"part-two-spliced.txt":        {"already on floor 1", "without them, part 1 takes 23 steps"},
	"part-two-fifth-line.txt":     {"already on floor 1"},
	"part-two-pasted-list.txt":    {"already on floor 1"},
	"part-two-after-a-colon.txt":  {"already on floor 1"},
	"part-two-as-e-and-d.txt":     {"already on floor 1", "longer symbols"},
	"old-line-commented-out.txt":  {"note: text on line 1 is commented out"},
	"floors-from-zero.txt":        {"note: floors count from 0"},
	"diagram-mid-game.txt":        {"note: the elevator starts on floor 3"},
	"elevator-sentence.txt":       {"note: the elevator starts on floor 3"},
	"elevator-in-other-words.txt": {"note: the elevator starts on floor 2"},
	"fried-at-start.txt":          {"the boron microchip is fried by the argon generator on floor 1"},
	"first-floor-empty.txt":       {"the elevator has nothing to carry", `"Elevator: 2"`},
	"bad-element-typo.txt":        {"line 3: bariun has no generator; did you mean barium"},
	"bad-lone-generator.txt":      {"line 2: barium has no microchip"},
	"bad-floor-typo.txt":          {`line 3: "thrid" is not a floor`},
	"bad-item-twice.txt":          {"the boron generator", "lines 2 and 4"},
	"bad-list-after-nothing.txt":  {"line 6", "described as empty", "name its floor"},
	"bad-initials-clash.txt":      {"line 2: BM is listed twice", "longer symbol"},
	"bad-unlabelled-rows.txt":     {"from the top or from the bottom", "F1 to F4"},
	"bad-two-puzzles.txt":         {"the second floor is described twice, on lines 2 and 4"},
	"bad-items-before-floor.txt":  {"line 1", "comes before any floor", "The first floor contains"},
	"bad-other-day.txt":           {"no floor is described", "The first floor contains"},
	"bad-empty.txt":               {"the input is empty"},
	"bad-elevator-in-a-note.txt":  {"line 5: this may or may not be where the elevator starts", `"Elevator: 3"`},
	"bad-both-nouns-misspelt.txt": {`line 1: "xenon genrator" is not an item`},
	"bad-spaced-symbols.txt":      {`line 1: "x g" is not an item`},
	"bad-counted-items.txt":       {"line 2", "write each item in full"},

	"bad-the-description-not-the-input.txt": {"the puzzle's description", "a separate download"},

	"diagram-then-code.txt":                 {"note: only commented-out lines"},
	"only-commented-lines-are-a-puzzle.txt": {"note: only commented-out lines"},
	"block-comment.txt":                     {"note: text on line 3 is commented out"},
	"inline-comment.txt":                    {"note: text on line 1 is commented out"},
	"elevator-in-brackets.txt":              {"note: the elevator starts on floor 2"},
	"elevator-before-its-label.txt":         {"note: the elevator starts on floor 2"},
	"floor-count-in-a-note.txt":             {"line 5", `"Floors: 5"`, `"# "`, "--floors 5"},
	"two-more-floors-in-prose.txt":          {"line 5", "floor 6", `"# "`, "--floors 6"},
	"capacity-in-a-note.txt":                {"line 5", "a capacity of 3", `"# "`, "--capacity 3"},
	"pair-in-a-note.txt":                    {"line 5", `"argon"`, `"# "`},
	"bad-labels-only.txt":                   {"no item is listed"},
	"bad-rows-of-constructors.txt":          {"each row needs its floor's label"},
}

var planMessages = map[string][]string{
	"diagrams-from-the-goal.txt": {"note: the positions run from the goal to the start"},
	"bad-arrow-as-direction.txt": {"line 3"},
	"bad-undo.txt":               {`line 3: "undo"`},
	"diagrams-with-a-jump.txt":   {"line 11", "not one move apart"},
	"bad-kind-first.txt":         {"line 1", `"up HM"`},
	"bad-json-of-its-own.txt":    {"is not a move", `{"from":1,`},
	"bad-without.txt":            {`line 2: "without"`},
	"bad-or.txt":                 {`line 2: "or"`},
	"bad-direction-misspelt.txt": {"line 2: this line names an item, but is not a move"},
	"from-the-wrong-floor.txt":   {"step 2", "the elevator is on floor 2"},
	"bad-json-numbers.txt":       {"line 1"},
}

// readExpectedRows returns the rows of a directory's expected.tsv, each of a file, two results and a message.
func readExpectedRows(t *testing.T, directory string, messages map[string][]string) (rows [][]string) {
	expected, err := os.ReadFile(directory + "expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimRight(string(expected), "\n"), "\n")[1:] {
		row := strings.Split(line, "\t")
		if row[3] != "" && messages[row[0]] == nil {
			t.Errorf("%s: no message is checked", row[0])
		}
		rows = append(rows, row)
	}
	return rows
}

func runCommand(args ...string) (output string, code int) {
	cmd := exec.Command("rtg", args...)
	cmd.Env = append(os.Environ(), raceEnv)
	text, err := cmd.CombinedOutput()
	return string(text), exitCode(err)
}

func containsAll(output string, substrings []string) bool {
	return !slices.ContainsFunc(substrings, func(expected string) bool { return !strings.Contains(output, expected) })
}

func TestSavedInputs(t *testing.T) {
	const directory = "../../testdata/inputs/"
	for _, row := range readExpectedRows(t, directory, inputMessages) {
		file := row[0]
		output, code := runCommand(directory + file)
		for part, answers := range row[1:3] {
			label := "Part " + strconv.Itoa(part+1) + ": "
			matches := func(answer string) bool {
				switch answer {
				case "refused":
					return code == 2 && strings.HasPrefix(output, "rtg: "+directory+file+": ")
				case "none":
					return code == 0 && strings.Contains(output, label+"no solution")
				}
				return code == 0 && strings.Contains(output, label+answer+"\n")
			}
			if !slices.ContainsFunc(strings.Split(answers, "|"), matches) {
				t.Errorf("%s: exit code %d\n%s\nexpected %s%s", file, code, output, label, answers)
			}
		}
		hasUnexpectedNote := inputMessages[file] == nil && strings.Contains(output, "note:")
		if !containsAll(output, inputMessages[file]) || hasUnexpectedNote {
			t.Errorf("%s:\n%s\nexpected %q", file, output, inputMessages[file])
		}
	}
}

func TestSavedPlans(t *testing.T) {
	const directory = "../../testdata/plans/"
	for _, row := range readExpectedRows(t, directory, planMessages) {
		file, steps := row[0], row[2]
		output, code := runCommand("check", directory+"puzzle.txt", directory+file)
		report, _ := runCommand("check", "--json", directory+"puzzle.txt", directory+file)
		matches := func(status string) bool {
			if status == "refused" {
				return code == 2
			}
			substrings := []string{`"status":"` + status + `"`, `"steps":` + steps}
			return (code == 0) == (status == "legal") && containsAll(report, substrings)
		}
		if !slices.ContainsFunc(strings.Split(row[1], "|"), matches) || !containsAll(output, planMessages[file]) {
			t.Errorf("%s: exit code %d\n%s%s\nexpected %q and %q",
				file, code, output, report, row[1:3], planMessages[file])
		}
	}
}

func TestOnlySolveGivesPartOneInNote(t *testing.T) {
	const file, answer = "../../testdata/inputs/part-two-spliced.txt", "part 1 takes 23 steps"
	if output, _ := runCommand("--part", "1", file); !strings.Contains(output, answer) {
		t.Errorf("solve --part 1 prints\n%sexpected %q", output, answer)
	}
	for _, args := range [][]string{
		{"check", "--part", "2", "--no-spoilers", file, os.DevNull},
		{"explain", "--part", "2", "--no-spoilers", "--got", "100", file},
		{"plan", "--part", "2", file},
	} {
		output, _ := runCommand(args...)
		if !strings.Contains(output, "already on floor 1") || strings.Contains(output, "without them") {
			t.Errorf("%v prints\n%sexpected the note without an answer", args, output)
		}
	}
}

func TestSuggestedFlagIsAccepted(t *testing.T) {
	const directory = "../../testdata/inputs/"
	for _, c := range []struct{ file, flag, expected string }{
		{"floor-count-in-a-note.txt", "--floors=5", "Part 1: 24\nPart 2: 56\n"},
		{"two-more-floors-in-prose.txt", "--floors=6", "Part 1: 33\nPart 2: 73\n"},
		{"capacity-in-a-note.txt", "--capacity=3", "Part 1: 9\nPart 2: 21\n"},
	} {
		if output, _ := runCommand(c.flag, directory+c.file); output != c.expected {
			t.Errorf("%s %s prints\n%sexpected\n%s", c.flag, c.file, output, c.expected)
		}
	}
}
