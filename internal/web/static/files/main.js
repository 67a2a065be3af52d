// The entry point: binds the controls to actions.

import { ignoreSecondClicks } from "./clicks.js";
import { copyText } from "./clipboard.js";
import { openLog, passFileToOpenTool, setUpDebug } from "./debug.js";
import { getById, getElement, onButtonClick } from "./dom.js";
import { onFileDropped } from "./files.js";
import { setUpKeys } from "./keys.js";
import * as messages from "./messages.js";
import { isPuzzleDialogOpen, loadPuzzle, setUpPuzzleDialog } from "./puzzle_dialog.js";
import { setUpRecipes } from "./recipes.js";
import { dispatchAction, getCurrentGame, navigateTo, refreshDisplay, startSession } from "./session.js";

/** @import { Game } from "./game.js" */
/** @import { Action } from "./session.js" */

/** @type {(game: Game, text: string, description: string) => Promise<void>} */
async function copyWithFeedback(game, text, description) {
  const advice = messages.formatCheckAdvice(game.partNumber);
  game.feedback = await copyText(text, advice) ? { text: `Copied ${description}. ${advice}` } : null;
}

/** @param {Game} game */
function copyMoves(game) {
  const steps = game.view === "watch" ? game.timeline.steps : game.timeline.appliedSteps;
  const text = steps.map((step) => `${step.text}\n`).join("");
  return copyWithFeedback(game, text, messages.formatCount(steps.length, "move"));
}

/** @type {Record<string, Action>} */
const ACTIONS_BY_BUTTON_ID = {
  "play": (game) => game.setView("play"),
  "watch": (game) => game.setView("watch"),
  "debug": (game) => game.setView("debug"),
  "up": (game) => game.moveElevator(1),
  "down": (game) => game.moveElevator(-1),
  "undo": (game) => game.seekBy(-1),
  "redo": (game) => game.seekBy(1),
  "restart": (game) => game.seek(0),
  "back": (game) => game.seekBy(-1),
  "forward": (game) => game.seekBy(1),
  "run": (game) => game.toggleAutoplay(),
  "hint": (game) => game.showHint(),
  "finish": (game) => game.toggleFinish(),
  "return": (game) => navigateTo(game.userGame),
  "copy": copyMoves,
  "copy-puzzle": (game) => copyWithFeedback(game, game.puzzleText, "the puzzle"),
};
for (const [id, action] of Object.entries(ACTIONS_BY_BUTTON_ID)) {
  // While actions are queued, a button's state is outdated: Undo may be about to become enabled.
  const button = getById(id);
  button.addEventListener("click", () => dispatchAction((game) => button.ariaDisabled !== "true" && action(game)));
}
onButtonClick("parts", (partNumber) => dispatchAction((game) => game.setPart(partNumber)));
onButtonClick("items", (item) => dispatchAction((game) => game.toggleItem(item)));
onButtonClick("moves", (cursor) => dispatchAction((game) => game.seek(cursor)));

const stepSlider = getElement("step-slider", HTMLInputElement);
stepSlider.addEventListener("input", () => {
  const cursor = stepSlider.valueAsNumber;
  dispatchAction((game) => game.seek(cursor));
});
for (const id of ["show-needed", "show-marks", "show-answer", "speed"]) {
  getById(id).addEventListener("change", refreshDisplay);
}
addEventListener("resize", refreshDisplay);

onFileDropped((file) => {
  const isHandled = getCurrentGame()?.view === "debug" && !isPuzzleDialogOpen() && passFileToOpenTool(file);
  if (!isHandled) loadPuzzle(file);
});

ignoreSecondClicks();
setUpKeys();
startSession();
setUpDebug();
setUpPuzzleDialog(openLog);
setUpRecipes();
