package main

import (
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"

	"github.com/rtg/rtg/internal/web/api"
	"github.com/rtg/rtg/internal/web/static"
)

const securityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"

// contentTypes replaces the system's MIME table, which can be wrong; browsers reject a module of the wrong
// type.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// newHandler serves the static files and the API, and rejects cross-origin requests.
func newHandler(apiHandler api.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", newFileHandler("index.html"))
	files, _ := fs.ReadDir(static.Files(), ".") // reading embedded files cannot fail
	for _, file := range files {
		mux.Handle("GET /"+file.Name(), newFileHandler(file.Name()))
	}
	mux.Handle("POST /api/{name}", newAPIHandler(apiHandler))
	return requireLoopbackHost(http.NewCrossOriginProtection().Handler(mux))
}

// requireLoopbackHost checks the Host header to prevent DNS rebinding, whose requests a browser treats as
// same-origin.
func requireLoopbackHost(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", securityPolicy)
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")

		host := (&url.URL{Host: r.Host}).Hostname()
		if host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "invalid Host header; expected 127.0.0.1 or localhost", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	}
}

func newFileHandler(name string) http.HandlerFunc {
	content, _ := fs.ReadFile(static.Files(), name)
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentTypes[path.Ext(name)])
		_, _ = w.Write(content) // it fails only if the client has disconnected
	}
}

// newAPIHandler adapts apiHandler to HTTP.
func newAPIHandler(apiHandler api.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		response, err := apiHandler.Handle(r.Context(), r.PathValue("name"), r.Body)
		// Drain the body: a browser whose upload is interrupted reports a network error instead of the
		// response.
		_, _ = io.Copy(io.Discard, r.Body)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(response) // it fails only if the client has disconnected
	}
}
