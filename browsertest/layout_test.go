package browsertest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

type viewport struct {
	name          string
	width, height int64
}

var (
	laptopViewport = viewport{"wide", 1280, 780}
	phoneViewport  = viewport{"narrow", 360, 740}

	viewports = []viewport{
		laptopViewport, phoneViewport, {"small", 320, 560}, {"landscape", 740, 340}, {"zoomed", 640, 320},
	}
)

func (p tab) resize(v viewport) {
	p.runActions(chromedp.EmulateViewport(v.width, v.height))
	p.evaluate("await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
}

// formatPairsOnFloor1 returns the link field for pairCount pairs on floor 1.
func formatPairsOnFloor1(pairCount int) string {
	var pairs []string
	for i := range pairCount {
		pairs = append(pairs, fmt.Sprintf("%clement:11", 'a'+i))
	}
	return "pairs=" + strings.Join(pairs, ",")
}

// buildVisibilityExpr returns an expression that is true if the top and bottom edges of an element are on screen and
// not covered.
func buildVisibilityExpr(selector string) string {
	return `((e, box = e.getBoundingClientRect()) => [box.top + 2, box.bottom - 2].every((y) =>
		e.contains(document.elementFromPoint(box.left + box.width / 2, y))))(` + queryOne(selector) + `)`
}

// isCabinVisibleExpr is true if the cabin, the lowest part of #car, is inside the frame and the viewport.
const isCabinVisibleExpr = `((car, frame) => {
	const bottom = car.getBoundingClientRect().bottom;
	const top = bottom - parseFloat(getComputedStyle(car, "::after").height);
	return top >= Math.max(frame.top, 0) - 1 && bottom <= Math.min(frame.bottom, innerHeight) + 1;
})(document.getElementById("car"), document.getElementById("frame").getBoundingClientRect())`

func TestRuleAndControlsAreInitiallyVisible(t *testing.T) {
	p := openTab(t, served, "")
	p.waitForText("#rule", "A chip fries")
	for _, v := range viewports {
		p.resize(v)
		for _, selector := range []string{"#rule", "#debug", "#load", "#up", "#restart"} {
			p.waitForValue(buildVisibilityExpr(selector), "true")
		}
	}
}

func TestElevatorStaysVisible(t *testing.T) {
	for _, v := range viewports {
		t.Run(v.name, func(t *testing.T) {
			p := openTab(t, served, formatLink(formatPairsOnFloor1(24)+"&watch=0"))
			p.resize(v)
			for step := 1; step <= 6; step++ { // up to floor 4 and down again
				p.evaluate(queryOne("#forward") + ".click()")
				p.waitForValue(queryOne("#count")+".textContent", fmt.Sprint(step))
				p.waitForValue(isCabinVisibleExpr+" && "+buildVisibilityExpr("#run"), "true")
			}
			p.evaluate(queryOne("#play") + ".click()")
			for step := 1; step <= 3; step++ {
				p.pressKeys("h")
				p.waitForText("#message", "Hint")
				p.evaluate(queryOne("#up") + ".click()")
				p.waitForScore(fmt.Sprint(step, " ? ?"))
				p.waitForValue(isCabinVisibleExpr+" && "+buildVisibilityExpr("#up"), "true")
			}
		})
	}
}

func TestElevatorStaysVisibleDuringAnimation(t *testing.T) {
	p := openTab(t, served, formatLink(formatPairsOnFloor1(24)+"&watch=0"))
	p.resize(phoneViewport)
	p.emulateMedia("no-preference", "light")
	p.setValue("#speed", "4")
	// Each frame is sampled after the page's callback. A timer could run between an animation step and its scroll.
	p.evaluate(`window.visibilitySamples = [], window.requestAnimationFrame = ((request) => (callback) =>
		request((time) => (callback(time), visibilitySamples.push(` + isCabinVisibleExpr + `)))
	)(requestAnimationFrame.bind(window))`)
	p.click("#run")
	p.waitForValue(queryOne("#count")+".textContent > 6", "true")
	p.waitForValue("[...new Set(visibilitySamples)]", "true")
}

func TestSevenPairsAreLegibleOnPhone(t *testing.T) {
	p := openTab(t, served, formatLink(formatPairsOnFloor1(7)))
	p.resize(phoneViewport)
	p.waitForValue(queryAll("#items span")+".every((e) => parseFloat(getComputedStyle(e).fontSize) >= 10)", "true")
	p.waitForValue(queryAll("#items .name")+".filter((e) => e.checkVisibility()).length", "7")
	p.waitForValue(queryOne("#frame")+".scrollHeight - "+queryOne("#frame")+".clientHeight", "0")
}

func TestPuzzlesFitEveryWidth(t *testing.T) {
	p := openTab(t, served, "")
	p.click("#load")
	p.setValue("#pairs", "24")
	p.click("#generate")
	p.waitForItemCount(48)
	p.click("#part-2")
	p.waitForItemCount(52)

	coveredItemsExpr := queryAll("#items .item") + `.filter((e) => {
		e.scrollIntoView({block: "center"});
		const box = e.getBoundingClientRect();
		const isOnTop = (x) => e.contains(document.elementFromPoint(x, box.top + box.height / 2));
		return !isOnTop(box.left + 3) || !isOnTop(box.right - 3);
	}).map((e) => e.title)`
	for _, view := range []string{"#play", "#debug"} {
		p.click(view)
		for _, v := range viewports {
			p.resize(v)
			p.waitForValue(coveredItemsExpr, "")
			p.waitForValue("document.documentElement.scrollWidth > document.documentElement.clientWidth", "false")
		}
	}
}

func TestResultsAreVisibleOnSmallScreens(t *testing.T) {
	for _, v := range viewports[1:] {
		t.Run(v.name, func(t *testing.T) {
			p := openTab(t, served, formatLink(workedExample+"&moves=2a"))
			p.resize(v)
			p.setClipboardPermission("granted")
			for _, c := range []struct{ button, message string }{
				{"#hint", "Hint"}, {"#copy", "Copied 1 move"}, {"#copy-puzzle", "Copied the puzzle"},
			} {
				p.evaluate("scrollTo(0, document.body.scrollHeight)")
				p.click(c.button)
				p.waitForText("#message", c.message)
				p.waitUntilVisible("#message")
			}

			p.click("#debug")
			p.waitUntilVisible("#to-moves")
			p.waitUntilVisible("#got")
			p.click("#to-moves")
			for moves, reason := range map[string]string{
				"up HM\nup XG": "Line 2", "up HM\nup HM": "Move 2 is illegal",
			} {
				p.setValue("#moves-text", moves)
				p.click("#replay")
				p.waitForText("#message", reason)
				p.waitUntilVisible("#message")
			}
			p.setValue("#moves-text", "up XG")
			p.click("#replay")
			p.waitForText("#status", "Line 1")
			p.waitUntilVisible("#status")
		})
	}
}

func TestScrollIndicators(t *testing.T) {
	p := openTab(t, served, formatLink(formatPairsOnFloor1(24)))
	p.resize(phoneViewport)
	visibleIndicators := queryAll(".scroll-indicator") + `.filter((e) => {
		const box = e.firstChild.getBoundingClientRect(), frame = e.parentNode.getBoundingClientRect();
		return box.height > 0 && box.top >= frame.top - 1 && box.bottom <= frame.bottom + 1;
	}).map((e) => e.id)`
	p.waitForValue(visibleIndicators, "more-above")
	p.evaluate(queryOne("#frame") + ".scrollTop = 50")
	p.waitForValue(visibleIndicators, "more-above,more-below")
	p.evaluate(queryOne("#frame") + ".scrollTop = 0")
	p.waitForValue(visibleIndicators, "more-below")
	p.navigate(formatLink(workedExample))
	p.waitForValue(visibleIndicators, "")
}

// contrastRatioExpr is a function that returns the WCAG 2 contrast ratio of an element's text.
const contrastRatioExpr = `((element) => {
	const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
	const getLuminance = (color) => {
		context.fillStyle = color;
		context.fillRect(0, 0, 1, 1);
		const [r, g, b] = [...context.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
			.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
		return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
	};
	let opaque = element;
	while (getComputedStyle(opaque).backgroundColor === "rgba(0, 0, 0, 0)") opaque = opaque.parentElement;
	const luminances = [getComputedStyle(element).color, getComputedStyle(opaque).backgroundColor].map(getLuminance);
	return Math.max(...luminances) / Math.min(...luminances);
})`

func TestMessageContrast(t *testing.T) {
	const wcagMinimum = 4.5
	p := openTab(t, served, "")
	for _, colorScheme := range []string{"light", "dark"} {
		p.emulateMedia("reduce", colorScheme)
		for _, c := range []struct{ selector, class string }{
			{"#message", "error"}, {"#message", "success"}, {"#message", "hint"},
			{"#progress", "failed"}, {"#progress", "done"}, {"#load-error", ""},
		} {
			element := queryOne(c.selector)
			value := p.evaluate(fmt.Sprintf("(%s.className = %q, %s.append('x'), %s(%s))",
				element, c.class, element, contrastRatioExpr, element))
			if ratio, _ := strconv.ParseFloat(value, 64); ratio < wcagMinimum {
				t.Errorf("%s.%s, %s: contrast is %s; expected at least %v",
					c.selector, c.class, colorScheme, value, wcagMinimum)
			}
		}
	}
}

func TestLongNamesAreLegible(t *testing.T) {
	// On floor 2, each chip is next to the generator of the following pair.
	const prefix = "unobtainiumwmwmwmwmwmwmwmwmwmwmwmwm"
	var pairs []string
	for i, floors := range []string{"12", "23", "32", "21", "11"} {
		pairs = append(pairs, fmt.Sprintf("%s%dwmw:%s", prefix, i, floors))
	}
	overlapCount := queryAll("#items .name") + `.filter((e) => e.checkVisibility())
		.map((e) => e.getBoundingClientRect())
		.filter((a, _, boxes) => boxes.some((b) => a !== b &&
			a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1)).length`
	p := openTab(t, served, formatLink("pairs="+strings.Join(pairs, ",")))
	for _, v := range viewports {
		p.resize(v)
		p.waitForValue(overlapCount, "0")
	}

	p.navigate(formatLink("pairs=" + prefix + "a:11," + prefix + "b:11&watch=0"))
	for _, v := range viewports {
		p.resize(v)
		p.waitForValue(queryAll(".move-item")+".map((e) => e.scrollWidth > e.clientWidth).includes(true)", "false")
	}
}

func TestLoadButtonIsVisibleInEveryViewport(t *testing.T) {
	p := openTab(t, served, "")
	p.click("#load")
	for _, v := range viewports {
		p.resize(v)
		p.waitUntilVisible("#read")
	}
}
