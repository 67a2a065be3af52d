package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

var errInterrupted = errors.New("interrupted")

// watchSignals returns a context that Ctrl-C cancels while cancelsOnInterrupt is set. At any
// other time, or at a second Ctrl-C, the process exits.
func (in *invocation) watchSignals() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	in.signalSetup.Add(1)
	go func() { // installing the handler takes longer than solving a small puzzle
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
		in.signalSetup.Done()
		<-signals
		if in.cancelsOnInterrupt.Load() {
			cancel(errInterrupted)
			<-signals
		}
		fmt.Fprintln(os.Stderr, "rtg:", errInterrupted)
		os.Exit(exitStopped)
	}()
	return ctx
}

// cancelOnInterrupt makes Ctrl-C cancel the context, instead of exiting.
func (in *invocation) cancelOnInterrupt() {
	in.cancelsOnInterrupt.Store(true)
	in.signalSetup.Wait()
}

// cancelOnAnySignal is cancelOnInterrupt for work that must always clean up. SIGHUP and SIGQUIT
// also cancel the returned context. A second signal does not exit the process, since a closing
// terminal or a repeated Ctrl-C may send two.
func (in *invocation) cancelOnAnySignal(ctx context.Context) context.Context {
	in.cancelOnInterrupt()
	ctx, cancel := context.WithCancelCause(ctx)
	signals := make(chan os.Signal, 1)
	signal.Reset(os.Interrupt, syscall.SIGTERM) // removes the handler of watchSignals
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		cancel(errInterrupted)
	}()
	return ctx
}
