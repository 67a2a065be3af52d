//go:build unix

package workspace

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestRelativeWritesReachNoOriginal(t *testing.T) {
	home := createHome(t, "aoc/2016/day11", map[string]string{
		"aoc/2016/day11/answer.txt":     "47",
		"aoc/2016/day11/.answers":       "47",
		"aoc/2016/day11/.cache/day11":   "47",
		"aoc/2016/day11/large.log":      fmt.Sprint("sparse ", 15<<20),
		"aoc/2016/day11/huge.log":       fmt.Sprint("sparse ", 1<<30),
		"aoc/2016/day11/file-link":      "-> ../../../notes/day11.txt",
		"aoc/2016/day11/absolute-link":  "-> $HOME/notes/absolute.txt",
		"aoc/2016/day11/directory-link": "-> $HOME/notes",
		"aoc/2016/day11/dangling-link":  "-> $HOME/notes/new.txt",
		"aoc/2016/day11/home-link":      "-> $HOME",
		"aoc/2016/day11/cyclic-link":    "-> cyclic-link",
		"aoc/2016/answers.txt":          "47",
		"aoc/.git/HEAD":                 "ref: refs/heads/solutions",
		"notes/day11.txt":               "47",
		"notes/absolute.txt":            "47",
	})
	requireNoError(t, os.Link(filepath.Join(home, "notes/day11.txt"), "hard-link"))
	requireNoError(t, syscall.Mkfifo("fifo", 0o600))
	t.Setenv("OLDPWD", home)
	before := takeSnapshot(t, home)

	surplusParents := strings.Repeat("../", strings.Count(home, "/")+3+paddingDepth/2)
	runCommand(t, openWorkspace(t, Config{Args: []string{"sh", "-ec", `
		for path in answer.txt .answers .cache/day11 large.log huge.log file-link absolute-link dangling-link \
			directory-link/day11.txt home-link/new.txt hard-link ../answers.txt ../../.git/HEAD ../../../new.txt \
			"$PWD/new.txt" "$OLDPWD/new.txt"
		do echo overwritten > "$path"; done
		mkdir -p "$0$HOME"; echo overwritten > "$0$HOME/new.txt"
		chmod 0 .cache`, surplusParents}}))

	if after := takeSnapshot(t, home); !maps.Equal(before, after) {
		t.Errorf("the originals changed from\n%v to\n%v", before, after)
	}
}

