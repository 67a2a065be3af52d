//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// startJudge returns once the shell script runs as the solver. The script and its children hold the
// write end of pipe open for as long as any of them runs.
func startJudge(t *testing.T, inputPath, temporaryDirectory, script string) (judge *exec.Cmd, pipe *os.File) {
	t.Helper()
	pipePath := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipePath, 0o600))
	judge = exec.Command("rtg", "judge", "--file", inputPath, "sh", "-c", `exec > "$0"; `+script, pipePath)
	judge.Dir, judge.Env = filepath.Dir(inputPath), append(os.Environ(), raceEnv, "TMPDIR="+temporaryDirectory)
	must(t, judge.Start())
	pipe, err := os.Open(pipePath)
	must(t, err)
	t.Cleanup(func() { _ = pipe.Close() })
	return judge, pipe
}

func TestJudgeCleansUpAfterTwoConsecutiveSignals(t *testing.T) {
	for _, original := range []string{"", "my input"} {
		inputPath, temporaryDirectory := filepath.Join(t.TempDir(), "input.txt"), t.TempDir()
		if original != "" {
			must(t, os.WriteFile(inputPath, []byte(original), 0o644))
		}
		judge, pipe := startJudge(t, inputPath, temporaryDirectory, "sleep 600 & sleep 600")
		must(t, judge.Process.Signal(os.Interrupt))
		_ = judge.Process.Signal(syscall.SIGTERM) // it may have exited already
		_ = judge.Wait()

		_ = pipe.SetDeadline(time.Now().Add(20 * time.Second)) // not every system supports this on a FIFO
		if _, err := io.ReadAll(pipe); err != nil {
			t.Errorf("the solver is still running: %v", err)
		}
		if entries, _ := os.ReadDir(temporaryDirectory); len(entries) > 0 {
			t.Errorf("the temporary directory still contains %v", entries)
		}
		if content, _ := os.ReadFile(inputPath); string(content) != original {
			t.Errorf("input.txt holds %q, expected %q", content, original)
		}
	}
}

func TestKilledJudgeHasNotChangedTheInput(t *testing.T) {
	inputPath := filepath.Join(t.TempDir(), "input.txt")
	must(t, os.WriteFile(inputPath, []byte("my input"), 0o644))
	judge, _ := startJudge(t, inputPath, t.TempDir(), "yes") // which exits when the pipe is closed
	must(t, judge.Process.Kill())
	_ = judge.Wait()
	if content, _ := os.ReadFile(inputPath); string(content) != "my input" {
		t.Errorf("input.txt holds %q", content)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
