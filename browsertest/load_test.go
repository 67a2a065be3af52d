package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestInvalidPuzzleKeepsTypedText(t *testing.T) {
	const typed, dropped = "Floor 1: <b>argon generator", "Floor 1: neon generator"
	runInBothVariants(t, "", func(p tab) {
		p.click("#load")
		p.runActions(chromedp.SendKeys(chromedp.CSS("#text"), typed))
		p.click("#read")
		p.waitForText("#load-error", "line 1: ")
		p.waitForValue(queryOne("#text")+".value", typed)

		p.dropText("other.txt", dropped)
		p.waitForText("#load-error", "other.txt: line 1: ")
		p.waitForValue(queryOne("#text")+".value", dropped)
		p.click("#restore-draft")
		p.waitForValue(queryOne("#text")+".value", typed)
		p.waitForValue(queryOne("#load-error")+".textContent", "")

		p.setValue("#text", onePairPuzzle)
		p.click("#read")
		p.waitForLink("pairs=argon:11")
		p.waitForValue(queryOne("#puzzle-dialog")+".open", "false")
	})
}

func TestInvalidFileReplacesLoadedText(t *testing.T) {
	const invalid = "Floor 1: neon generator"
	runInBothVariants(t, "", func(p tab) {
		p.click("#load")
		p.paste("#text", onePairPuzzle)
		p.click("#read")
		p.waitForLink("pairs=argon:11")

		p.dropText("invalid.txt", invalid)
		p.waitForText("#load-error", "invalid.txt: line 1: ")
		p.waitForValue(queryOne("#text")+".value", invalid)
		p.waitForValue(queryOne("#restore-draft")+".hidden", "true")
		p.click("#read")
		p.waitForMatch(queryOne("#load-error")+".textContent", "line 1: ", strings.HasPrefix)

		p.click("#close", "#load")
		p.waitForValue(queryOne("#load-error")+".textContent", "")
	})
}

func TestFocusIsVisibleAfterLoading(t *testing.T) {
	p := openTab(t, served, "")
	p.click("#load", "#examples button:last-child")
	p.waitForItemCount(40)
	p.waitForValue("((style) => style.outlineStyle + style.outlineWidth)(getComputedStyle(document.activeElement))",
		"solid3px")
}

func TestDroppedFiles(t *testing.T) {
	encodeUTF16 := func(ascii string) string {
		return "\xff\xfe" + strings.Join(strings.Split(ascii, ""), "\x00") + "\x00"
	}
	runInBothVariants(t, "", func(p tab) {
		p.dropText("tall.txt", encodeUTF16("Floor 5: neon generator, neon microchip"))
		p.waitForText("#load-error", "rtg plan")
		p.waitForValue(queryOne("#text")+".value", "Floor 5: neon generator, neon microchip")
		p.dropText("good.txt", encodeUTF16("Floor 1: neon generator\nFloor 2: neon microchip"))
		p.waitForLink("pairs=neon:12")
	})
}

func TestDroppedImages(t *testing.T) {
	const header = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"
	runInBothVariants(t, "", func(p tab) {
		for name, size := range map[string]int{"small.png": 100, "large.png": 3 << 20} {
			p.dropText(name, header+strings.Repeat("\xf7x", size/2))
			p.waitForText("#load-error", name+": this is not text")
			p.waitForValue(queryOne("#text")+".value", "")
		}
	})
}

func TestDroppedDirectory(t *testing.T) {
	for _, v := range []variant{served, standalone} {
		p := openBlankTab(t, v, isNetworkError)
		p.navigate("")
		p.dropFile(t.TempDir())
		p.waitForText("#load-error", "cannot be read")
	}
}

func TestParserNotesAreDisplayed(t *testing.T) {
	const twoFloors = "Floor 1: neon generator\nFloor 2: neon microchip"
	runInBothVariants(t, "", func(p tab) {
		p.dropText("short.txt", twoFloors)
		p.waitForText("#notes", "3, 4 are not described")
		p.dropText("both.txt", "Floor 1: elerium generator, elerium chip, dilithium generator, dilithium chip")
		p.waitForValue(queryOne("#notes")+`.textContent.match(/already on floor 1/g)?.length`, "1")
		p.runActions(chromedp.Reload()) // the file is no longer available
		p.waitForText("#notes", "already on floor 1")
		p.waitForValue(queryOne("#part-1")+".ariaPressed", "true")
	})
	s := startTestServer(t, "--port", "0", writeTempFile(t, "short.txt", twoFloors))
	openTab(t, variant{"served", s.address}, "").waitForText("#notes", "3, 4 are not described")
}

func TestNamesWithCommonPrefix(t *testing.T) {
	names := []string{"uranium235", "uranium238", "u1", "u2", "unobtainiumalphatype", "unobtainiumomegatype"}
	p := openTab(t, served, formatLink("pairs="+strings.Join(names, ":11,")+":11&watch=0"))
	for _, text := range []string{".symbol", ".name"} {
		p.waitForValue("new Set("+queryAll("#items .generator "+text)+".map((e) => e.textContent)).size", "6")
	}
	p.waitForValue(queryAll("#items .name")+".some((e) => e.scrollWidth > e.clientWidth)", "false")
	for _, name := range names {
		p.waitForText("#elements", p.evaluate(queryOne(getItemSelector(name)+" .symbol")+".textContent")+" "+name)
		p.click(getItemSelector(name))
		p.waitForText("#message", "The "+name+" generator is on floor 1")
	}
}
