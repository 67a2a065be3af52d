package browsertest

import (
	"bytes"
	"encoding/json/v2"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestEachPartKeepsItsGame(t *testing.T) {
	runInBothVariants(t, formatLink("pairs=argon:11&moves=2Aa3Aa"), func(p tab) {
		p.click("#part-2")
		p.waitForItemCount(6)
		p.waitForScore("0 ? ?")
		p.click(getItemSelector("elerium microchip"), "#up")
		p.waitForLink("part=2&pairs=argon:11&moves=2b&other=2Aa3Aa")
		p.runActions(chromedp.Reload())
		p.waitForScore("1 ? ?")
		p.click("#part-1")
		p.waitForScore("2 ? ?")
		p.click("#part-2")
		p.waitForScore("1 ? ?")
	})
}

func TestBackSkipsPartSwitches(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample), func(p tab) {
		p.dropText("argon.txt", onePairPuzzle)
		p.waitForLink("pairs=argon:11")
		p.click(getItemSelector("argon generator"), "#up", "#part-2")
		p.waitForItemCount(6)
		p.click(getItemSelector("elerium microchip"), "#up")
		p.waitForLink("part=2&pairs=argon:11&moves=2b&other=2A")

		p.evaluate("history.back()")
		p.waitForLink(workedExample)
		p.waitForItemCount(4)
		p.click("#part-2")
		p.waitForLink("part=2&" + workedExample)
		p.evaluate("history.forward()")
		p.waitForLink("part=2&pairs=argon:11&moves=2b&other=2A")
		p.click("#part-1")
		p.waitForLink("pairs=argon:11&moves=2A&other=2b")
	})
}

func TestUndoneMovesAreKept(t *testing.T) {
	const sixMoves = "&moves=2a3Aa2a1a2ab3ab"
	runInBothVariants(t, formatLink(workedExample+sixMoves), func(p tab) {
		p.click("#moves [value='2']")
		for _, leaveAndReturn := range []func(){
			func() { p.click("#part-2", "#part-1") },
			func() { p.click("#watch", "#play") },
			func() { p.reload() },
			func() {
				p.dropText("argon.txt", onePairPuzzle)
				p.waitForItemCount(2)
				p.reload()
				p.evaluate("history.back()")
			},
		} {
			leaveAndReturn()
			p.waitForLink(workedExample + "&moves=2a3Aa")
			p.waitForValue(queryAll("#moves li")+".length", "6")
			p.click("#redo")
			p.waitForScore("3 ? ?")
			p.click("#undo")
			p.waitForScore("2 ? ?")
		}
	})
}

// pressKeysAtOnce dispatches keys within one task, which is faster than any rate limit.
func (p tab) pressKeysAtOnce(keys string) {
	p.Helper()
	p.evaluate(fmt.Sprintf(`[...%q].map((key) =>
		document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))`, keys))
}

// backAndForthMoves is a legal game of 60 moves for the worked example.
var backAndForthMoves = "&moves=" + strings.Repeat("2a1a", 30)

func TestBackAndReloadAfterFastSteps(t *testing.T) {
	runInBothVariants(t, formatLink("pairs=argon:11"), func(p tab) {
		p.evaluate(fmt.Sprintf("location.hash = %q", formatLink(workedExample+backAndForthMoves)))
		p.waitForScore("60 ? ?")
		p.pressKeysAtOnce(strings.Repeat("z", 41))
		p.waitForScore("19 ? ?")
		p.evaluate("history.back()")
		p.waitForItemCount(2)
		p.evaluate("history.forward()")
		p.waitForScore("19 ? ?")

		p.pressKeysAtOnce(strings.Repeat("y", 30))
		p.waitForScore("49 ? ?")
		p.reload()
		p.waitForScore("49 ? ?")
	})
}

func TestHistoryUpdatesAreRateLimited(t *testing.T) {
	const safariLimit = 100 // in 30 seconds
	p := openTab(t, served, formatLink(workedExample+backAndForthMoves))
	p.evaluate(`window.updateCount = 0, history.replaceState = (...args) =>
		(updateCount++, History.prototype.replaceState.apply(history, args))`)
	p.pressKeysAtOnce(strings.Repeat("zy", safariLimit) + strings.Repeat("z", 59))
	p.waitForLink(workedExample + "&moves=2a")
	p.waitForValue(fmt.Sprint("updateCount < ", safariLimit), "true")
}

func TestReloadReportsMovesPastLimit(t *testing.T) {
	p := openTab(t, served, formatLink(workedExample+"&moves="+strings.Repeat("2a1a", 2500)))
	p.waitForScore("5000 ? ?")
	p.click(getItemSelector("hydrogen microchip"), "#up")
	p.waitForScore("5001 ? ?")
	p.reload()
	p.waitForText("#notes", "limit of 5000 moves")
}

