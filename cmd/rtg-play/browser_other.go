//go:build !unix && !windows

package main

import "errors"

func openBrowser(string) error { return errors.ErrUnsupported }
