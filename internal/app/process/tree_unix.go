//go:build unix

package process

import (
	"os/exec"
	"syscall"
)

// A tree is a process group, together with any orphans that this process adopts from it.
type tree struct {
	groupID     int
	isSubreaper bool
}

func startTree(cmd *exec.Cmd) (*tree, error) {
	isSubreaper := enableSubreaper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		disableSubreaper()
		return nil, err
	}
	return &tree{groupID: cmd.Process.Pid, isSubreaper: isSubreaper}, nil
}

// terminate kills the descendants of a process that has exited, and reports whether any was running.
func (t *tree) terminate() bool {
	if t.isSubreaper {
		defer disableSubreaper()
		return killAdoptedOrphans()
	}
	return syscall.Kill(-t.groupID, syscall.SIGKILL) == nil
}
