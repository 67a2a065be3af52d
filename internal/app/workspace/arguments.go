package workspace

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// mapArguments returns the files and directories that the arguments name, and maps those that are
// absolute into the copy. A path is a whole argument, or the value in "--flag=value".
func (w *Workspace) mapArguments(workingDirectory string) (namedPaths []string) {
	for i, arg := range w.Args {
		if i == 0 && filepath.Base(arg) == arg {
			continue // the program is looked up on the PATH
		}
		value := arg
		if strings.HasPrefix(arg, "-") {
			_, value, _ = strings.Cut(arg, "=")
		}
		if value == "" {
			continue
		}
		absolute := makeAbsolute(workingDirectory, value)
		path := resolveParent(absolute)
		isInput := slices.Contains(w.mirroredInputs, path)
		if !isInput && !isCopyable(absolute) {
			continue
		}
		if filepath.IsAbs(value) {
			if !isInput && isInstalled(absolute, workingDirectory) {
				continue
			}
			w.Args[i] = strings.TrimSuffix(arg, value) + w.mirror.mapPath(path)
		}
		if !isInput {
			namedPaths = append(namedPaths, path)
		}
	}
	return namedPaths
}

// isCopyable reports whether path is a directory or a regular file, and means the same in every process.
func isCopyable(path string) bool {
	for _, processSpecific := range []string{"/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"} {
		if isWithin(processSpecific, path) {
			return false
		}
	}
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || info.Mode().IsRegular())
}

// isInstalled reports whether path belongs to a tool or a dependency, such as an interpreter. Those
// locate their libraries relative to themselves, so they must run from their original path.
func isInstalled(path, workingDirectory string) bool {
	if findAncestor(path, isDependencyDirectory) != "" {
		return true
	}
	if !isExecutable(path) {
		return false
	}
	directory := filepath.Dir(path)
	if isScript(path) {
		// A version manager's shim is found by its name. Any other script may be the user's.
		return isOnPath(directory) && filepath.Ext(path) == ""
	}
	// An installation has "bin" and "lib". So may the user's project, but that contains the working directory.
	prefix := filepath.Dir(directory)
	hasInstallationLayout := filepath.Base(directory) == "bin" && pathExists(filepath.Join(prefix, "lib"))
	isInstallation := hasInstallationLayout && !isWithin(resolveLinks(prefix), workingDirectory)
	return isOnPath(directory) || isInstallation
}

func isOnPath(directory string) bool {
	return slices.ContainsFunc(filepath.SplitList(os.Getenv("PATH")), func(entry string) bool {
		return filepath.Clean(entry) == directory
	})
}

func isExecutable(path string) bool {
	_, err := exec.LookPath(path)
	return err == nil
}

func isScript(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var magic [2]byte
	_, _ = file.Read(magic[:])
	return string(magic[:]) == "#!"
}
