package api

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/app/loader"
	"github.com/rtg/rtg/internal/diagnostics/trace"
)

// maxTextBytes is the size limit for a puzzle or a list of moves. A log may be larger.
const maxTextBytes = 1 << 20

// gzipMagic starts every gzip file (RFC 1952, section 2.3.1).
const gzipMagic = "\x1f\x8b"

var (
	errNotText    = errors.New("this is not text; expected a plain text file, not an image, a document or an archive")
	errCompressed = errors.New("this file is compressed with gzip; decompress it, and choose the file that it contains")
)

// decodeText decodes file as the commands do, and rejects binary data.
func decodeText(file io.Reader) (io.Reader, error) {
	text := bufio.NewReader(loader.Decode(file))
	header, _ := text.Peek(text.Size()) // the next Read repeats any error
	if bytes.HasPrefix(header, []byte(gzipMagic)) {
		return nil, errCompressed
	}
	// Text has no zero bytes, and nearly every other format has one in its header.
	if bytes.IndexByte(header, 0) >= 0 {
		return nil, errNotText
	}
	return text, nil
}

// containsLog reports whether text has a search log in it, valid or not, among any other lines.
func containsLog(ctx context.Context, text []byte) bool {
	for line := range bytes.Lines(text) {
		if trace.IsLogLine(line) {
			return true
		}
	}
	// Only the audit recognises lines behind a logger's prefix.
	searches, err := rtg.AuditText(ctx, bytes.NewReader(text), rtg.AuditOptions{})
	return len(searches) > 0 || errors.Is(err, rtg.ErrNoStart)
}

// readText returns the decoded text of file, or only a prefix if file exceeds maxTextBytes.
func readText(file io.Reader) (text []byte, isComplete bool, err error) {
	limited := &io.LimitedReader{R: file, N: maxTextBytes + 1}
	decoded, err := decodeText(limited)
	if err != nil {
		return nil, false, err
	}
	text, err = io.ReadAll(decoded)
	return text, limited.N > 0, err
}
