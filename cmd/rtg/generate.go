package main

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/cmdline"
	"github.com/rtg/rtg/internal/engine/state"
)

func generateCommand() *cli.Command {
	return &cli.Command{
		Name:        "generate",
		Usage:       "write a puzzle: a random one, solvable in both parts, or a given layout",
		UsageText:   "rtg generate [options]",
		Description: "Examples:\n  rtg generate --pairs 7 --seed 1\n  rtg generate --layout \"1:1x3 1:2x2\"",
		Flags: withBuildingFlags(noTimeout,
			cmdline.NewIntRangeFlag(1, state.MaxLayoutPairs, &cli.IntFlag{
				Name: "pairs", Value: 5, Usage: "use `N` pairs",
			}),
			cmdline.DescribeValue("a whole number from 0 up", &cli.Uint64Flag{
				Name:        "seed",
				Usage:       "the same `N` gives the same puzzle",
				DefaultText: "random",
				Config:      cli.IntegerConfig{Base: 10},
			}),
			&cli.StringFlag{
				Name:  "layout",
				Usage: "place exactly these `KINDS`, each the generator's floor:the chip's floor, and xN for N of them",
			},
		),
	}
}

func runGenerate(ctx context.Context, in *invocation, args []string) error {
	var p rtg.Puzzle
	var err error
	isSet := in.flags.IsSet
	switch {
	case len(args) > 0:
		return errors.New("generate takes no file, and prints to standard output; " +
			`give a size as --pairs 7, or put a layout in quotes: --layout "1:1 1:2"`)
	case isSet("layout") && (isSet("pairs") || isSet("seed")):
		return errors.New("--layout fixes the whole puzzle; leave out --pairs and --seed")
	case isSet("layout"):
		p, err = in.layoutPuzzle()
	default:
		p, err = in.randomPuzzle(ctx)
	}
	if err != nil {
		return err
	}
	_, _ = in.out.WriteString(p.String()) // finish reports a failed write
	return nil
}

func (in *invocation) layoutPuzzle() (rtg.Puzzle, error) {
	p, err := rtg.ParseLayout(in.flags.String("layout"))
	if err != nil {
		return rtg.Puzzle{}, err
	}
	return p.In(in.building)
}

func (in *invocation) randomPuzzle(ctx context.Context) (rtg.Puzzle, error) {
	seed := in.flags.Uint64("seed")
	if !in.flags.IsSet("seed") {
		seed = rand.Uint64N(1_000_000)
		in.printStderr("rtg: note: --seed %d gives this puzzle again", seed)
	}
	ctx, cancel := in.withTimeout(ctx)
	defer cancel()
	opts, done := in.prepareSearch()
	defer done()
	return rtg.Generate(ctx, in.building, in.flags.Int("pairs"), seed, opts...)
}
