package process

import (
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const (
	// Termination is asynchronous, and a process locks its working directory until it has exited.
	exitTimeout      = time.Second
	exitPollInterval = 5 * time.Millisecond
)

// A tree is a Job Object, which contains a process and all of its descendants.
type tree struct{ job windows.Handle }

// startTree starts cmd suspended, so that it cannot create a child before it belongs to the job.
func startTree(cmd *exec.Cmd) (*tree, error) {
	job, err := createJob()
	if err != nil {
		return nil, fmt.Errorf("cannot create a Job Object: %w", err)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		closeHandle(job)
		return nil, err
	}
	var assignErr error
	handleErr := cmd.Process.WithHandle(func(process uintptr) {
		assignErr = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	if err = errors.Join(handleErr, assignErr); err == nil {
		err = resumeProcess(uint32(cmd.Process.Pid))
	}
	if err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		closeHandle(job)
		return nil, fmt.Errorf("cannot start the process in a Job Object: %w", err)
	}
	return &tree{job: job}, nil
}

// createJob returns a job whose processes are killed when its handle closes, even if this process crashes.
func createJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	// SetInformationJobObject takes a uintptr, so the structure must not be on a stack, which may move.
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&killOnClose)), uint32(unsafe.Sizeof(killOnClose)))
	if err != nil {
		return 0, errors.Join(err, windows.CloseHandle(job))
	}
	return job, nil
}

var killOnClose = windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{
	BasicLimitInformation: windows.JOBOBJECT_BASIC_LIMIT_INFORMATION{
		LimitFlags: windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
	},
}

// resumeProcess resumes the only thread of a suspended process. os/exec does not keep its handle.
func resumeProcess(pid uint32) error {
	snapshot, err := windows.CreateToolhelp32Snapshot(windows.TH32CS_SNAPTHREAD, 0)
	if err != nil {
		return err
	}
	defer closeHandle(snapshot)
	entry := windows.ThreadEntry32{Size: uint32(unsafe.Sizeof(windows.ThreadEntry32{}))}
	err = windows.Thread32First(snapshot, &entry)
	for err == nil && entry.OwnerProcessID != pid {
		err = windows.Thread32Next(snapshot, &entry)
	}
	if err != nil {
		return err
	}
	thread, err := windows.OpenThread(windows.THREAD_SUSPEND_RESUME, false, entry.ThreadID)
	if err != nil {
		return err
	}
	defer closeHandle(thread)
	_, err = windows.ResumeThread(thread)
	return err
}

// terminate kills the descendants of a process that has exited, and reports whether any was running.
func (t *tree) terminate() bool {
	defer closeHandle(t.job)
	wasRunning := t.hasActiveProcesses()
	_ = windows.TerminateJobObject(t.job, 1)
	for deadline := time.Now().Add(exitTimeout); t.hasActiveProcesses() && time.Now().Before(deadline); {
		time.Sleep(exitPollInterval)
	}
	return wasRunning
}

// jobAccounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, which package windows does not declare.
type jobAccounting struct {
	_               [4]int64  // CPU times
	_               [2]uint32 // TotalPageFaultCount, TotalProcesses
	activeProcesses uint32
	_               uint32 // TotalTerminatedProcesses
}

func (t *tree) hasActiveProcesses() bool {
	accounting := new(jobAccounting)
	var pinner runtime.Pinner // keeps the address valid while it is passed as a uintptr
	pinner.Pin(accounting)
	defer pinner.Unpin()
	err := windows.QueryInformationJobObject(t.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(accounting)), uint32(unsafe.Sizeof(*accounting)), nil)
	return err == nil && accounting.activeProcesses > 0
}

func closeHandle(handle windows.Handle) { _ = windows.CloseHandle(handle) }
