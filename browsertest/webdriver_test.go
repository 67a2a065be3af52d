//go:build linux

package browsertest

import (
	"bufio"
	"bytes"
	"encoding/json/v2"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A webKit is a WebKitGTK session, driven through the W3C WebDriver protocol. It substitutes for Safari.
type webKit struct {
	pageChecker
	sessionURL string
}

// A command may include the browser's startup, or a page load.
var webDriverClient = &http.Client{Timeout: 2 * waitTimeout}

func startWebKit(t *testing.T) *webKit {
	stopChromium() // limits memory use on a small machine
	address := findFreeAddress(t)
	_, port, _ := net.SplitHostPort(address)
	driver := exec.Command(findProgram(t, "WebKitWebDriver"), "--host=127.0.0.1", "--port="+port)
	driver.Env = append(os.Environ(),
		"DISPLAY="+startXvfb(t), "GDK_BACKEND=x11", "HOME="+t.TempDir(),
		"NO_AT_BRIDGE=1", "WEBKIT_DISABLE_COMPOSITING_MODE=1") // there is no accessibility bus, and no GPU
	startProcessGroup(t, driver, syscall.SIGKILL)
	waitUntilListening(t, address)

	w := &webKit{sessionURL: "http://" + address + "/session"}
	w.pageChecker = pageChecker{t, w.evaluateScript}
	session := w.sendCommand("", object{"capabilities": object{}}).(object)
	w.sessionURL += fmt.Sprint("/", session["sessionId"])
	w.sendCommand("/window/rect", object{"width": 1280, "height": 900})
	return w
}

// startProcessGroup starts cmd. When the test ends, it sends stopSignal to cmd and its child processes.
func startProcessGroup(t *testing.T, cmd *exec.Cmd, stopSignal syscall.Signal) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, stopSignal)
		_ = cmd.Wait()
	})
}

// startXvfb starts a virtual X server, since WebKitGTK has no headless mode, and returns its display name.
func startXvfb(t *testing.T) string {
	// With -displayfd, Xvfb picks a free display, and prints its number once it accepts connections.
	cmd := exec.Command(findProgram(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24")
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	startProcessGroup(t, cmd, syscall.SIGTERM) // on SIGTERM it removes its socket
	displayNumber, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb printed no display number: %v", err)
	}
	return ":" + strings.TrimSpace(displayNumber)
}

// findFreeAddress returns an unused loopback address. WebKitWebDriver cannot report a port that it has picked.
func findFreeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func waitUntilListening(t *testing.T, address string) {
	for deadline := time.Now().Add(waitTimeout); ; time.Sleep(50 * time.Millisecond) {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			_ = connection.Close()
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// sendCommand posts a command to a path below the session, and returns its value.
func (w *webKit) sendCommand(path string, parameters object) any {
	w.Helper()
	body, err := json.Marshal(parameters)
	if err != nil {
		w.Fatal(err)
	}
	response, err := webDriverClient.Post(w.sessionURL+path, "application/json", bytes.NewReader(body))
	if err != nil {
		w.Fatal(err)
	}
	defer response.Body.Close()
	var result object
	if err := json.UnmarshalRead(response.Body, &result); err != nil || response.StatusCode != http.StatusOK {
		w.Fatalf("%s %.200s: status %d, %v (%v)", path, body, response.StatusCode, result, err)
	}
	return result["value"]
}

func (w *webKit) evaluateScript(expression string) string {
	w.Helper()
	script := "return (async () => String(" + expression + "))()"
	return fmt.Sprint(w.sendCommand("/execute/sync", object{"script": script, "args": []any{}}))
}

// findElement returns the path of an element's commands.
func (w *webKit) findElement(selector string) string {
	w.Helper()
	element := w.sendCommand("/element", object{"using": "css selector", "value": selector}).(object)
	return fmt.Sprint("/element/", element[webElementKey])
}

// click clicks each element after its animation ends: WebKitGTK has no option for reduced motion.
func (w *webKit) click(selectors ...string) {
	w.Helper()
	for _, selector := range selectors {
		w.waitForValue(queryOne(selector)+"?.checkVisibility() && document.getAnimations().length", "0")
		w.sendCommand(w.findElement(selector)+"/click", object{})
	}
}

// typeInto also chooses a file, given its path and a file input.
func (w *webKit) typeInto(selector, text string) {
	w.Helper()
	w.sendCommand(w.findElement(selector)+"/value", object{"text": text})
}
