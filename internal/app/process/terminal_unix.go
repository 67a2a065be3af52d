//go:build unix

package process

import (
	"os"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// openTerminal returns the two ends of a pseudo-terminal that passes every byte through unchanged.
func openTerminal() (readEnd, writeEnd *os.File, err error) {
	readEnd, writeEnd, err = pty.Open()
	if err != nil {
		return nil, nil, err
	}
	_, _ = term.MakeRaw(int(writeEnd.Fd()))
	_ = pty.Setsize(writeEnd, &pty.Winsize{Rows: 50, Cols: 200}) // some programs divide by the width
	return readEnd, writeEnd, nil
}
