package browsertest

import (
	"context"
	"fmt"
	"strconv"
	"testing"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// A tab is one test's Chromium tab.
type tab struct {
	pageChecker
	ctx     context.Context
	variant variant
}

// openTab opens link in a new tab. Any console message fails the test.
func openTab(t testing.TB, v variant, link string) tab {
	p := openBlankTab(t, v, func(chromedp.ConsoleMessage) bool { return false })
	p.navigate(link)
	return p
}

// openBlankTab opens a tab with reduced motion, so that click targets do not move. A console message fails the
// test unless isExpected returns true for it.
func openBlankTab(t testing.TB, v variant, isExpected func(chromedp.ConsoleMessage) bool) tab {
	ctx, closeTab := chromedp.NewContext(ensureChromium(t))
	p := tab{pageChecker{t, func(expression string) string { return evaluateScript(ctx, t, expression) }}, ctx, v}
	messages, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range messages {
			if err != nil {
				return
			}
			if !isExpected(message) {
				t.Errorf("unexpected console message: %v", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-drained
	})
	p.emulateMedia("reduce", "light")
	p.runActions(chromedp.EmulateViewport(1280, 900))
	return p
}

func evaluateScript(ctx context.Context, t testing.TB, expression string) string {
	t.Helper()
	script := "(async () => String(" + expression + "))()"
	value, err := chromedp.Run(ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	if err != nil {
		t.Fatal(err)
	}
	return value
}

// navigate loads a new document with link as its fragment.
func (p tab) navigate(link string) {
	p.Helper()
	p.runActions(chromedp.Navigate("about:blank"), chromedp.Navigate(p.variant.address+"#"+link))
	p.waitUntilReady()
}

func callCDP[P, R any](p tab, command cdp.Command[P, R], params P) {
	p.Helper()
	if _, err := chromedp.Call(p.ctx, command, params); err != nil {
		p.Fatal(err)
	}
}

func (p tab) emulateMedia(motion, colorScheme string) {
	callCDP(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-reduced-motion", Value: motion}, {Name: "prefers-color-scheme", Value: colorScheme},
	}})
}

func (p tab) runActions(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, waitTimeout)
	defer cancel()
	if err := chromedp.Do(ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

// waitUntilIdle waits until all queued actions have run. The queue is FIFO, so it opens the Debug view, which
// changes no moves, and waits for that.
func (p tab) waitUntilIdle() {
	p.Helper()
	p.click("#debug")
	p.waitForValue("document.body.dataset.view", "debug")
}

func (p tab) click(selectors ...string) {
	p.Helper()
	for _, selector := range selectors {
		p.runActions(chromedp.Click(chromedp.CSS(selector)))
	}
}

// getPoint returns the point at half of an element's height, and at widthFraction of its width.
func (p tab) getPoint(selector string, widthFraction float64) (x, y float64) {
	p.Helper()
	getBound := func(name string) float64 {
		value, _ := strconv.ParseFloat(p.evaluate(queryOne(selector)+".getBoundingClientRect()."+name), 64)
		return value
	}
	return getBound("x") + widthFraction*getBound("width"), getBound("y") + getBound("height")/2
}

// doubleClick clicks twice at the same coordinates, and calls waitAfterFirstClick in between.
func (p tab) doubleClick(selector string, waitAfterFirstClick func()) {
	p.Helper()
	p.runActions(chromedp.ScrollIntoView(chromedp.CSS(selector)))
	x, y := p.getPoint(selector, 0.5)
	p.runActions(chromedp.MouseClickXY(x, y))
	waitAfterFirstClick()
	p.runActions(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

func (p tab) pressKeys(keys string) {
	p.Helper()
	p.runActions(chromedp.KeyEvent(keys))
}

func (p tab) setValue(selector, text string) {
	p.Helper()
	p.runActions(chromedp.SetValue(chromedp.CSS(selector), text))
}

func (p tab) dropFile(file string) {
	p.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{file}, DragOperationsMask: 1}
	for _, stage := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		callCDP(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: stage, X: 100, Y: 300, Data: data})
	}
}

func (p tab) dropText(name, text string) {
	p.Helper()
	p.dropFile(writeTempFile(p, name, text))
}

const readClipboardExpr = "await navigator.clipboard.readText()"

// setClipboardPermission grants or denies the permissions to read and write the clipboard.
func (p tab) setClipboardPermission(setting cdpbrowser.PermissionSetting) {
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		permission := &cdpbrowser.PermissionDescriptor{Name: name}
		params := cdpbrowser.SetPermissionParams{Permission: permission, Setting: setting}
		if _, err := chromedp.CallBrowser(p.ctx, cdpbrowser.SetPermission, params); err != nil {
			p.Fatal(err)
		}
	}
}

// reload reloads the page, and waits until it is ready.
func (p tab) reload() {
	p.Helper()
	p.runActions(chromedp.Reload())
	p.waitUntilReady()
}

// paste replaces the content of a text area through the clipboard.
func (p tab) paste(selector, text string) {
	p.Helper()
	p.setClipboardPermission("granted")
	p.click(selector)
	p.evaluate(fmt.Sprintf("%s.select(), await navigator.clipboard.writeText(%q)", queryOne(selector), text))
	callCDP(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
}

func (p tab) chooseFile(selector, path string) {
	p.Helper()
	p.runActions(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}
