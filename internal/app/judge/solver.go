package judge

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/rtg/rtg/internal/app/process"
	"github.com/rtg/rtg/internal/app/workspace"
)

// A solver is the program under test, in its workspace.
type solver interface {
	// Solve runs the program on puzzle until it exits or ctx is done. The result's IgnoredStdin is set
	// only if standard input is the program's one source of the puzzle.
	Solve(ctx context.Context, puzzle string, stdout, stderr io.Writer) (process.Result, error)

	// These are the methods of [workspace.Workspace].
	ExtendCopy(ctx context.Context) (hasChanged bool)
	SetExternalInput(enable bool) (hasChanged bool)
	ExternalInput() string
	RestorePaths(text string) string
	ListOmissions(output string) (mentioned, others []string)
}

// hasInputFile reports whether the solver receives its puzzle in a file, besides on standard input.
func (c Config) hasInputFile() bool {
	return c.InputFile != "" || slices.Contains(c.Command, workspace.InputPlaceholder)
}

// A processSolver runs Config.Command as a child process.
type processSolver struct {
	*workspace.Workspace
	hasInputFile bool
}

func newProcessSolver(ctx context.Context, config Config) (*processSolver, error) {
	if err := process.CheckExecutable(config.Command[0]); err != nil {
		return nil, err
	}
	w, err := workspace.New(ctx, workspace.Config{
		Args: config.Command, InputFile: config.InputFile, InPlace: config.InPlace,
	})
	if err != nil {
		return nil, err
	}
	return &processSolver{Workspace: w, hasInputFile: config.hasInputFile()}, nil
}

func (s *processSolver) Solve(ctx context.Context, puzzle string, stdout, stderr io.Writer) (process.Result, error) {
	if err := s.WriteInput(puzzle); err != nil {
		return process.Result{}, err
	}
	result, err := process.Run(ctx, process.Command{
		Args: s.Args, Directory: s.Directory, Env: s.Env(), Stdin: puzzle, Stdout: stdout, Stderr: stderr,
	})
	result.IgnoredStdin = result.IgnoredStdin && !s.hasInputFile
	return result, cmp.Or(err, s.RemoveInput(puzzle))
}
