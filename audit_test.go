package rtg_test

import (
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/rtg/rtg"
)

// auditLogFile audits a log in testdata/logs, with the command-line flags of its row in expected.tsv.
func auditLogFile(t *testing.T, name, flags string) ([]rtg.Search, error) {
	file, err := os.Open("testdata/logs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	text, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	options := rtg.AuditOptions{Ended: flags == "--ended"}
	if answer, found := strings.CutPrefix(flags, "--got "); found {
		got, err := strconv.Atoi(answer)
		if err != nil {
			t.Fatal(err)
		}
		options.Got = &got
	}
	return rtg.AuditText(t.Context(), text, options)
}

// The logs come from public solvers, with one line added and other element names. What
// each solver does is model-labelled, from its source. In a row, a|b allows either, and * any name.
func TestAuditOfPublicSolverLogs(t *testing.T) {
	table, err := os.ReadFile("testdata/logs/expected.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		file, flags, statuses, lostAt := fields[0], fields[1], strings.Split(fields[2], "|"), fields[3]
		required, allowed := strings.Fields(fields[4]), strings.Fields(fields[5])
		t.Run(file, func(t *testing.T) {
			searches, err := auditLogFile(t, file, flags)
			if errors.Is(err, rtg.ErrNoStart) && slices.Contains(statuses, "refused") {
				return
			}
			if err != nil || len(searches) != 1 {
				t.Fatalf("%d searches, error %v; expected 1 search", len(searches), err)
			}
			s := searches[0]
			status := string(s.Outcome)
			if s.Outcome.IsBug() {
				status = "faulty"
			}
			if !slices.Contains(statuses, status) {
				t.Errorf("status is %s; expected one of %v", status, statuses)
			}
			if lostAt != "" && (!s.PlanLost || strconv.Itoa(s.RightUpTo) != lostAt) {
				t.Errorf("PlanLost is %v, at %d; expected at %s", s.PlanLost, s.RightUpTo, lostAt)
			}
			checkMistakeNames(t, s, required, allowed)
			checkSights(t, s)
		})
	}
}

func checkMistakeNames(t *testing.T, s rtg.Search, required, allowed []string) {
	for _, e := range s.Evidence {
		if i := slices.Index(required, e.Name); i >= 0 {
			required = slices.Delete(required, i, i+1)
		} else if !slices.Contains(allowed, e.Name) && !slices.Contains(allowed, "*") {
			t.Errorf("%s is named", e.Name)
		}
	}
	if len(required) > 0 {
		t.Errorf("%v is not named", required)
	}
}

// checkSights has the independent checker confirm the moves that a report shows.
func checkSights(t *testing.T, s rtg.Search) {
	if s.Outcome.IsBug() && s.Invalid == nil && s.Illegal == nil && s.Missed == nil && !s.GotIsPrinted {
		t.Error("a bug is reported without a state that shows it")
	}
	if illegal := s.Illegal; illegal != nil && illegal.Move != nil {
		if _, err := illegal.Position.Apply(*illegal.Move); err == nil || err.Error() != illegal.Reason {
			t.Errorf("%v is called illegal: %v", illegal.Move, err)
		}
	}
	if missed := s.Missed; missed != nil {
		after, err := missed.Position.Apply(*missed.Move)
		if err != nil || s.PlanLost && missed.Steps+1+getSteps(rtg.Solve(t.Context(), after)) != s.Right {
			t.Errorf("%v is no best move: %v", missed.Move, err)
		}
	}
}

func TestAuditRejectsUnreadableLog(t *testing.T) {
	const start = "rtg 0 1 1 1\n"
	for _, c := range []struct {
		log, message string
		lacksStart   bool
	}{
		{"", `no line starts with "rtg"`, false},
		{"Part 1: 47\nnot rtg 0 1 1 1\n", `no line starts with "rtg"`, false},
		{"rtg 0 1 1", "line 1: the state cannot be read", false},
		{"rtg 0 0 [10, 1, 4, 0]\nrtg 1 1 [8, 3, 4, 0]\n", "line 1: the state cannot be read", false},
		{"rtg 0 0 [\n  ['HM'],\n", "line 1: a bracket is not closed", false},
		{"rtg [{'HM', 'E'}, {'HG'}, set(), set()]\n", "line 1: the line has no step count", false},
		{start + "rtg -1 2 2 2\n", "line 2: step count is -1", false},
		{start + "rtg 0 2 2 1\n", "line 2: a search begins here with the elevator on floor 2", false},
		{"rtg 0 1" + strings.Repeat(" 1", 26), "13 pairs", false},
		{"rtg 7 1 1 1\n", "line 1: the log lacks the start", true},
		{"1, 2)]\nrtg 2 [(2, 2)] -> 3 [(3, 2)]\n", "line 2: the log lacks the start", true},
	} {
		_, err := rtg.AuditText(t.Context(), strings.NewReader(c.log), rtg.AuditOptions{})
		_, isInputError := errors.AsType[*rtg.InputError](err)
		lacksStart := errors.Is(err, rtg.ErrNoStart)
		if !isInputError || !strings.Contains(err.Error(), c.message) || lacksStart != c.lacksStart {
			t.Errorf("%q: %v; expected %s", c.log, err, c.message)
		}
	}
}

func TestAuditOfEndlessLogReportsItsBeginning(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	endless := func(yield func(rtg.Visit) bool) {
		for i := 0; yield(rtg.Visit{Steps: i, Elevator: i % 2, Pairs: [][2]int{{0, 0}}}); i++ {
			if i == 1000 {
				cancel()
			}
		}
	}
	searches, err := rtg.Audit(ctx, endless, rtg.AuditOptions{})
	if !errors.Is(err, rtg.ErrStopped) || !errors.Is(err, context.Canceled) ||
		len(searches) != 1 || searches[0].Illegal.Reason != "the elevator does not move empty" {
		t.Errorf("%+v, %v", searches, err)
	}
}

func TestAuditReadsBufferedOutputAfterCancellation(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	log := strings.NewReader("rtg 0 1 2 1 3 1\nrtg 1 2 2 2 3 1\n")
	searches, err := rtg.AuditText(ctx, log, rtg.AuditOptions{Ended: true})
	if !errors.Is(err, rtg.ErrStopped) || len(searches) != 1 || searches[0].Lines != 2 {
		t.Fatalf("%+v, %v; expected both lines", searches, err)
	}
	if s := searches[0]; s.Outcome != rtg.Incomplete || !s.CutShort || s.IfEnded != nil {
		t.Errorf("%+v; expected an interrupted search not to count as ended", s)
	}
}

func TestAuditReturnsReadError(t *testing.T) {
	log := io.MultiReader(strings.NewReader("rtg 0 1 1 1\n"), iotest.ErrReader(io.ErrClosedPipe))
	if _, err := rtg.AuditText(t.Context(), log, rtg.AuditOptions{}); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("error is %v; expected the reader's", err)
	}
}

