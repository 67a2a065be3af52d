package workspace

import (
	"os"
	"path/filepath"
	"slices"
)

// isDependencyDirectory reports whether directory holds installed packages. Those are too many to
// copy, so the copy links to them.
func isDependencyDirectory(directory string) bool {
	return filepath.Base(directory) == "node_modules" || isEnvironmentDirectory(directory)
}

// isEnvironmentDirectory reports whether directory is part of a Python virtual environment or a conda
// environment. The environment's root is not: after "python -m venv ." that is the project itself.
func isEnvironmentDirectory(directory string) bool {
	switch filepath.Base(directory) {
	case "bin", "Scripts", "lib", "Lib", "lib64", "include", "share", "conda-meta":
		root := filepath.Dir(directory)
		return pathExists(filepath.Join(root, "pyvenv.cfg")) || pathExists(filepath.Join(root, "conda-meta"))
	}
	return false
}

// isBuildCache reports whether directory is tagged as a cache, as Cargo's target is. See https://bford.info/cachedir/.
// Some tools also tag a virtual environment.
func isBuildCache(directory string) bool {
	return pathExists(filepath.Join(directory, "CACHEDIR.TAG")) && !pathExists(filepath.Join(directory, "pyvenv.cfg"))
}

// listSharedDirectories returns the directories whose entries are unrelated to each other: the home
// directory, its parent, and the temporary directories.
func listSharedDirectories() (shared []string) {
	home, _ := os.UserHomeDir()
	for _, directory := range []string{home, os.TempDir(), "/tmp", "/var/tmp"} {
		if filepath.IsAbs(directory) {
			shared = append(shared, resolveLinks(directory))
		}
	}
	if filepath.IsAbs(home) {
		shared = append(shared, filepath.Dir(resolveLinks(home)))
	}
	return shared
}

func (c *copier) isShared(directory string) bool {
	return isRoot(directory) || slices.Contains(c.sharedDirectories, directory)
}

// findRepositoryRoot returns the root of the Git repository that contains directory, or "". It ignores
// a repository in a shared directory, such as one for the configuration files in the home directory.
func (c *copier) findRepositoryRoot(directory string) string {
	for _, ancestor := range listAncestors(directory) {
		if c.isShared(ancestor) {
			break
		}
		if pathExists(filepath.Join(ancestor, ".git")) {
			return ancestor
		}
	}
	return ""
}
