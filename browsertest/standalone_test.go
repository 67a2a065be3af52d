package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestStandaloneSizeLimit(t *testing.T) {
	const limit = 3 << 20
	if html, err := os.ReadFile(standalonePath); err != nil || len(html) > limit {
		t.Errorf("the file has %d bytes (%v), expected at most %d", len(html), err, limit)
	}
}

// A host serves the standalone file at every path, and records the requests.
type host struct {
	variant
	mutex    sync.Mutex
	requests []string
}

func startHost(t *testing.T) *host {
	h := new(host)
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.requests = append(h.requests, r.URL.Path)
		http.ServeFile(w, r, standalonePath)
	}))
	t.Cleanup(s.Close)
	h.variant = variant{"hosted", s.URL + "/some/where/?query"}
	return h
}

func (h *host) assertRequests(t *testing.T, expected string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if got := strings.Join(h.requests, " "); got != expected {
		t.Errorf("the host received requests for %s, expected %s", got, expected)
	}
}

func TestHostedLinksCanBeShared(t *testing.T) {
	h := startHost(t)
	p := openTab(t, h.variant, "")
	p.click(getItemSelector("hydrogen microchip"), "#up", "#debug")
	p.setValue("#got", "9")
	p.click("#explain")
	p.waitForText("#report", "too low")
	shared := formatLink(workedExample + "&moves=2a&debug=1")
	p.waitForValue("location.href", h.address+"#"+shared)
	p.waitForText("#licences", "golang.org/x/text")
	p.waitForText("#licences", "MIT License")
	h.assertRequests(t, "/some/where/")

	openTab(t, h.variant, shared).waitForScore("1 ? ?")
}

func TestSecurityPolicyBlocksRequests(t *testing.T) {
	h := startHost(t)
	isViolation := func(m chromedp.ConsoleMessage) bool { return strings.Contains(m.Text, "Content Security Policy") }
	p := openBlankTab(t, h.variant, isViolation)
	p.navigate("")
	p.waitForValue(`await fetch("/other").then(() => "sent", () => "blocked")`, "blocked")
	h.assertRequests(t, "/some/where/")
}
