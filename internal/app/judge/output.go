package judge

import (
	"regexp"
	"strings"
)

// Limits on the output that a report quotes.
const (
	maxTailLines  = 8
	maxTailBytes  = 600
	maxLineLength = 200
)

// An output is what a solver printed, without escape sequences and without its lines for rtg audit.
type output struct{ stdout, stderr string }

// getTail returns the last lines of each stream.
func (o output) getTail() string {
	var tail []string
	for _, stream := range [...]string{o.stdout, o.stderr} {
		if stream = strings.TrimSpace(stream); stream != "" {
			lines := strings.Split(stream[max(0, len(stream)-maxTailBytes):], "\n")
			tail = append(tail, lines[max(0, len(lines)-maxTailLines):]...)
		}
	}
	return strings.Clone(strings.Join(tail, "\n"))
}

// findCrashMessage returns the line that says why a solver crashed. Runtimes print it before or after
// the stack trace, but they indent the trace, and most call the message an error.
func (o output) findCrashMessage() string {
	for _, pattern := range []string{`(?im)^(\S.*)?(error|exception|panic).*:\s.*`, `(?m)^\S.*`} {
		if lines := regexp.MustCompile(pattern).FindAllString(o.stderr, -1); lines != nil {
			return truncateLine(lines[len(lines)-1])
		}
	}
	return ""
}

// truncateLine returns a copy of line for a report, so that the output around it can be freed.
func truncateLine(line string) string {
	line = strings.TrimSpace(line)
	if len(line) > maxLineLength {
		return strings.ToValidUTF8(line[:maxLineLength/2]+" ... "+line[len(line)-maxLineLength/2:], "")
	}
	return strings.Clone(line)
}
