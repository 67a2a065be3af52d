package main

import (
	"context"
	"embed"
	"errors"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg/internal/app/cmdline"
)

// completionFlag is the last argument of a shell's completion request. urfave/cli then
// runs no command, and prints a line "NAME:what it does" for each command or flag that fits.
const completionFlag = "--generate-shell-completion"

func isCompletionRequest(args []string) bool {
	return len(args) > 0 && args[len(args)-1] == completionFlag
}

// These replace urfave/cli's own scripts. Those offer no file where a command may stand,
// which is where most people put their puzzle, and two of them evaluate what was typed.
//
//go:embed completion
var completionScripts embed.FS

const completionInstructions = `To have Tab complete commands, flags and files, add a line to your start-up file:

  bash   ~/.bashrc                    eval "$(rtg completion bash)"
  zsh    ~/.zshrc                     eval "$(rtg completion zsh)"
  fish   ~/.config/fish/config.fish   rtg completion fish | source
  pwsh   $PROFILE                     rtg completion pwsh | Out-String | Invoke-Expression`

// configureCompletion adapts the completion command that urfave/cli makes, which has a
// command of its own for each shell.
func configureCompletion(c *cli.Command) {
	cmdline.ConfigureErrors(c)
	c.Hidden, c.HideHelpCommand = false, true
	c.Usage = "print a completion script for bash, zsh, fish or pwsh"
	c.UsageText = "rtg completion SHELL"
	c.Description = completionInstructions
	c.Action = func(context.Context, *cli.Command) error {
		return errors.New("completion takes bash, zsh, fish or pwsh\n\n" + completionInstructions)
	}
	for _, shell := range c.Commands {
		shell.Action = printCompletionScript
	}
}

func printCompletionScript(_ context.Context, shell *cli.Command) error {
	script, err := completionScripts.ReadFile("completion/rtg." + shell.Name)
	if err != nil {
		return err
	}
	_, _ = shell.Root().Writer.Write(script) // finish reports a failed write
	return nil
}
