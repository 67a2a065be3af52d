package textutil

import (
	"fmt"
	"strconv"
	"strings"
)

// QuoteUnprintable returns s, quoted if it is not safe to show on a terminal.
func QuoteUnprintable(s string) string {
	if strings.ContainsFunc(s, func(r rune) bool { return !strconv.IsPrint(r) || r == '\uFFFD' }) {
		return strconv.Quote(s)
	}
	return s
}

// FormatCount returns "1 step" or "2 steps".
func FormatCount(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}
