package api

import (
	"compress/gzip"
	"encoding/json/jsontext"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rtg/rtg"
	"github.com/rtg/rtg/internal/web/link"
)

var flagPattern = regexp.MustCompile(`.{0,60}[ "(]--[a-z]+.{0,20}`)

// The page has controls, so no response may mention a command-line flag.
func TestResponsesNameNoFlag(t *testing.T) {
	assertNoFlag := func(source, name string, request any, file string) {
		t.Helper()
		response := sendRequest[jsontext.Value](t, name, request, file)
		if match := flagPattern.Find(response); match != nil {
			t.Errorf("%s of %s names a flag: %s", name, source, match)
		}
	}
	example := newWorkedExample()
	assertNoFlag("the page", "recipes", emptyRequest, "")
	for path, text := range readTestFiles(t, "inputs/*.txt") {
		assertNoFlag(path, "read", emptyRequest, text)
	}
	for path, text := range readTestFiles(t, "plans/*.txt") {
		assertNoFlag(path, "replay", example, text)
	}
	for path, text := range readTestFiles(t, "logs/*.gz") {
		assertNoFlag(path, "audit", auditRequest{}, text)
	}
	for _, log := range []string{
		illegalMoveLog, "rtg 0 1 [(2, 1), (3, 1)]", "rtg 7 3 [(2, 1), (3, 3)]", "rtg 0 1 x", "x",
	} {
		assertNoFlag(log, "audit", auditRequest{}, log)
		assertNoFlag(log, "audit", auditRequest{Game: &example, Got: "9"}, log)
		assertNoFlag(log, "audit", auditRequest{Ended: true}, log)
	}
	p, _ := rtg.ParseLayout("1:1x2")
	for _, got := range []string{"none", "9", "14", "15", "17", "x"} {
		assertNoFlag(got, "explain", explainRequest{link.NewGame(p), got}, "")
	}
}

// readTestFiles returns the decompressed text of the library's test files that match pattern, by path.
// Each is truncated after the last line within maxBytes, which keeps the audits fast.
func readTestFiles(t *testing.T, pattern string) map[string]string {
	const maxBytes = 32 << 10
	paths, _ := filepath.Glob("../../../testdata/" + pattern)
	if len(paths) == 0 {
		t.Fatalf("no test file matches %s", pattern)
	}
	texts := map[string]string{}
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		var reader io.Reader = file
		if strings.HasSuffix(path, ".gz") {
			if reader, err = gzip.NewReader(file); err != nil {
				t.Fatal(err)
			}
		}
		text, err := io.ReadAll(io.LimitReader(reader, maxBytes))
		_ = file.Close()
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(text)
		if len(text) == maxBytes {
			texts[path], _, _ = strings.CutLast(texts[path], "\n")
		}
	}
	return texts
}
