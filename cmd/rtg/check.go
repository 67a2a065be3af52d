package main

import (
	"context"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
	"github.com/rtg/rtg/internal/app/report"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "replay your moves, and point to the first mistake or the best next move",
		UsageText: "rtg check [options] FILE PLAN",
		Description: "PLAN holds a move a line, such as \"up HM\" or \"down hydrogen chip, lithium chip\",\n" +
			"or whatever rtg plan prints. An empty plan gets a hint.\n\n" +
			"Examples:\n" +
			"  rtg check input.txt moves.txt\n" +
			"  rtg check --no-spoilers input.txt moves.txt\n" +
			"  rtg plan input.txt | rtg check input.txt -",
		Flags: withBuildingFlags(noTimeout, partFlag(), jsonFlag(), noSpoilersFlag()),
	}
}

func runCheck(ctx context.Context, in *invocation, args []string) error {
	if len(args) != 2 {
		return in.newUsageError("check takes a puzzle and a plan; either may be - for standard input")
	}
	if args[0] == loader.Stdin && args[1] == loader.Stdin {
		return errors.New("the puzzle and the plan cannot both come from standard input")
	}
	p, err := in.loadOnePuzzle(args[:1])
	if err != nil {
		return err
	}
	v, err := in.checkFile(ctx, selectPart(p, in.part), args[1])
	if err != nil && !v.CutShort {
		return &fileError{args[1], loader.DescribeError(err)}
	}
	if v.Reversed {
		in.printNote(args[1], loader.ReversedPlanNote)
	}

	if !v.Finished {
		in.raiseExitCode(exitFailed)
	}
	if errors.Is(v.Ungraded, rtg.ErrStopped) {
		in.raiseExitCode(exitStopped)
	}
	check := report.NewCheck(v, in.audience())
	if in.json {
		in.printJSON(newCheckJSON(check))
		return nil
	}
	if check.Status == report.PlanStopped {
		in.printStderr("rtg: %s", check.Lines()[0])
		return nil
	}
	for _, line := range check.Lines() {
		in.printf("%s\n", line)
	}
	if title := check.DiagramTitle(); title != "" {
		in.printDiagram(title, check.Position)
	}
	return nil
}

func (in *invocation) checkFile(ctx context.Context, p rtg.Puzzle, name string) (rtg.Verdict, error) {
	file, err := loader.Open(name)
	if err != nil {
		return rtg.Verdict{}, err
	}
	defer file.Close()
	ctx, cancel := in.withTimeout(ctx)
	defer cancel()
	opts, done := in.prepareSearch()
	defer done()
	return rtg.CheckText(ctx, p, loader.NewContextReader(ctx, loader.Decode(file)), opts...)
}
