package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
)

func solveCommand() *cli.Command {
	return &cli.Command{
		Name:        "solve",
		Usage:       "print the fewest steps for both parts (the default)",
		UsageText:   "rtg [solve] [options] [FILE...]",
		Description: "Examples:\n  rtg input.txt\n  rtg solve --part 1 --method bfs --stats input.txt",
		Flags: withBuildingFlags(noTimeout,
			numberFlag("part", 1, 2, "print only the number for part `N`, 1 or 2"),
			jsonFlag(),
			methodFlag(),
			boolFlag("stats", "report states, time and memory, and for bfs the new states at each depth"),
		),
	}
}

func runSolve(ctx context.Context, in *invocation, args []string) error {
	files, err := in.inputFiles(args)
	if err != nil {
		return err
	}
	for i, file := range files {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if len(files) > 1 && !in.json {
			if i > 0 {
				in.printf("\n")
			}
			in.printf("%s:\n", loader.DisplayName(file))
		}
		in.solveFile(ctx, file)
	}
	return nil
}

// A fileJSON is what solve --json prints for a file.
type fileJSON struct {
	File  string     `json:"file"`
	Parts []partJSON `json:"parts,omitempty"`
	Error string     `json:"error,omitempty"`
}

// solveFile reports a bad file itself, so that the next one is still solved.
func (in *invocation) solveFile(ctx context.Context, file string) {
	result := fileJSON{File: file}
	solve := func(p rtg.Puzzle) (rtg.Solution, error) {
		ctx, cancel := in.withTimeout(ctx)
		defer cancel()
		return in.solve(ctx, p)
	}
	p, err := in.loadPuzzle(file, loader.NoteOptions{Solve: solve})
	fileErr, ok := errors.AsType[*fileError](err)
	if ok {
		result.Error = fileErr.cause
		in.reportError(err)
	}
	for part := 1; part <= 2 && err == nil; part++ {
		if in.part == 0 || in.part == part {
			result.Parts = append(result.Parts, in.solvePart(ctx, selectPart(p, part), part))
		}
	}
	if in.json {
		in.printJSON(result)
	}
}

func (in *invocation) solvePart(ctx context.Context, p rtg.Puzzle, part int) partJSON {
	ctx, cancel := in.withTimeout(ctx)
	defer cancel()
	start := time.Now()
	solution, err := in.solve(ctx, p)
	elapsed := time.Since(start)
	a, stats := newPartJSON(part, solution, err)
	if errors.Is(err, rtg.ErrStopped) {
		in.raiseExitCode(exitStopped)
	}

	switch {
	case in.json: // printed with the rest of the file
	case in.part != 0 && err != nil:
		in.reportError(err)
	case in.part != 0:
		in.printf("%d\n", solution.Steps)
		in.warnIfUnproven(solution)
	case err != nil:
		in.printf("Part %d: %v\n", part, err)
	case !solution.Optimal:
		in.printf("Part %d: at most %d\n", part, solution.Steps)
	default:
		in.printf("Part %d: %d\n", part, solution.Steps)
	}

	if in.flags.Bool("stats") {
		a.Stats = &statsJSON{
			Expanded: stats.Expanded,
			Stored:   stats.Stored,
			Bytes:    stats.Memory,
			Seconds:  elapsed.Seconds(),
			Depths:   stats.Depths,
		}
		if !in.json {
			in.printStats(stats, elapsed)
		}
	}
	return a
}

func (in *invocation) warnIfUnproven(solution rtg.Solution) {
	if !solution.Optimal {
		in.printStderr("rtg: note: the answer is at most %d; %s does not prove its plan shortest",
			solution.Steps, in.method)
	}
}

func (in *invocation) printStats(stats rtg.Stats, elapsed time.Duration) {
	line := fmt.Sprintf("  %d states expanded, %d stored, %v, %d KiB",
		stats.Expanded, stats.Stored, elapsed.Round(time.Microsecond), (stats.Memory+1023)/1024)
	if stats.Expanded == 0 {
		line += " (no search was needed)"
	}
	in.printStderr("%s", line)
	for depth, states := range stats.Depths {
		in.printStderr("  depth %d: %d", depth, states)
	}
}
