package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var workedExamplePlan = []string{
	"up hydrogen microchip",
	"up hydrogen generator, hydrogen microchip",
	"down hydrogen microchip",
	"down hydrogen microchip",
	"up hydrogen microchip, lithium microchip",
	"up hydrogen microchip, lithium microchip",
	"up hydrogen microchip, lithium microchip",
	"down hydrogen microchip",
	"up hydrogen generator, lithium generator",
	"down lithium microchip",
	"up hydrogen microchip, lithium microchip",
}

// playWorkedExample plays workedExamplePlan, with the given functions to select an item and to move the elevator.
func (p tab) playWorkedExample(selectItem, moveElevator func(string)) {
	for i, move := range workedExamplePlan {
		p.waitForScore(fmt.Sprint(i, " ? ?"))
		direction, itemNames, _ := strings.Cut(move, " ")
		for name := range strings.SplitSeq(itemNames, ", ") {
			selectItem(name)
			p.waitForValue(queryOne(getItemSelector(name))+".ariaPressed", "true")
		}
		moveElevator(direction)
	}
	p.waitForText("#message", "on top in 11 steps. No plan is shorter")
	p.waitForScore("11 0 11")
}

func TestSolveByClicksAndCopy(t *testing.T) {
	runInBothVariants(t, "", func(p tab) {
		p.playWorkedExample(func(name string) { p.click(getItemSelector(name)) },
			func(direction string) { p.click("#" + direction) })

		p.setClipboardPermission("granted")
		p.click("#copy")
		p.waitForText("#message", "Copied 11 moves")
		p.waitForValue(readClipboardExpr, strings.Join(workedExamplePlan, "\n")+"\n")
	})
}

func TestSolveByKeys(t *testing.T) {
	runInBothVariants(t, "", func(p tab) {
		p.playWorkedExample(func(name string) {
			for attemptCount := 0; p.evaluate("document.activeElement.title") != name; attemptCount++ {
				if attemptCount == 4 {
					p.Fatalf("the arrow key does not reach the %s", name)
				}
				p.pressKeys(kb.ArrowRight)
			}
			p.pressKeys(" ")
		}, func(direction string) {
			p.pressKeys(map[string]string{"up": kb.ArrowUp, "down": kb.ArrowDown}[direction])
		})
	})
}

func TestSolveByTouch(t *testing.T) {
	runInBothVariants(t, "", func(p tab) {
		p.runActions(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
		p.reload()
		tap := func(selector string) { p.runActions(chromedp.Tap(chromedp.CSS(selector))) }
		p.playWorkedExample(func(name string) { tap(getItemSelector(name)) },
			func(direction string) { tap("#" + direction) })
	})
}

func TestIllegalMove(t *testing.T) {
	runInBothVariants(t, "", func(p tab) {
		p.click(getItemSelector("lithium microchip"), "#up")
		p.waitForText("#message[role=status]", "The hydrogen generator would fry the lithium microchip on floor 2, "+
			"since the lithium generator would not be there.")
		p.waitForValue(queryAll(".frying")+".map((e) => e.title)", "hydrogen generator,lithium microchip")
		p.waitForScore("0 ? ?")

		p.pressKeys(kb.Escape)
		p.waitForValue(queryAll(".frying")+".length", "0")
		p.click("#up")
		p.waitForText("#message", "does not move empty")
	})
}

func TestUndoRedoRestart(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&moves=2a3Aa"), func(p tab) {
		p.waitForText("#message", "Step 2: up to floor 3 with the hydrogen generator and the hydrogen microchip.")
		p.click("#undo")
		p.waitForText("#message", "Back to step 1")
		p.pressKeys("y")
		p.waitForScore("2 ? ?")
		p.click("#restart")
		p.waitForLink(workedExample)
		p.click("#redo")
		p.waitForValue(queryOne(getItemSelector("hydrogen microchip"))+".ariaLabel",
			"hydrogen microchip, floor 2, shielded")
	})
}

