package workspace

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func pathExists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isRoot(path string) bool { return filepath.Dir(path) == path }

// isWithin reports whether path is directory, or lexically below it.
func isWithin(directory, path string) bool {
	relative, err := filepath.Rel(directory, path)
	return err == nil && filepath.IsLocal(relative)
}

func makeAbsolute(workingDirectory, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(workingDirectory, path)
}

// resolveLinks is filepath.EvalSymlinks for an absolute path whose last elements need not exist.
func resolveLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return resolveParent(path)
}

// resolveParent resolves the symbolic links in all elements of an absolute path but the last.
func resolveParent(path string) string {
	if isRoot(path) {
		return path
	}
	return filepath.Join(resolveLinks(filepath.Dir(path)), filepath.Base(path))
}

// listAncestors returns path and the directories above it, the nearest first.
func listAncestors(path string) []string {
	ancestors := []string{path}
	for !isRoot(path) {
		path = filepath.Dir(path)
		ancestors = append(ancestors, path)
	}
	return ancestors
}

// findAncestor returns the outermost of listAncestors(path) that matches, or "".
func findAncestor(path string, matches func(directory string) bool) string {
	for _, ancestor := range slices.Backward(listAncestors(path)) {
		if matches(ancestor) {
			return ancestor
		}
	}
	return ""
}

// listEntries returns the sorted entries of directory, and false if it is unreadable or has more than limit.
func listEntries(directory string, limit int) (entries []os.DirEntry, isComplete bool) {
	file, err := os.Open(directory)
	if err != nil {
		return nil, false
	}
	defer file.Close()
	entries, err = file.ReadDir(max(0, limit) + 1)
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, (err == nil || errors.Is(err, io.EOF)) && len(entries) <= limit
}
