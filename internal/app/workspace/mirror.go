package workspace

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	directoryMode = 0o700
	inputMode     = 0o644

	// copyChunkSize is the amount copied between two checks of the context.
	copyChunkSize = 8 << 20
)

// A mirror is a directory that represents the root of the file system. Its methods take absolute
// original paths. They write through os.Root, so no link can redirect them to an original.
type mirror struct{ root *os.Root }

func newMirror(directory string) (*mirror, error) {
	if err := os.MkdirAll(directory, directoryMode); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(directory)
	if err != nil {
		return nil, err
	}
	return &mirror{root}, nil
}

// makeRelative converts an absolute path to a path below the root. The volume "C:" becomes the directory "C".
func makeRelative(path string) string {
	volume := filepath.VolumeName(path)
	volumeDirectory := strings.ReplaceAll(strings.ReplaceAll(volume, ":", ""), "?", "")
	return filepath.Join(".", volumeDirectory, path[len(volume):])
}

// mapPath returns the absolute path of the copy of path.
func (m *mirror) mapPath(path string) string { return filepath.Join(m.root.Name(), makeRelative(path)) }

// unmapPaths reverses mapPath for the paths in text that are on the current volume.
func (m *mirror) unmapPaths(text string) string {
	workingDirectory, _ := os.Getwd()
	volume := filepath.VolumeName(workingDirectory)
	return strings.ReplaceAll(text, m.mapPath(volume), volume)
}

func (m *mirror) makeDirectory(path string) error {
	return m.root.MkdirAll(makeRelative(path), directoryMode)
}

func (m *mirror) isLink(path string) bool {
	_, err := m.root.Readlink(makeRelative(path))
	return err == nil
}

// linkToCopy makes the copy of path a symbolic link to the copy of target.
func (m *mirror) linkToCopy(path, target string) error {
	relativeTarget, err := filepath.Rel(filepath.Dir(m.mapPath(path)), m.mapPath(target))
	if err != nil {
		return err
	}
	return m.root.Symlink(relativeTarget, makeRelative(path))
}

// linkToOriginal makes the copy of path a symbolic link to path itself.
func (m *mirror) linkToOriginal(path string) error { return m.root.Symlink(path, makeRelative(path)) }

// replaceFile replaces the copy of path with a new file that holds text.
func (m *mirror) replaceFile(path, text string) error {
	name := makeRelative(path)
	_ = m.root.Remove(name)
	if err := m.makeDirectory(filepath.Dir(path)); err != nil {
		return err
	}
	// The file system's clock is coarser than time.Now. With it, make could take a program that
	// was built from the previous input for up to date.
	return m.createFile(context.Background(), path, strings.NewReader(text), inputMode, time.Now())
}

// createFile creates the copy of path, which must not exist. It leaves no partial file.
func (m *mirror) createFile(
	ctx context.Context, path string, content io.Reader, mode fs.FileMode, modTime time.Time,
) error {
	name := makeRelative(path)
	file, err := m.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	for err == nil {
		if err = ctx.Err(); err == nil {
			_, err = io.CopyN(file, content, copyChunkSize)
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	if err := errors.Join(err, file.Close(), m.root.Chtimes(name, modTime, modTime)); err != nil {
		return errors.Join(err, m.root.Remove(name))
	}
	return nil
}

// createEmptyRepository creates a stub for the ".git" at path, whose history is large, or which points to
// another repository. Programs that look for the root of their repository still find it.
func (m *mirror) createEmptyRepository(path string) error {
	return errors.Join(
		m.makeDirectory(filepath.Join(path, "objects")),
		m.makeDirectory(filepath.Join(path, "refs")),
		m.replaceFile(filepath.Join(path, "HEAD"), "ref: refs/heads/main\n"),
	)
}
