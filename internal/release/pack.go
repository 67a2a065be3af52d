package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

// Headers are written here, not copied from disk, so that an archive takes no mode, owner
// or time from whoever builds it. Every file is dated the day of the puzzle.
var fileTime = time.Date(2016, time.December, 11, 12, 0, 0, 0, time.UTC)

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// packTar creates baseName.tar.gz, which unpacks into the directory baseName.
func packTar(baseName string, files []file) (file, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	for _, f := range files {
		header := &tar.Header{
			Name:    baseName + "/" + f.name,
			Mode:    int64(f.mode()),
			Size:    int64(len(f.data)),
			ModTime: fileTime,
		}
		if err := archive.WriteHeader(header); err != nil {
			return file{}, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return file{name: baseName + ".tar.gz", data: packed.Bytes()}, err
}

// packZip creates baseName.zip, which unpacks into the directory baseName.
func packZip(baseName string, files []file) (file, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range files {
		header := &zip.FileHeader{Name: baseName + "/" + f.name, Method: zip.Deflate, Modified: fileTime}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return file{}, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := archive.Close()
	return file{name: baseName + ".zip", data: packed.Bytes()}, err
}
