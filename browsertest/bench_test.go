package browsertest

import (
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/page"
)

// The benchmarks read the page's own clock, so the driver's delays do not count:
//
//	go test -C browsertest -run '^$' -bench . -benchtime 10x

// buildMutationTimeExpr returns an expression for a promise of the time at which condition first holds.
func buildMutationTimeExpr(condition string) string {
	return `new Promise((resolve) => new MutationObserver(() => (` + condition + `) && resolve(performance.now()))
		.observe(document, { subtree: true, childList: true, attributes: true }))`
}

// benchmarkInPage reports, for each variant, the mean of the milliseconds that run returns.
func benchmarkInPage(b *testing.B, name string, setUp func(p tab), run func(p tab) string) {
	for _, v := range []variant{served, standalone} {
		b.Run(name+"/"+v.name, func(b *testing.B) {
			p := openTab(b, v, "")
			setUp(p)
			var sum float64
			for b.Loop() {
				milliseconds, err := strconv.ParseFloat(run(p), 64)
				if err != nil {
					b.Fatal(err)
				}
				sum += milliseconds
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(sum/float64(b.N), "ms/op")
		})
	}
}

// measureClick returns the milliseconds from a click until condition holds.
func (p tab) measureClick(selector, condition string) string {
	return p.evaluate(`await (async (done, start = performance.now()) =>
		(` + queryOne(selector) + `.click(), await done - start))(` + buildMutationTimeExpr(condition) + `)`)
}

func BenchmarkPage(b *testing.B) {
	b.Run("size", reportSizes)
	recordReadyTime := func(p tab) {
		script := "window.readyTime = " + buildMutationTimeExpr(queryOne("#items .item"))
		callCDP(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}

	for _, puzzle := range []struct{ name, pairs string }{
		{"pairs=5", fivePairs}, {"pairs=24", formatPairsOnFloor1(24)},
	} {
		openPuzzle := func(p tab) { p.navigate(formatLink(puzzle.pairs)) }
		benchmarkInPage(b, "ready/"+puzzle.name, recordReadyTime, func(p tab) string {
			openPuzzle(p)
			return p.evaluate("await window.readyTime")
		})
		benchmarkInPage(b, "move/"+puzzle.name, openPuzzle, func(p tab) string {
			p.click("#restart", "#hint")
			p.waitForText("#message", "Hint")
			return p.measureClick("#up", queryOne("#count")+".textContent === '1'")
		})
		benchmarkInPage(b, "watch/"+puzzle.name, openPuzzle, func(p tab) string {
			p.click("#play")
			p.waitForValue("document.body.dataset.view", "play")
			return p.measureClick("#watch", "document.body.dataset.view === 'watch'")
		})
	}

	isDoneExpr := queryOne("#progress") + ".className !== 'running' && " + queryOne("#report") + ".firstChild"
	for _, c := range []struct{ name, link, got string }{
		{"pairs=5/known", fivePairs, "35"},
		{"pairs=7/unknown", "part=2&" + fivePairs, "101"},
	} {
		benchmarkInPage(b, "explain/"+c.name, func(tab) {}, func(p tab) string {
			p.navigate(formatLink(c.link + "&debug=1"))
			p.setValue("#got", c.got)
			return p.measureClick("#explain", isDoneExpr)
		})
	}

	for _, c := range []struct {
		name string
		log  func() string
	}{{"pairs=5", generateNoPairDownLog}, {"50MB", generateLongLog}} {
		var log string
		writeLog := func(p tab) { log = writeTempFile(p, "search.log", c.log()) }
		benchmarkInPage(b, "audit/"+c.name, writeLog, func(p tab) string {
			p.navigate(formatLink(workedExample + "&debug=1"))
			p.click("#to-log")
			startTime := buildMutationTimeExpr(queryOne("#progress.running"))
			endTime := buildMutationTimeExpr(isDoneExpr)
			p.evaluate("void (window.times = [" + startTime + ", " + endTime + "])")
			p.chooseFile("#log-file", log)
			return p.evaluate("await times[1] - await times[0]")
		})
	}
}

func reportSizes(b *testing.B) {
	sumFileSizes := func(directory fs.FS, pattern string) (bytes float64) {
		names, _ := fs.Glob(directory, pattern)
		for _, name := range names {
			content, _ := fs.ReadFile(directory, name)
			bytes += float64(len(content))
		}
		return bytes
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(sumFileSizes(os.DirFS("../internal/web/static/files"), "*"), "served-bytes")
	b.ReportMetric(sumFileSizes(os.DirFS(filepath.Dir(standalonePath)), "rtg.html"), "file-bytes")
}
