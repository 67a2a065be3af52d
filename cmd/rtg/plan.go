package main

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg"
)

func planCommand() *cli.Command {
	return &cli.Command{
		Name:        "plan",
		Usage:       "print a shortest plan, one move a line",
		UsageText:   "rtg plan [options] [FILE]",
		Description: "Example:\n  rtg plan --part 2 --diagrams input.txt",
		Flags: withBuildingFlags(noTimeout,
			partFlag(), jsonFlag(), methodFlag(), boolFlag("diagrams", "draw the floors after each step")),
	}
}

func runPlan(ctx context.Context, in *invocation, args []string) error {
	p, err := in.loadOnePuzzle(args)
	if err != nil {
		return err
	}
	p = selectPart(p, in.part)
	ctx, cancel := in.withTimeout(ctx)
	defer cancel()
	solution, err := in.solve(ctx, p)
	stopped, _ := errors.AsType[*rtg.StoppedError](err)
	switch {
	case err == nil:
		in.printPlan(p, solution)
		in.warnIfUnproven(solution)
	case stopped != nil && stopped.Best != nil:
		in.printPlan(p, *stopped.Best)
	}
	return err
}

// printPlan stops at the first failed write, which finish then reports.
func (in *invocation) printPlan(p rtg.Puzzle, solution rtg.Solution) {
	in.signalSetup.Wait() // a long plan is often interrupted
	format := appendMove
	if in.json {
		format = appendJSONMove
	}
	var line []byte
	step := 0
	write := func(m rtg.Move, diagram string) (ok bool) {
		step++
		line = format(line[:0], step, m, diagram)
		_, err := in.out.Write(line)
		return err == nil
	}

	if !in.flags.Bool("diagrams") {
		for m := range solution.Moves() {
			if !write(m, "") {
				return
			}
		}
		return
	}
	if !in.json {
		in.printf("%s", colorizeDiagram(p.Diagram()))
	}
	for m, diagram := range solution.Diagrams() {
		if !write(m, diagram) {
			return
		}
	}
}

func appendMove(b []byte, step int, m rtg.Move, diagram string) []byte {
	if diagram != "" {
		b = append(b, '\n')
	}
	b = strconv.AppendInt(b, int64(step), 10)
	b = append(b, ". "...)
	b = m.Append(b)
	b = append(b, '\n')
	return append(b, colorizeDiagram(diagram)...)
}

// appendJSONMove is the one place where JSON is written by hand. A plan may have millions of
// moves, and BenchmarkJSONMove shows what encoding/json would cost. Nothing in a move needs
// escaping, since names hold only letters and digits.
func appendJSONMove(b []byte, step int, m rtg.Move, diagram string) []byte {
	b = append(b, `{"step":`...)
	b = strconv.AppendInt(b, int64(step), 10)
	b = append(b, `,"from":`...)
	b = strconv.AppendInt(b, int64(m.From), 10)
	b = append(b, `,"to":`...)
	b = strconv.AppendInt(b, int64(m.To), 10)
	b = append(b, `,"items":[`...)
	for i, item := range m.Items {
		if i > 0 {
			b = append(b, ',')
		}
		b = append(b, `{"element":"`...)
		b = append(b, item.Element...)
		b = append(b, `","kind":"`...)
		b = append(b, item.Kind...)
		b = append(b, `"}`...)
	}
	b = append(b, ']')
	if diagram != "" {
		b = append(b, `,"diagram":"`...)
		b = append(b, strings.ReplaceAll(diagram, "\n", `\n`)...) // nothing else in it needs escaping
		b = append(b, '"')
	}
	return append(b, "}\n"...)
}
