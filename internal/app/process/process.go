// Package process runs a command under a context: it supplies standard input, forwards the
// output as it is written, and terminates the whole process tree afterwards.
package process

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
)

// A Command is a program to run. No shell is involved.
type Command struct {
	Args      []string
	Directory string   // the working directory; "" for that of this process
	Env       []string // NAME=value entries that override the inherited environment
	Stdin     string   // must fit in a pipe's buffer: at most 4 KiB

	// Stdout receives what the program writes to a pseudo-terminal, on systems that have one.
	Stdout, Stderr io.Writer
}

// A Result describes how a command exited.
type Result struct {
	Succeeded    bool
	ExitStatus   string // such as "exit status 2" or "signal: killed"
	IgnoredStdin bool   // the program read no byte of Stdin
	LeftChildren bool   // descendants outlived the program, and were terminated
}

// Run runs command until it exits or ctx is done, and then terminates its descendants. The error
// is non-nil only if the command could not be started.
//
// On Linux, Run takes every child that this process gains meanwhile for a descendant of the
// command, so the caller must not start other processes concurrently.
func Run(ctx context.Context, command Command) (Result, error) {
	stdin, err := openInputPipe(command.Stdin)
	if err != nil {
		return Result{}, err
	}
	defer stdin.Close()
	stdout, isTerminal, err := forwardTerminal(command.Stdout)
	if err != nil {
		return Result{}, err
	}
	defer stdout.drain(ctx)
	stderr, err := forwardPipe(command.Stderr)
	if err != nil {
		return Result{}, err
	}
	defer stderr.drain(ctx)

	cmd := exec.Command(command.Args[0], command.Args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = command.Directory, stdin, stdout.writeEnd, stderr.writeEnd
	cmd.Env = append(cmd.Environ(), command.Env...) // Environ sets PWD to Dir
	if !isTerminal {
		cmd.Env = append(cmd.Env, "PYTHONUNBUFFERED=1")
	}
	tree, err := startTree(cmd)
	if err != nil {
		return Result{}, explainStartError(command.Args[0], command.Directory, err)
	}
	cancelKill := context.AfterFunc(ctx, func() { _ = cmd.Process.Kill() })
	_ = cmd.Wait() // ProcessState has the exit status
	cancelKill()
	hadDescendants := tree.terminate()

	unread, _ := io.ReadAll(stdin)
	return Result{
		Succeeded:    cmd.ProcessState.Success(),
		ExitStatus:   cmd.ProcessState.String(),
		IgnoredStdin: len(unread) == len(command.Stdin),
		LeftChildren: hadDescendants && ctx.Err() == nil, // a killed program cannot wait for its children
	}, nil
}

// openInputPipe returns the read end of a pipe that holds text and is closed for writing.
func openInputPipe(text string) (*os.File, error) {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	_, err = writeEnd.WriteString(text)
	if err := errors.Join(err, writeEnd.Close()); err != nil {
		return nil, errors.Join(err, readEnd.Close())
	}
	return readEnd, nil
}
