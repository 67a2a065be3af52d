package browsertest

import (
	"runtime"
	"testing"
)

func TestFirefox(t *testing.T) {
	paste := webDriverControl + "v"
	if runtime.GOOS == "darwin" {
		paste = webDriverCommand + "v"
	}
	puzzle := writeTempFile(t, "input.txt", "Floor 1: argon generator, argon microchip")
	log := writeTempFile(t, "search.log", generateNoPairDownLog())
	f := startFirefox(t)
	for _, variant := range []variant{served, standalone, startHost(t).variant} {
		t.Log("variant:", variant.name)
		f.sendCommand("WebDriver:Navigate", object{"url": variant.address})
		f.waitUntilReady()
		f.click(getItemSelector("hydrogen microchip"), "#up")
		f.waitForLink(workedExample + "&moves=2a")

		f.typeInto("#file", puzzle)
		f.waitForLink("pairs=argon:11")
		f.typeInto("#frame", webDriverRight+" "+webDriverRight+" "+webDriverUp+"z")
		f.waitForText("#moves .future", "argon generatorargon microchip")
		f.waitForLink("pairs=argon:11")
		f.sendCommand("WebDriver:Back", object{})
		f.waitForScore("1 ? ?")
		f.sendCommand("WebDriver:Forward", object{})
		f.waitForScore("0 ? ?")
		f.sendCommand("WebDriver:Back", object{})
		f.sendCommand("WebDriver:Refresh", object{})
		f.waitForScore("1 ? ?")

		f.click("#copy")
		f.waitForText("#message", "Copied 1 move")
		f.click("#restart", "#debug")
		f.waitForValue("document.body.dataset.view", "debug")
		f.click("#to-moves")
		f.typeInto("#moves-text", paste)
		f.waitForValue(queryOne("#moves-text")+".value", "up hydrogen microchip\n")
		f.click("#replay")
		f.waitForScore("1 ? ?")

		f.click("#to-log")
		f.typeInto("#log-file", log)
		f.waitForText("#report", "no-pair-down")
		f.click(reportMoveButton)
		f.waitForText("#message", "The report's move: down")
	}
}
