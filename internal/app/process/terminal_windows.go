package process

import (
	"errors"
	"os"
)

// openTerminal is unsupported: a Windows pseudo-console renders output instead of passing it through.
func openTerminal() (readEnd, writeEnd *os.File, err error) { return nil, nil, errors.ErrUnsupported }
