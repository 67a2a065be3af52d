package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// recordText returns an expression for the concatenation of all later texts of an element.
func (p tab) recordText(selector string) string {
	p.evaluate(`window.recordedText = "", new MutationObserver(() => { recordedText += ` +
		queryOne(selector) + `.textContent })` + `.observe(` + queryOne(selector) + `, { childList: true })`)
	return "window.recordedText"
}

func TestDoubleClickOnFinish(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&moves=2a3Aa4Aa3A4AB3a2a1a"), func(p tab) {
		p.doubleClick("#finish", func() { p.waitForValue(queryOne("#count")+".textContent > 8", "true") })
		p.waitForScore("11 0 11")
	})
}

func TestDoubleClickOnUp(t *testing.T) {
	runInBothVariants(t, "", func(p tab) {
		recordedText := p.recordText("#message")
		p.doubleClick(getItemSelector("hydrogen microchip"), func() { p.waitForSelection("hydrogen microchip") })
		p.doubleClick("#up", func() { p.waitForScore("1 ? ?") })
		p.waitUntilIdle()
		p.waitForValue(recordedText+`.includes("empty")`, "false")
	})
}

func TestDoubleClickOnGenerate(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample), func(p tab) {
		p.click("#load")
		p.doubleClick("#generate", func() {})
		p.waitForItemCount(8)
		p.waitUntilIdle()
		p.evaluate("history.back()")
		p.waitForLink(workedExample)

		p.click("#load") // and twice before the first reply, as with Enter
		p.evaluate("[1, 2].map(() => " + queryOne("#generate") + ".click())")
		p.waitForItemCount(8)
		p.waitUntilIdle()
		p.evaluate("history.back()")
		p.waitForLink(workedExample)
	})
}

func TestDoubleClickOnMove(t *testing.T) {
	p := openTab(t, served, formatLink(workedExample+"&moves="+strings.Repeat("2a1a", 20)))
	p.doubleClick("#moves [value='32']", func() { p.waitForScore("32 ? ?") })
	p.waitUntilIdle()
	p.waitForScore("32 ? ?")
}

func TestDoubleClickOnUndoUndoesTwice(t *testing.T) {
	p := openTab(t, served, formatLink(workedExample+"&moves=2a3Aa"))
	p.doubleClick("#undo", func() {})
	p.waitForScore("0 ? ?")
}

func TestSpacePlaysInWatch(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&watch=0"), func(p tab) {
		for _, prepare := range []func(){
			func() { p.click("#load", "#examples button:nth-child(3)") },
			func() { p.click("#step-slider") },
			func() { p.click("#part-2") },
			func() { p.click("#back") },
			func() { // by keys alone
				p.pressKeys(kb.Tab)
				p.runActions(chromedp.Focus(chromedp.CSS("#load")))
				p.pressKeys(" ")
				p.runActions(chromedp.Focus(chromedp.CSS("#examples button:last-child")))
				p.pressKeys(kb.Enter)
			},
		} {
			prepare()
			p.pressKeys(" ")
			p.waitForValue(queryOne("#run")+".ariaLabel", "Pause")
			p.pressKeys(" ")
			p.waitForValue(queryOne("#run")+".ariaLabel", "Play the plan")
			p.waitForValue(queryOne("#puzzle-dialog")+".open", "false")
		}
	})
}

func TestUpIsQueuedAfterHint(t *testing.T) {
	runInBothVariants(t, "", func(p tab) {
		// Key events from the driver would leave time for the hint's response to arrive between them.
		p.evaluate(`["h", "ArrowUp"].map((key) =>
			document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))`)
		p.waitForScore("1 ? ?")
	})
}

func TestArrowKeyRepeatIsIgnored(t *testing.T) {
	p := openTab(t, served, "")
	recordedText := p.recordText("#message")
	p.click(getItemSelector("hydrogen microchip"))
	for _, isRepeat := range []bool{false, true, true} {
		key := input.DispatchKeyEventParams{Type: "keyDown", Key: "ArrowUp", AutoRepeat: &isRepeat}
		callCDP(p, input.DispatchKeyEvent, key)
	}
	p.waitUntilIdle()
	p.waitForScore("1 ? ?")
	p.waitForValue(recordedText+`.includes("empty")`, "false")
}

func TestUpBeforeSpaceIsReleased(t *testing.T) {
	runInBothVariants(t, formatLink("pairs=argon:11"), func(p tab) {
		p.pressKeys(kb.ArrowRight + " " + kb.ArrowRight)
		space := input.DispatchKeyEventParams{Type: "keyDown", Key: " ", Code: "Space", Text: " "}
		callCDP(p, input.DispatchKeyEvent, space)
		p.pressKeys(kb.ArrowUp)
		p.waitForLink("pairs=argon:11&moves=2Aa")
		callCDP(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: " ", Code: "Space"})
		p.waitUntilIdle()
		p.waitForSelection("")
	})
}

func TestDoubleClickInElevatorUnloadsOneItem(t *testing.T) {
	p := openTab(t, served, formatLink("pairs=argon:11"))
	generator, microchip := getItemSelector("argon generator"), getItemSelector("argon microchip")
	p.click(generator, microchip)
	p.waitForSelection("argon generator,argon microchip")
	// The remaining item moves to the centre of the elevator, which is under this point.
	x, y := p.getPoint(generator, 0.8)
	p.runActions(chromedp.MouseClickXY(x, y))
	p.waitForSelection("argon microchip")
	p.runActions(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	p.waitUntilIdle()
	p.waitForSelection("argon microchip")
}

func TestFastClicksOnAdjacentItemsSelectBoth(t *testing.T) {
	p := openTab(t, served, formatLink("pairs=argon:11"))
	x, y := p.getPoint(getItemSelector("argon microchip"), 0.1)
	p.click(getItemSelector("argon generator"))
	p.runActions(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
	p.waitForSelection("argon generator,argon microchip")
}

func TestWatchKeysAfterChoosingSpeed(t *testing.T) {
	p := openTab(t, served, formatLink(workedExample+"&watch=0"))
	for _, c := range []struct{ key, score string }{
		{kb.ArrowRight, "1 10 11"}, {kb.End, "11 0 11"}, {kb.ArrowLeft, "10 1 11"}, {kb.Home, "0 11 11"},
	} {
		p.runActions(chromedp.Focus(chromedp.CSS("#speed")))
		p.pressKeys(c.key)
		p.waitForScore(c.score)
		p.waitForValue(queryOne("#speed")+".value", "1")
	}
}

func TestArrowKeysScrollReport(t *testing.T) {
	p := openTab(t, served, formatLink(fivePairs))
	p.resize(laptopViewport)
	scrollTop := queryOne("#debugger") + ".scrollTop"
	assertArrowScrolls := func() {
		p.evaluate(scrollTop + " = 0")
		p.pressKeys(kb.ArrowDown)
		p.waitForValue(scrollTop+" > 0", "true")
	}
	p.dropText("search.log", generateNoPairDownLog())
	p.waitForText("#report", "no-pair-down")
	assertArrowScrolls()

	p.evaluate(queryOne(reportMoveButton) + ".click()")
	p.waitForText("#message", "The report's move: down")
	assertArrowScrolls()
	p.waitForScore("0 ? ?")

	p.pressKeys(kb.ArrowRight) // moves the focus to the building
	p.waitForValue("document.activeElement.matches('.item')", "true")
	p.pressKeys(kb.ArrowDown)
	p.waitForScore("1 ? ?")
}
