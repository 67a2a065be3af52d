package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/cmdline"
	"github.com/rtg/rtg/internal/app/judge"
	"github.com/rtg/rtg/internal/app/judge/verdict"
	"github.com/rtg/rtg/internal/app/report"
)

const judgeHelp = `The puzzle goes to standard input. For a solver that takes a file path as an argument, pass '{}';
for one that opens a fixed path, give --file. The arguments after the solver's name are the solver's.
The solver runs in a temporary copy of your files, so what it writes by a relative path is discarded.

Examples:
  rtg judge python3 day11.py
  rtg judge --pairs 4 ./day11 '{}'
  rtg judge --file inputs/day11.txt node day11.js`

func judgeCommand() *cli.Command {
	return &cli.Command{
		Name:         "judge",
		Usage:        "test your solver, and find the smallest puzzle that it gets wrong",
		UsageText:    "rtg judge [options] [--] COMMAND...",
		Description:  judgeHelp,
		StopOnNthArg: new(1), // the flags after the solver's name are the solver's
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "file", Usage: "the solver opens `PATH`; an existing file there stays unchanged"},
			boolFlag("in-place", "run the solver on your own files, which it can then overwrite"),
			numberFlag("part", 1, 2, "judge only part `N`, 1 or 2 (default: each part that the solver prints)"),
			&cli.StringFlag{Name: "answer", Usage: "take the matches of `REGEX` for the answers, part 1 first"},
			cmdline.NewIntRangeFlag(1, judge.MaxPairs, &cli.IntFlag{
				Name: "pairs", Value: 5, Usage: "use puzzles of up to `N` pairs",
			}),
			boolFlag("all", "try every such puzzle, not just 100"),
			durationFlag("budget", 30*time.Second, "stop after a total of `TIME`; with --all, only if this is given"),
			durationFlag("timeout", time.Minute, "allow the solver `TIME` for each puzzle"),
			&cli.StringFlag{Name: "show", Usage: "only run the solver on `LAYOUT`, and show what it prints"},
			jsonFlag(),
		},
	}
}

func runJudge(ctx context.Context, in *invocation, command []string) error {
	config, err := in.readJudgeConfig(command)
	if err != nil {
		return err
	}
	ctx = in.cancelOnAnySignal(ctx)
	if in.flags.IsSet("show") {
		return in.showSolver(ctx, config)
	}
	in.progress.start(0)
	result, err := judge.Run(ctx, config)
	in.progress.clear()
	if errors.Is(err, judge.ErrBudget) {
		in.raiseExitCode(exitStopped)
	}
	if err != nil {
		return err
	}

	if result.LeftChildren {
		in.printStderr("rtg: note: the solver left child processes running; they were terminated")
	}
	if result.Failure != nil {
		in.raiseExitCode(exitFailed)
	}
	if in.json {
		in.printJSON(newJudgeJSON(result))
	} else {
		in.printVerdict(config, result)
	}
	return nil
}

func (in *invocation) readJudgeConfig(command []string) (config judge.Config, err error) {
	if len(command) == 0 {
		return config, in.newUsageError("judge needs your solver's command")
	}
	config = judge.Config{
		Command:   command,
		InputFile: in.flags.String("file"),
		InPlace:   in.flags.Bool("in-place"),
		Timeout:   in.timeout,
		Part:      in.part,
		MaxPairs:  in.flags.Int("pairs"),
		All:       in.flags.Bool("all"),
		Progress: func(done, total int) {
			if in.progress.isDue() {
				in.progress.show(fmt.Sprintf("judging: %d of %d puzzles tried", done, total))
			}
		},
	}
	if !config.All || in.flags.IsSet("budget") {
		config.Budget = in.flags.Duration("budget")
	}
	if pattern := in.flags.String("answer"); in.flags.IsSet("answer") {
		if _, err := regexp.Compile(pattern); err != nil {
			return config, fmt.Errorf("--answer takes a regular expression: %q", err.Error())
		}
		config.AnswerPattern = regexp.MustCompile("(?m)" + pattern) // ^ and $ match at line boundaries
	}
	return config, nil
}

func (in *invocation) printVerdict(config judge.Config, result verdict.Verdict) {
	shell := report.POSIXShell
	if runtime.GOOS == "windows" {
		shell = report.PowerShell
	}
	sections, mistakes := report.DescribeVerdict(result, report.JudgeInvocation{
		Command: config.Command, InputFile: config.InputFile, InPlace: config.InPlace,
		MaxPairs: config.MaxPairs, Budget: config.Budget, Shell: shell,
	})
	for i, section := range sections {
		if i > 0 {
			in.printf("\n")
		}
		for _, paragraph := range section.Paragraphs {
			in.printf("%s\n", wrapParagraph(paragraph, lineWidth))
		}
		for _, line := range section.Listing {
			in.printf("  %s\n", line)
		}
	}
	in.printBlocks(mistakes)
}

func (in *invocation) showSolver(ctx context.Context, config judge.Config) error {
	layout, err := rtg.ParseLayout(in.flags.String("show"))
	if err != nil {
		return fmt.Errorf("--show: %w", err)
	}
	if layout.Len() > judge.MaxPairs {
		return fmt.Errorf("--show has a layout of %d pairs; expected at most %d", layout.Len(), judge.MaxPairs)
	}
	succeeded, err := judge.Show(ctx, config, layout)
	if !succeeded {
		in.raiseExitCode(exitFailed)
	}
	return err
}
