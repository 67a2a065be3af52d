package main

import (
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/rtg/rtg/internal/web/api"
	"github.com/rtg/rtg/internal/web/static"
)

const origin = "http://127.0.0.1:2016"

func serveRequest(r *http.Request) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	newHandler(api.Handler{}).ServeHTTP(w, r)
	return w
}

func newRequest(method, path, body string) *http.Request {
	return httptest.NewRequest(method, origin+path, strings.NewReader(body))
}

func TestCrossOriginRequestsAreRejected(t *testing.T) {
	for _, c := range []struct {
		host, origin, site string
		status             int
	}{
		{"127.0.0.1:2016", "", "", 200},
		{"127.0.0.1:2016", origin, "same-origin", 200},
		{"localhost:2016", "http://localhost:2016", "", 200},
		{"localhost:2016", "https://localhost:2016", "", 200}, // as Codespaces forwards it
		{"localhost:2016", "https://localhost:2016", "same-origin", 200},
		{"other.example:2016", "", "", 403},
		{"other.example:2016", "http://other.example:2016", "same-origin", 403},
		{"localhost.other.example", "", "", 403},
		{"", "", "", 403},
		{"127.0.0.1:2016", "http://other.example", "cross-site", 403},
		{"127.0.0.1:2016", "http://other.example", "", 403},
		{"127.0.0.1:2016", "http://127.0.0.1:2017", "same-site", 403},
		{"127.0.0.1:2016", "null", "", 403},
	} {
		r := newRequest("POST", "/api/resolve-link", "{}")
		r.Host = c.host
		r.Header.Set("Origin", c.origin)
		r.Header.Set("Sec-Fetch-Site", c.site)
		w := serveRequest(r)
		if w.Code != c.status {
			t.Errorf("%+v: status %d", c, w.Code)
		}
		policy := w.Header().Get("Content-Security-Policy")
		if !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy is %q", policy)
		}
	}
}

func TestEveryStaticFileHasContentType(t *testing.T) {
	files, err := fs.ReadDir(static.Files(), ".")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		w := serveRequest(newRequest("GET", "/"+file.Name(), ""))
		if w.Code != http.StatusOK || w.Body.Len() == 0 || w.Header().Get("Content-Type") == "" {
			t.Errorf("%s: status %d, %d bytes, headers %v", file.Name(), w.Code, w.Body.Len(), w.Header())
		}
	}
}

func TestMalformedRequests(t *testing.T) {
	for _, c := range []struct {
		method, path, body string
		status             int
	}{
		{"GET", "/main.go", "", 404},
		{"GET", "/files/", "", 404},
		{"GET", "/..%2fmain.go", "", 404},
		{"GET", "http://other.example/", "", 403},
		{"GET", "/api/open", "", 405},
		{"POST", "/", "", 405},
		{"POST", "/api/open", "{", 400},
		{"POST", "/api/dance", "{}", 400},
	} {
		target := c.path
		if strings.HasPrefix(target, "/") {
			target = origin + target
		}
		if w := serveRequest(httptest.NewRequest(c.method, target, strings.NewReader(c.body))); w.Code != c.status {
			t.Errorf("%s %s %s: status %d, expected %d", c.method, c.path, c.body, w.Code, c.status)
		}
	}
}
