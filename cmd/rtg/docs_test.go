//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestDocs runs every console block in the docs, in a directory that holds the examples.
// In the output shown, a line "..." stands for any lines.
func TestDocs(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	exampleCount := 0
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		dir := t.TempDir()
		if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("../../examples")); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module docs\ngo 1.27\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, example := range extractConsoleExamples(string(text)) {
			command, expected, _ := strings.Cut(example, "\n")
			cmd := exec.Command("sh", "-c", strings.ReplaceAll(command, "go run ./cmd/rtg", "rtg"))
			cmd.Dir, cmd.Env = dir, append(os.Environ(), raceEnv)
			output, _ := cmd.CombinedOutput() // some show a failure
			if !compileOutputPattern(expected).Match(output) {
				t.Errorf("%s: %s prints\n%s", page, command, output)
			}
			exampleCount++
		}
	}
	if exampleCount < 10 {
		t.Errorf("only %d examples were found", exampleCount)
	}
}

// extractConsoleExamples returns each command in a page's console blocks, followed by its output.
func extractConsoleExamples(page string) []string {
	var found []string
	prompt := regexp.MustCompile(`(?m)^\$ `)
	for _, block := range regexp.MustCompile("(?s)```console\n(.*?)```").FindAllStringSubmatch(page, -1) {
		found = append(found, prompt.Split(block[1], -1)[1:]...)
	}
	return found
}

func compileOutputPattern(expected string) *regexp.Regexp {
	pattern := `\A`
	for line := range strings.Lines(expected) {
		if line == "...\n" {
			pattern += `(?:.*\n)*`
		} else {
			pattern += regexp.QuoteMeta(line)
		}
	}
	return regexp.MustCompile(pattern + `\z`)
}
