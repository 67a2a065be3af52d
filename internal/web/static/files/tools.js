// The state of the Debug view's three tools: for a solver's answer, for its log, and for its moves.
//
// A job records the inputs that it read. Its result is displayed only while the tool's inputs are
// still the same, so a report or a status line never describes other inputs than those on screen.

import { getElement } from "./dom.js";
import { TextInput } from "./text_input.js";

/** @import { Report } from "./api.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Job
 * @property {unknown[]} inputs
 * @property {"running" | "done" | "failed" | "stopped"} state
 * @property {string} status the text of the status line
 * @property {Report} [report]
 * @property {AbortController} [controller]
 */

export const answerField = getElement("got", HTMLInputElement);
export const logInput = new TextInput("log", "the pasted log");
export const logAnswerField = getElement("log-got", HTMLInputElement);
export const samePuzzleCheckbox = getElement("same-puzzle", HTMLInputElement);
export const endedCheckbox = getElement("ended", HTMLInputElement);
export const movesInput = new TextInput("moves", "the pasted moves");

export class Tool {
  /**
   * The most recent job.
   * @type {Job | null}
   */
  job = null;

  /**
   * @param {string} name
   * @param {(userGame: Game) => unknown[]} getInputs returns the values on which a result depends
   */
  constructor(name, getInputs) {
    this.name = name;
    this.getInputs = getInputs;
  }

  /**
   * Returns the most recent job, unless it has ended and its inputs have changed.
   * @param {Game} userGame
   */
  getCurrentJob(userGame) {
    const { job } = this;
    if (!job || job.state === "running") return job;
    return this.getInputs(userGame).every((value, index) => value === job.inputs[index]) ? job : null;
  }

  stopJob() {
    if (this.job?.state !== "running") return;
    this.job.controller?.abort();
    this.job = { inputs: this.job.inputs, state: "stopped", status: "Stopped." };
  }
}

export const answerTool = new Tool("answer", (game) => [answerField.value, game.puzzleText, game.partNumber]);

export const logTool = new Tool("log", (game) =>
  [logInput.key, logAnswerField.value, endedCheckbox.checked, samePuzzleCheckbox.checked && game.puzzleText]);

export const movesTool = new Tool("moves", ({ part: { played } }) => [movesInput.key, played.steps, played.cursor]);

export const TOOLS = [answerTool, logTool, movesTool];

let openTool = answerTool;

export const getOpenTool = () => openTool;

/** @param {Tool} tool */
export function setOpenTool(tool) {
  openTool = tool;
}
