package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/rtg/rtg/internal/toolchain"
)

// collectArchiveFiles returns what the archive for a target holds.
func collectArchiveFiles(version string, t toolchain.Target) ([]file, error) {
	programs, err := buildCommands(version, t)
	if err != nil {
		return nil, err
	}
	manual, err := readFiles(".", "README.md", "CHANGELOG.md", "LICENSE", "docs", "examples")
	if err != nil {
		return nil, err
	}
	notices, err := collectLicenceFiles(t)
	if err != nil {
		return nil, err
	}
	return slices.Concat(programs, manual, notices), nil
}

func buildCommands(version string, t toolchain.Target) ([]file, error) {
	linkerFlags := "-s -w -X github.com/rtg/rtg/internal/app/cmdline.release=" + version
	programs, err := buildInTempDirectory(func(directory string) error {
		_, err := t.RunGo("build", "-trimpath", "-ldflags", linkerFlags, "-o", directory, "./cmd/...")
		return err
	})
	for i := range programs {
		programs[i].executable = true
	}
	return programs, err
}

// collectLicenceFiles returns the licence files of all that the commands link for a target, as licenses/MODULE/FILE.
func collectLicenceFiles(t toolchain.Target) ([]file, error) {
	linked, err := t.CollectLicences("./cmd/...")
	var files []file
	for _, l := range linked {
		files = append(files, file{name: path.Join("licenses", l.Module, l.Name), data: l.Text})
	}
	return files, err
}

// buildPage returns the page as one file, which holds its own licences.
func buildPage() ([]file, error) {
	return buildInTempDirectory(func(directory string) error {
		_, err := toolchain.Target{}.RunGo("run", "./internal/standalone", filepath.Join(directory, "rtg.html"))
		return err
	})
}

// buildInTempDirectory returns the files that build writes into an empty directory.
func buildInTempDirectory(build func(directory string) error) ([]file, error) {
	directory, err := os.MkdirTemp("", "rtg-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(directory)
	if err := build(directory); err != nil {
		return nil, err
	}
	return readFiles(directory, ".")
}

// readFiles reads the named files of directory, and every file below the named subdirectories.
func readFiles(directory string, names ...string) ([]file, error) {
	var files []file
	read := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(directory, name))
		files = append(files, file{name: name, data: data})
		return err
	}
	for _, name := range names {
		if err := fs.WalkDir(os.DirFS(directory), name, read); err != nil {
			return nil, err
		}
	}
	return files, nil
}
