package judge

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/app/judge/verdict"
)

func TestCorrectSolversPassInEveryOutputStyle(t *testing.T) {
	for expected, styles := range map[string][]string{
		"passed [1]": {
			"$A", "$A.0", "Steps: $A, queue: $N", "$A\n00:00:01", "seen 1000\nseen 2000\nseen $N\n$A", "$A\nNone",
			"Output: $A", "Solved in $A steps.", "STDERR2016/12/11 06:00:01 found $A",
			"Solving part 1...\ndepth 5\nAnswer: $A", "Solving part 1...\n$DEPTHSAnswer: $A",
			"$A steps, $N visited", "$A steps $N visited", "visited: $N, steps: $A", "visited: $N steps: $A",
			"11\n$A", "Part 1: 11\nPart 1: $A", "example: 11 steps\nmine: $A", "$N\n$A", "$DEPTHS$A",
			"Part 1: $A after $N states", "Part 1: $a positions, $A steps",
			"Answer: $A\nStates: $N\nElapsed: 0:00:01.234567", "the path has $a states\nits length is $A",
			"\x1b[1;32mPart 1:\x1b[0m \x1b[33m$A\x1b[0m", "1000\r2000\r$A", "Part 1: $A\nPart 2: TODO",
			"Part 1: $A\nPart 2: 0", "$N\n$X\n$A",
			"rtg 0 1 [(1, 1)]\nrtg $a 2 [(2, 2)]\n$A", "\x1b[?1h\x1b=\x1b]0;day 11 of $N\a$A",
		},
		"passed [2]": {"$B", "Part 2: $B", "Running part 2\nOutput: $B"},
		"passed [1 2]": {
			"$A\r\n$B\r\n", "($A, $B)", "$B\n$A", "1> $A\n2> $B", "1: $A\n2: $B", "[1] $A\n[1] $B", "11\n$A\n$B",
			"part two = $B; part one = $A", "Part1:$A, Part2:$B", "--- Part A ---\n$A\nPart B\n$B",
			"AoC 2016, day 11\nPart 1 - $A ($TIME)\nPart 2 - $B ($TIME)\nin all $N", "[$TIME] $A\n[$TIME] $B",
			`{"p1":$A,"p2":"$B","ms":$N}`, "part1=$A part2=$B seconds=$N", "| 11 | $A | $B | 0.$N |",
			"Minimum number of steps: $A\nIncluding 4 new objects: $B", "Teil 1: $A Schritte\nTeil 2: $B Schritte",
			"$DEPTHSResult: $A\n$DEPTHSResult: $B", "Step 1\n$A\nStep 2\n$B",
		},
	} {
		for _, style := range styles {
			for _, caseCount := range []int{len(calibrationLayouts), 30} {
				actual := summariseVerdict(gradeOutput(t, Config{}, bothPartsSuite[:caseCount], expandTemplate(style)))
				if actual != expected {
					t.Errorf("%q, after %d cases: %s, expected %s", style, caseCount, actual, expected)
				}
			}
		}
	}
}

func TestOnlyACertainAnswerIsWrong(t *testing.T) {
	for _, test := range []struct {
		style    string
		config   Config
		expected string
	}{
		{"$a", Config{}, `part 1 is 4 in "4"`},
		{"Output: $a", Config{}, `part 1 is 4 in "Output: 4"`},
		{"11\n$a", Config{}, `part 1 is 4 in "4"`},
		{"$a steps, $N visited", Config{}, `part 1 is 4 in "4 steps, 41 visited"`},
		{"$DEPTHSAnswer: $a", Config{}, `part 1 is 4 in "Answer: 4"`},
		{"$DEPTHSAnswer: $X", Config{}, `part 1 is 81 in "Answer: 81"`},
		{"$X", Config{}, `part 1 is 81 in "81"`},
		{"1> $A\n2> $b", Config{}, `part 2 is 28 in "2> 28"`},
		{"Part 1: $A\nPart 2: $A", Config{}, `part 2 is 3 in "Part 2: 3"`},
		{"[Part 1] steps: $A\n[Part 2] steps: $A", Config{}, `part 2 is 3 in "[Part 2] steps: 3"`},
		{"Running part 2\nAnswer: $X", Config{}, `part 2 is 81 in "Answer: 81"`},
		{"$X\n$N", Config{}, `part 1 is 81 in "81"`},
		{"Part 1: $B\nPart 2: $A", Config{}, `part 1 is 27 in "Part 1: 27"`},
		{"$B", Config{Part: 1}, `part 1 is 27 in "27"`},
		{"Part 1: None", Config{}, `part 1 is -1 in "Part 1: None"`},
		{"answer=-1", Config{}, `part 1 is -1 in "answer=-1"`},
		{"no solution found", Config{}, `part 1 is -1 in "no solution found"`},
		{"9223372036854775807", Config{}, `part 1 is -1 in "9223372036854775807"`},

		{"$A\n$N", Config{}, "ambiguous"},
		{"$DEPTHS", Config{}, "ambiguous"},
		{"$N moves tried\nshortest: $A", Config{}, "ambiguous"},
		{"1: $N\n2: $X\nOutput: $A", Config{}, "ambiguous"},
		{"Time for part 1: $N\n$A steps", Config{}, "ambiguous"},
		{"visited $N", Config{}, "ambiguous"},
		{"$N\n$X\n$N", Config{}, "ambiguous"},
		{"$a steps\nshortest: $A", Config{}, "ambiguous"},
		{"$N moves tried\n$X steps", Config{}, "ambiguous"},
		{"done", Config{}, "no answer to part 1"},
		{"Part 1: $A", Config{Part: 2}, "no answer to part 2"},
		{"Part 1: 47 ($TIME)\nPart 2: 71", Config{}, "constant"},
		{"3", Config{}, "constant"},

		{"$A\n$N", Config{Part: 1}, "passed [1]"},
	} {
		actual := summariseVerdict(gradeOutput(t, test.config, bothPartsSuite[:20], expandTemplate(test.style)))
		if actual != test.expected {
			t.Errorf("%q: %s, expected %s", test.style, actual, test.expected)
		}
	}
}

