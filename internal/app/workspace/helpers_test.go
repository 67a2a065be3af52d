//go:build unix

package workspace

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const puzzle = "test puzzle\n"

func requireNoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// createHome creates a home directory with files, and changes to workingDirectory within it. A content
// of "-> target" is a symbolic link, and "sparse N" is N zero bytes. $HOME is expanded in contents.
func createHome(t testing.TB, workingDirectory string, files map[string]string) (home string) {
	t.Helper()
	home = resolveLinks(t.TempDir())
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("HOME", home)
	for name, content := range files {
		path, content := filepath.Join(home, name), strings.ReplaceAll(content, "$HOME", home)
		requireNoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		if target, isLink := strings.CutPrefix(content, "-> "); isLink {
			requireNoError(t, os.Symlink(target, path))
			continue
		}
		var size int64
		if _, err := fmt.Sscanf(content, "sparse %d", &size); err == nil {
			requireNoError(t, os.WriteFile(path, nil, 0o644))
			requireNoError(t, os.Truncate(path, size))
			continue
		}
		requireNoError(t, os.WriteFile(path, []byte(content), 0o755))
	}
	requireNoError(t, os.MkdirAll(filepath.Join(home, workingDirectory), 0o755))
	t.Chdir(filepath.Join(home, workingDirectory))
	return home
}

// takeSnapshot describes each entry below directory, by attributes that any write changes.
func takeSnapshot(t *testing.T, directory string) map[string]string {
	t.Helper()
	snapshot := map[string]string{}
	requireNoError(t, filepath.Walk(directory, func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			snapshot[path] = fmt.Sprint(info.Mode(), info.Size(), info.ModTime())
		}
		return err
	}))
	return snapshot
}

func openWorkspace(t *testing.T, config Config) *Workspace {
	t.Helper()
	w, err := New(t.Context(), config)
	requireNoError(t, err)
	t.Cleanup(func() {
		requireNoError(t, w.Close())
		if entries, _ := os.ReadDir(os.TempDir()); len(entries) > 0 {
			t.Errorf("the temporary directory still contains %v", entries)
		}
	})
	return w
}

// runCommand returns the output of the workspace's command, which must succeed.
func runCommand(t *testing.T, w *Workspace) string {
	t.Helper()
	requireNoError(t, w.WriteInput(puzzle))
	cmd := exec.Command(w.Args[0], w.Args[1:]...)
	cmd.Dir = w.Directory
	cmd.Env = append(cmd.Environ(), w.Env()...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%q: %v\n%s", w.Args, err, output)
	}
	requireNoError(t, w.RemoveInput(puzzle))
	return string(output)
}
