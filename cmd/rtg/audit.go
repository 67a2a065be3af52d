package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/urfave/cli/v3"
	"golang.org/x/term"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/cmdline"
	"github.com/rtg/rtg/internal/app/loader"
	"github.com/rtg/rtg/internal/app/report"
)

func auditCommand() *cli.Command {
	return &cli.Command{
		Name:      "audit",
		Usage:     "find the bug in your solver, from a log of its search",
		UsageText: "YOUR-SOLVER | rtg audit [options]\nrtg audit [options] LOG",
		Description: report.HowToLog + "\n\n" +
			"Examples:\n  python3 -u day11.py | rtg audit\n  rtg audit --puzzle input.txt --got 35 search.log",
		Flags: []cli.Flag{
			&cli.StringFlag{
				Name:      "puzzle",
				Usage:     "take the elements' names from the puzzle in `FILE`, and check the start against it",
				TakesFile: true,
			},
			numberFlag("part", 1, 2, "with --puzzle, the solver is meant to solve part `N` (default: either)"),
			boolFlag("ended", "the solver ran to its end, so a search that stops short of the goal has a bug"),
			cmdline.DescribeValue("the number that your solver gives, or none", &cli.TextFlag{
				Name:        "got",
				Usage:       "the solver printed `ANSWER`: a number, or none; implies --ended",
				Value:       new(answerFlagValue),
				HideDefault: true,
			}),
			durationFlag("timeout", time.Minute, "stop reading the log after `TIME`, and report on what was read"),
			noSpoilersFlag(),
			jsonFlag(),
		},
	}
}

func runAudit(ctx context.Context, in *invocation, args []string) error {
	logName := loader.Stdin
	switch {
	case len(args) > 1:
		return in.newUsageError("audit takes one log; give the puzzle with --puzzle")
	case len(args) == 1:
		logName = args[0]
	case term.IsTerminal(int(os.Stdin.Fd())):
		return fmt.Errorf("%w\n\n%s", in.newUsageError("pipe your solver's output in, or give a log"), report.HowToLog)
	}
	options, err := in.loadAuditOptions(logName)
	if err != nil {
		return err
	}
	searches, err := in.auditFile(ctx, logName, options)
	switch {
	case errors.Is(err, rtg.ErrNoStart):
		return &fileError{logName, err.Error()}
	case errors.Is(err, rtg.ErrBadInput):
		return fmt.Errorf("%w\n\n%s", &fileError{logName, err.Error()}, report.HowToLog)
	case err != nil && !errors.Is(err, rtg.ErrStopped):
		return &fileError{logName, loader.DescribeError(err)}
	}

	in.printSearches(searches, options.Puzzle)
	in.raiseExitCode(chooseAuditExitCode(searches))
	switch {
	case err != nil && len(searches) == 0:
		return fmt.Errorf("%w, and no log line had arrived; Python buffers a pipe unless it is run with -u", err)
	case errors.Is(err, errTimeout):
		return fmt.Errorf("%w; --timeout allows more", err)
	}
	return err
}

func (in *invocation) printSearches(searches []rtg.Search, puzzle *rtg.Puzzle) {
	for i, s := range searches {
		if in.json {
			in.printJSON(newSearchJSON(s, !in.noSpoilers))
			continue
		}
		if i > 0 {
			in.printf("\n")
		}
		in.printf("== %s\n", report.Title(i+1, s))
		in.printBlocks(report.Audit(s, puzzle, in.audience()))
	}
}

// chooseAuditExitCode lets a proven bug in one search outrank another that is incomplete.
func chooseAuditExitCode(searches []rtg.Search) int {
	switch {
	case slices.ContainsFunc(searches, func(s rtg.Search) bool { return s.Outcome.IsBug() }):
		return exitFailed
	case slices.ContainsFunc(searches, func(s rtg.Search) bool { return s.Outcome == rtg.Incomplete }):
		return exitStopped
	}
	return 0
}

func (in *invocation) loadAuditOptions(logName string) (rtg.AuditOptions, error) {
	options := rtg.AuditOptions{Part: in.part, Ended: in.flags.Bool("ended")}
	if in.flags.IsSet("got") {
		options.Got = (*int)(in.flags.Text("got").(*answerFlagValue))
	}
	puzzleName := in.flags.String("puzzle")
	switch {
	case !in.flags.IsSet("puzzle") && in.part != 0:
		return options, in.newUsageError("--part needs --puzzle, since a log alone does not say which part it is")
	case !in.flags.IsSet("puzzle"):
		return options, nil
	case puzzleName == loader.Stdin && logName == loader.Stdin:
		return options, errors.New("the puzzle and the log cannot both come from standard input")
	}
	puzzle, err := in.loadPuzzle(puzzleName, loader.NoteOptions{})
	options.Puzzle = &puzzle
	return options, err
}

func (in *invocation) auditFile(ctx context.Context, name string, options rtg.AuditOptions) ([]rtg.Search, error) {
	file, err := loader.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	in.cancelOnInterrupt()
	ctx, cancel := in.withTimeout(ctx)
	defer cancel()
	return rtg.AuditText(ctx, loader.Decode(loader.NewContextReader(ctx, file)), options)
}
