package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
)

// A progressLine is one line on standard error, redrawn in place, on a terminal only.
type progressLine struct {
	hidden     bool
	nextUpdate time.Time // zero if nothing is to be shown
	width      int
}

func (p *progressLine) start(delay time.Duration) {
	if !p.hidden && term.IsTerminal(int(os.Stderr.Fd())) {
		p.nextUpdate = time.Now().Add(delay)
	}
}

func (p *progressLine) isDue() bool {
	return !p.nextUpdate.IsZero() && !time.Now().Before(p.nextUpdate)
}

func (p *progressLine) show(line string) {
	fmt.Fprintf(os.Stderr, "\r%-*s", p.width, line)
	p.width, p.nextUpdate = max(p.width, len(line)), time.Now().Add(100*time.Millisecond)
}

func (p *progressLine) clear() {
	if p.width > 0 {
		fmt.Fprintf(os.Stderr, "\r%s\r", strings.Repeat(" ", p.width+len("^C")))
	}
	p.nextUpdate, p.width = time.Time{}, 0
}
