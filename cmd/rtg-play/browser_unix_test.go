//go:build unix

package main

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestCtrlCDoesNotReachTheBrowser(t *testing.T) {
	// The fake browser is a script that reads a line from one FIFO, and writes it to another.
	directory := t.TempDir()
	script := []byte(`#!/bin/sh
exec 3>"$PATH/out"
read word <"$PATH/in"
echo "$word" >&3
`)
	for _, opener := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(filepath.Join(directory, opener), script, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	makeFIFO := func(name string, flag int) func() *os.File {
		path := filepath.Join(directory, name)
		if err := syscall.Mkfifo(path, 0o600); err != nil {
			t.Fatal(err)
		}
		return func() *os.File {
			file, err := os.OpenFile(path, flag, 0) // blocks until the other end is opened
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = file.Close() })
			return file
		}
	}
	openOut, openIn := makeFIFO("out", os.O_RDONLY), makeFIFO("in", os.O_WRONLY)

	cmd := newTestCommand(t, "--port", "0")
	cmd.Env = append(cmd.Env, "PATH="+directory)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // as a shell starts a job
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	out, in := openOut(), openIn()
	if err := syscall.Kill(-cmd.Process.Pid, syscall.SIGINT); err != nil { // as a terminal sends Ctrl-C
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v", err)
	}
	_, _ = io.WriteString(in, "alive\n") // if the browser has exited, the next check fails
	if output, _ := io.ReadAll(out); string(output) != "alive\n" {
		t.Errorf("after Ctrl-C the browser prints %q", output)
	}
}
