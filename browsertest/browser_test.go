// Package browsertest tests both variants of the page in real browsers: the one that rtg-play serves, and the
// standalone file. It is a separate module, so that the library does not depend on a browser driver.
package browsertest

import (
	"bufio"
	"fmt"
	"log"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A variant is one way to deliver the page.
type variant struct{ name, address string }

// The fixtures that TestMain builds and starts, shared by all tests.
var (
	serverBinary, standalonePath string
	served, standalone           variant
)

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		log.Fatal(err)
	}
}

func buildAndRun(m *testing.M) error {
	directory, err := os.MkdirTemp("", "browsertest")
	if err != nil {
		return err
	}
	defer os.RemoveAll(directory)
	serverBinary = filepath.Join(directory, "rtg-play.exe") // Windows requires the extension
	standalonePath = filepath.Join(directory, "rtg.html")
	for _, args := range [][]string{
		{"build", "-C", "..", "-o", serverBinary, "./cmd/rtg-play"},
		{"run", "-C", "..", "./internal/standalone", standalonePath},
	} {
		if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
			return fmt.Errorf("go %s: %w\n%s", args, err, out)
		}
	}

	s, err := startServer("--port", "0")
	if err != nil {
		return err
	}
	defer s.stop()
	defer stopChromium()
	served = variant{"served", s.address}
	onDisk := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(standalonePath), "/")}
	standalone = variant{"file", onDisk.String()}
	m.Run()
	return nil
}

// runInBothVariants runs test once for each variant, in a new tab that has opened link.
func runInBothVariants(t *testing.T, link string, test func(p tab)) {
	for _, v := range []variant{served, standalone} {
		t.Run(v.name, func(t *testing.T) { test(openTab(t, v, link)) })
	}
}

// A server is a running rtg-play.
type server struct {
	*exec.Cmd
	address string
}

func startServer(args ...string) (server, error) {
	cmd := exec.Command(serverBinary, append(args, "--no-open")...)
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return server{}, err
	}
	if err := cmd.Start(); err != nil {
		return server{}, err
	}
	line, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return server{}, fmt.Errorf("rtg-play printed no address: %w", cmd.Wait())
	}
	return server{cmd, strings.TrimSpace(line)}, nil
}

func (s server) stop() {
	_ = s.Process.Kill() // the command's own tests cover graceful shutdown
	_ = s.Wait()
}

// writeTempFile writes content to a temporary file, and returns its path.
func writeTempFile(t testing.TB, name, content string) string {
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func findProgram(t testing.TB, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("this test needs %s on PATH", names[0])
	return ""
}
