// Package toolchain runs the go command for the programs that build a release.
package toolchain

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// A Target is a build platform. The zero Target is the host.
type Target struct{ GOOS, GOARCH string }

// RunGo runs the go command for the target, and returns its output.
func (t Target) RunGo(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.GOOS, "GOARCH="+t.GOARCH)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

// A Licence is a file that must be distributed with a module's code.
type Licence struct {
	Module string // "go" for the standard library
	Name   string
	Text   []byte
}

// CollectLicences returns the licences of Go and of each module that packages link, their own included.
func (t Target) CollectLicences(packages string) ([]Licence, error) {
	// Debian and Homebrew move Go's licence out of GOROOT. This module of the Go project has the same files.
	goDirectory, err := t.RunGo("list", "-f", "{{.Module.Dir}}", "golang.org/x/text/transform")
	if err != nil {
		return nil, err
	}
	listed, err := t.RunGo("list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", packages)
	if err != nil {
		return nil, err
	}
	lines := append(strings.Split(listed, "\n"), "go "+goDirectory)
	slices.Sort(lines)

	var all []Licence
	for _, line := range slices.Compact(lines) { // a module is listed once for each of its packages
		module, directory, _ := strings.Cut(line, " ")
		licences, err := readLicences(module, os.DirFS(directory))
		if err != nil {
			return nil, err
		}
		all = append(all, licences...)
	}
	return all, nil
}

// readLicences fails if directory has no licence, since such code may not be redistributed.
func readLicences(module string, directory fs.FS) ([]Licence, error) {
	globAll := func(patterns ...string) (names []string) {
		for _, pattern := range patterns {
			matches, _ := fs.Glob(directory, pattern) // only a malformed pattern fails
			names = append(names, matches...)
		}
		return names
	}
	names := globAll("LICEN[CS]E*", "COPYING*")
	if len(names) == 0 {
		return nil, fmt.Errorf("%s holds no licence", module)
	}
	var licences []Licence
	for _, name := range append(names, globAll("NOTICE*", "PATENTS*")...) {
		text, err := fs.ReadFile(directory, name)
		if err != nil {
			return nil, err
		}
		licences = append(licences, Licence{module, name, text})
	}
	return licences, nil
}
