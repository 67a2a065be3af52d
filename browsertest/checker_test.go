package browsertest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"
)

// waitTimeout only prevents a broken page from hanging the tests.
const waitTimeout = 30 * time.Second

// A pageChecker polls a page for conditions, in any browser.
type pageChecker struct {
	testing.TB
	evaluate func(expression string) string // evaluates JavaScript, which may use await
}

func (c pageChecker) waitForMatch(expression, expected string, matches func(got, expected string) bool) {
	c.Helper()
	for deadline := time.Now().Add(waitTimeout); ; time.Sleep(10 * time.Millisecond) {
		got := c.evaluate(expression)
		if matches(got, expected) {
			return
		}
		if time.Now().After(deadline) {
			c.Fatalf("%s is %q, expected %q", expression, got, expected)
		}
	}
}

// waitForValue waits until a JavaScript expression has the expected value.
func (c pageChecker) waitForValue(expression, expected string) {
	c.Helper()
	c.waitForMatch(expression, expected, func(got, expected string) bool { return got == expected })
}

// waitForText waits until an element's text contains expected.
func (c pageChecker) waitForText(selector, expected string) {
	c.Helper()
	c.waitForMatch(queryOne(selector)+"?.textContent", expected, strings.Contains)
}

// waitForScore waits for the step count, the remaining steps and the optimal step count.
func (c pageChecker) waitForScore(expected string) {
	c.Helper()
	c.waitForValue(queryAll(".score dd")+`.map((e) => e.textContent).join(" ")`, expected)
}

// waitForLink waits until the URL fragment is a link with these fields.
func (c pageChecker) waitForLink(fields string) {
	c.Helper()
	c.waitForValue("location.hash", "#"+formatLink(fields))
}

// waitForSelection waits for the items in the elevator, given as comma-separated names.
func (c pageChecker) waitForSelection(expected string) {
	c.Helper()
	c.waitForValue(queryAll("#items [aria-pressed=true]")+".map((e) => e.title)", expected)
}

// waitUntilReady waits until a game and the examples are loaded.
func (c pageChecker) waitUntilReady() {
	c.Helper()
	c.waitForValue(`document.body?.dataset.view !== "none" && `+queryAll("#examples button")+".length", "4")
}

const workedExample = "pairs=hydrogen:21,lithium:31"

func formatLink(fields string) string { return "v=2&" + fields + "&end" }

func queryOne(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func queryAll(selector string) string {
	return fmt.Sprintf("[...document.querySelectorAll(%q)]", selector)
}

// getItemSelector returns a selector that matches an item by its accessible name.
func getItemSelector(name string) string { return fmt.Sprintf("#items [aria-label^=%q]", name) }

// waitForItemCount waits until the building has itemCount items.
func (c pageChecker) waitForItemCount(itemCount int) {
	c.Helper()
	c.waitForValue(queryAll("#items .item")+".length", strconv.Itoa(itemCount))
}

// waitUntilVisible waits until an element is on screen, and not covered.
func (c pageChecker) waitUntilVisible(selector string) {
	c.Helper()
	c.waitForValue(buildVisibilityExpr(selector), "true")
}

const onePairPuzzle = "Floor 1: argon generator, argon microchip\n"
