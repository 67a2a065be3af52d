//go:build linux

package browsertest

import (
	"fmt"
	"strings"
	"testing"
)

func TestStandaloneInWebKit(t *testing.T) {
	// The padding makes the log longer than one chunk of the page's transport.
	padding := strings.Repeat("other output of the solver\n", 200_000)
	log := writeTempFile(t, "search.log", padding+generateNoPairDownLog())
	w := startWebKit(t)
	w.sendCommand("/url", object{"url": standalone.address})
	w.waitUntilReady()
	w.click(getItemSelector("hydrogen microchip"), "#up")
	w.waitForLink(workedExample + "&moves=2a")

	t.Log("paste and play")
	w.click("#load")
	w.typeInto("#text", "Floor 1: argon generator, argon microchip")
	w.click("#read")
	w.waitForLink("pairs=argon:11")
	w.typeInto("#frame", webDriverRight+" "+webDriverRight+" "+webDriverUp)
	w.waitForLink("pairs=argon:11&moves=2Aa")
	w.click("#finish")
	w.waitForScore("3 0 3")
	w.click("#undo")
	w.waitForScore("2 ? ?")

	t.Log("history")
	w.evaluate("history.back()")
	w.waitForLink(workedExample + "&moves=2a")
	w.waitForScore("1 ? ?")
	w.sendCommand("/refresh", object{})
	w.waitForScore("1 ? ?")
	w.evaluate("history.forward()")
	w.waitForScore("2 ? ?")
	w.click("#redo")
	w.waitForScore("3 0 3")

	t.Log("audit")
	w.click("#debug", "#to-log")
	pastedLog := solver{skipsSafetyCheck: true}.generateLog(2000, 1, 0, 2, 0)
	w.evaluate(fmt.Sprintf("%s.value = %q", queryOne("#log-text"), pastedLog))
	w.click("#audit")
	w.waitForText("#report", "2 pairs")
	w.typeInto("#log-file", log)
	w.waitForText("#report", "no-pair-down")
	w.click(reportMoveButton)
	w.waitForText("#message", "The report's move: down")
}
