package browsertest

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// A solver that never takes a pair down answers 35 for fivePairs; the optimum is 33.
const fivePairs = "pairs=argon:11,boron:23,neon:23,radon:23,xenon:23"

// reportMoveButton belongs to the position of an audit's finding. The first position is the start.
const reportMoveButton = "#report figure:nth-of-type(2) button"

var generateNoPairDownLog = sync.OnceValue(func() string {
	return solver{noPairDown: true}.generateLog(1e7, 0, 0, 1, 2, 1, 2, 1, 2, 1, 2)
})

func (p tab) assertTextIsHidden(text string) {
	p.Helper()
	if shown := p.evaluate("document.body.innerText"); strings.Contains(shown, text) {
		p.Errorf("the page contains %q; expected it to be hidden:\n%s", text, shown)
	}
}

func TestExplainAnswer(t *testing.T) {
	runInBothVariants(t, formatLink(fivePairs+"&moves=2A"), func(p tab) {
		p.click("#debug")
		p.runActions(chromedp.SendKeys(chromedp.CSS("#got"), "why\r"))
		p.waitForText("#status", "Type the number")
		p.setValue("#got", "35")
		p.click("#explain")
		p.waitForText("#report", "Your answer, 35, is too high")
		p.waitForText("#report", "no-pair-down")
		p.waitForValue("scrollY", "0")
		p.assertTextIsHidden("33")
		p.click("#show-answer")
		p.waitForText("#report", "Part 1 takes 33 steps")
		p.waitForScore("1 34 33")

		p.click("#report button")
		p.waitForText("#position-notice:not([hidden])", "from a report")
		p.waitForText("#report", "Its part 1 takes "+p.evaluate(queryOne("#shortest")+".textContent")+" steps")
		p.setValue("#got", "33") // the tool is still for the user's own puzzle
		p.click("#explain")
		p.waitForText("#report", "33, is right")
		p.waitForLink(fivePairs + "&moves=2A&debug=1")

		p.click("#part-2")
		p.waitForValue(queryOne("#report")+".textContent", "")
	})
}

func TestAuditMissedMove(t *testing.T) {
	log := writeTempFile(t, "search.log", generateNoPairDownLog())
	runInBothVariants(t, formatLink(fivePairs), func(p tab) {
		p.dropFile(log) // in Play, where a puzzle is expected
		p.waitForText("#report", "no-pair-down")
		p.assertTextIsHidden("33")
		p.click("#show-answer", reportMoveButton)
		p.waitForText("#message", "The report's move: down")
		p.waitForValue(queryOne("#notes")+".textContent", "")
		p.waitForValue(queryAll("#items [aria-pressed=true] .kind")+".map((e) => e.textContent)", "G,M")
		needed := p.evaluate(queryOne("#needed") + ".textContent")
		p.click("#down")
		p.waitForValue(queryOne("#needed")+".textContent - "+needed, "-1")

		p.waitForMatch("location.hash", "&moves=", strings.Contains)
		p.reload()
		p.click("#return")
		p.waitForLink(fivePairs + "&debug=1")
	})
}

func TestAuditIllegalMove(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&debug=1"), func(p tab) {
		p.setClipboardPermission("granted")
		p.click("#to-log", "#log-help button")
		p.waitForValue(readClipboardExpr, `print("rtg", steps, elevator, state)`+"\n")
		p.setValue("#log-text", "Part 1: 9")
		p.click("#audit")
		p.waitForText("#status", `line starts with "rtg"`)

		p.setValue("#log-text", solver{skipsSafetyCheck: true}.generateLog(1e6, 1, 0, 2, 0))
		p.click("#audit")
		p.waitForText("#report", "illegal move")
		p.click("#same-puzzle")
		p.waitForText("#report", "part 1, 2 pairs")
		p.click(reportMoveButton)
		p.waitForMatch(queryAll("#items [aria-pressed=true]")+".map((e) => e.title)",
			"lithium microchip", strings.Contains)
		p.click("#up")
		p.waitForText("#message", "would fry the lithium microchip")
	})
}

func TestAuditWithEndedOption(t *testing.T) {
	p := openTab(t, standalone, formatLink(workedExample))
	p.dropText("short.log", "rtg 0 1 [(2, 1), (3, 1)]\n")
	p.waitForText("#report", "Incomplete")
	p.waitForValue("scrollY", "0")
	p.click("#ended")
	p.waitForMatch(queryOne("#report p")+"?.textContent", "Wrong: ", strings.HasPrefix)
}