func TestReloadInMidGame(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&moves=2a"), func(p tab) {
		p.click(getItemSelector("hydrogen generator"), getItemSelector("hydrogen microchip"), "#up")
		p.waitForLink(workedExample + "&moves=2a3Aa")
		p.runActions(chromedp.Reload())
		p.waitForScore("2 ? ?")
		p.waitForValue(queryOne("#car")+".ariaLabel", "Elevator, floor 3")
		p.waitForValue(queryOne(getItemSelector("hydrogen generator"))+".ariaLabel", "hydrogen generator, floor 3")
	})
}

func TestHelpIsHiddenByDefault(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&moves=2a1a"), func(p tab) {
		gradesExpr := queryAll(".mark") + ".filter((e) => e.checkVisibility()).map((e) => e.textContent)"
		p.waitForScore("2 ? ?")
		p.waitForValue(gradesExpr, "")
		p.click("#show-needed", "#show-marks")
		p.waitForScore("2 11 11")
		p.waitForValue(gradesExpr, "best,wasteful")

		p.click("#hint")
		p.waitForText("#message", "Hint: go up with the hydrogen microchip.")
		p.click("#up")
		p.waitForScore("3 10 11")
		p.click("#finish")
		p.waitForText("#message", "in 13 steps. The shortest plan takes 11")
	})
}

func TestWatchPlaysWholePlan(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&moves=2a"), func(p tab) {
		p.emulateMedia("no-preference", "light")
		p.click("#watch")
		p.waitForScore("0 11 11")
		p.click("#forward", "#forward", "#back")
		p.waitForScore("1 10 11")
		p.click("#step-slider") // its middle
		p.waitForValue(queryOne("#moves [aria-current] .number")+"?.textContent >= 5", "true")

		p.click("#run")
		p.waitForValue(queryOne("#run")+".ariaLabel", "Pause")
		p.click("#run")
		p.waitForValue(queryOne("#run")+".ariaLabel", "Play the plan")
		p.setValue("#speed", "16")
		p.click("#run")
		p.waitForScore("11 0 11")
		p.waitForValue(queryAll("#items [aria-label*='floor 4']")+".length", "4")

		p.waitForLink(workedExample + "&moves=2a&watch=11")
		p.runActions(chromedp.Reload())
		p.waitForScore("11 0 11")
		p.click("#play")
		p.waitForScore("1 ? ?")
	})
}

func TestReducedMotion(t *testing.T) {
	runInBothVariants(t, formatLink(workedExample+"&watch=0"), func(p tab) {
		p.evaluate("Element.prototype.animate = () => { window.animated = true }")
		p.click("#forward")
		p.waitForScore("1 10 11")
		p.waitForValue("window.animated", "undefined")
		p.emulateMedia("no-preference", "light")
		p.click("#forward")
		p.waitForValue("window.animated", "true")
	})
}

func TestUnshieldedChipOnSourceFloor(t *testing.T) {
	p := openTab(t, served, formatLink("pairs=argon:11,neon:11"))
	p.click(getItemSelector("argon generator"), "#up")
	p.waitForText("#message", "leaves the argon microchip on floor 1 without its own generator, so the neon generator")
}

func TestCopyInPartTwo(t *testing.T) {
	runInBothVariants(t, formatLink("part=2&pairs=argon:11&moves=2Aa"), func(p tab) {
		p.setClipboardPermission("granted")
		p.click("#copy")
		p.waitForText("#message", "Copied 1 move. Save the puzzle and the moves, and run: rtg check --part 2 ")
		p.click("#copy-puzzle")
		p.waitForText("#message", "Copied the puzzle")
		p.waitForValue("("+readClipboardExpr+`).split("\n")[0]`,
			"The first floor contains an argon generator and an argon-compatible microchip.")
	})
}

func TestManualCopyDialog(t *testing.T) {
	runInBothVariants(t, formatLink("part=2&pairs=argon:11&moves=2Aa"), func(p tab) {
		p.setClipboardPermission("denied")
		p.click("#copy")
		p.waitForText("#copy-dialog[open]", "rtg check --part 2 ")
		p.waitForValue("((box) => box.value.slice(box.selectionStart, box.selectionEnd))(document.activeElement)",
			"up argon generator, argon microchip\n")
	})
}
