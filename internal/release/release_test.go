package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestModesAreFixed(t *testing.T) {
	directory := t.TempDir()
	if err := os.WriteFile(filepath.Join(directory, "README.md"), []byte("words"), 0o600); err != nil {
		t.Fatal(err)
	}
	files := append(must(readFiles(directory, ".")), file{name: "rtg", data: []byte("code"), executable: true})
	expected := []string{"top/README.md -rw-r--r-- words", "top/rtg -rwxr-xr-x code"}
	describe := func(name string, mode fs.FileMode, data io.Reader) string {
		return fmt.Sprintf("%s %v %s", name, mode, must(io.ReadAll(data)))
	}

	var inTar []string
	tarred := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(packTar("top", files)).data))))
	for header, err := tarred.Next(); !errors.Is(err, io.EOF); header, err = tarred.Next() {
		inTar = append(inTar, describe(must(header, err).Name, header.FileInfo().Mode(), tarred))
	}
	var inZip []string
	zipped := must(packZip("top", files)).data
	for _, entry := range must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))).File {
		inZip = append(inZip, describe(entry.Name, entry.Mode(), must(entry.Open())))
	}
	if !slices.Equal(inTar, expected) || !slices.Equal(inZip, expected) {
		t.Errorf("the tar holds %q and the zip %q, expected %q", inTar, inZip, expected)
	}
}

func TestFailedReleaseCanBeRetried(t *testing.T) {
	directory := filepath.Join(t.TempDir(), "dist")
	for name, build := range map[string]func() ([]file, error){
		"build": func() ([]file, error) { return nil, errors.New("compile error") },
		"write": func() ([]file, error) { return []file{{name: "rtg.html"}, {name: "missing/archive"}}, nil },
	} {
		if err := writeRelease(directory, build); err == nil {
			t.Fatalf("a failed %s returns no error", name)
		}
		if _, err := os.Lstat(directory); !errors.Is(err, fs.ErrNotExist) {
			t.Fatalf("a failed %s leaves the directory behind", name)
		}
	}
}

func TestReleaseKeepsExistingDirectory(t *testing.T) {
	directory := t.TempDir()
	err := writeRelease(directory, func() ([]file, error) { return []file{{name: "rtg.html"}}, nil })
	if entries := must(os.ReadDir(directory)); err == nil || len(entries) > 0 {
		t.Errorf("error is %v, and the directory holds %v; expected an error and no change", err, entries)
	}
}
