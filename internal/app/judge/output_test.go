package judge

import (
	"io"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/app/judge/verdict"
)

func TestFindCrashMessage(t *testing.T) {
	for expected, stderr := range map[string]string{
		"KeyError: 'boron'": "Traceback (most recent call last):\n  File \"a.py\", line 1\n    x[k]\nMESSAGE\n",
		"panic: runtime error: index out of range [4]": "depth 1\nMESSAGE\n\ngoroutine 1 [running]:\n" +
			strings.Repeat("main.solve(0x1)\n\t/a/main.go:5 +0x1d\n", 20) + "exit status 2\n",
		"TypeError: x is not a function": "/a/day11.js:3\nx()\n^\n\nMESSAGE\n    at solve (a.js:3)\n\nNode.js v20\n",
		"thread 'main' panicked at a.rs:3:5:\nno floor": "MESSAGE\nstack backtrace:\n   0: core::panic_fmt\n" +
			"note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.\n",
		"no floor at a.pl line 3.": "depth 1\nMESSAGE\n\tmain::solve() called at a.pl line 9\n",
	} {
		out := output{stderr: strings.Replace(stderr, "MESSAGE", expected, 1)}
		if actual := out.findCrashMessage(); actual != expected {
			t.Errorf("findCrashMessage() = %q, expected %q", actual, expected)
		}
	}
}

func TestLogLinesDoNotCountTowardsTheOutputLimit(t *testing.T) {
	padding := strings.Repeat(" ", 1<<16)
	for _, logLine := range []string{
		"rtg 12 1 [(1, 1), (2, 3)]",
		`{"rtg", 0, 1, [{1, 1}, {2, 3}]}`,
		"rtg 1 [(1, 1)] -> 2 [(2, 2)]",
		"rtg \x1b[33m0\x1b[39m \x1b[33m1\x1b[39m [ [ 1, 1 ] ]",
	} {
		buffer := newStreamBuffer(func() { t.Fatalf("%q exceeded the output limit", logLine) })
		for range verdict.MaxOutput/len(padding) + 1 {
			_, _ = io.WriteString(buffer, logLine+padding+"\n")
		}
		_, _ = io.WriteString(buffer, "rtg puzzle: 47")
		if buffer.flush(); buffer.String() != "rtg puzzle: 47\n" {
			t.Errorf("after %q, the buffer holds %.80q", logLine, buffer)
		}
	}
}

func TestLinesMaySpanWrites(t *testing.T) {
	const text = "\x1b[1mPart 1:\x1b[0m 47\r\nrtg 0 1 [(1, 1)]\nPart 2: 71"
	for end := range len(text) {
		buffer := newStreamBuffer(func() { t.Fatal("exceeded the output limit") })
		_, _ = io.WriteString(buffer, text[:end])
		_, _ = io.WriteString(buffer, text[end:])
		if buffer.flush(); buffer.String() != "Part 1: 47\nPart 2: 71\n" {
			t.Errorf("split at %d, the buffer holds %q", end, buffer)
		}
	}
}
