package process

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/sys/unix"
)

// enableSubreaper makes this process adopt its orphaned descendants, even those that have left their
// process group. It returns false if there already are children, as after a shell's exec, since
// their orphans would be indistinguishable from the command's.
func enableSubreaper() bool {
	return !hasChildren() && unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == nil
}

func disableSubreaper() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 0, 0, 0, 0) }

func hasChildren() bool {
	return unix.Waitid(unix.P_ALL, 0, &unix.Siginfo{}, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil) == nil
}

// killAdoptedOrphans kills and reaps all children, and reports whether any was still running.
// It repeats, since the children of each killed process are adopted in turn.
func killAdoptedOrphans() (wasRunning bool) {
	for hasKilled := true; hasKilled && hasChildren(); {
		hasKilled = false
		for _, child := range listChildren() {
			if unix.Kill(child.pid, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(child.pid, nil, 0, nil)
				hasKilled = true
				wasRunning = wasRunning || !child.isZombie
			}
		}
	}
	return wasRunning
}

type childProcess struct {
	pid      int
	isZombie bool
}

func listChildren() (children []childProcess) {
	ownPID := strconv.Itoa(os.Getpid())
	statPaths, _ := filepath.Glob("/proc/[0-9]*/stat") // the pattern is valid
	for _, statPath := range statPaths {
		stat, _ := os.ReadFile(statPath) // empty if the process has just exited
		// The format is "pid (name) state parentPID ...", and the name may contain any character.
		_, afterName, _ := bytes.CutLast(stat, []byte(")"))
		fields := bytes.Fields(afterName)
		if len(fields) < 2 || string(fields[1]) != ownPID {
			continue
		}
		if pid, err := strconv.Atoi(filepath.Base(filepath.Dir(statPath))); err == nil {
			children = append(children, childProcess{pid: pid, isZombie: string(fields[0]) == "Z"})
		}
	}
	return children
}