func TestAuditWithPrintedAnswer(t *testing.T) {
	p := openTab(t, standalone, formatLink(workedExample))
	p.dropText("search.log", solver{}.generateLog(1e6, 1, 0, 2, 0))
	p.waitForText("#report", "Nothing wrong")
	p.setValue("#log-got", "12")
	p.click("#audit")
	p.waitForText("#report", "off-by-one")
}

func TestAuditMoveLog(t *testing.T) {
	const log = `rtg 0 [{'HM', 'LM'}, {'HG'}, {'LG'}, set()] -> 1 [{'HM'}, {'HG', 'LM'}, {'LG'}, set()]
rtg 1 [{'HM'}, {'HG', 'LM'}, {'LG'}, set()] -> 2 [{'HM'}, {'HG'}, {'LG', 'LM'}, set()]
`
	runInBothVariants(t, "", func(p tab) {
		p.dropText("moves.log", log)
		p.waitForText("#report", "illegal move")
	})
}

func TestLogToolGivesInstructionsAndNextSteps(t *testing.T) {
	p := openTab(t, standalone, formatLink(workedExample+"&debug=1"))
	p.click("#to-log")
	for _, text := range []string{`print("rtg", steps`, `"->"`, "before the goal test", "> search.log"} {
		p.waitForText("#log-help", text)
	}
	p.setValue("#log-text", p.evaluate(queryOne("#sample-log")+".textContent"))
	p.click("#same-puzzle", "#audit")
	p.waitForText("#report", "no bug so far")
	p.waitForValue(queryOne("#log-help")+".open", "false")
	p.click("#log-help summary")
	p.waitForValue(queryOne("#sample-log")+".checkVisibility()", "true")
	p.assertTextIsHidden("--")
	p.click("#log-help summary")

	_, logWithoutStart, _ := strings.Cut(solver{}.generateLog(1000, 1, 0, 2, 0), "\n")
	for _, c := range []struct{ name, text, nextStep string }{
		{"input.txt", onePairPuzzle, `load it with "New puzzle"`},
		{"empty.log", "", "check that the solver reaches the print line"},
		{"search.log.gz", "\x1f\x8b\x08\x00\x00\x00", "decompress it"},
		{"tail.log", logWithoutStart, "lacks the start"},
		{"output.txt", "Part 1: 9", `see "How to make a log"`},
	} {
		p.dropText(c.name, c.text)
		p.waitForText("#status", c.name+": ")
		p.waitForText("#status", c.nextStep)
		p.waitUntilVisible("#status")
		p.waitForValue(queryOne("#log-help")+".open", "true")
		p.assertTextIsHidden("--")
	}
	p.waitForLink(workedExample + "&debug=1")
}

func TestAudit50MBLog(t *testing.T) {
	text := generateLongLog()
	log := writeTempFile(t, "long.log", text)
	runInBothVariants(t, formatLink(workedExample+"&debug=1"), func(p tab) {
		p.click("#to-log")
		p.dropFile(log)
		p.waitForText("#report", "no bug so far")
		p.waitForText("#report", fmt.Sprintf("Its %d lines", strings.Count(text, "\n")))
	})
}

// Each way to supply a log replaces the previous log, for every later audit.
func TestNewLogReplacesOldLog(t *testing.T) {
	oldLog := solver{skipsSafetyCheck: true}.generateLog(2000, 1, 0, 2, 0)
	newLog := generateNoPairDownLog()[:250_000] // above the text area's limit of 200,000 characters
	path := writeTempFile(t, "new.log", newLog)
	runInBothVariants(t, formatLink(workedExample+"&debug=1"), func(p tab) {
		p.click("#to-log")
		for _, c := range []struct {
			name      string
			supplyLog func()
		}{
			{"the pasted log", func() { p.paste("#log-text", newLog) }},
			{"new.log", func() { p.chooseFile("#log-file", path) }},
			{"new.log", func() { p.dropFile(path) }},
		} {
			p.paste("#log-text", oldLog)
			p.waitForValue(queryOne("#report")+".textContent", "")
			p.click("#audit")
			p.waitForText("#report", "2 pairs")

			c.supplyLog()
			p.waitForText("#report", "5 pairs")
			p.waitForValue(queryOne("#log-text")+".value", "")
			p.waitForMatch(queryOne("#log-text")+".placeholder", c.name, strings.Contains)
			p.evaluate(queryOne("#report") + ".replaceChildren()")
			p.click("#audit")
			p.waitForText("#report", "5 pairs")
			p.waitForText("#status", "Read "+c.name)
		}
	})
}

