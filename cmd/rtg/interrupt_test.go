//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func generateLayout(t *testing.T, layout string) string {
	t.Helper()
	cmd := exec.Command("rtg", "generate", "--layout", layout)
	cmd.Env = append(os.Environ(), raceEnv)
	puzzle, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(puzzle)
}

func TestCtrlC(t *testing.T) {
	for expected, args := range map[string][]string{
		// Part 1 has nothing to carry, and is printed as part 2 starts its search.
		"Part 2: stopped (interrupted): at least": {"--floors", "9", "--method", "bfs"},
		// The plan cannot finish first, since it fills the pipe.
		"rtg: interrupted": {"plan", "--part", "2"},
	} {
		var stderr, rest strings.Builder
		cmd := exec.CommandContext(t.Context(), "rtg", args...)
		cmd.Env = append(os.Environ(), raceEnv)
		cmd.Stdin, cmd.Stderr = strings.NewReader(generateLayout(t, "2:2x3000")), &stderr
		pipe, err := cmd.StdoutPipe()
		if err != nil {
			t.Fatal(err)
		}
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		stdout := bufio.NewReader(pipe)
		if _, err := stdout.ReadString('\n'); err != nil {
			t.Fatal(err)
		}
		if err := cmd.Process.Signal(os.Interrupt); err != nil {
			t.Fatal(err)
		}
		if args[0] != "plan" {
			_, _ = io.Copy(&rest, stdout)
		}
		code := exitCode(cmd.Wait())
		if code != exitStopped || !strings.Contains(rest.String()+stderr.String(), expected) {
			t.Errorf("%v: exit code %d, %q, %q", args, code, &rest, &stderr)
		}
	}
}

func TestJudgeCleansUpAtAnySignal(t *testing.T) {
	for _, name := range []string{"INT", "TERM", "HUP", "QUIT"} {
		if name == "HUP" && signal.Ignored(syscall.SIGHUP) {
			continue // the tests run under nohup, and so does rtg
		}
		file := filepath.Join(t.TempDir(), "input.txt")
		cmd := exec.Command("rtg", "judge", "--file", file, "--", "sh", "-c", "kill -"+name+" $PPID; sleep 60")
		cmd.Dir, cmd.Env = filepath.Dir(file), append(os.Environ(), raceEnv)
		output, err := cmd.CombinedOutput()
		if exitCode(err) != exitStopped || string(output) != "rtg: interrupted\n" {
			t.Errorf("SIG%s: %v, %q", name, err, output)
		}
		if _, err := os.Stat(file); err == nil {
			t.Errorf("SIG%s leaves the file behind", name)
		}
	}
}

func TestPlanExitsQuietlyOnClosedPipe(t *testing.T) {
	cmd := exec.Command("sh", "-c", "rtg plan | head -n 1")
	cmd.Stdin = strings.NewReader(generateLayout(t, "1:1x3000"))
	output, err := cmd.CombinedOutput()
	if err != nil || !strings.HasPrefix(string(output), "1. up ") || strings.Count(string(output), "\n") != 1 {
		t.Errorf("%v, %q", err, output)
	}
}
