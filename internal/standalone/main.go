// Standalone writes the page as one HTML file, with the library inside it as WebAssembly.
// Run it anywhere in the module:
//
//	go run ./internal/standalone rtg.html
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rtg/rtg/internal/toolchain"
)

const modulePackage = "github.com/rtg/rtg/internal/standalone/module"

var wasmTarget = toolchain.Target{GOOS: "js", GOARCH: "wasm"}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal("usage: go run ./internal/standalone FILE.html")
	}
	if err := writePage(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func writePage(file string) error {
	if err := checkReplaceable(file); err != nil {
		return err
	}
	built, err := buildModule()
	if err != nil {
		return err
	}
	html, err := assemblePage(built)
	if err != nil {
		return err
	}
	return os.WriteFile(file, []byte(html), 0o644)
}

// earlierBuild matches the start of a built page, up to its policy. A file that only quotes the
// signature, such as this program's source, does not match.
var earlierBuild = regexp.MustCompile(`\A<!doctype html>\s*<html[^>]*>\s*<head>\s*` +
	regexp.QuoteMeta(charsetTag+"\n"+signature+"\n"+`<meta http-equiv="Content-Security-Policy"`))

// checkReplaceable returns an error if file exists and is not an earlier build.
func checkReplaceable(file string) error {
	old, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && !earlierBuild.Match(old) {
		return fmt.Errorf("%s exists, and is not an earlier build of the page; choose another name", file)
	}
	return err
}

// A module is what the Go toolchain adds to the page.
type module struct {
	gzipped  []byte
	runtime  string // wasm_exec.js, which must come from the same Go as the module
	licences []toolchain.Licence
}

func buildModule() (module, error) {
	goroot, err := wasmTarget.RunGo("env", "GOROOT")
	if err != nil {
		return module{}, err
	}
	runtime, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return module{}, err
	}
	wasm, err := compileWasm()
	if err != nil {
		return module{}, err
	}
	licences, err := wasmTarget.CollectLicences(modulePackage)
	return module{compress(wasm), string(runtime), licences}, err
}

func compileWasm() ([]byte, error) {
	directory, err := os.MkdirTemp("", "rtg-standalone-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(directory)
	file := filepath.Join(directory, "module.wasm")
	if _, err := wasmTarget.RunGo("build", "-trimpath", "-ldflags", "-s -w", "-o", file, modulePackage); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}

// compress cannot fail: the level is valid, and it writes to memory.
func compress(data []byte) []byte {
	var b bytes.Buffer
	w, _ := gzip.NewWriterLevel(&b, gzip.BestCompression)
	_, _ = w.Write(data)
	_ = w.Close()
	return b.Bytes()
}
