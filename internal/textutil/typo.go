package textutil

import (
	"unicode"
	"unicode/utf8"
)

// LongWordBytes is the minimum length of a word in which [IsNearMatch] allows two edits.
const LongWordBytes = 7

// IsNearMatch reports whether a may be a typo of b: their case-insensitive optimal string
// alignment distance is at most 1, or at most 2 if both have [LongWordBytes].
func IsNearMatch(a, b string) bool {
	maxEdits := 1
	if min(len(a), len(b)) >= LongWordBytes {
		maxEdits = 2
	}
	if max(len(a), len(b)) <= 2 || max(len(a)-len(b), len(b)-len(a)) > maxEdits*utf8.UTFMax {
		return false
	}
	return isWithinDistance([]rune(a), []rune(b), maxEdits)
}

// isWithinDistance counts an insertion, deletion, substitution or transposition as one edit.
func isWithinDistance(a, b []rune, maxEdits int) bool {
	for len(a) > 0 && len(b) > 0 && equalFold(a[0], b[0]) {
		a, b = a[1:], b[1:]
	}
	if len(a) == 0 || len(b) == 0 {
		return len(a)+len(b) <= maxEdits
	}
	if maxEdits == 0 || max(len(a)-len(b), len(b)-len(a)) > maxEdits {
		return false
	}
	maxEdits--
	isTransposed := len(a) > 1 && len(b) > 1 && equalFold(a[0], b[1]) && equalFold(a[1], b[0])
	if isTransposed && isWithinDistance(a[2:], b[2:], maxEdits) {
		return true
	}
	return isWithinDistance(a[1:], b[1:], maxEdits) ||
		isWithinDistance(a[1:], b, maxEdits) ||
		isWithinDistance(a, b[1:], maxEdits)
}

func equalFold(a, b rune) bool { return a == b || FoldRune(a) == FoldRune(b) }

// FoldRune returns the form in which both cases of r are equal.
func FoldRune(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }
