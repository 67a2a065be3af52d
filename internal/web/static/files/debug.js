// The actions of the Debug view. They work on the user's own game, even while a report's position is displayed.

import * as api from "./api.js";
import { getRenderedBlock, scrollToStatus } from "./debug_view.js";
import { getById, onButtonClick, onSubmit, scrollIntoView } from "./dom.js";
import { createGame } from "./game.js";
import * as messages from "./messages.js";
import { dispatchAction, getCurrentGame, navigateTo, refreshDisplay } from "./session.js";
import * as tools from "./tools.js";

/** @import { Game } from "./game.js" */
/** @import { Job, Tool } from "./tools.js" */

/**
 * Replaces the job of a tool. Call it only from an action. The job runs outside the action queue, so the game
 * and the other tools stay usable.
 * @param {Tool} tool
 * @param {Game} userGame
 * @param {{running: string, done: string, fileName: string}} statusTexts
 * @param {(signal: AbortSignal) => Promise<api.Report | api.ErrorResponse>} sendRequest
 */
async function runJob(tool, userGame, statusTexts, sendRequest) {
  navigateTo(userGame); // a position from the previous report must not be displayed beside the new report
  tool.stopJob();
  const inputs = tool.getInputs(userGame);
  const controller = new AbortController();
  setJob(tool, { inputs, state: "running", status: statusTexts.running, controller });

  const response = await sendRequest(controller.signal).catch((error) => ({ error: String(error.message) }));
  if (controller.signal.aborted) return;
  if ("error" in response) {
    const status = messages.formatError(statusTexts.fileName, response.error);
    setJob(tool, { inputs, state: "failed", status });
  } else {
    setJob(tool, { inputs, state: "done", status: statusTexts.done, report: response });
  }
}

/** @type {(tool: Tool, job: Job) => void} */
function setJob(tool, job) {
  tool.job = job;
  refreshDisplay();
  if (tool === tools.getOpenTool() && getCurrentGame()?.view === "debug") scrollToStatus();
}

function explainAnswer() {
  dispatchAction(({ userGame }) => {
    const got = tools.answerField.value;
    const done = `Judged for part ${userGame.partNumber} of your puzzle.`;
    runJob(tools.answerTool, userGame, { running: "Trying the known mistakes…", done, fileName: "" },
      (signal) => api.explainAnswer(userGame.toData(), got, signal));
  });
}

function auditLog() {
  dispatchAction(({ userGame }) => {
    const { name, blob } = tools.logInput;
    const options = {
      game: tools.samePuzzleCheckbox.checked ? userGame.toData() : null,
      ended: tools.endedCheckbox.checked,
      got: tools.logAnswerField.value,
    };
    runJob(tools.logTool, userGame,
      { running: `Reading ${name}…`, done: `Read ${name}.`, fileName: blob instanceof File ? name : "" },
      (signal) => api.auditLog(options, blob, signal));
  });
}

/** Starts a new game from the legal prefix of the moves, so that Back returns to the previous game. */
function replayMoves() {
  dispatchAction(async ({ userGame }) => {
    const { movesTool, movesInput } = tools;
    const data = userGame.toData();
    const { key, blob } = movesInput;
    const { moves, error, note, illegal, frying } = await api.replayMoves(data, blob);
    if (key !== movesInput.key) return; // the user has replaced the moves during the request
    if (error && !moves.length && !illegal) {
      const status = messages.formatSentence(error);
      setJob(movesTool, { inputs: movesTool.getInputs(userGame), state: "failed", status });
      return;
    }

    const game = await createGame({ game: { ...data, moves }, notes: userGame.notes });
    navigateTo(game);
    const reason = error ? messages.formatSentence(error) : "None is illegal.";
    const summary = `Your game now has ${messages.formatCount(moves.length, "move")}. ${reason}`;
    const status = note ? `${summary} ${messages.formatSentence(note)}` : summary;
    movesTool.job = { inputs: movesTool.getInputs(game), state: error ? "failed" : "done", status };
    // On a narrow screen the building and the status line are not visible together, so both give the reason.
    if (error) game.showError(reason);
    if (error && illegal) {
      const cause = frying ? messages.describeIllegalMove({ error, frying }, game.timeline.position) : "";
      const text = cause ? `Move ${moves.length + 1} is illegal. ${cause}` : reason;
      game.selectMove(illegal, { text, severity: "error", frying });
    }
    refreshDisplay();
    scrollIntoView("stage");
  });
}

/** @param {api.Block | undefined} block */
function showPosition(block) {
  if (!block?.game) return;
  const { game: data, move } = block;
  dispatchAction(async ({ userGame }) => {
    const game = await createGame({ game: data });
    game.parent = userGame;
    navigateTo(game);
    if (move) {
      const text = messages.describeReportMove(game.part.board.names, move, data.elevator);
      game.selectMove(move, { text, severity: "hint" });
    }
    refreshDisplay();
    scrollIntoView("stage");
  });
}

/**
 * Opens the log tool, and audits log.
 * @param {Blob} log
 */
export function openLog(log) {
  tools.logInput.attach(log);
  tools.setOpenTool(tools.logTool);
  dispatchAction((game) => game.setView("debug"));
  dispatchAction(() => getById("debugger").focus({ preventScroll: true })); // so that the arrow keys scroll the report
  auditLog();
}

/**
 * Passes file to the open tool, and returns false if that tool takes no files.
 * @param {File} file
 */
export function passFileToOpenTool(file) {
  const tool = tools.getOpenTool();
  if (tool === tools.logTool) openLog(file);
  if (tool === tools.movesTool) {
    tools.movesInput.attach(file);
    replayMoves();
  }
  return tool !== tools.answerTool;
}

export function setUpDebug() {
  for (const tool of tools.TOOLS) {
    getById(`to-${tool.name}`).addEventListener("click", () => {
      tools.setOpenTool(tool);
      refreshDisplay();
    });
  }
  onSubmit("answer-tool", explainAnswer);
  onSubmit("log-tool", auditLog);
  onSubmit("moves-tool", replayMoves);
  tools.logInput.addListeners(auditLog);
  tools.movesInput.addListeners(replayMoves);
  for (const checkbox of [tools.samePuzzleCheckbox, tools.endedCheckbox]) {
    checkbox.addEventListener("change", () => tools.logTool.job && auditLog());
  }
  getById("debugger").addEventListener("input", refreshDisplay);
  onButtonClick("report", (index) => showPosition(getRenderedBlock(index)));
  getById("stop").addEventListener("click", () => {
    tools.getOpenTool().stopJob();
    refreshDisplay();
  });
}
