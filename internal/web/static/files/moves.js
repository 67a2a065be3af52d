// Renders the move list.

import { createElement, getById } from "./dom.js";
import { setPairColor } from "./items.js";
import { getDirection, getItemKind, formatItemName, getPairIndex } from "./messages.js";

/** @import { DisplayName, Step } from "./api.js" */
/** @import { Timeline } from "./timeline.js" */

const list = getById("moves");

/**
 * The steps that currently have rows. Rebuilding every row on each move would be slow in a long game.
 * @type {Step[]}
 */
let renderedSteps = [];

/** @type {(names: DisplayName[], step: Step, number: number) => HTMLElement} */
function createRow(names, step, number) {
  const grade = step.isOptimal ? "best" : "wasteful";
  const itemLabels = step.items.map((item) =>
    setPairColor(createElement("span", `move-item ${getItemKind(item)}`, formatItemName(names, item)),
      getPairIndex(item)));
  const button = createElement("button", "",
    createElement("span", "number", String(number)),
    createElement("span", "direction", getDirection(step)),
    createElement("span", "move-items", ...itemLabels),
    createElement("span", `mark ${grade}`, grade));
  button.value = String(number);
  button.tabIndex = -1; // keyboard users have undo, redo and the slider
  return createElement("li", "", button);
}

/** @type {(names: DisplayName[], timeline: Timeline, showsGrades: boolean) => void} */
export function drawMoves(names, { steps, cursor }, showsGrades) {
  let commonLength = 0;
  while (commonLength < steps.length && steps[commonLength] === renderedSteps[commonLength]) commonLength++;
  [...list.children].slice(commonLength).forEach((row) => row.remove());
  list.append(...steps.slice(commonLength).map((step, i) => createRow(names, step, commonLength + i + 1)));
  renderedSteps = steps;

  list.classList.toggle("marked", showsGrades);
  [...list.children].forEach((row, i) => {
    row.classList.toggle("future", i >= cursor);
    row.ariaCurrent = i === cursor - 1 ? "step" : null;
  });
  scrollToRow(list.children[Math.max(cursor - 1, 0)]);
}

/**
 * Scrolls the list only if row is outside it, so that the list does not move under the pointer. scrollIntoView
 * would also scroll the page.
 * @param {Element | undefined} row
 */
function scrollToRow(row) {
  if (!(row instanceof HTMLElement)) return;
  const top = row.offsetTop - list.scrollTop;
  if (top >= 0 && top + row.offsetHeight <= list.clientHeight) return;
  list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}
