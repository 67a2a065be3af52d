// Command rtg-play serves a page on the loopback interface, on which to watch and play the elevator puzzle.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg/internal/app/cmdline"
	"github.com/rtg/rtg/internal/app/loader"
	"github.com/rtg/rtg/internal/web/api"
)

// The port is the same on every run, so that bookmarks keep working.
const defaultPort = 2016

func main() {
	if err := newCommand().Run(context.Background(), os.Args); err != nil {
		printStderr(err)
		os.Exit(2)
	}
}

func printStderr(message any) { fmt.Fprintln(os.Stderr, "rtg-play:", message) }

func newCommand() *cli.Command {
	app := &cli.Command{
		Name:      "rtg-play",
		Usage:     "watch and play the elevator puzzle in a browser",
		UsageText: "rtg-play [--port PORT] [--no-open] [FILE]",
		Description: `Serves a page to this computer only, until Ctrl-C. The page starts with the
puzzle in FILE (- is standard input), or else with an example.

Examples:
  rtg-play input.txt
  rtg-play --port 8080 --no-open`,
		Version: cmdline.Version(),
		Flags: []cli.Flag{
			cmdline.NewIntRangeFlag(0, 65535, &cli.IntFlag{
				Name: "port", Value: defaultPort, Usage: "listen on `PORT`; 0 takes any free one",
			}),
			&cli.BoolFlag{Name: "no-open", Usage: "print the address, but open no browser"},
		},
		Action: runServer,
	}
	cmdline.ConfigureErrors(app)
	return app
}

func runServer(ctx context.Context, cmd *cli.Command) error {
	if cmd.NArg() > 1 {
		return fmt.Errorf("got %d arguments; expected at most one file; see rtg-play --help", cmd.NArg())
	}
	var apiHandler api.Handler
	if cmd.NArg() == 1 {
		file := cmd.Args().First()
		defaultGame, err := loadGame(file)
		if err != nil {
			return fmt.Errorf("%s: %s", loader.DisplayName(file), loader.DescribeError(err))
		}
		for _, note := range defaultGame.Notes {
			printStderr(loader.DisplayName(file) + ": note: " + note)
		}
		apiHandler.DefaultGame = defaultGame
	}
	return serve(ctx, cmd.Int("port"), newHandler(apiHandler), !cmd.Bool("no-open"))
}

func loadGame(file string) (*api.LoadedGame, error) {
	text, err := loader.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return api.ParsePuzzle(text)
}
