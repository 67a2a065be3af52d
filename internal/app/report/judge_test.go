package report

import (
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/diagnostics/mistake"
)

func TestDescribeVerdict(t *testing.T) {
	puzzle, err := rtg.ParseLayout("1:1")
	if err != nil {
		t.Fatal(err)
	}
	wrong := &verdict.Failure{Status: verdict.Wrong, Puzzle: puzzle, Part: 1, Expected: 3, Actual: 5}
	hung := &verdict.Failure{Status: verdict.Hung, Reason: verdict.EndlessLoop, Puzzle: puzzle, Duration: time.Second}
	twoMistakes := mistake.Lookup("never-one-up") | mistake.Lookup("off-by-one")
	for _, test := range []struct {
		verdict  verdict.Verdict
		expected string
	}{
		{verdict.Verdict{Tried: 9, Total: 9, Parts: []int{2}, Official: verdict.Tally{Passed: 4}},
			"Passed all 9 puzzles, part 2.$"},
		{verdict.Verdict{Tried: 9, Total: 100, Parts: []int{1, 2}},
			"Passed the 9 puzzles tried, both parts. No official layout was tried.\n" +
				"The budget of 30s ran out before all 100"},
		{verdict.Verdict{Failure: wrong, Official: verdict.Tally{Passed: 4}, AssumesFivePairs: true},
			"It passes the 4 official layouts tried."},
		{verdict.Verdict{Failure: wrong, Official: verdict.Tally{Passed: 3, Failed: 1}},
			"It fails 1 of the 4 official layouts tried, so this affects real inputs."},
		{verdict.Verdict{Failure: wrong, AssumesFivePairs: true}, "it probably assumes five"},
		{verdict.Verdict{Failure: wrong, HasNameCollision: true}, "when no two elements share their first letter"},
		{verdict.Verdict{Failure: wrong, Mistakes: []mistake.Set{twoMistakes, mistake.Lookup("plus-24")}},
			"consistent with never-one-up together with off-by-one, or else with plus-24."},
		{verdict.Verdict{Failure: wrong, OmittedPaths: strings.Split("a\x1b,b,c,d,e,f,g", ",")},
			"\"a\\x1b\"\nb\nc\nd\ne\nand 2 more\n"},
		{verdict.Verdict{Failure: hung}, "Your solver timed out after 1s. A search of so small a puzzle"},
		{verdict.Verdict{Failure: wrong, Tried: 1}, "Failed the only puzzle tried."},
		{verdict.Verdict{Failure: &verdict.Failure{Status: verdict.IgnoresInput, Reason: verdict.UnreadStdin}},
			"No verdict. Your solver never read the puzzle from standard input.\nIf it takes"},
		{verdict.Verdict{Failure: hung, ExternalInput: "/aoc/input.txt"},
			"rtg judge --show 1:1 --file /aoc/input.txt -- ./day11 | rtg audit$"},
	} {
		sections, _ := DescribeVerdict(test.verdict,
			JudgeInvocation{Command: []string{"./day11"}, InputFile: "input.txt", Budget: 30 * time.Second})
		var lines []string
		for _, section := range sections {
			lines = append(append(lines, section.Paragraphs...), section.Listing...)
		}
		if text := strings.Join(lines, "\n") + "$"; !strings.Contains(text, test.expected) {
			t.Errorf("the report lacks %q:\n%s", test.expected, text)
		}
	}
}

func TestEveryReasonHasADescription(t *testing.T) {
	for reason := verdict.ExitFailure; reason <= verdict.UnsolvablePartTwo; reason++ {
		if describeOutcome(&verdict.Failure{Reason: reason}) == "" {
			t.Errorf("reason %d has no description", reason)
		}
	}
}

func TestFormatCommandForPowerShell(t *testing.T) {
	for expected, words := range map[string][]string{
		`java '-Dname.x=1' '-Dname.x' '-Xlog:gc' -ea Day11.java`: {
			"java", "-Dname.x=1", "-Dname.x", "-Xlog:gc", "-ea", "Day11.java",
		},
		`& 'C:\My Code\day11.exe' .\input.txt '{}'`:  {`C:\My Code\day11.exe`, `.\input.txt`, "{}"},
		`echo 'it''s' 'it’’s' '' ('a'+[char]27+'b')`: {"echo", "it's", "it’s", "", "a\x1bb"},
	} {
		if actual := PowerShell.formatCommand(words); actual != expected {
			t.Errorf("formatCommand(%q) = %s, expected %s", words, actual, expected)
		}
	}
}

func TestPOSIXShellReadsBackEachWord(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	words := []string{"", "a b", "it's", "$(false)", "{}", "*", "~", "two\nlines", "\x1b[1m\r\u009b", "é", "-Dname.x"}
	command := POSIXShell.formatCommand(append([]string{"printf", "[%s]"}, words...))
	output, err := exec.Command("sh", "-c", command).Output()
	if expected := "[" + strings.Join(words, "][") + "]"; err != nil || string(output) != expected {
		t.Errorf("%s prints %q with error %v, expected %q", command, output, err, expected)
	}
	if strings.ContainsFunc(command, isUnsafeControl) {
		t.Errorf("%q contains a control character", command)
	}
}

func TestAuditCommandClaimsOnlyWhatIsKnown(t *testing.T) {
	for _, test := range []struct {
		failure  verdict.Failure
		expected string
	}{
		{verdict.Failure{Status: verdict.Wrong, Actual: 5, IsFinished: true, IsLastPart: true}, "rtg audit --got 5"},
		{verdict.Failure{Status: verdict.Wrong, Actual: rtg.None, IsFinished: true, IsLastPart: true},
			"rtg audit --got none"},
		{verdict.Failure{Status: verdict.Wrong, Actual: 5, IsFinished: true}, "rtg audit --ended"},
		{verdict.Failure{Status: verdict.Wrong, Actual: 5, IsLastPart: true}, "rtg audit"},
		{verdict.Failure{Status: verdict.Crashed}, "rtg audit"},
	} {
		w := judgeWriter{Failure: &test.failure}
		if actual := strings.Join(w.buildAuditCommand(), " "); actual != test.expected {
			t.Errorf("%+v: the command is %q, expected %q", test.failure, actual, test.expected)
		}
	}
}
