package process

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
)

const interpreterAdvice = "name its interpreter, as in python3 day11.py"

// CheckExecutable returns an error, with the fix if one is known, if the program name cannot be
// started from the current directory.
func CheckExecutable(name string) error {
	path, err := exec.LookPath(name)
	firstLine := readFirstLine(cmp.Or(path, name))
	fileExists := firstLine != ""
	var cause string
	switch {
	case err != nil && fileExists && filepath.Base(name) == name && !filepath.IsAbs(path):
		cause = fmt.Sprintf("it is in the current directory, not on the PATH; write %q", "./"+name)
	case hasCRLFShebang(firstLine): // with #!/usr/bin/env such a script starts, and then fails obscurely
		cause = "it has Windows line ends; save it with LF line ends, or " + interpreterAdvice
	case err == nil:
		return nil
	case fileExists && errors.Is(err, fs.ErrPermission):
		cause = "it is not executable; use chmod +x, or " + interpreterAdvice
	case fileExists:
		cause = "it is not a program for this system; if it is a script, " + interpreterAdvice
	case strings.Contains(name, " "):
		cause = "it is not found; no shell is involved, so give the command without quotes"
	default:
		cause = cmp.Or(errors.Unwrap(err), err).Error()
	}
	return fmt.Errorf("cannot run %q: %s", name, cause)
}

// explainStartError describes why a program that passed CheckExecutable did not start in directory.
func explainStartError(name, directory string, err error) error {
	switch {
	case errors.Is(err, syscall.ENOEXEC), errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot run %q: it is not a program for this system, or its #! line names none; "+
			"if it is a script, %s", name, interpreterAdvice)
	case errors.Is(err, fs.ErrPermission) && directory != "":
		return fmt.Errorf("cannot run %q: permission denied; if the temporary directory is mounted noexec, "+
			"set TMPDIR to another", name)
	}
	return fmt.Errorf("cannot run %q: %w", name, err)
}

// readFirstLine returns at most one buffer of the first line of a file, or "" if it is unreadable.
func readFirstLine(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	line, _ := bufio.NewReader(file).ReadSlice('\n')
	return string(line)
}

// hasCRLFShebang reports whether line is a #! line whose carriage return becomes part of the
// interpreter's name. After an option, as in "perl -w", it may be harmless.
func hasCRLFShebang(line string) bool {
	return strings.HasPrefix(line, "#!") && strings.HasSuffix(line, "\r\n") && !strings.Contains(line, " -")
}