func ExampleAudit() {
	puzzle, _ := rtg.Parse([]byte("F2 boronG\nF1 E argonG argonM\nF3 boronM"))
	visits := []rtg.Visit{
		{Steps: 0, Elevator: 1, Pairs: [][2]int{{1, 1}, {2, 3}}},
		{Steps: 1, Elevator: 2, Pairs: [][2]int{{1, 2}, {2, 3}}},
		{Steps: 2, Elevator: 3, Pairs: [][2]int{{1, 3}, {3, 3}}},
	}
	searches, _ := rtg.Audit(context.Background(), slices.Values(visits), rtg.AuditOptions{Puzzle: &puzzle})
	fmt.Println(searches[0].Outcome, searches[0].Illegal.Move)
	fmt.Println(searches[0].Illegal.Reason)
	// Output:
	// faulty up argon microchip
	// the argon microchip is fried by the boron generator on floor 2
}

func ExampleAuditText() {
	const log = `rtg 0 [{'HM', 'LM'}, {'HG'}, {'LG'}, set()] -> 1 [{'LM'}, {'HG', 'HM'}, {'LG'}, set()]
rtg 1 [{'LM'}, {'HG', 'HM'}, {'LG'}, set()] -> 2 [{'LM'}, {'HG', 'HM'}, {'LG', 'HG', 'HM'}, set()]
`
	searches, _ := rtg.AuditText(context.Background(), strings.NewReader(log), rtg.AuditOptions{})
	fmt.Println(searches[0].Evidence[0].Name)
	fmt.Println("line", searches[0].Invalid.Line, searches[0].Invalid.Reason)
	// Output:
	// items-not-conserved
	// line 2 the item 'HM' appears 2 times instead of 1
}

