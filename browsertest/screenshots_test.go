package browsertest

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenshotDirectory = flag.String("screenshots", "", "save a screenshot of every view in this `directory`")

// TestScreenshots checks that no view overflows horizontally, and with -screenshots saves an image of each.
func TestScreenshots(t *testing.T) {
	const sevenPairs = "part=2&pairs=promethium:11,cobalt:23,curium:23,ruthenium:23,plutonium:23"
	log := writeTempFile(t, "search.log", generateNoPairDownLog())
	views := []struct {
		name, link string
		prepare    func(p tab)
	}{
		{"first", "", func(tab) {}},
		{"play", formatLink("pairs=boron:11,krypton:11,neon:11,gallium:12,vanadium:12&moves=2ab3ba4ab3b2b3bd2d"),
			func(p tab) {
				p.click("#show-needed", "#show-marks", "#hint")
				p.waitForText("#message", "Hint")
			}},
		{"fried", formatLink(sevenPairs), func(p tab) {
			p.click(getItemSelector("promethium generator"), "#up")
			p.waitForText("#message", "fry")
		}},
		{"watch", formatLink(formatPairsOnFloor1(24) + "&watch=100"), func(tab) {}},
		{"load", "v=2&pairs=arg", func(p tab) { p.click("#load") }},
		{"answer", formatLink(fivePairs + "&debug=1"), func(p tab) {
			p.setValue("#got", "35")
			p.click("#explain")
			p.waitForText("#report", "no-pair-down")
		}},
		{"log", formatLink(fivePairs + "&debug=1"), func(p tab) { p.click("#to-log") }},
		{"audit", formatLink(fivePairs), func(p tab) {
			p.dropFile(log)
			p.click(reportMoveButton)
			p.waitForText("#message", "The report's move")
		}},
		{"log-error", formatLink(fivePairs + "&debug=1"), func(p tab) {
			p.click("#to-log")
			p.dropText("input.txt", onePairPuzzle)
			p.waitForText("#status", "this is a puzzle")
		}},
		{"load-error", "", func(p tab) {
			p.click("#load")
			p.setValue("#text", "Floor 1: ")
			p.dropText("input.txt", "Floor 1: argon generator")
			p.waitForText("#load-error", "line 1")
		}},
		{"moves", formatLink(workedExample + "&debug=1"), func(p tab) {
			p.click("#to-moves")
			p.setValue("#moves-text", "up HM\nup HG HM\nup HG")
			p.click("#replay")
			p.waitForText("#status", "illegal")
		}},
	}
	for _, view := range views {
		t.Run(view.name, func(t *testing.T) {
			p := openTab(t, standalone, view.link)
			view.prepare(p)
			for _, v := range viewports {
				p.resize(v)
				p.waitForValue("document.documentElement.scrollWidth > document.documentElement.clientWidth", "false")
				if *screenshotDirectory != "" {
					p.saveScreenshot(view.name+"-"+v.name, "light")
					p.saveScreenshot(view.name+"-"+v.name, "dark")
				}
			}
		})
	}
}

func (p tab) saveScreenshot(name, colorScheme string) {
	p.emulateMedia("reduce", colorScheme)
	p.evaluate("scrollTo(0, 0)")
	screenshot, err := chromedp.Run(p.ctx, chromedp.FullScreenshot(100))
	if err == nil {
		err = os.WriteFile(filepath.Join(*screenshotDirectory, name+"-"+colorScheme+".png"), screenshot, 0o644)
	}
	if err != nil {
		p.Fatal(err)
	}
}
