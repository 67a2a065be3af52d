package report

import (
	"fmt"
	"strings"
	"unicode"
)

// A Shell is a syntax for command lines.
type Shell int

// The shells.
const (
	POSIXShell Shell = iota
	PowerShell
)

// formatCommand quotes words so that they can be pasted into the shell.
func (s Shell) formatCommand(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = s.quoteWord(word)
	}
	if s == PowerShell && quoted[0] != words[0] {
		quoted[0] = "& " + quoted[0] // without the call operator, a quoted name is only a string
	}
	return strings.Join(quoted, " ")
}

func (s Shell) quoteWord(word string) string {
	safeCharacters := "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:"
	if s == PowerShell {
		safeCharacters += `\`
	}
	// PowerShell, on any system, splits an option such as -Dname.x or -Xlog:gc at the dot or colon.
	isSplitOption := strings.HasPrefix(word, "-") && strings.ContainsAny(word, ".:")
	switch {
	case word != "" && strings.Trim(word, safeCharacters) == "" && !isSplitOption:
		return word
	case s == PowerShell:
		return quoteForPowerShell(word)
	}
	return quoteForPOSIXShell(word)
}

// isUnsafeControl reports whether a terminal would act on r instead of showing it.
func isUnsafeControl(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }

func quoteForPOSIXShell(word string) string {
	var quoted strings.Builder
	for _, r := range word {
		switch {
		case r == '\'':
			quoted.WriteString(`'\''`)
		case isUnsafeControl(r):
			for _, b := range []byte(string(r)) {
				fmt.Fprintf(&quoted, `'"$(printf '\%03o')"'`, b)
			}
		default:
			quoted.WriteRune(r)
		}
	}
	return "'" + quoted.String() + "'"
}

func quoteForPowerShell(word string) string {
	var quoted strings.Builder
	for _, r := range word {
		switch {
		case strings.ContainsRune("'‘’‚‛", r): // PowerShell takes all of these for a single quote
			quoted.WriteString(string(r) + string(r))
		case isUnsafeControl(r):
			fmt.Fprintf(&quoted, "'+[char]%d+'", r)
		default:
			quoted.WriteRune(r)
		}
	}
	if strings.ContainsFunc(word, isUnsafeControl) {
		return "('" + quoted.String() + "')"
	}
	return "'" + quoted.String() + "'"
}
