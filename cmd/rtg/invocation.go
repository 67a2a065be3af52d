package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
)

// An invocation is one run of the command: its settings, output and exit code.
type invocation struct {
	settings
	// out keeps its first error, which finish reports.
	out      *bufio.Writer
	progress progressLine
	exitCode int
	// cancelsOnInterrupt is set while Ctrl-C should cancel the context, instead of exiting at once.
	cancelsOnInterrupt atomic.Bool
	// signalSetup is done once the signal handler is installed.
	signalSetup sync.WaitGroup
}

func newInvocation() *invocation { return &invocation{out: bufio.NewWriterSize(os.Stdout, 1<<16)} }

func (in *invocation) printf(format string, args ...any) { fmt.Fprintf(in.out, format, args...) }

// printJSON keeps the rules of encoding/json v1, which replaces invalid UTF-8 in a file name
// and omits zero numbers under omitempty.
func (in *invocation) printJSON(value any) {
	encoder := json.NewEncoder(in.out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // only the write can fail
}

// printStderr flushes standard output first, so that the two streams stay in order.
func (in *invocation) printStderr(format string, args ...any) {
	_ = in.out.Flush()
	fmt.Fprintf(os.Stderr, format+"\n", args...)
}

// newUsageError returns an error that shows how the command is called.
func (in *invocation) newUsageError(problem string) error {
	return fmt.Errorf("%s\n\nusage: %s", problem, in.flags.UsageText)
}

func (in *invocation) raiseExitCode(code int) { in.exitCode = max(in.exitCode, code) }

// reportError prints an error, if there is one, and sets the exit code for its kind.
func (in *invocation) reportError(err error) {
	switch {
	case err == nil:
		return
	case errors.Is(err, rtg.ErrStopped), errors.Is(err, errInterrupted):
		in.raiseExitCode(exitStopped)
	case errors.Is(err, rtg.ErrNoSolution):
		in.raiseExitCode(exitFailed)
	default:
		in.raiseExitCode(exitBadInput)
	}
	in.printStderr("rtg: %v", err)
}

// finish flushes the output, and returns the exit code.
func (in *invocation) finish() int {
	if err := in.out.Flush(); err != nil {
		in.reportError(fmt.Errorf("the output is incomplete: %s", loader.DescribeError(err)))
	}
	return in.exitCode
}