func TestAuditShowsIllegalMoveAsLogged(t *testing.T) {
	const start = "rtg 0 0 [[0,1], [0,0], [0,1]]\n"
	for second, expected := range map[string]string{
		"rtg 1 1 [[0,1], [1,1], [0,1]]": "up B generator, B microchip",
		"rtg 1 1 [[1,1], [0,1], [0,1]]": "up A generator, B microchip",
		"rtg 1 1 [[0,1], [0,1], [1,1]]": "up B microchip, C generator",
	} {
		searches, _ := rtg.AuditText(t.Context(), strings.NewReader(start+second), rtg.AuditOptions{})
		illegal := searches[0].IfExpanded.Illegal
		if illegal.Move.String() != expected || !illegal.Position.Equal(searches[0].Start) {
			t.Errorf("%s: %v from\n%s", second, illegal.Move, illegal.Position.Diagram())
		}
	}
}

func TestAuditMatchesLoggedNamesToPuzzle(t *testing.T) {
	puzzle, err := rtg.Parse([]byte("F1 E argonG argonM boronG boronM\nF2 neonG neonM"))
	if err != nil {
		t.Fatal(err)
	}
	const log = "rtg 0 0 [[BG BM AG AM] [NG NM] [] []]\n"
	for given, expected := range map[*rtg.Puzzle][]string{nil: {"B", "A", "N"}, &puzzle: {"boron", "argon", "neon"}} {
		searches, err := rtg.AuditText(t.Context(), strings.NewReader(log), rtg.AuditOptions{Puzzle: given})
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, pair := range searches[0].Start.Pairs() {
			names = append(names, pair.Element)
		}
		if !slices.Equal(names, expected) {
			t.Errorf("names are %v; expected %v", names, expected)
		}
	}
}

func FuzzAuditText(f *testing.F) {
	for _, log := range []string{
		"rtg 0 1 [(2, 1), (3, 1)]\nrtg 1 2 [(2, 2), (3, 1)]\nrtg 0 4 [(4, 4), (4, 4)]\nrtg 1 1 1 1\nrtg 2 2 2 2\n",
		"rtg 0 [{'HM', 'LM'}, {'HG'}, {'LG'}, set()] -> 1 [{'LM'}, frozenset({'HG', 'HM'}), {'LG'}, set()]\n",
		"rtg 0 {1: ['E', 'G0', 'M0'], 2: [], 3: [], 4: []}\nrtg 1 {1: ['M0'], 2: ['E', 'G0'], 3: [], 4: []}\n",
		"rtg 0 0 map[HG:0 HM:0]rtg 1 1 map[HG:1 HM:0]\nrtg 1 1112 -> 2 2122\nrtg 2 2122 -> 3 3132\n",
		"rtg 3 3 3 -> 2 2 3\nrtg 0 0 0 -> 1 1 1\nrtg 1 1 1 -> 3 3 3\nrtg 1 1 1 -> 2 2 2\nrtg 2 2 2 -> 3 3 3\n",
	} {
		f.Add(log, true)
	}
	f.Fuzz(func(t *testing.T, log string, ended bool) {
		searches, err := rtg.AuditText(t.Context(), strings.NewReader(log), rtg.AuditOptions{Ended: ended})
		if err != nil && !errors.Is(err, rtg.ErrBadInput) {
			t.Fatal(err)
		}
		for _, s := range searches {
			if s.Missed == nil {
				continue
			}
			if _, err := s.Missed.Position.Apply(*s.Missed.Move); err != nil {
				t.Errorf("the missed move %v is illegal: %v", s.Missed.Move, err)
			}
		}
	})
}
