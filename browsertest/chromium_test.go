package browsertest

import (
	"context"
	"os"
	"testing"

	"github.com/chromedp/chromedp"
)

// All tests share one Chromium, and each has its own tab.
var (
	browserContext context.Context
	stopChromium   = func() {}
)

// ensureChromium starts the browser, unless it is running.
func ensureChromium(t testing.TB) context.Context {
	if browserContext != nil && browserContext.Err() == nil {
		return browserContext
	}
	// The default options turn off background networking, syncing and reports.
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findProgram(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root without it
	}
	allocator, cancelAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancelBrowser := chromedp.NewContext(allocator)
	browserContext = ctx
	stopChromium = func() {
		cancelBrowser()
		cancelAllocator()
	}
	if err := chromedp.Do(browserContext); err != nil {
		t.Fatal(err)
	}
	return browserContext
}
