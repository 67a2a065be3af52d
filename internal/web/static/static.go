// Package static holds the page's HTML, CSS and JavaScript, which need no build step. rtg-play serves them, and
// internal/standalone bundles them into one file.
package static

import (
	"embed"
	"io/fs"
)

//go:embed files
var embedded embed.FS

// The scripts that only the standalone page uses.
var (
	// WorkerTransport replaces transport.js, and sends requests to web workers.
	//go:embed standalone/transport.js
	WorkerTransport string

	// Worker is the script of those workers.
	//go:embed standalone/worker.js
	Worker string
)

// Files returns the page's files, which are all in one directory.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "files") // it fails only for a malformed path
	return files
}
