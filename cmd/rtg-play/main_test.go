package main

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// If runMainEnv is set, the test binary runs main instead of the tests.
const runMainEnv = "RTG_PLAY_TEST_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(runMainEnv) != "" {
		main()
		return
	}
	m.Run()
}

// newTestCommand returns the command with an empty PATH, so that it finds no browser.
func newTestCommand(t *testing.T, args ...string) *exec.Cmd {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env = append(os.Environ(), runMainEnv+"=1", "PATH=")
	return cmd
}

func TestHelpAndVersion(t *testing.T) {
	const help, version = "rtg-play input.txt", "rtg-play version "
	for args, expected := range map[string]string{
		"--help": help, "in.txt -h": help, "--help in.txt": help, "--version": version, "in.txt --version": version,
	} {
		out, err := newTestCommand(t, strings.Fields(args)...).Output()
		if err != nil || !strings.Contains(string(out), expected) {
			t.Errorf("%s prints %q (%v), expected %q in it", args, out, err, expected)
		}
	}
}

func TestErrorsPrintOneLineAndExit2(t *testing.T) {
	occupied, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer occupied.Close()
	_, port, _ := net.SplitHostPort(occupied.Addr().String())
	directory := t.TempDir()

	for _, c := range []struct {
		args            []string
		stdin, expected string
	}{
		{[]string{"--prot", "1"}, "", "no flag --prot; did you mean --port?"},
		{[]string{"--floors", "5"}, "", "no flag --floors; see rtg-play --help"},
		{[]string{"a.txt", "--noopen"}, "", "did you mean --no-open?"},
		{[]string{"--port"}, "", "--port"},
		{[]string{"--port", "65536"}, "", `from 0 to 65535, not "65536"`},
		{[]string{"--port", port}, "", "port " + port + " is in use"},
		{[]string{"a.txt", "b.txt"}, "", "one file"},
		{[]string{directory}, "", directory + ": "},
		{[]string{filepath.Join(directory, "a.txt")}, "", "a.txt: "},
		{[]string{"-", "--no-open"}, "Floor 1: argon generator", "standard input: line 1: "},
		{[]string{"-"}, "Floor 5: argon generator, argon microchip", "rtg plan"},
	} {
		var stdout, stderr strings.Builder
		cmd := newTestCommand(t, c.args...)
		cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(c.stdin), &stdout, &stderr
		_ = cmd.Run() // the exit code is checked
		output := stderr.String()
		isOneLine := stdout.Len() == 0 && strings.Count(output, "\n") == 1
		if cmd.ProcessState.ExitCode() != 2 || !isOneLine || !strings.Contains(output, c.expected) {
			t.Errorf("%q: %v, printing %q and %q; expected exit 2 and %q",
				c.args, cmd.ProcessState, &stdout, output, c.expected)
		}
	}
}

func TestServesItsFileUntilInterrupted(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl-C to one process")
	}
	cmd := newTestCommand(t, "../../examples/five-pairs.txt", "--port", "0")
	stdout, _ := cmd.StdoutPipe()
	stderr, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	address, _ := bufio.NewReader(stdout).ReadString('\n')
	address = strings.TrimSpace(address)
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("the address is %q", address)
	}
	output := bufio.NewReader(stderr)
	for _, expected := range []string{"Ctrl-C stops", "open " + address + " yourself"} {
		if line, _ := output.ReadString('\n'); !strings.Contains(line, expected) {
			t.Errorf("stderr has %q, expected %q in it", line, expected)
		}
	}

	response, err := http.Post(address+"api/resolve-link", "application/json", strings.NewReader("{}"))
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if body, _ := io.ReadAll(response.Body); !strings.Contains(string(body), "vanadium") {
		t.Errorf("the empty link opens %s", body)
	}

	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Errorf("after Ctrl-C: %v", err)
	}
}
