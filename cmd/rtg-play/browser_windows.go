package main

import "golang.org/x/sys/windows"

// openBrowser calls ShellExecute. The browser gets no console, and so never receives Ctrl-C.
func openBrowser(address string) error {
	return windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(address), nil, nil, windows.SW_SHOWNORMAL)
}
