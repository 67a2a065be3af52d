package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

// configureInput decides where WriteInput writes, and replaces InputPlaceholder in the arguments.
func (w *Workspace) configureInput(config Config) error {
	var path string
	switch {
	case config.InputFile == "":
		if slices.Contains(w.Args, InputPlaceholder) {
			w.placeholderInput = filepath.Join(w.temporaryDirectory, "input.txt")
		}
		path = w.placeholderInput
	case config.InPlace:
		if !w.SetExternalInput(true) {
			return fmt.Errorf("with --in-place, --file must be an unused path in an existing directory, "+
				"and %q is not; rename your file, or omit --in-place", config.InputFile)
		}
		path = w.inputFile
	default:
		w.SetExternalInput(filepath.IsAbs(config.InputFile))
		path = w.mirror.mapPath(resolveParent(w.inputFile))
	}
	for i, arg := range w.Args {
		if arg == InputPlaceholder {
			w.Args[i] = path
		}
	}
	return nil
}

// SetExternalInput selects whether WriteInput also writes to the real path of Config.InputFile, for a
// command that opens that by its absolute path. It reports whether the setting changed, which
// enabling does only if the path does not exist.
func (w *Workspace) SetExternalInput(enable bool) (hasChanged bool) {
	previous := w.externalInput
	w.externalInput = ""
	if enable && w.inputFile != "" && !pathExists(w.inputFile) && pathExists(filepath.Dir(w.inputFile)) {
		w.externalInput = w.inputFile
	}
	return w.externalInput != previous
}

// ExternalInput returns the path outside the copy to which WriteInput writes, or "".
func (w *Workspace) ExternalInput() string { return w.externalInput }

// WriteInput writes text to the input file, if there is one. It never overwrites a file of the user's.
func (w *Workspace) WriteInput(text string) error {
	if w.placeholderInput != "" {
		_ = os.Remove(w.placeholderInput)
		return createFile(w.placeholderInput, text)
	}
	for i, path := range w.mirroredInputs {
		if i > 0 && w.mirror.isLink(path) {
			continue // it points to the first path
		}
		if err := w.mirror.replaceFile(path, text); err != nil {
			return err
		}
	}
	if w.externalInput == "" {
		return nil
	}
	err := createFile(w.externalInput, text)
	switch {
	case errors.Is(err, fs.ErrExist):
		return w.newConflictError()
	case w.mirror != nil && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS)):
		return nil // the directory is read-only, so the copy has to suffice
	}
	return err
}

// RemoveInput removes the file that WriteInput(text) created outside the copy, unless it has changed.
func (w *Workspace) RemoveInput(text string) error {
	if w.externalInput == "" || !pathExists(w.externalInput) {
		return nil
	}
	if content, _ := os.ReadFile(w.externalInput); string(content) != text {
		return w.newConflictError()
	}
	return os.Remove(w.externalInput)
}

func (w *Workspace) newConflictError() error {
	return fmt.Errorf("another program has written %q, so judge leaves it unchanged; run judge again", w.externalInput)
}

// createFile fails if path exists.
func createFile(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, inputMode)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err := errors.Join(err, file.Close(), os.Chtimes(path, time.Time{}, time.Now())); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
