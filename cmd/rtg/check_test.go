//go:build unix

package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestCheckTimesOutOnOpenPipe(t *testing.T) {
	for flags, expected := range map[string]string{
		"":                     `^rtg: stopped \(time limit reached\) before the end of the plan`,
		"--json":               `^\{"reason":"time limit reached","status":"stopped","steps":\d+\}\n$`,
		"--json --no-spoilers": `^\{"reason":"time limit reached","status":"stopped"\}\n$`,
		"--no-spoilers":        `^rtg: stopped \D+$`,
	} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			cmd := exec.CommandContext(t.Context(), "rtg",
				strings.Fields("check --timeout 50ms ../../examples/two-pairs.txt - "+flags)...)
			cmd.Env = append(os.Environ(), raceEnv)
			stdin, err := cmd.StdinPipe() // it stays open until the command exits
			if err != nil {
				t.Fatal(err)
			}
			// The last move is cut off, and would be illegal as it stands.
			if _, err := stdin.Write([]byte(strings.Repeat("up HM\ndown HM\n", 500) + "up HM\nup HM")); err != nil {
				t.Fatal(err)
			}
			output, err := cmd.CombinedOutput()
			if exitCode(err) != exitStopped || !regexp.MustCompile(expected).Match(output) {
				t.Errorf("output is %q (%v); expected %s and exit code 3", output, err, expected)
			}
		})
	}
}
