//go:build unix

package browsertest

import (
	"syscall"
	"testing"
)

func TestSuspendedServer(t *testing.T) {
	s := startTestServer(t, "--port", "0")
	sendSignal := func(sig syscall.Signal) {
		if err := s.Process.Signal(sig); err != nil {
			t.Fatal(err)
		}
	}
	p := openBlankTab(t, variant{"served", s.address}, isNetworkError)
	p.navigate(formatLink(workedExample))
	sendSignal(syscall.SIGSTOP)
	p.click("#hint", "#up", "#hint", "#up", "#watch")
	p.waitForText("#message", "rtg-play is not responding")

	sendSignal(syscall.SIGCONT)
	p.click("#hint", "#up")
	p.waitForText("#message", "Step 1: ")
	p.waitForScore("1 ? ?")
}
