package main

import (
	"fmt"
	"os"

	"golang.org/x/term"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
)

// A fileError is an error in reading or parsing one file.
type fileError struct{ file, cause string }

func (e *fileError) Error() string { return loader.DisplayName(e.file) + ": " + e.cause }

// inputFiles returns args, or standard input if args is empty. It rejects a terminal as the
// default input, since the command would block without a prompt.
func (in *invocation) inputFiles(args []string) ([]string, error) {
	switch {
	case len(args) > 0:
		return args, nil
	case term.IsTerminal(int(os.Stdin.Fd())):
		err := in.newUsageError("give a file, or pipe a puzzle in")
		return nil, fmt.Errorf("%w\nrtg --help lists the commands", err)
	}
	return []string{loader.Stdin}, nil
}

// loadPuzzle reads a puzzle into its building, and prints what was assumed.
func (in *invocation) loadPuzzle(file string, options loader.NoteOptions) (rtg.Puzzle, error) {
	options.HasBuildingFlags = in.flags.Value("floors") != nil
	options.FloorsGiven = in.building.Floors != 0
	var p rtg.Puzzle
	text, err := loader.ReadFile(file)
	if err == nil {
		p, err = rtg.ParseIn(text, in.building)
	}
	if err != nil {
		cause := loader.DescribeError(err)
		if options.HasBuildingFlags {
			cause += loader.SuggestFlags(err)
		}
		return p, &fileError{file, cause}
	}
	for _, note := range loader.Notes(p, options) {
		in.printNote(file, note)
	}
	return p, nil
}

func (in *invocation) printNote(file, note string) {
	in.printStderr("rtg: %s: note: %s", loader.DisplayName(file), note)
}

// loadOnePuzzle reads the puzzle, as written, of a command that takes one file.
func (in *invocation) loadOnePuzzle(args []string) (rtg.Puzzle, error) {
	files, err := in.inputFiles(args)
	if err != nil {
		return rtg.Puzzle{}, err
	}
	if len(files) > 1 {
		problem := fmt.Sprintf("%s takes one puzzle, not %d files", in.flags.Name, len(files))
		return rtg.Puzzle{}, in.newUsageError(problem)
	}
	return in.loadPuzzle(files[0], loader.NoteOptions{PartTwo: in.part == 2})
}

func selectPart(p rtg.Puzzle, part int) rtg.Puzzle {
	if part == 2 {
		return p.PartTwo()
	}
	return p
}
