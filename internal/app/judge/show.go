package judge

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"

	"github.com/rtg/rtg"
)

// Show runs the solver once, on the puzzle that Run builds for layout, and forwards its output.
func Show(ctx context.Context, config Config, layout rtg.Puzzle) (succeeded bool, err error) {
	solver, err := newProcessSolver(ctx, config)
	if err != nil {
		return false, err
	}
	defer solver.Close()
	solver.ExtendCopy(ctx) // a run whose output has been forwarded cannot be retried
	ctx, cancel := context.WithTimeoutCause(ctx, config.Timeout,
		fmt.Errorf("%w: the solver was killed after %v", rtg.ErrStopped, config.Timeout))
	defer cancel()

	// By default, writing to a closed pipe would end this process before it has cleaned up.
	brokenPipes := make(chan os.Signal, 1)
	signal.Notify(brokenPipes, syscall.SIGPIPE)
	defer signal.Stop(brokenPipes)
	runCtx, kill := context.WithCancel(ctx)
	defer kill()

	var stdout io.Writer = os.Stdout
	plainStdout := newPlainWriter(os.Stdout, kill)
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		stdout = plainStdout
	}
	puzzle := testCase{layout: layout.Layout()}.buildPuzzle()
	result, err := solver.Solve(runCtx, puzzle.String(), stdout, os.Stderr)
	if err != nil {
		return false, err
	}
	if runCtx.Err() == nil { // the last line of a killed solver may be truncated
		plainStdout.flush()
	}
	return result.Succeeded, context.Cause(ctx)
}

// newPlainWriter returns a writer that removes the escape sequences which the solver's pseudo-terminal
// provokes. It calls onError if writing to destination fails.
func newPlainWriter(destination io.Writer, onError func()) *lineWriter {
	return &lineWriter{onError: onError, handleLines: func(lines []byte) bool {
		_, err := destination.Write(lines)
		return err == nil
	}}
}