func TestCommandFindsItsFiles(t *testing.T) {
	const readsBesideItself = "#!/bin/sh\ncd \"$(dirname \"$0\")\" && touch written && cat data.txt"
	large := fmt.Sprint("sparse ", largeFileSize+1)
	for _, test := range []struct {
		name, workingDirectory string
		files                  map[string]string
		config                 Config
		expected               string
	}{
		{
			name: "an input in a sibling directory", workingDirectory: "aoc/day11",
			files:    map[string]string{"aoc/input/11.txt": "my input"},
			config:   Config{Args: []string{"cat", "../input/11.txt"}, InputFile: "../input/11.txt"},
			expected: puzzle,
		},
		{
			name: "an input in a missing directory", workingDirectory: "aoc",
			config:   Config{Args: []string{"cat", "input/11.txt"}, InputFile: "input/11.txt"},
			expected: puzzle,
		},
		{
			name: "an input behind links", workingDirectory: "aoc",
			files: map[string]string{
				"aoc/input": "-> $HOME/private", "private/11.txt": "-> real", "private/real": "my input",
			},
			config:   Config{Args: []string{"cat", "input/11.txt", "../private/real", "{}"}, InputFile: "input/11.txt"},
			expected: puzzle + puzzle + puzzle,
		},
		{
			name: "an existing input as an absolute argument", workingDirectory: "aoc",
			files:    map[string]string{"private/11.txt": "my input"},
			config:   Config{Args: []string{"cat", "$HOME/private/11.txt"}, InputFile: "$HOME/private/11.txt"},
			expected: puzzle,
		},
		{
			name: "the placeholder", workingDirectory: "aoc",
			config:   Config{Args: []string{"cat", "{}"}},
			expected: puzzle,
		},
		{
			name: "helpers that refer to helpers", workingDirectory: "code/aoc/2016/day11",
			files: map[string]string{
				"code/aoc/2016/day11/main.sh": ". ../../lib/grid.sh",
				"code/aoc/lib/grid.sh":        ". ../../../../toolbox/util.sh",
				"toolbox/util.sh":             "echo found",
			},
			config:   Config{Args: []string{"sh", "main.sh"}},
			expected: "found\n",
		},
		{
			name: "files that no source names", workingDirectory: "aoc/2016/day11",
			files:    map[string]string{"aoc/.git/HEAD": "", "aoc/go.mod": "a", "aoc/src/lib.rs": "b"},
			config:   Config{Args: []string{"sh", "-c", "test -d ../../.git && cat ../../g*d ../../s*/*"}},
			expected: "ab",
		},
		{
			name: "a script with an absolute path", workingDirectory: "elsewhere",
			files:    map[string]string{"aoc/day11.sh": readsBesideItself, "aoc/data.txt": "found"},
			config:   Config{Args: []string{"sh", "$HOME/aoc/day11.sh"}},
			expected: "found",
		},
		{
			name: "a program with an absolute path, in bin", workingDirectory: "elsewhere",
			files: map[string]string{
				"aoc/bin/day11": readsBesideItself, "aoc/bin/data.txt": "found", "aoc/lib/util.sh": "",
			},
			config:   Config{Args: []string{"$HOME/aoc/bin/day11"}},
			expected: "found",
		},
		{
			name: "an absolute path in a flag", workingDirectory: "elsewhere",
			files: map[string]string{"aoc/out.txt": "47"},
			config: Config{
				Args: []string{"sh", "-c", `cat "${1#*=}"; : > "${1#*=}"`, "sh", "--out=$HOME/aoc/out.txt"},
			},
			expected: "47",
		},
		{
			name: "a program in a build cache", workingDirectory: "aoc",
			files: map[string]string{
				"aoc/target/CACHEDIR.TAG": "", "aoc/target/release/day11": "#!/bin/sh\necho found",
				"aoc/target/release/other": fmt.Sprint("sparse ", 1<<30),
			},
			config:   Config{Args: []string{"./target/release/day11"}},
			expected: "found\n",
		},
		{
			name: "a large file", workingDirectory: "aoc",
			files:    map[string]string{"aoc/table.bin": large},
			config:   Config{Args: []string{"sh", "-c", "test -s t*n && echo found"}},
			expected: "found\n",
		},
		{
			name: "a large file behind a link", workingDirectory: "aoc",
			files:    map[string]string{"aoc/table.bin": "-> ../tables/a.bin", "tables/a.bin": large},
			config:   Config{Args: []string{"sh", "-c", "test -s t*n && echo found"}},
			expected: "found\n",
		},
		{
			name: "an import from the home directory", workingDirectory: "aoc",
			files: map[string]string{
				"aoc/day11.py":    "#!/usr/bin/env python3\nfrom toolbox import grid\n# my music\nphotos = 1",
				"toolbox/grid.py": "", "bin/tool": "", "music/a.mp3": "", "photos/a.jpg": "",
			},
			config:   Config{Args: []string{"ls", "-A", ".."}},
			expected: "aoc\ntoolbox\n",
		},
		{
			name: "the home directory", workingDirectory: ".",
			files: map[string]string{
				"day11.sh": ". lib/util.sh; echo > answer.txt; ls -A", "lib/util.sh": "", "answer.txt": "47",
				"Documents/letter.txt": "", ".ssh/key": "", ".netrc": "", "video.mp4": large,
			},
			config:   Config{Args: []string{"sh", "day11.sh"}},
			expected: "answer.txt\nday11.sh\nlib\n",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			home := createHome(t, test.workingDirectory, test.files)
			before := takeSnapshot(t, home)
			for i, arg := range test.config.Args {
				test.config.Args[i] = strings.ReplaceAll(arg, "$HOME", home)
			}
			test.config.InputFile = strings.ReplaceAll(test.config.InputFile, "$HOME", home)
			if output := runCommand(t, openWorkspace(t, test.config)); output != test.expected {
				t.Errorf("the output is %q, expected %q", output, test.expected)
			}
			if after := takeSnapshot(t, home); !maps.Equal(before, after) {
				t.Errorf("the originals changed from\n%v to\n%v", before, after)
			}
		})
	}
}