func TestFileReplacesPastedMoves(t *testing.T) {
	p := openTab(t, served, formatLink(workedExample+"&debug=1"))
	p.click("#to-moves")
	p.setValue("#moves-text", "up HM")
	p.chooseFile("#moves-file", writeTempFile(t, "moves.txt", "up HM\nup HG HM"))
	p.waitForScore("2 ? ?")
	p.click("#restart", "#replay")
	p.waitForText("#status", "Your game now has 2 moves")
}

func TestModifiedLogFileIsReported(t *testing.T) {
	for _, v := range []variant{served, standalone} {
		path := writeTempFile(t, "search.log", solver{}.generateLog(100, 1, 0, 2, 0))
		p := openBlankTab(t, v, isNetworkError)
		p.navigate("")
		p.dropFile(path)
		p.waitForText("#status", "Read search.log")
		// The browser detects a change by the modification time.
		if err := os.Chtimes(path, time.Time{}, time.Now().Add(time.Hour)); err != nil {
			t.Fatal(err)
		}
		p.click("#audit")
		p.waitForText("#status", "choose it again")
		p.waitForValue(queryOne("#report")+".textContent", "")
	}
}

func TestLogWithEchoedPuzzleIsAudited(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&moves=2a"), func(p tab) {
		p.dropText("search.log", onePairPuzzle+solver{}.generateLog(1000, 0, 0))
		p.waitForText("#status", "Read search.log")
		p.waitForLink(workedExample + "&moves=2a&debug=1")
	})
}

func TestJobContinuesInAnotherTool(t *testing.T) {
	p := openTab(t, served, formatLink(fivePairs+"&debug=1"))
	resumeRequests := p.delayRequests("audit")
	p.dropText("search.log", generateNoPairDownLog())
	p.waitForText("#status", "Reading search.log")
	p.click("#to-answer")
	p.setValue("#got", "33")
	p.click("#explain")
	p.waitForText("#status", "Judged")
	p.waitForValue(queryOne("#to-log")+".className", "running")

	resumeRequests()
	p.waitForValue(queryOne("#to-log")+".className", "")
	p.waitForText("#status", "Judged")
	p.click("#to-log")
	p.waitForText("#report", "no-pair-down")
}

func TestReportPositionIsNotTheUsersPuzzle(t *testing.T) {
	const ownGame = fivePairs + "&moves=2A&debug=1"
	p := openTab(t, served, formatLink(ownGame))
	p.dropText("search.log", generateNoPairDownLog())
	p.click(reportMoveButton)
	p.waitForText("#position-notice:not([hidden])", "from a report")
	p.reload()

	p.click("#part-2")
	p.waitForText("#message", "has no other part")
	p.waitForItemCount(10)
	p.waitForValue(queryOne("#part-2")+".ariaDisabled", "true")

	const puzzleName = "your puzzle (argon, boron, neon, radon, xenon)"
	p.waitForText("#answer-scope", "This judges "+puzzleName+", not the report's position")
	p.setValue("#got", "35")
	p.click("#explain")
	p.waitForText("#status", "Judged for part 1 of your puzzle")
	p.waitForLink(ownGame)

	// Two history entries now refer to the user's game, and both must have its latest moves.
	p.click("#undo")
	p.waitForScore("0 ? ?")
	p.evaluate("history.go(-2)")
	p.waitForValue("navigation.currentEntry.index", "0")
	p.waitForLink(fivePairs + "&debug=1")
}

func TestOutdatedStatusIsCleared(t *testing.T) {
	p := openTab(t, served, formatLink(workedExample+"&debug=1"))
	p.click("#to-moves")
	p.setValue("#moves-text", "up HM\nup HG HM")
	for _, change := range []string{
		"history.back()", queryOne("#undo") + ".click()", queryOne("#part-2") + ".click()",
	} {
		p.click("#replay")
		p.waitForText("#status", "Your game now has 2 moves")
		p.evaluate(change)
		p.waitForValue(queryOne("#status")+".textContent", "")
	}

	p.click("#part-1", "#to-answer")
	p.setValue("#got", "9")
	p.click("#explain")
	p.waitForText("#report", "too low")
	p.runActions(chromedp.SendKeys(chromedp.CSS("#got"), "9"))
	p.waitForText("#status", "for another input")
	p.waitForValue(queryOne("#report")+".textContent", "")
}