func TestAnswerMissingFromOneRun(t *testing.T) {
	for replacement, expected := range map[string]string{
		"No solution!\nSolved in $B steps": `part 1 is -1 in "No solution!"`,
		"Solved in $B steps":               "ambiguous",
		"":                                 "no answer to part 1",
		"Easy: $A\nSolved in $B steps":     "ambiguous",
	} {
		result := gradeOutput(t, Config{}, bothPartsSuite[:20], func(c testCase) string {
			if c.layout == "1:2" {
				return expandTemplate(replacement)(c)
			}
			return expandTemplate("Solved in $A steps\nSolved in $B steps")(c)
		})
		if actual := summariseVerdict(result); actual != expected {
			t.Errorf("%q: %s, expected %s", replacement, actual, expected)
		}
	}
}

func TestNoiseNeverMakesACorrectSolverWrong(t *testing.T) {
	answers := []string{"$A", "$A $B", "$A\n$B", "Part 1: $A", "Answer: $A\nAnswer: $B", "$A steps", "got $A, $B"}
	noise := []string{
		"11", "$N", "$X", "$a", "$DEPTHS", "$TIME", "None", "0", "Part 1", "Part 2", "Solving part 2...",
		"Part 1: 11", "$a positions", "$N moves tried",
		"visited $N", "1: $N", "2: $X", "Part 2: $N states", "Answer: 11",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		lines := []string{answers[random.IntN(len(answers))]}
		for range 1 + random.IntN(4) {
			// A line with a question mark is printed only for the larger puzzles.
			line := []string{"", "", "?"}[random.IntN(3)] + noise[random.IntN(len(noise))]
			lines = slices.Insert(lines, random.IntN(len(lines)+1), line)
		}
		result := gradeOutput(t, Config{Part: random.IntN(2)}, bothPartsSuite[:12], func(c testCase) string {
			shown := slices.DeleteFunc(slices.Clone(lines), func(line string) bool {
				return line[0] == '?' && c.expected[0] < 10
			})
			return expandTemplate(strings.Join(shown, "\n"))(c)
		})
		if f := result.Failure; f != nil && f.Status == verdict.Wrong {
			t.Errorf("%q: %s", lines, summariseVerdict(result))
		}
	}
}

func TestPatternMatchesAreThePartsInOrder(t *testing.T) {
	for _, test := range []struct {
		style, pattern string
		part           int
		expected       string
	}{
		{"$a steps\nshortest: $A", `shortest: (\d+)`, 0, "passed [1]"},
		{"$A/$B", `(\d+)/(\d+)`, 0, "passed [1 2]"},
		{"$N\n<11> <$A> <$B>", `<\d+>`, 0, "passed [1 2]"},
		{"$N <$B>", `<\d+>`, 2, "passed [2]"},
		{"<$X> <$B>", `<\d+>`, 2, "passed [2]"},
		{"$N STDERR<$A>", `<\d+>`, 0, "passed [1]"},
		{"$A\nso <$X>", `<\d+>`, 0, `part 1 is 81 in "so <81>"`},
		{"<$B> <$A>", `<\d+>`, 0, `part 1 is 27 in "<27> <3>"`},
		{"<$A> <0>", `<\d+>`, 0, `part 2 is 0 in "<3> <0>"`},
		{"<$N> <$A> <$B>", `<\d+>`, 0, "ambiguous"},
		{"<47>", `<\d+>`, 0, "constant"},
		{"$A", `<\d+>`, 0, "no match for part 1"},
	} {
		config := Config{Part: test.part, AnswerPattern: regexp.MustCompile(test.pattern)}
		actual := summariseVerdict(gradeOutput(t, config, bothPartsSuite[:20], expandTemplate(test.style)))
		if actual != test.expected {
			t.Errorf("%q with %q: %s, expected %s", test.style, test.pattern, actual, test.expected)
		}
	}
}
