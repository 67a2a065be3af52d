//go:build unix

package main

import (
	"errors"
	"os/exec"
	"runtime"
	"syscall"
)

func openBrowser(address string) error {
	launchers := []string{"xdg-open", "x-www-browser", "www-browser"}
	if runtime.GOOS == "darwin" {
		launchers = []string{"open"}
	}
	for _, name := range launchers {
		launcher := exec.Command(name, address)
		if launcher.Err != nil {
			continue // it is not installed
		}
		// A terminal sends SIGINT to the whole foreground process group. A new session keeps the signal from
		// terminating the browser and the user's other tabs.
		launcher.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
		return launcher.Run()
	}
	return errors.New(launchers[0] + " is not installed")
}
