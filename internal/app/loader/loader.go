// Package loader reads the files of both commands: it opens them, decodes their text, and
// describes what was assumed about a puzzle.
package loader

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/textutil"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

const readBufferSize = 64 << 10

// Open opens the named file, or returns standard input if name is [Stdin].
func Open(name string) (*os.File, error) {
	if name == Stdin {
		return os.Stdin, nil
	}
	return os.Open(name)
}

// Decode converts UTF-16 with a byte-order mark to UTF-8, and removes a UTF-8 byte-order mark.
func Decode(r io.Reader) io.Reader {
	// The transformer alone would make a system call for every 4 KiB.
	return transform.NewReader(bufio.NewReaderSize(r, readBufferSize), unicode.BOMOverride(transform.Nop))
}

// ReadFile returns the decoded text of the named file. It stops one byte past [rtg.MaxInput],
// which is enough for [rtg.Parse] to reject the text.
func ReadFile(name string) ([]byte, error) {
	file, err := Open(name)
	if err != nil {
		return nil, err
	}
	if name != Stdin {
		defer file.Close()
	}
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	decoded := io.LimitReader(Decode(file), rtg.MaxInput+1)
	if info.Size() == 0 { // a pipe, whose size is unknown
		return io.ReadAll(decoded)
	}
	size := min(info.Size(), rtg.MaxInput+1)
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = text.ReadFrom(decoded)
	return text.Bytes(), err
}

// DisplayName returns the form of a file's name that messages use.
func DisplayName(name string) string {
	if name == Stdin {
		return "standard input"
	}
	return textutil.QuoteUnprintable(name)
}

// DescribeError returns the message of an error from reading or parsing a file, without the file's name.
func DescribeError(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	return err.Error()
}
