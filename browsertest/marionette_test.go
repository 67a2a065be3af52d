package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefoxPreferences disable network access. Marionette disables more features at startup.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.update.disabledForTesting", true);
user_pref("app.normandy.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.update.enabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.usage.uploadEnabled", false);
user_pref("toolkit.telemetry.enabled", false);
user_pref("ui.prefersReducedMotion", 1);
`

// A firefox is driven through Marionette, its built-in protocol, which needs no driver program:
// each message is its length, a colon, and a JSON array.
type firefox struct {
	pageChecker
	connection net.Conn
	responses  *bufio.Reader
	messageID  int
}

type object = map[string]any

// These are fixed by the WebDriver standard.
const (
	webElementKey    = "element-6066-11e4-a52e-4f735466cecf"
	webDriverControl = "\uE009"
	webDriverCommand = "\uE03D"
	webDriverUp      = "\uE013"
	webDriverRight   = "\uE014"
)

func startFirefox(t *testing.T) *firefox {
	stopChromium() // limits memory use on a small machine
	profile := filepath.Dir(writeTempFile(t, "user.js", firefoxPreferences))
	program := findProgram(t, "firefox-esr", "firefox")
	cmd := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	cmd.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	f := new(firefox)
	t.Cleanup(func() {
		if f.connection != nil { // on Quit, Firefox also terminates its child processes
			f.writeCommand("Marionette:Quit", object{})
		}
		killTimer := time.AfterFunc(waitTimeout, func() { _ = cmd.Process.Kill() })
		defer killTimer.Stop()
		_ = cmd.Wait()
	})

	f.pageChecker = pageChecker{t, f.evaluateScript}
	f.connection = dialMarionette(t, profile)
	f.responses = bufio.NewReader(f.connection)
	f.readMessage() // the handshake
	f.sendCommand("WebDriver:NewSession", object{})
	return f
}

// dialMarionette waits until Firefox has written its port to the profile, and connects to it.
func dialMarionette(t *testing.T, profile string) net.Conn {
	for deadline := time.Now().Add(2 * waitTimeout); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if len(port) == 0 {
			continue
		}
		connection, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		if err != nil {
			t.Fatal(err)
		}
		return connection
	}
	t.Fatal("Firefox did not start Marionette")
	return nil
}

func (f *firefox) writeCommand(command string, parameters object) {
	const isCommand = 0
	f.messageID++
	message, _ := json.Marshal([]any{isCommand, f.messageID, command, parameters})
	_ = f.connection.SetDeadline(time.Now().Add(2 * waitTimeout))
	_, _ = fmt.Fprintf(f.connection, "%d:%s", len(message), message) // the next read reports a failure
}

func (f *firefox) readMessage() []byte {
	f.Helper()
	var size int
	if _, err := fmt.Fscanf(f.responses, "%d:", &size); err != nil {
		f.Fatal(err)
	}
	message := make([]byte, size)
	if _, err := io.ReadFull(f.responses, message); err != nil {
		f.Fatal(err)
	}
	return message
}

// sendCommand returns the value of a command.
func (f *firefox) sendCommand(command string, parameters object) any {
	f.Helper()
	f.writeCommand(command, parameters)
	var failure, result object
	if err := json.Unmarshal(f.readMessage(), &[]any{new(int), new(int), &failure, &result}); err != nil {
		f.Fatal(err)
	}
	if failure != nil {
		f.Fatalf("%s %v: %v", command, parameters, failure["message"])
	}
	return result["value"]
}

func (f *firefox) evaluateScript(expression string) string {
	f.Helper()
	script := "return (async () => String(" + expression + "))()"
	return fmt.Sprint(f.sendCommand("WebDriver:ExecuteScript", object{"script": script, "args": []any{}}))
}

func (f *firefox) findElement(selector string) any {
	f.Helper()
	element := f.sendCommand("WebDriver:FindElement", object{"using": "css selector", "value": selector})
	return element.(object)[webElementKey]
}

func (f *firefox) click(selectors ...string) {
	f.Helper()
	for _, selector := range selectors {
		f.sendCommand("WebDriver:ElementClick", object{"id": f.findElement(selector)})
	}
}

// typeInto also chooses a file, given its path and a file input.
func (f *firefox) typeInto(selector, text string) {
	f.Helper()
	f.sendCommand("WebDriver:ElementSendKeys", object{"id": f.findElement(selector), "text": text})
}
