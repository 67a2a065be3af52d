package browsertest

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// startTestServer starts an rtg-play that the test may stop.
func startTestServer(t *testing.T, args ...string) server {
	s, err := startServer(args...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.stop)
	return s
}

// isNetworkError matches the console message for a failed request.
func isNetworkError(message chromedp.ConsoleMessage) bool { return message.Source == "network" }

// A restartableTab is a tab with its own rtg-play.
type restartableTab struct {
	tab
	t      *testing.T
	server server
}

func openRestartableTab(t *testing.T, link string) restartableTab {
	s := startTestServer(t, "--port", "0")
	p := openBlankTab(t, variant{"served", s.address}, isNetworkError)
	p.navigate(link)
	return restartableTab{p, t, s}
}

// restartServer starts rtg-play on the port of the one that the test has stopped.
func (p *restartableTab) restartServer() {
	address, _ := url.Parse(p.server.address)
	p.server = startTestServer(p.t, "--port", address.Port())
}

func TestAddressFollowsGameWhileServerIsStopped(t *testing.T) {
	p := openRestartableTab(t, formatLink(workedExample+backAndForthMoves))
	p.server.stop()
	p.click("#undo", "#undo", "#redo", "#finish")
	p.waitForText("#message", "the address keeps your game")
	p.waitForLink(workedExample + strings.TrimSuffix(backAndForthMoves, "1a"))

	p.restartServer()
	p.reload()
	p.waitForScore("59 ? ?")
	p.server.stop()
	p.pressKeysAtOnce(strings.Repeat("z", 50))
	p.waitForScore("9 ? ?")
	p.restartServer()
	p.reload()
	p.waitForScore("9 ? ?")
}

func TestReloadWhileServerIsStoppedKeepsUndoneMoves(t *testing.T) {
	p := openRestartableTab(t, formatLink(workedExample+backAndForthMoves))
	p.server.stop()
	p.pressKeysAtOnce(strings.Repeat("z", 50))
	p.waitForScore("10 ? ?")
	_ = chromedp.Do(p.ctx, chromedp.Reload()) // it fails, and displays the browser's error page
	p.waitForValue("location.protocol", "chrome-error:")

	p.restartServer()
	p.reload()
	p.waitForScore("10 ? ?")
	p.waitForValue(queryAll("#moves li")+".length", "60")
}

func TestFinishContinuesWhileServerIsStopped(t *testing.T) {
	p := openRestartableTab(t, formatLink("pairs=argon:11"))
	p.click("#finish")
	p.waitForValue(queryAll("#moves li")+".length", "3")
	p.server.stop()
	p.waitForScore("3 0 3")
	p.restartServer()
	p.reload()
	p.waitForScore("3 0 3")
}

func TestBackWhileServerIsStopped(t *testing.T) {
	p := openRestartableTab(t, "")
	p.click(getItemSelector("hydrogen microchip"), "#up", "#load", "#examples button:last-child")
	p.waitForItemCount(40)
	p.reload() // so that the previous game is no longer in memory
	p.server.stop()
	p.evaluate("history.back()")
	p.waitForText("#message", "rtg-play is not responding")

	p.restartServer()
	p.pressKeys("zh") // these keys must not affect either game
	p.reload()
	p.waitForScore("1 ? ?")
	p.waitForLink(workedExample + "&moves=2a")
}
