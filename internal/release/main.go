// Release builds an archive of both commands for each system, the page as one file, and their checksums.
// Run it from the module's directory:
//
//	go run ./internal/release VERSION [DIRECTORY]
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/rtg/rtg/internal/toolchain"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 2 || len(os.Args) > 3 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: go run ./internal/release VERSION [DIRECTORY]")
	}
	outputDirectory := "dist"
	if len(os.Args) == 3 {
		outputDirectory = os.Args[2]
	}
	version := os.Args[1]
	build := func() ([]file, error) { return buildDownloads(version) }
	if err := writeRelease(outputDirectory, build); err != nil {
		log.Fatal(err)
	}
}

// A file is one that the release holds, by itself or in an archive.
type file struct {
	name       string // with slashes
	data       []byte
	executable bool
}

// writeRelease writes the files that build returns into outputDirectory, which must not exist, so that
// nothing is overwritten. It creates that last, so a failed or interrupted build leaves nothing behind.
func writeRelease(outputDirectory string, build func() ([]file, error)) error {
	if _, err := os.Lstat(outputDirectory); err == nil {
		return fmt.Errorf("%s exists; remove it, or name another directory", outputDirectory)
	}
	files, err := build()
	if err != nil {
		return err
	}
	if err := os.Mkdir(outputDirectory, 0o755); err != nil {
		return err
	}
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(outputDirectory, f.name), f.data, 0o644); err != nil {
			return errors.Join(err, os.RemoveAll(outputDirectory))
		}
	}
	for _, f := range files {
		fmt.Println(filepath.Join(outputDirectory, f.name))
	}
	return nil
}

func buildDownloads(version string) ([]file, error) {
	downloads, err := buildPage()
	if err != nil {
		return nil, err
	}
	for _, goos := range []string{"linux", "darwin", "windows"} {
		for _, goarch := range []string{"amd64", "arm64"} {
			archive, err := buildArchive(version, toolchain.Target{GOOS: goos, GOARCH: goarch})
			if err != nil {
				return nil, err
			}
			downloads = append(downloads, archive)
		}
	}
	return append(downloads, computeChecksums(downloads)), nil
}

func buildArchive(version string, t toolchain.Target) (file, error) {
	files, err := collectArchiveFiles(version, t)
	if err != nil {
		return file{}, err
	}
	name := strings.Join([]string{"rtg", version, t.GOOS, t.GOARCH}, "-")
	if t.GOOS == "windows" {
		return packZip(name, files)
	}
	return packTar(name, files)
}

// computeChecksums is in the form that sha256sum --check reads.
func computeChecksums(files []file) file {
	var sums []byte
	for _, f := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(f.data), f.name)
	}
	return file{name: "SHA256SUMS", data: sums}
}
