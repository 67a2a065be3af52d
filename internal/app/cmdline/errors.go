// Package cmdline gives both commands their version, and one-line usage errors that say
// what to type instead.
//
// A command wraps each flag that can reject a value in [DescribeValue], or creates it with
// [NewIntRangeFlag], and calls [ConfigureErrors] before it runs:
//
//	app := &cli.Command{
//		Name: "rtg-play",
//		Flags: []cli.Flag{
//			cmdline.NewIntRangeFlag(0, 65535, &cli.IntFlag{Name: "port", Value: 2016, Usage: "listen on `PORT`"}),
//			&cli.BoolFlag{Name: "no-open", Usage: "open no browser"},
//		},
//		Action: play, // reads cmd.Int("port")
//	}
//	cmdline.ConfigureErrors(app)
//	err := app.Run(ctx, os.Args) // the caller prints the error and picks the exit code
package cmdline

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg/internal/textutil"
)

// ConfigureErrors makes app and its commands return rewritten usage errors, and show their
// help at --help whatever positional arguments are given.
func ConfigureErrors(app *cli.Command) {
	commands := app.Commands
	app.ExitErrHandler = func(context.Context, *cli.Command, error) {} // the default ends the process
	for _, c := range append([]*cli.Command{app}, commands...) {
		c.HideHelpCommand = len(c.Commands) == 0 // a file may be called help
		c.CommandNotFound = showHelp
		c.OnUsageError = func(_ context.Context, c *cli.Command, err error, _ bool) error {
			return rewriteUsageError(c, err, commands)
		}
	}
}

// showHelp runs when urfave/cli treats an argument of --help as a command name, and finds no such command.
func showHelp(ctx context.Context, c *cli.Command, _ string) {
	if c == c.Root() {
		_ = cli.ShowRootCommandHelp(c) // it never fails
		return
	}
	_ = cli.ShowCommandHelp(ctx, c.Root(), c.Name) // it fails only for an unknown name
}

// urfave/cli's errors have no types, so they are matched by prefix.
const (
	unknownFlagPrefix  = "flag provided but not defined: -"
	missingValuePrefix = "flag needs an argument: "
)

func rewriteUsageError(c *cli.Command, err error, commands []*cli.Command) error {
	name, unknown := strings.CutPrefix(err.Error(), unknownFlagPrefix)
	if unknown {
		subject := c.Name + " has"
		if c == c.Root() { // whose name starts the message already
			subject = "there is"
		}
		flagName := textutil.QuoteUnprintable(formatFlagName(name))
		return fmt.Errorf("%s no flag %s; %s", subject, flagName, suggestFlag(c, name, commands))
	}
	typed, missing := strings.CutPrefix(err.Error(), missingValuePrefix)
	for _, flag := range c.Flags {
		described, ok := flag.(describer)
		if !ok {
			continue
		}
		name := flag.Names()[0]
		description, rejectedValue := described.describe()
		switch {
		case rejectedValue != nil:
			return fmt.Errorf("--%s takes %s, not %.40q", name, description, *rejectedValue)
		case missing && name == strings.TrimLeft(typed, "-"):
			return fmt.Errorf("--%s needs a value: %s", name, description)
		}
	}
	if missing {
		return fmt.Errorf("%s needs a value; see %s --help", textutil.QuoteUnprintable(typed), c.FullName())
	}
	return fmt.Errorf("%s; see %s --help", textutil.QuoteUnprintable(err.Error()), c.FullName())
}

// suggestFlag returns advice for a flag name that c does not have. It does not use [cli.SuggestFlag],
// which offers the closest flag even if it is not similar.
func suggestFlag(c *cli.Command, name string, commands []*cli.Command) string {
	var owners []string
	for _, other := range commands {
		for _, flag := range other.Flags {
			if flag.Names()[0] == name {
				owners = append(owners, other.Name)
			}
		}
	}
	if len(owners) > 0 {
		return "it is a flag of " + strings.Join(owners, ", ")
	}
	for _, flag := range c.Flags {
		known := flag.Names()[0]
		if textutil.IsNearMatch(name, known) || name != "" && strings.HasPrefix(known, name) {
			return "did you mean " + formatFlagName(known) + "?"
		}
	}
	return "see " + c.FullName() + " --help"
}

func formatFlagName(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}