func TestEnvironmentVariableRefersToADirectory(t *testing.T) {
	createHome(t, "aoc/2016/day11", map[string]string{"aoc/toolbox/util.py": "found"})
	t.Setenv("PYTHONPATH", "../../toolbox")
	w := openWorkspace(t, Config{Args: []string{"sh", "-c", "cat $PYTHONPATH/*"}})
	if output := runCommand(t, w); output != "found" {
		t.Errorf("the output is %q, expected %q", output, "found")
	}
}

func TestExtensionStopsBelowTheHomeDirectory(t *testing.T) {
	createHome(t, "aoc/2016/day11", map[string]string{"aoc/toolbox/util.py": "", "Documents/letter.txt": ""})
	w := openWorkspace(t, Config{Args: []string{"sh", "-c", "ls ../.. ../../.."}})
	before, isExtended := runCommand(t, w), w.ExtendCopy(t.Context())
	after := runCommand(t, w)
	if !isExtended || strings.Contains(before, "toolbox") || !strings.Contains(after, "toolbox") {
		t.Errorf("ExtendCopy returned %v, and changed the copy from %q to %q", isExtended, before, after)
	}
	if w.ExtendCopy(t.Context()) || strings.Contains(after, "Documents") {
		t.Errorf("the copy was extended beyond the project, to %q", runCommand(t, w))
	}
}

func TestOnlyDependencyDirectoriesAreLinked(t *testing.T) {
	home := createHome(t, "aoc/day11", map[string]string{
		"aoc/node_modules/heap/index.js": "",
		"aoc/.venv/pyvenv.cfg":           "",
		"aoc/.venv/CACHEDIR.TAG":         "",
		"aoc/.venv/bin/python":           "-> /bin/sh",
		"aoc/.venv/lib/numpy.py":         "",
		"aoc/day11/lib/util.py":          "",
		"aoc/day11/shell":                "-> /bin/sh",
		"aoc/day11/heap.js":              "-> ../node_modules/heap/index.js",
	})
	w := openWorkspace(t, Config{Args: []string{"../.venv/bin/python", "-c", "cat heap.js; echo $UV_NO_SYNC"}})
	if output := runCommand(t, w); output != "1\n" {
		t.Errorf("the output is %q", output)
	}
	var targets []string
	requireNoError(t, filepath.WalkDir(w.temporaryDirectory, func(path string, _ fs.DirEntry, err error) error {
		if target, err := os.Readlink(path); err == nil && filepath.IsAbs(target) {
			targets = append(targets, strings.TrimPrefix(target, home))
		}
		return err
	}))
	if expected := []string{"/aoc/.venv/bin", "/aoc/.venv/lib", "/aoc/node_modules"}; !slices.Equal(targets, expected) {
		t.Errorf("the copy links to %q, expected %q", targets, expected)
	}
}

func TestInstalledProgramsAndStreamsKeepTheirPaths(t *testing.T) {
	home := createHome(t, "aoc", map[string]string{"jdk/bin/java": "\x7fELF", "jdk/lib/modules": ""})
	shell, err := exec.LookPath("sh")
	requireNoError(t, err)
	args := []string{shell, filepath.Join(home, "jdk/bin/java"), "/dev/stdin", "/dev/null", "/no/such/file"}
	if w := openWorkspace(t, Config{Args: args}); !slices.Equal(w.Args, args) {
		t.Errorf("the arguments are %q, expected %q", w.Args, args)
	}
}

func TestProjectWithBinAndLibIsNotAnInstallation(t *testing.T) {
	home := createHome(t, "aoc", map[string]string{"aoc/bin/day11": "\x7fELF", "aoc/lib/grid.c": ""})
	w := openWorkspace(t, Config{Args: []string{filepath.Join(home, "aoc/bin/day11")}})
	if expected := filepath.Join(w.Directory, "bin/day11"); w.Args[0] != expected {
		t.Errorf("the program is %q, expected %q", w.Args[0], expected)
	}
}

func TestModificationTimesMakeBuildsConsistent(t *testing.T) {
	createHome(t, "aoc", map[string]string{
		"aoc/day11": "", "aoc/day11.c": "", "aoc/target/CACHEDIR.TAG": "", "aoc/target/day11.o": "",
	})
	requireNoError(t, os.Chtimes("day11", time.Time{}, time.Now().Add(-2*time.Hour)))
	requireNoError(t, os.Chtimes("day11.c", time.Time{}, time.Now().Add(-time.Hour)))
	args := []string{"sh", "-c", "ls -t day11* input.txt target/*.o"}
	w := openWorkspace(t, Config{Args: args, InputFile: "input.txt"})
	if output, expected := runCommand(t, w), "input.txt\nday11.c\nday11\ntarget/day11.o\n"; output != expected {
		t.Errorf("newest first, the files are %q; expected %q", output, expected)
	}
}

