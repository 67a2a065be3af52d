// Renders a game. Nothing here modifies one.

import { drawBuilding } from "./building.js";
import { drawDebugPanel } from "./debug_view.js";
import { getById, getElement, scrollIntoView, setText } from "./dom.js";
import * as messages from "./messages.js";
import { drawMoves } from "./moves.js";

/** @import { Game, Message } from "./game.js" */

// The duration of a step in Watch at speed 1, and of a move that the user makes.
const WATCH_STEP_MS = 1300;
const MANUAL_MOVE_MS = 550;
// "Finish from here" speeds up so that a long plan takes no more than the total.
const FINISH_STEP_MS = 600;
const FINISH_TOTAL_MS = 20_000;
// The fraction of an autoplayed step that is animated. The rest is a pause.
const ANIMATED_FRACTION = 0.85;

const showNeededCheckbox = getElement("show-needed", HTMLInputElement);
const showMarksCheckbox = getElement("show-marks", HTMLInputElement);
const showAnswerCheckbox = getElement("show-answer", HTMLInputElement);
const stepSlider = getElement("step-slider", HTMLInputElement);

/** @type {Pick<Game, "feedback" | "isAutoplaying">} */
let lastDrawn = { feedback: null, isAutoplaying: false };

/**
 * Returns the interval between steps during autoplay.
 * @param {Game} game
 */
export function getStepDurationMs({ view, timeline }) {
  if (view === "watch") return WATCH_STEP_MS / Number(getElement("speed", HTMLSelectElement).value);
  return Math.min(FINISH_STEP_MS, FINISH_TOTAL_MS / timeline.steps.length);
}

/**
 * Reports whether the optimal step count may be displayed.
 * @param {Game} game
 */
function allowsSpoilers({ view, timeline }) {
  if (view === "debug") return showAnswerCheckbox.checked;
  return view === "watch" || timeline.isSolved || showNeededCheckbox.checked;
}

/** @type {(game: Game, linkWarnings: string[]) => void} */
export function drawGame(game, linkWarnings) {
  const { view, timeline, feedback, part: { board } } = game;
  document.body.dataset.view = view;
  document.body.classList.toggle("solved", timeline.isSolved);
  const notes = game.parent ? [] : [...linkWarnings, ...game.notes];
  setText("notes", notes.map(messages.formatSentence).join(" "));
  getById("position-notice").hidden = !game.parent;
  drawMessage(feedback ?? describeGame(game));
  drawControls(game);
  drawScore(game);
  drawDebugPanel(game, showAnswerCheckbox.checked);
  drawBuilding({
    names: board.names,
    position: timeline.position,
    selectedItems: game.selectedItems,
    isPlayable: game.isPlayable,
    frying: feedback?.frying ?? board.noSolution?.frying,
    moveDurationMs:
      view === "watch" || game.isAutoplaying ? ANIMATED_FRACTION * getStepDurationMs(game) : MANUAL_MOVE_MS,
  });
  drawMoves(board.names, timeline, view !== "watch" && showMarksCheckbox.checked && !board.noSolution);
  scrollToResult(game);
}

/**
 * On a narrow screen, a control can be far from its effect. So new feedback is scrolled into view, with the
 * building if that has changed too.
 * @param {Game} game
 */
function scrollToResult({ feedback, isAutoplaying, selectedItems }) {
  if (feedback && feedback !== lastDrawn.feedback) scrollIntoView(selectedItems.length ? "stage" : "message");
  if (isAutoplaying && !lastDrawn.isAutoplaying) scrollIntoView("stage");
  lastDrawn = { feedback, isAutoplaying };
}

/**
 * Displays an error instead of a game.
 * @param {string} text
 */
export function drawFatalError(text) {
  document.body.dataset.view = "none";
  drawMessage({ text, severity: "error" });
}

/** @param {Message} message */
function drawMessage({ text, severity }) {
  setText("message", text);
  getById("message").className = severity ?? "";
}

/** @type {(game: Game) => Message} */
function describeGame(game) {
  const { view, timeline, selectedItems, part: { board } } = game;
  const { cursor, lastStep, position } = timeline;
  if (selectedItems.length) return { text: `In the elevator: ${messages.formatItemList(board.names, selectedItems)}.` };
  if (timeline.isSolved) return { text: messages.describeResult(timeline, allowsSpoilers(game)), severity: "success" };
  if (!lastStep) return describeStart(game);

  const prefix = game.hasMovedBackward ? "Back to step" : "Step";
  const sentences = [`${prefix} ${cursor}: ${messages.describeMove(board.names, lastStep)}.`];
  if (view !== "watch" && position.distance !== null) {
    if (showMarksCheckbox.checked) sentences.push(lastStep.isOptimal ? "A best move." : "A wasteful move.");
    if (allowsSpoilers(game)) sentences.push(`${messages.formatCount(position.distance, "step")} to go.`);
  }
  return { text: sentences.join(" ") };
}

/** @type {(game: Game) => Message} */
function describeStart({ view, part: { board } }) {
  if (board.noSolution) return { text: `No solution: ${board.noSolution.error}.`, severity: "error" };
  if (view === "watch") return { text: `A shortest plan takes ${messages.formatCount(board.plan.length, "step")}.` };
  return { text: `Bring everything to the top. Choose one or two items on floor ${board.start.elevator}, then ride.` };
}

/** @param {Game} game */
function drawControls({ view, partNumber, parent, timeline, isAutoplaying, isPlayable, hasHint, canSwitchPart }) {
  for (const id of ["play", "watch", "debug"]) getById(id).ariaPressed = String(id === view);
  for (const number of [1, 2]) getById(`part-${number}`).ariaPressed = String(!parent && number === partNumber);

  // The disabled attribute would remove the keyboard focus from a button.
  const canUndo = timeline.cursor > 0;
  const hasSteps = timeline.steps.length > 0;
  const isEnabledById = {
    "part-1": !parent, "part-2": canSwitchPart,
    up: isPlayable, down: isPlayable, hint: hasHint, finish: hasHint,
    undo: canUndo, back: canUndo, restart: canUndo, redo: !timeline.isAtEnd, forward: !timeline.isAtEnd,
    run: hasSteps, copy: view === "watch" ? hasSteps : canUndo,
  };
  for (const [id, isEnabled] of Object.entries(isEnabledById)) getById(id).ariaDisabled = String(!isEnabled);

  setText("finish", isAutoplaying ? "Stop" : "Finish from here");
  setText("moves-title", view === "watch" ? "A shortest plan" : "Your moves");
  getById("run").ariaLabel = isAutoplaying ? "Pause" : "Play the plan";
  getElement("run-icon", SVGUseElement).setAttribute("href", isAutoplaying ? "#i-pause" : "#i-run");
  stepSlider.max = String(timeline.steps.length);
  stepSlider.value = String(timeline.cursor);
  stepSlider.ariaValueText = `${timeline.cursor} of ${timeline.steps.length}`;
}

/** @param {Game} game */
function drawScore(game) {
  const { cursor, position, start } = game.timeline;
  const isRevealed = allowsSpoilers(game) || game.part.board.noSolution;
  setText("count", String(cursor));
  setText("needed", isRevealed ? String(position.distance ?? "–") : "?");
  setText("shortest", isRevealed ? String(start.distance ?? "–") : "?");
}
