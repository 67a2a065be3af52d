package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/urfave/cli/v3"

	"github.com/rtg/rtg/internal/app/loader"
	"github.com/rtg/rtg/internal/textutil"
)

// normalizeArgs reorders args as urfave/cli expects them: the command first, with solve as
// the default. --help and --version apply at any position. It returns nil if there is nothing to run.
func normalizeArgs(app *cli.Command, args []string) ([]string, error) {
	line := scanArgs(app, args)
	if isCompletionRequest(args) { // it must run nothing and print no help
		if len(args) == 1 {
			return args, nil // to be offered the commands
		}
		if line.hasSolver {
			return nil, nil // rtg does not know the solver's flags
		}
		return line.commandFirst(), nil
	}
	switch {
	case line.command == "help" || line.command == "h":
		return append([]string{"help"}, line.positionals...), nil
	case line.help:
		return []string{"help", line.command}, nil
	case line.version:
		return []string{"--version"}, nil
	case line.command == "":
		// Someone who types "rtg hint input.txt" does not want both answers.
		for _, word := range line.positionals {
			if isUnknownWord(word) {
				return nil, newUnknownCommandError(app, word)
			}
		}
	}
	return line.commandFirst(), nil
}

// A commandLine is a classification of the arguments, made before a command parses them.
type commandLine struct {
	command       string   // empty if none is named
	rest          []string // every argument but the command
	positionals   []string // those before any -- that are neither flags nor their values
	help, version bool
	hasSolver     bool // judge's solver is named
}

func (line commandLine) commandFirst() []string {
	return append([]string{cmp.Or(line.command, "solve")}, line.rest...)
}

func scanArgs(app *cli.Command, args []string) commandLine {
	var line commandLine
	for i := 0; i < len(args); i++ {
		arg := args[i]
		switch {
		case arg == "--":
			line.rest = append(line.rest, args[i:]...)
			return line
		case isFlag(arg):
			name := strings.TrimLeft(arg, "-")
			line.rest = append(line.rest, arg)
			switch {
			case name == "help" || name == "h":
				line.help = true
			case name == "version" || name == "v":
				line.version = true
			case i+1 < len(args) && takesValue(app, name):
				i++
				line.rest = append(line.rest, args[i])
			}
		case line.command == "" && isCommand(app, arg) && (i == 0 || !isFile(arg)):
			line.command = arg
		case line.command == "judge":
			// From the solver's name on, even --help and --version are the solver's.
			line.rest, line.hasSolver = append(line.rest, args[i:]...), true
			return line
		default:
			line.rest = append(line.rest, arg)
			line.positionals = append(line.positionals, arg)
		}
	}
	return line
}

// isFlag agrees with urfave/cli, to which - and -1 are not flags.
func isFlag(arg string) bool {
	return len(arg) > 1 && arg[0] == '-' && (arg[1] == '-' || unicode.IsLetter(rune(arg[1])))
}

// takesValue is also true of an unknown flag, so that the error for "--prat 1" names the flag, not the 1.
func takesValue(app *cli.Command, name string) bool {
	for _, command := range app.Commands {
		for _, flag := range command.Flags {
			boolean, ok := flag.(*cli.BoolFlag)
			if ok && boolean.Name == name {
				return false
			}
		}
	}
	return !strings.Contains(name, "=")
}

func isCommand(app *cli.Command, word string) bool {
	return app.Command(word) != nil || word == "completion" || word == "help" || word == "h"
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}

// isUnknownWord reports whether word is neither an existing file nor shaped like a path.
func isUnknownWord(word string) bool {
	return word != loader.Stdin && !strings.ContainsAny(word, `./\`) && !isFile(word)
}

func newUnknownCommandError(app *cli.Command, word string) error {
	var names []string
	for _, command := range app.Commands {
		names = append(names, command.Name)
	}
	names = append(names, "completion", "help")
	const problem = "%q is neither a command nor a file; "
	if word == "play" {
		return fmt.Errorf(problem+"the page has a program of its own, rtg-play", word)
	}
	for _, name := range names {
		if textutil.IsNearMatch(word, name) {
			return fmt.Errorf(problem+"did you mean %s?", word, name)
		}
	}
	return fmt.Errorf(problem+"the commands are %s", word, strings.Join(names, ", "))
}
