// Rtg solves, checks and explains the elevator puzzle of Advent of Code 2016,
// day 11. Run rtg --help, or see docs/commands.md.
package main

import (
	"context"
	"os"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg/internal/app/cmdline"
)

// The exit codes. Where several apply, the highest wins.
const (
	exitOK = iota
	exitFailed
	exitBadInput
	exitStopped
)

func main() {
	in := newInvocation()
	in.reportError(in.run(os.Args[1:]))
	os.Exit(in.finish())
}

const examples = `Examples:
  rtg input.txt                                 both answers
  rtg explain --got 35 input.txt                why a solver might say 35
  rtg check --no-spoilers input.txt moves.txt   a hint, but not the answer
  rtg solve --help                              more about one command`

func (in *invocation) run(args []string) error {
	app := &cli.Command{
		Name:        "rtg",
		Usage:       "solve the elevator puzzle of Advent of Code 2016, day 11, exactly",
		UsageText:   "rtg [solve] [FILE...]\nrtg COMMAND [options] [arguments]",
		Description: examples,
		Version:     cmdline.Version(),
		Writer:      in.out,
		Commands: []*cli.Command{
			in.bindAction(solveCommand(), runSolve),
			in.bindAction(planCommand(), runPlan),
			in.bindAction(checkCommand(), runCheck),
			in.bindAction(explainCommand(), runExplain),
			in.bindAction(auditCommand(), runAudit),
			in.bindAction(generateCommand(), runGenerate),
			in.bindAction(judgeCommand(), runJudge),
		},
	}
	cmdline.ConfigureErrors(app)
	args, err := normalizeArgs(app, args)
	if err != nil || args == nil {
		return err
	}
	selected := app.Command(args[0])
	if selected != nil && !isCompletionRequest(args) {
		// Initialising the unused commands takes longer than solving a puzzle.
		app.Commands, app.HideHelpCommand = []*cli.Command{selected}, true
	} else {
		app.EnableShellCompletion = true
		app.ConfigureShellCompletionCommand = configureCompletion
	}
	return app.Run(in.watchSignals(), append([]string{app.Name}, args...))
}

// An action runs a command, given its positional arguments.
type action func(ctx context.Context, in *invocation, args []string) error

// bindAction sets the Action of c to call handler.
func (in *invocation) bindAction(c *cli.Command, handler action) *cli.Command {
	c.Action = func(ctx context.Context, c *cli.Command) error {
		in.settings = readSettings(c)
		in.progress.hidden = in.noSpoilers // the progress line's lower bound converges to the answer
		return handler(ctx, in, c.Args().Slice())
	}
	return c
}