// With 24 pairs, simulating every mistake runs until the timeout.
func TestGameIsPlayableDuringLongJob(t *testing.T) {
	runInBothVariants(t, formatLink(formatPairsOnFloor1(24)+"&debug=1"), func(p tab) {
		p.setValue("#got", "1001")
		p.click("#explain", getItemSelector("alement microchip"), "#up")
		p.waitForScore("1 ? ?")
		p.waitForValue(queryOne("#progress")+".className", "running")
		p.click("#stop")
		p.waitForText("#status", "Stopped")
		if p.variant == standalone { // only WebAssembly depends on the search yielding to the timeout
			p.click("#explain")
			p.waitForText("#report", "Not tried to the end")
		}
	})
}

func TestPasteMoves(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&moves=2a&debug=1"), func(p tab) {
		replayMoves := func(moves string) {
			p.setValue("#moves-text", moves)
			p.click("#replay")
		}
		p.click("#to-moves")
		replayMoves("up neon generator")
		p.waitForText("#status", "Line 1: ")
		p.waitForScore("1 ? ?")

		replayMoves("up HM\nup HG HM\nup HG\nup HM")
		p.waitForText("#status", "Your game now has 2 moves. Move 3, on line 3, is illegal")
		p.waitForText("#message", "without its own generator")
		p.waitForSelection("hydrogen generator")
		p.waitForLink(workedExample + "&moves=2a3Aa&debug=1")

		p.dropText("moves.txt", "up HM\ndown HM\n"+strings.Join(workedExamplePlan, "\n"))
		p.waitForText("#message", "in 13 steps, but there is a shorter plan")
		p.assertTextIsHidden("11")
		p.evaluate("history.go(-2)")
		p.waitForScore("1 ? ?")
	})
}

func TestNewAuditClosesPositionOfOldReport(t *testing.T) {
	p := openTab(t, served, formatLink(workedExample+"&moves=2a"))
	p.dropText("old.log", solver{skipsSafetyCheck: true}.generateLog(2000, 1, 0, 2, 0))
	p.click(reportMoveButton)
	p.waitForText("#message", "The report's move")

	p.dropText("new.log", solver{}.generateLog(100, 0, 0))
	p.waitForText("#status", "Read new.log")
	p.waitForValue(queryOne("#position-notice")+".hidden", "true")
	p.waitForText("#message", "Step 1: ")
	p.waitForLink(workedExample + "&moves=2a&debug=1")
}

// delayRequests blocks the page's requests called name until the returned function is called.
func (p tab) delayRequests(name string) (resumeRequests func()) {
	p.evaluate(fmt.Sprintf(`window.fetch = ((send, resumed) => async (url, options) =>
		(url === %q && await resumed, send(url, options))
	)(fetch.bind(window), new Promise((resolve) => { window.resumeRequests = resolve }))`, "api/"+name))
	return func() { p.evaluate("resumeRequests()") }
}

func TestResultOfReplacedInputIsDiscarded(t *testing.T) {
	p := openTab(t, served, formatLink(workedExample+"&debug=1"))
	resumeRequests := p.delayRequests("audit")
	p.dropText("old.log", solver{}.generateLog(100, 0, 0))
	p.waitForText("#status", "Reading old.log")
	p.paste("#log-text", "rtg 0 1 [(2, 1), (3, 1)]")
	resumeRequests()
	p.waitForText("#status", "for another input")
	p.waitForValue(queryOne("#report")+".textContent", "")

	resumeRequests = p.delayRequests("replay")
	p.click("#to-moves")
	p.setValue("#moves-text", "up HM")
	p.click("#replay")
	p.paste("#moves-text", "up HM\nup HG HM")
	resumeRequests()
	p.click("#play") // queued after the replay
	p.waitForValue("document.body.dataset.view", "play")
	p.waitForValue(queryOne("#status")+".textContent", "")
	p.waitForScore("0 ? ?")
}
