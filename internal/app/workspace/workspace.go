// Package workspace gives a command a private copy of the files around it, so that nothing that it
// writes by a relative path reaches an original. It protects against accidents, and is not a sandbox.
//
// The copy mirrors the file system's layout under a temporary root, so relative paths keep their
// meaning. Its only links to originals are to dependency directories. copier.go selects its contents.
package workspace

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// InputPlaceholder is the argument that is replaced with the path of the input file.
	InputPlaceholder = "{}"

	temporaryPrefix = "rtg-judge-"

	// paddingDepth is the number of empty directories above the copy's root. The real root is its own
	// parent, so a path with surplus ".." elements is valid there, and must not lead out of the copy.
	paddingDepth = 16
)

// Config describes the command to isolate.
type Config struct {
	Args      []string
	InputFile string // the path from which the command reads its input, or ""
	InPlace   bool   // run in the current directory, without a copy
}

// A Workspace is the environment in which a command runs.
type Workspace struct {
	Args      []string // with paths mapped into the copy, and InputPlaceholder replaced
	Directory string   // the working directory; "" for the current one

	temporaryDirectory string
	mirror             *mirror // nil with Config.InPlace
	copier             *copier // nil with Config.InPlace

	inputFile        string   // the absolute path of Config.InputFile
	mirroredInputs   []string // the paths whose copies receive the input
	externalInput    string   // a path outside the copy that holds the input during each run, or ""
	placeholderInput string   // a temporary file that receives the input, or ""
}

// New creates a workspace, which the caller must close. If ctx is done, it returns the cause.
func New(ctx context.Context, config Config) (*Workspace, error) {
	if info, err := os.Stat(config.InputFile); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("--file is %q, which is not a regular file; expected the path that the solver opens",
			config.InputFile)
	}
	workingDirectory, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	temporaryDirectory, err := os.MkdirTemp("", temporaryPrefix)
	if err != nil {
		return nil, err
	}
	workingDirectory = resolveLinks(workingDirectory) // ".." is relative to the physical directory
	w := &Workspace{
		Args:               slices.Clone(config.Args),
		temporaryDirectory: resolveLinks(makeAbsolute(workingDirectory, temporaryDirectory)),
	}
	if config.InputFile != "" {
		w.inputFile = makeAbsolute(workingDirectory, config.InputFile)
	}
	if !config.InPlace {
		if err := w.populateMirror(ctx, workingDirectory, config.InputFile); err != nil {
			return nil, errors.Join(err, w.Close())
		}
	}
	if err := w.configureInput(config); err != nil {
		return nil, errors.Join(err, w.Close())
	}
	return w, nil
}

// populateMirror makes the copy, and points the command at it.
func (w *Workspace) populateMirror(ctx context.Context, workingDirectory, inputFile string) (err error) {
	w.mirror, err = newMirror(filepath.Join(w.temporaryDirectory, strings.Repeat("_/", paddingDepth)))
	if err != nil {
		return err
	}
	requiredDirectories := []string{workingDirectory}
	if w.inputFile != "" {
		w.mirroredInputs = slices.Compact([]string{resolveLinks(w.inputFile), resolveParent(w.inputFile)})
		for _, path := range w.mirroredInputs {
			requiredDirectories = append(requiredDirectories, filepath.Dir(path))
		}
	}
	for _, directory := range requiredDirectories {
		if err := w.mirror.makeDirectory(directory); err != nil {
			return fmt.Errorf("cannot create the copy of %q: %w", directory, err)
		}
	}

	w.copier = newCopier(w.mirror)
	w.copier.references.addWords(strings.Join(w.Args, " ") + " " + inputFile)
	w.copier.references.addEnvironment(os.Environ())
	w.copier.copyProject(ctx, append(w.mapArguments(workingDirectory), requiredDirectories...))
	w.Directory = w.mirror.mapPath(workingDirectory)
	return context.Cause(ctx)
}

// ExtendCopy adds files that are further from the command, for one that computes their names at run
// time. Those are rarely needed, so New omits them. It reports whether it added any.
func (w *Workspace) ExtendCopy(ctx context.Context) bool {
	return w.copier != nil && w.copier.copyExtension(ctx)
}

// Env returns the NAME=value entries to add to the command's environment.
func (w *Workspace) Env() []string {
	if w.copier == nil {
		return nil
	}
	env := []string{"OLDPWD=" + w.Directory} // "cd -" must not lead back
	if w.copier.hasLinkedEnvironment {
		// "uv run" would reinstall the project into the user's virtual environment, from the copy.
		env = append(env, "UV_NO_SYNC=1")
	}
	return env
}

// RestorePaths replaces the paths into the copy that occur in text with the original paths.
func (w *Workspace) RestorePaths(text string) string {
	if w.mirror == nil {
		return text
	}
	return w.mirror.unmapPaths(text)
}

// Close deletes the temporary files. It follows no symbolic link.
func (w *Workspace) Close() error {
	if w.mirror != nil {
		_ = w.mirror.root.Close()
	}
	if os.RemoveAll(w.temporaryDirectory) == nil {
		return nil
	}
	// The command has removed permissions from a directory, as Go does in its module cache.
	_ = filepath.WalkDir(w.temporaryDirectory, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, directoryMode)
		}
		return nil
	})
	return os.RemoveAll(w.temporaryDirectory)
}