func TestOmissionsAreListed(t *testing.T) {
	home := createHome(t, "aoc", map[string]string{
		"aoc/table.bin": fmt.Sprint("sparse ", 1<<30), "toolbox/util.py": "", "Documents/letter.txt": "",
		// The source refers to this file, but it is outside the project.
		"aoc/day11.py": "open('../videos/demo.mp4')", "videos/demo.mp4": fmt.Sprint("sparse ", 1<<30),
	})
	mentioned, others := openWorkspace(t, Config{Args: []string{"true"}}).ListOmissions("No module named 'toolbox'")
	if strings.Join(mentioned, " ") != home+"/toolbox" || strings.Join(others, " ") != home+"/aoc/table.bin" {
		t.Errorf("mentioned = %q, others = %q", mentioned, others)
	}
}

func TestDirectoryOverTheQuotaDoesNotStarveOthers(t *testing.T) {
	for _, q := range []*quota{&seedQuota, &referencedQuota, &bulkQuota} {
		original := *q
		q.entries = 10
		t.Cleanup(func() { *q = original })
	}
	files := map[string]string{"aoc/src/bin/day11.sh": "cat cases/seventh*", "aoc/cases/seventh": "found"}
	for i := range 20 {
		files[fmt.Sprintf("aoc/cases/case%d", i)] = ""
	}
	createHome(t, "aoc", files)
	w := openWorkspace(t, Config{Args: []string{"sh", "-c", "sh s*/*/*"}})
	if _, omitted := w.ListOmissions(""); runCommand(t, w) != "found" || len(omitted) != 20 {
		t.Errorf("omitted %q, expected the 20 files that no source names", omitted)
	}
}

func TestUnusedAbsoluteInputIsRemovedUnlessItChanged(t *testing.T) {
	path := filepath.Join(createHome(t, "aoc", nil), "input.txt")
	w := openWorkspace(t, Config{Args: []string{"sh", "-c", "cat " + path + " ../input.txt"}, InputFile: path})
	if output := runCommand(t, w); output != puzzle+puzzle || pathExists(path) {
		t.Errorf("the output is %q, and pathExists is %v", output, pathExists(path))
	}
	requireNoError(t, w.WriteInput(puzzle))
	requireNoError(t, os.WriteFile(path, []byte("my input"), 0o644))
	removeErr, writeErr := w.RemoveInput(puzzle), w.WriteInput(puzzle)
	if content, _ := os.ReadFile(path); removeErr == nil || writeErr == nil || string(content) != "my input" {
		t.Errorf("the file holds %q, after the errors %v and %v", content, removeErr, writeErr)
	}
}

func TestRestorePaths(t *testing.T) {
	home := createHome(t, "aoc", nil)
	w := openWorkspace(t, Config{Args: []string{"pwd"}})
	if actual := w.RestorePaths(runCommand(t, w)); actual != home+"/aoc\n" {
		t.Errorf("the working directory is restored to %q", actual)
	}
}

func TestCancelledCopyLeavesNothing(t *testing.T) {
	createHome(t, "aoc", map[string]string{"aoc/day11.py": ""})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := New(ctx, Config{Args: []string{"true"}})
	if entries, _ := os.ReadDir(os.TempDir()); !errors.Is(err, context.Canceled) || len(entries) > 0 {
		t.Errorf("the error is %v, and the temporary directory contains %v", err, entries)
	}
}

// BenchmarkCopy copies and deletes a repository of ten years of solutions, from its root.
func BenchmarkCopy(b *testing.B) {
	files := map[string]string{"aoc/.git/HEAD": ""}
	for day := range 250 {
		for _, name := range []string{"main.py", "test.py", "README.md", "input.txt"} {
			files[fmt.Sprintf("aoc/%d/day%d/%s", 2015+day/25, 1+day%25, name)] = strings.Repeat("some words\n", 500)
		}
	}
	createHome(b, "aoc", files)
	for b.Loop() {
		w, err := New(b.Context(), Config{Args: []string{"python3", "2016/day11/main.py"}})
		requireNoError(b, err)
		requireNoError(b, w.Close())
	}
}
