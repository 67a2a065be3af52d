//go:build unix

package process

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// writerFunc adapts a function to io.Writer.
type writerFunc func(data []byte)

func (f writerFunc) Write(data []byte) (int, error) {
	f(data)
	return len(data), nil
}

func runScript(t *testing.T, command Command, script string) (result Result, stdout, stderr string) {
	t.Helper()
	var stdoutBuffer, stderrBuffer strings.Builder
	command.Args, command.Stdout, command.Stderr = []string{"sh", "-c", script}, &stdoutBuffer, &stderrBuffer
	result, err := Run(t.Context(), command)
	if err != nil {
		t.Fatal(err)
	}
	return result, stdoutBuffer.String(), stderrBuffer.String()
}

func TestRunReportsOutputAndExitStatus(t *testing.T) {
	result, stdout, stderr := runScript(t, Command{Stdin: "input\n"}, "test -t 1 && cat; echo error >&2; exit 7")
	if expected := (Result{ExitStatus: "exit status 7"}); result != expected {
		t.Errorf("result = %+v, expected %+v", result, expected)
	}
	if stdout != "input\n" || stderr != "error\n" {
		t.Errorf("stdout = %q, stderr = %q", stdout, stderr)
	}
}

func TestRunDetectsIgnoredStdin(t *testing.T) {
	if result, _, _ := runScript(t, Command{Stdin: "input\n"}, "true"); !result.Succeeded || !result.IgnoredStdin {
		t.Errorf("result = %+v, expected Succeeded and IgnoredStdin", result)
	}
}

func TestRunSetsDirectoryAndEnvironment(t *testing.T) {
	directory := t.TempDir()
	_, stdout, _ := runScript(t, Command{Directory: directory, Env: []string{"DAY=11"}}, `echo "$PWD $DAY"`)
	if expected := directory + " 11\n"; stdout != expected {
		t.Errorf("stdout = %q, expected %q", stdout, expected)
	}
}

func TestRunKillsTheProcessWhenContextIsDone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	cancelOnOutput := writerFunc(func([]byte) { cancel() })
	result, err := Run(ctx, Command{
		Args:   []string{"sh", "-c", "sleep 600 & echo started; sleep 600"},
		Stdout: cancelOnOutput, Stderr: cancelOnOutput,
	})
	if err != nil || result.Succeeded || result.LeftChildren {
		t.Errorf("result = %+v, err = %v", result, err)
	}
}

func TestRunTerminatesDescendants(t *testing.T) {
	if _, err := exec.LookPath("setsid"); err != nil || runtime.GOOS != "linux" {
		t.Skip("needs setsid and a subreaper")
	}
	result, stdout, _ := runScript(t, Command{}, "sleep 600 & echo $!; setsid sleep 600 & echo $!")
	pids := strings.Fields(stdout)
	if !result.LeftChildren || len(pids) != 2 {
		t.Fatalf("result = %+v, stdout = %q", result, stdout)
	}
	for _, field := range pids {
		if pid, err := strconv.Atoi(field); err != nil || syscall.Kill(pid, 0) == nil {
			t.Errorf("process %s is still running", field)
		}
	}
}

func TestStartErrorsNameTheFix(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, test := range []struct {
		name, content string
		mode          os.FileMode
		expected      string
	}{
		{"./not-executable", "#!/bin/sh\n", 0o644, "use chmod +x"},
		{"not-on-path", "#!/bin/sh\n", 0o755, `write "./not-on-path"`},
		{"./crlf", "#!/usr/bin/env sh\r\n", 0o755, "save it with LF"},
		{"./no-shebang", "print(47)\n", 0o755, "name its interpreter"},
		{"./no-interpreter", "#!/no/such/program\n", 0o755, "its #! line names none"},
		{"python3 day11.py", "", 0, "give the command without quotes"},
		{"no-such-program", "", 0, "not found"},
	} {
		if test.content != "" {
			if err := os.WriteFile(filepath.Base(test.name), []byte(test.content), test.mode); err != nil {
				t.Fatal(err)
			}
		}
		err := CheckExecutable(test.name)
		if err == nil {
			_, err = Run(t.Context(), Command{Args: []string{test.name}, Stdout: os.Stdout, Stderr: os.Stderr})
		}
		if err == nil || !strings.Contains(err.Error(), test.expected) {
			t.Errorf("%s: error is %v, expected it to contain %q", test.name, err, test.expected)
		}
	}
}
