package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"strings"

	"github.com/rtg/rtg/internal/toolchain"
	"github.com/rtg/rtg/internal/web/static"
)

// signature marks a file as one that this program wrote.
const signature = `<meta name="generator" content="rtg standalone">`

// The substrings of index.html that are replaced.
const (
	charsetTag = `<meta charset="utf-8">`
	scriptTag  = `<script type="module" src="main.js"></script>`
	iconName   = `"icon.svg"`
)

var (
	stylesheetTag = regexp.MustCompile(`<link rel="stylesheet" href="(.+?)">`)
	// Either of these, inside a script or a style, would change where the browser ends the element.
	elementTerminator = regexp.MustCompile(`(?i)</(script|style)|<!--`)
)

// readSource returns one of the page's files, as the single file has it.
func readSource(name string) (string, error) {
	if name == "transport.js" {
		return static.WorkerTransport, nil
	}
	text, err := fs.ReadFile(static.Files(), name)
	return string(text), err
}

// assemblePage returns index.html with all that it refers to inside it.
func assemblePage(m module) (string, error) {
	index, err := readSource("index.html")
	if err != nil {
		return "", err
	}
	icon, err := readSource("icon.svg")
	if err != nil {
		return "", err
	}
	script, err := bundleModules("main.js", readSource)
	if err != nil {
		return "", err
	}
	var style strings.Builder
	for _, tag := range stylesheetTag.FindAllStringSubmatch(index, -1) {
		sheet, err := readSource(tag[1])
		if err != nil {
			return "", err
		}
		style.WriteString(sheet)
	}
	workerScript := m.runtime + static.Worker
	if found := elementTerminator.FindString(script + style.String() + workerScript); found != "" {
		return "", fmt.Errorf("a script or a style holds %q, and so cannot go inside HTML", found)
	}

	// Scripts of these types are only text to the browser; transport.js reads them.
	data := `<script id="worker" type="text/plain">` + workerScript + "</script>\n" +
		`<script id="module" type="application/gzip">` + base64.StdEncoding.EncodeToString(m.gzipped) + "</script>\n"
	return strings.NewReplacer(
		charsetTag, charsetTag+"\n"+signature+"\n"+policyTag(script, style.String()),
		scriptTag, "<style>"+style.String()+"</style>\n"+`<script type="module">`+script+"</script>",
		iconName, `"data:image/svg+xml;base64,`+base64.StdEncoding.EncodeToString([]byte(icon))+`"`,
		"</footer>", licencesTag(m.licences)+"</footer>",
		"</body>", data+"</body>",
	).Replace(stylesheetTag.ReplaceAllString(index, "")), nil
}

// policyTag allows the file's own script, style, icon and workers, and no request at all.
func policyTag(script, style string) string {
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	policy := []string{
		"default-src 'none'",
		"script-src " + hash(script) + " 'wasm-unsafe-eval'",
		"style-src " + hash(style),
		"img-src data:",
		"worker-src blob:",
		"base-uri 'none'",
		"form-action 'none'",
		"require-trusted-types-for 'script'",
		"trusted-types worker",
	}
	return `<meta http-equiv="Content-Security-Policy" content="` + strings.Join(policy, "; ") + `">`
}

// licencesTag puts the licences in the file itself, since it is distributed alone.
func licencesTag(licences []toolchain.Licence) string {
	var b strings.Builder
	b.WriteString(`<details id="licences"><summary>Licences</summary>`)
	for _, l := range licences {
		fmt.Fprintf(&b, "<h3>%s</h3><pre>%s</pre>\n",
			html.EscapeString(l.Module+": "+l.Name), html.EscapeString(string(l.Text)))
	}
	return b.String() + "</details>"
}
