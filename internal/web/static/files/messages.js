// Formats the page's messages, for the screen and for screen readers.

/** @import { DisplayName, ErrorResponse, Move, Position, Puzzle, Step } from "./api.js" */
/** @import { Timeline } from "./timeline.js" */

// The official puzzles have five elements.
const MAX_LISTED_ELEMENTS = 5;

/** @param {number} item */
export const getPairIndex = (item) => Math.floor(item / 2);

/** @param {number} item */
export const getItemKind = (item) => (item % 2 ? "microchip" : "generator");

/** @type {(names: DisplayName[], item: number) => string} */
export const formatItemName = (names, item) => `${names[getPairIndex(item)].element} ${getItemKind(item)}`;

/** @type {(names: DisplayName[], items: number[]) => string} */
export const formatItemList = (names, items) => items.map((item) => `the ${formatItemName(names, item)}`).join(" and ");

/** @param {Step} step */
export const getDirection = (step) => step.text.split(" ")[0];

/** @type {(count: number, noun: string) => string} */
export const formatCount = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} clause */
export function formatSentence(clause) {
  const start = clause.startsWith("rtg") ? clause[0] : clause[0].toUpperCase();
  return start + clause.slice(1) + (/[.?]$/.test(clause) ? "" : ".");
}

/** @type {(fileName: string, error: string) => string} */
export const formatError = (fileName, error) => (fileName ? `${fileName}: ${error}` : formatSentence(error));

/**
 * @param {ErrorResponse} rejection
 * @param {Position} from the position before the move
 */
export function describeIllegalMove({ error, frying }, from) {
  if (!frying) return formatSentence(error);
  const { chip, generator, floor } = frying;
  if (floor === from.elevator) {
    return `That leaves the ${chip} microchip on floor ${floor} without its own generator, `
      + `so the ${generator} generator would fry it.`;
  }
  return `The ${generator} generator would fry the ${chip} microchip on floor ${floor}, `
    + `since the ${chip} generator would not be there.`;
}

/** @type {(names: DisplayName[], move: Move, from: number) => string} */
export function describeReportMove(names, { to, items }, from) {
  const direction = to > from ? "up" : "down";
  const itemList = items.length ? formatItemList(names, items) : "nothing";
  return `The report's move: ${direction} to floor ${to} with ${itemList}.`;
}

/** @type {(names: DisplayName[], step: Step) => string} */
export const describeHint = (names, step) =>
  `Hint: go ${getDirection(step)} with ${formatItemList(names, step.items)}.`;

/** @param {Puzzle} puzzle */
export function describePuzzle({ pairs }) {
  const elements = pairs.slice(0, MAX_LISTED_ELEMENTS).map(({ element }) => element);
  if (pairs.length > elements.length) elements.push(`and ${pairs.length - elements.length} more`);
  return elements.length ? `your puzzle (${elements.join(", ")})` : "your puzzle";
}

/** @param {number} part */
export const formatCheckAdvice = (part) =>
  `Save the puzzle and the moves, and run: rtg check ${part === 2 ? "--part 2 " : ""}puzzle.txt moves.txt`;

/** @type {(names: DisplayName[], step: Step) => string} */
export const describeMove = (names, step) =>
  `${getDirection(step)} to floor ${step.to} with ${formatItemList(names, step.items)}`;

/**
 * @param {Timeline} timeline is solved
 * @param {boolean} isRevealed whether the optimal step count may be displayed
 */
export function describeResult({ cursor, start }, isRevealed) {
  const shortest = start.distance ?? 0;
  if (cursor === 0) return "Everything is on the top floor already.";
  if (cursor === shortest) return `Everything is on top in ${formatCount(cursor, "step")}. No plan is shorter!`;
  if (!isRevealed) return `Everything is on top in ${cursor} steps, but there is a shorter plan.`;
  const excess = cursor - shortest;
  return `Everything is on top in ${cursor} steps. The shortest plan takes ${shortest}, which is ${excess} fewer.`;
}
