// Renders the Debug panel from the state in tools.js. internal/app/report supplies the text of the reports.

import { createElement, getById, getElement, setText } from "./dom.js";
import { describePuzzle } from "./messages.js";
import { TOOLS, getOpenTool, logInput, movesInput } from "./tools.js";

/** @import { Block } from "./api.js" */
/** @import { Game } from "./game.js" */

const OUTDATED_STATUS = "The last report was for another input or puzzle.";

/** @type {Block[] | undefined} */
let renderedBlocks;

/** @param {number} index */
export const getRenderedBlock = (index) => renderedBlocks?.[index];

/** @type {(game: Game, allowsSpoilers: boolean) => void} */
export function drawDebugPanel({ userGame, parent }, allowsSpoilers) {
  const openTool = getOpenTool();
  getById("debugger").dataset.tool = openTool.name;
  for (const tool of TOOLS) {
    const button = getById(`to-${tool.name}`);
    button.ariaPressed = String(tool === openTool);
    button.classList.toggle("running", tool.job?.state === "running");
  }
  for (const input of [logInput, movesInput]) input.textArea.placeholder = input.placeholder;
  setText("answer-part", String(userGame.partNumber));
  setText("answer-scope", parent
    ? `This judges ${describePuzzle(userGame.puzzle)}, not the report's position in the building.`
    : `This judges ${describePuzzle(userGame.puzzle)}. New puzzle loads another.`);

  const job = openTool.getCurrentJob(userGame);
  setText("status", job?.status ?? (openTool.job?.report ? OUTDATED_STATUS : ""));
  getById("progress").className = job?.state ?? "";
  drawReport(allowsSpoilers ? job?.report?.spoilerBlocks : job?.report?.blocks);
}

/** @param {Block[] | undefined} blocks */
function drawReport(blocks) {
  if (blocks === renderedBlocks) return;
  renderedBlocks = blocks;
  // On a narrow screen, the instructions would separate a report from "Show the answer" and from the building.
  getElement("log-help", HTMLDetailsElement).open = !blocks;
  getById("report").replaceChildren(...(blocks ?? []).map(createBlockElement));
}

/** @type {(block: Block, index: number) => HTMLElement} */
function createBlockElement({ kind, text, game }, index) {
  if (kind === "heading") return createElement("h3", "", text);
  if (kind === "paragraph") return createElement("p", "", text);
  const diagram = createElement("pre", "", text);
  if (!game) return diagram;
  const button = createElement("button", "", "Show in the building");
  button.value = String(index);
  return createElement("figure", "", diagram, button);
}

/** Scrolls to the open tool's status line, and to as much of the report below it as fits. */
export function scrollToStatus() {
  const panel = getById("debugger");
  const output = getById("tool-output");
  // Beside the building, the panel is a scroll container, and the page must not scroll.
  if (panel.scrollHeight > panel.clientHeight) {
    panel.scrollTop = output.offsetTop - parseFloat(getComputedStyle(output).scrollMarginTop);
  } else {
    output.scrollIntoView({ block: "nearest" });
  }
}
