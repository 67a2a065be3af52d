package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/toolchain"
)

// The browser tests build the real module, and check the file's size.
func TestPageHasNoExternalReferences(t *testing.T) {
	licence := toolchain.Licence{Module: "m", Name: "LICENSE", Text: []byte("<free>")}
	html, err := assemblePage(module{licences: []toolchain.Licence{licence}})
	if err != nil {
		t.Fatal(err)
	}
	for _, reference := range regexp.MustCompile(`\b(?:src|href)="([^"]*)"`).FindAllStringSubmatch(html, -1) {
		if !strings.HasPrefix(reference[1], "#") && !strings.HasPrefix(reference[1], "data:") {
			t.Errorf("the file has %s", reference[0])
		}
	}
	for _, expected := range []string{signature, "default-src 'none'", "&lt;free&gt;", `id="module"`, "new Worker"} {
		if !strings.Contains(html, expected) {
			t.Errorf("the file lacks %s", expected)
		}
	}
	if _, err := assemblePage(module{runtime: `"</SCRIPT>"`}); err == nil {
		t.Error("a script that would end its own element is accepted")
	}
}

func TestBundlerRejectsUnsupportedForms(t *testing.T) {
	for _, text := range []string{
		`import a from "./other.js";`,
		`import { a as b } from "./other.js";`,
		`export let changing = 1;`,
		`export default 1;`,
		`import { a } from "./main.js";`,
	} {
		if script, err := bundleModules("main.js", func(string) (string, error) { return text, nil }); err == nil {
			t.Errorf("%s becomes %s", text, script)
		}
	}
}

func TestOnlyAnEarlierBuildIsReplaced(t *testing.T) {
	file := filepath.Join(t.TempDir(), "index.html")
	built, err := assemblePage(module{})
	if err != nil {
		t.Fatal(err)
	}
	for text, replaceable := range map[string]bool{
		built:                                   true,
		"":                                      false,
		"<p>My own page":                        false,
		"const signature = `" + signature + "`": false,
		"<!doctype html><html><head>" + signature: false,
		"My notes on this page:\n" + built:        false,
	} {
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := checkReplaceable(file); (err == nil) != replaceable {
			t.Errorf("%.60q: error is %v; expected replaceable = %v", text, err, replaceable)
		}
	}
}
