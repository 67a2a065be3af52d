// The New puzzle dialog. Its text area always holds the text that its error message describes.

import * as api from "./api.js";
import { createElement, getById, getElement, onSubmit, scrollIntoView, setText } from "./dom.js";
import { onFileChosen } from "./files.js";
import { formatSentence } from "./messages.js";
import { startNewGame } from "./session.js";

const dialog = getElement("puzzle-dialog", HTMLDialogElement);
const textArea = getElement("text", HTMLTextAreaElement);

/** What the user has typed and not loaded. If a file replaces it in the text area, a button restores it. */
let draft = "";

/** Identifies the latest request. The responses to earlier ones are ignored. */
let requestId = 0;

/** @type {(log: Blob) => void} */
let handleLog;

export const isPuzzleDialogOpen = () => dialog.open;

/** @param {string} error is empty if there is none */
function drawDialog(error) {
  setText("load-error", error);
  textArea.ariaInvalid = String(error !== "");
  getById("restore-draft").hidden = draft === "" || draft === textArea.value;
  if (error && !dialog.open) dialog.showModal();
}

/** @param {number} line counts from 1 */
function moveCaretToLine(line) {
  const previousLines = textArea.value.split("\n").slice(0, line - 1);
  const offset = previousLines.reduce((sum, { length }) => sum + length + 1, 0);
  textArea.setSelectionRange(offset, offset);
  textArea.focus();
}

/** @param {api.LoadedGame} loaded */
function acceptPuzzle(loaded) {
  dialog.close();
  getById("frame").focus(); // otherwise Space would press "New puzzle" again
  startNewGame(loaded);
}

/** @param {Blob} source a file, or the content of the text area */
export async function loadPuzzle(source) {
  const id = ++requestId;
  /** @type {api.LoadedGame | api.PuzzleError} */
  const response = await api.readPuzzle(source).catch((error) => ({ error: error.message }));
  if (id !== requestId) return;

  const isFile = source instanceof File;
  if ("game" in response) {
    if (!isFile && draft === textArea.value) draft = "";
    acceptPuzzle(response);
  } else if (response.isLog) {
    dialog.close();
    handleLog(source);
  } else {
    if (isFile) textArea.value = response.text ?? "";
    drawDialog(isFile ? `${source.name}: ${response.error}` : response.error);
    moveCaretToLine(response.line ?? 1);
    scrollIntoView("load-error");
  }
}

async function generatePuzzle() {
  const id = ++requestId;
  /** @type {api.LoadedGame | api.ErrorResponse} */
  const response = await api.generatePuzzle(getElement("pairs", HTMLInputElement).valueAsNumber)
    .catch((error) => ({ error: error.message }));
  if (id !== requestId) return;
  if ("game" in response) acceptPuzzle(response);
  else drawDialog(formatSentence(response.error));
}

/** @param {api.Example} example */
function createExampleButton(example) {
  const button = createElement("button", "",
    createElement("strong", "", example.title), " ", createElement("span", "", example.description));
  button.addEventListener("click", () => {
    requestId++;
    acceptPuzzle(example);
  });
  return button;
}

/** @param {(log: Blob) => void} logHandler is called with a text that is a search log instead of a puzzle */
export async function setUpPuzzleDialog(logHandler) {
  handleLog = logHandler;
  getById("load").addEventListener("click", () => {
    drawDialog("");
    dialog.showModal();
  });
  textArea.addEventListener("input", () => {
    draft = textArea.value;
    drawDialog("");
  });
  getById("restore-draft").addEventListener("click", () => {
    textArea.value = draft;
    drawDialog("");
    textArea.focus();
  });
  onSubmit("paste", () => loadPuzzle(new Blob([textArea.value])));
  onSubmit("random", generatePuzzle);
  onFileChosen("browse", "file", loadPuzzle);
  const examples = await api.listExamples().catch(() => []); // opening the game fails too, and reports the error
  getById("examples").append(...examples.map(createExampleButton));
}
