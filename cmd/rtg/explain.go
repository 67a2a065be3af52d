package main

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/cmdline"
	"github.com/rtg/rtg/internal/app/report"
)

func explainCommand() *cli.Command {
	return &cli.Command{
		Name:        "explain",
		Usage:       "say why the answer is what it is, or what gives a wrong one",
		UsageText:   "rtg explain [--got ANSWER] [options] [FILE]",
		Description: "Examples:\n  rtg explain input.txt\n  rtg explain --part 2 --got 59 input.txt",
		Flags: withBuildingFlags(10*time.Second, partFlag(), jsonFlag(), noSpoilersFlag(),
			cmdline.DescribeValue("the number that your solver gives, or none", &cli.TextFlag{
				Name:        "got",
				Usage:       "name the known mistakes that give `ANSWER`: a number, or none",
				Value:       new(answerFlagValue),
				HideDefault: true,
			})),
	}
}

// An answerFlagValue is the value of --got: a number of steps, or [rtg.None].
type answerFlagValue int

func (a *answerFlagValue) MarshalText() ([]byte, error) { return []byte(strconv.Itoa(int(*a))), nil }

func (a *answerFlagValue) UnmarshalText(text []byte) error {
	steps, ok := report.ReadAnswer(string(text))
	if !ok {
		return errors.New("not a number of steps")
	}
	*a = answerFlagValue(steps)
	return nil
}

// explainJSON is the output of explain --json.
type explainJSON struct {
	partJSON
	Bound      *int           `json:"bound,omitempty"`
	Boundaries []rtg.Boundary `json:"boundaries,omitempty"`
	*diagnosisJSON
}

// diagnosisJSON has the fields that --got adds.
type diagnosisJSON struct {
	Got             any         `json:"got"`
	Right           bool        `json:"right"`
	ConsistentWith  []string    `json:"consistentWith"`
	ConsistentPairs [][2]string `json:"consistentPairs,omitempty"`
	WrongParity     bool        `json:"wrongParity,omitempty"`
	TooHigh         bool        `json:"tooHigh,omitempty"`
	NotTried        []string    `json:"notTried,omitempty"`
	PairsNotTried   int         `json:"pairsNotTried,omitempty"`
}

func newDiagnosisJSON(got int, d *rtg.Diagnosis) *diagnosisJSON {
	output := &diagnosisJSON{
		Got: stepsOrNone(got), Right: got == d.Right, ConsistentWith: []string{},
		WrongParity: d.WrongParity, TooHigh: d.TooHigh, NotTried: d.NotTried, PairsNotTried: d.PairsNotTried,
	}
	for _, m := range d.Mistakes {
		output.ConsistentWith = append(output.ConsistentWith, m.Name)
	}
	for _, pair := range d.Pairs {
		output.ConsistentPairs = append(output.ConsistentPairs, [2]string{pair[0].Name, pair[1].Name})
	}
	return output
}

// An explanation is the result of explain for one part of a puzzle.
type explanation struct {
	puzzle    rtg.Puzzle // as written
	part      int
	solution  rtg.Solution
	err       error // why there is no solution, or why its search stopped
	got       int
	diagnosis *rtg.Diagnosis // nil without --got, or if the search stopped
}

func runExplain(ctx context.Context, in *invocation, args []string) error {
	for _, arg := range args {
		if _, isAnswer := report.ReadAnswer(arg); isAnswer && !isFile(arg) {
			return in.newUsageError("give your solver's answer as --got " + strings.TrimSpace(arg))
		}
	}
	puzzle, err := in.loadOnePuzzle(args)
	if err != nil {
		return err
	}
	ctx, cancel := in.withTimeout(ctx)
	defer cancel()

	e := in.explainPuzzle(ctx, puzzle)
	if errors.Is(e.err, rtg.ErrStopped) || errors.Is(context.Cause(ctx), errInterrupted) {
		in.raiseExitCode(exitStopped)
	}
	if in.json {
		in.printJSON(newExplainJSON(e, in.noSpoilers))
	} else {
		in.printExplanation(e)
	}
	return nil
}

func (in *invocation) explainPuzzle(ctx context.Context, puzzle rtg.Puzzle) *explanation {
	e := &explanation{puzzle: puzzle, part: max(in.part, 1)}
	if !in.flags.IsSet("got") {
		e.solution, e.err = in.solve(ctx, selectPart(puzzle, e.part))
		return e
	}
	e.got = int(*in.flags.Text("got").(*answerFlagValue))
	opts, done := in.prepareSearch()
	defer done()
	d, err := rtg.Diagnose(ctx, puzzle, e.part, e.got, opts...)
	switch {
	case err != nil:
		e.err = err
	case d.NoSolution != nil:
		e.diagnosis, e.err = &d, d.NoSolution
	default:
		e.diagnosis, e.solution = &d, rtg.Solution{Steps: d.Right, Optimal: true}
	}
	return e
}

func newExplainJSON(e *explanation, noSpoilers bool) (output explainJSON) {
	output.partJSON, _ = newPartJSON(e.part, e.solution, e.err)
	if noSpoilers {
		output.Steps, output.AtLeast, output.AtMost = nil, 0, 0
	} else {
		boundaries, bound := selectPart(e.puzzle, e.part).Crossings()
		output.Boundaries, output.Bound = boundaries, &bound
	}
	if e.diagnosis != nil {
		output.diagnosisJSON = newDiagnosisJSON(e.got, e.diagnosis)
	}
	return output
}

func (in *invocation) printExplanation(e *explanation) {
	if e.diagnosis != nil {
		blocks := report.Diagnosis(e.puzzle, e.part, e.got, *e.diagnosis, in.audience())
		in.printf("%s\n", wrapParagraph(blocks[0].Text, lineWidth)) // printBlocks would start with a blank line
		in.printBlocks(blocks[1:])
		if in.noSpoilers {
			return
		}
		in.printf("\n")
	}
	format := report.FormatCrossings
	if in.noSpoilers {
		format = report.FormatCrossingHint
	}
	in.printf("%s", format(selectPart(e.puzzle, e.part), e.part, e.solution.Steps, e.err))
}
