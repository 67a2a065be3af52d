package main

import (
	"fmt"
	"regexp"
	"strings"
)

// The page's modules import and export only in these forms, each at the start of a line.
// Any other form is rejected.
var (
	importLine      = regexp.MustCompile(`(?m)^import (?:\* as (\w+)|(\{ \w+(?:, \w+)* \})) from "\./([\w.]+)";$`)
	exportStart     = regexp.MustCompile(`(?m)^export ((?:async function|function|class|const) (\w+))`)
	unsupportedForm = regexp.MustCompile(`(?m)^(import|export)\b.*`)
)

// bundleModules returns a module and all that it imports as one script. Each becomes a function that
// runs once, after those that it imports, and returns its exports.
func bundleModules(entry string, readSource func(name string) (string, error)) (string, error) {
	b := bundler{readSource: readSource, finished: map[string]bool{}}
	b.script.WriteString("const modules = {};\n")
	err := b.addModule(entry)
	return b.script.String(), err
}

type bundler struct {
	readSource func(name string) (string, error)
	finished   map[string]bool // false while a module's imports are being added
	script     strings.Builder
}

func (b *bundler) addModule(name string) error {
	finished, visited := b.finished[name]
	if finished {
		return nil
	}
	if visited {
		return fmt.Errorf("%s is in an import cycle", name)
	}
	b.finished[name] = false

	text, err := b.readSource(name)
	if err != nil {
		return err
	}
	for _, match := range importLine.FindAllStringSubmatch(text, -1) {
		if err := b.addModule(match[3]); err != nil {
			return err
		}
	}
	var exports []string
	for _, match := range exportStart.FindAllStringSubmatch(text, -1) {
		exports = append(exports, match[2])
	}
	text = importLine.ReplaceAllString(text, `const $1$2 = modules["$3"];`)
	text = exportStart.ReplaceAllString(text, "$1")
	if line := unsupportedForm.FindString(text); line != "" {
		return fmt.Errorf("%s: unsupported form of import or export: %s", name, line)
	}

	fmt.Fprintf(&b.script, "modules[%q] = (() => {\n%sreturn { %s };\n})();\n", name, text, strings.Join(exports, ", "))
	b.finished[name] = true
	return nil
}