func TestReloadWithoutSessionStorage(t *testing.T) {
	p := openTab(t, served, "")
	callCDP(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(window, "sessionStorage", { get() { throw new Error("blocked") } })`,
	})
	p.navigate(formatLink(workedExample + "&moves=2a3Aa"))
	p.click("#undo")
	p.waitForLink(workedExample + "&moves=2a")
	p.reload()
	p.click("#redo")
	p.waitForScore("2 ? ?")
}

// The page formats links, and Go parses them. Users store links like this one, so it must never change.
func TestEveryLinkFieldRoundTrips(t *testing.T) {
	const puzzle = "part=2&elevator=2&pairs=n%C3%A9on:22,argon2:33"
	const moves = "&moves=1Aa2Cc&other=3Aa"
	p := openTab(t, served, formatLink(puzzle+moves+"&watch=3"))
	p.waitForText("#elements", "néon")
	p.click("#forward")
	p.waitForLink(puzzle + moves + "&watch=4")
	p.click("#debug")
	p.waitForLink(puzzle + moves + "&debug=1")
}

func TestVersion1LinksConvertToVersion2(t *testing.T) {
	lines, err := os.ReadFile("../internal/web/api/testdata/links-v1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	gameExpr := `JSON.stringify([` + queryAll("#items .item, #car") + `.map((e) => e.ariaLabel), ` +
		queryAll("#moves, #count, header [aria-pressed=true]") + `.map((e) => e.textContent)])`
	p := openTab(t, served, "")
	// A new entry has only its link. The marker class shows when its game has been drawn.
	openLink := func(link string) {
		p.evaluate(fmt.Sprintf(`%s.className = "outdated", history.pushState(null, "", "#" + %q),
			dispatchEvent(new PopStateEvent("popstate"))`, queryOne("#message"), link))
		p.waitForValue(queryOne("#message.outdated"), "null")
	}
	for line := range bytes.Lines(lines) {
		var stored struct {
			Link     string   `json:"link"`
			Elements []string `json:"elements"`
		}
		if err := json.Unmarshal(line, &stored); err != nil {
			t.Fatal(err)
		}
		if len(stored.Elements) == 0 {
			continue // its link equals a truncated one, which is not rewritten
		}
		openLink(stored.Link)
		expected := p.evaluate(gameExpr)
		p.waitForMatch("location.hash", "#v=2&", strings.HasPrefix)
		openLink(p.evaluate("location.hash.slice(1)"))
		p.waitForValue(gameExpr, expected)
	}
}

func TestLinkWarningIsClearedAfterMove(t *testing.T) {
	for _, link := range []string{"v=2&" + workedExample + "&moves=2a3A", formatLink(workedExample + "&moves=2a3a")} {
		p := openTab(t, served, link)
		p.reload()
		p.waitForValue(queryOne("#notes")+".textContent !== ''", "true")
		p.click("#hint", "#up")
		p.waitForScore("2 ? ?")
		p.click("#undo")
		p.waitForLink(workedExample + "&moves=2a")
		p.waitForValue(queryOne("#notes")+".textContent", "")
	}
}

func TestWatchKeepsItsStep(t *testing.T) {
	p := openTab(t, served, formatLink("pairs=argon:11&watch=2"))
	p.click("#play", "#watch")
	p.waitForScore("2 1 3")
	p.click("#part-2")
	p.waitForScore("0 27 27")
	p.click("#part-1", "#debug")
	p.waitForLink("pairs=argon:11&debug=1")
	p.reload()
	p.click("#watch")
	p.waitForScore("2 1 3")
}

func TestBackAndForward(t *testing.T) {
	runInBothVariants(t, "", func(p tab) {
		p.click(getItemSelector("hydrogen microchip"), "#up", "#load", "#examples button:last-child")
		p.waitForItemCount(40)
		p.evaluate("history.back()")
		p.waitForScore("1 ? ?")
		p.waitForLink(workedExample + "&moves=2a")
		p.evaluate("history.forward()")
		p.waitForItemCount(40)
	})
}

func TestTruncatedLinks(t *testing.T) {
	p := openTab(t, served, "")
	for text, steps := range map[string]string{
		"v=2&pairs=":                           "0",
		"v=2&pairs=argon:11,":                  "0",
		"v=2&pairs=argon:11&mov":               "0",
		"v=2&" + workedExample + "&moves=2a3A": "1",
		"v=1&pairs=":                           "0",
		"v=1&pairs=argon:11,":                  "0",
		"v=1&pairs=argon:11&mov":               "0",
	} {
		p.navigate(text)
		p.waitForText("#notes", "truncated")
		p.waitForValue(queryOne("#count")+".textContent", steps)
		// A rewritten address would be the entry that Back returns to.
		p.click("#load", "#examples button:last-child")
		p.waitForItemCount(40)
		p.evaluate("history.back()")
		p.waitForText("#notes", "truncated")
		p.waitForValue("location.hash", "#"+text)
	}
}

func TestLinksWithTrailingPunctuation(t *testing.T) {
	const game = "pairs=argon:11&moves=2Aa"
	p := openTab(t, standalone, "")
	for _, text := range []string{
		formatLink(game) + ".", formatLink(game) + ")", "v=1&" + game + ").", "v=1&" + game + "”",
	} {
		p.navigate(text)
		p.waitForText("#message", "Step 1: up to floor 2 with the argon generator and the argon microchip.")
		p.waitForValue(queryOne("#notes")+".textContent", "")
	}
	p.click("#undo")
	p.waitForLink("pairs=argon:11")
}
