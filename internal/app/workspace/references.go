package workspace

import (
	"iter"
	"strings"
	"unicode"
)

// A wordSet holds the words of some text, in lower case. A relative path or an import must contain
// the name of each directory that it descends into, so the words of a project's source
// approximate the names of the files that it uses.
type wordSet map[string]bool

func (s wordSet) addWords(text string) {
	for word := range splitWords(text) {
		s[word] = true
	}
}

// addReferences adds the words of source code that can name a file: those of an import line, and
// those next to a quote or a path separator. Identifiers and comments would name unrelated files.
func (s wordSet) addReferences(source string) {
	for line := range strings.Lines(source) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "import ") || strings.HasPrefix(line, "from ") {
			s.addWords(line)
			continue
		}
		for field := range strings.FieldsSeq(line) {
			if strings.ContainsAny(field, "\"'`/\\") && !strings.HasPrefix(field, "#!") {
				s.addWords(field)
			}
		}
	}
}

// addEnvironment adds the words of the variables that lead to a parent directory, as in PYTHONPATH=../lib.
func (s wordSet) addEnvironment(variables []string) {
	for _, variable := range variables {
		if _, value, _ := strings.Cut(variable, "="); strings.Contains(value, "..") {
			s.addWords(value)
		}
	}
}

// containsName reports whether s has every word of a file name.
func (s wordSet) containsName(name string) bool {
	hasWords := false
	for word := range splitWords(name) {
		if !s[word] {
			return false
		}
		hasWords = true
	}
	return hasWords
}

// splitWords yields the runs of letters, digits and underscores in text. A leading dot belongs to its
// word, so that neither "cache" nor "functools.cache" refers to the hidden directory ".cache".
func splitWords(text string) iter.Seq[string] {
	isSeparator := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '.' }
	return func(yield func(string) bool) {
		for field := range strings.FieldsFuncSeq(strings.ToLower(text), isSeparator) {
			prefix := ""
			if strings.HasPrefix(field, ".") && !strings.HasPrefix(field, "..") {
				prefix = "."
			}
			for word := range strings.SplitSeq(field, ".") {
				if word == "" {
					continue
				}
				if !yield(prefix + word) {
					return
				}
				prefix = ""
			}
		}
	}
}
