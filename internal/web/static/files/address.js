// The only owner of the address bar and the browser's history. Each history entry refers to one game.

import { formatLink } from "./link.js";
import { findEntrySnapshot, saveCurrentEntry, saveGame } from "./store.js";

/** @import { Game } from "./game.js" */
/** @import { Snapshot } from "./store.js" */

/**
 * @typedef {object} Entry
 * @property {Game} game
 * @property {string} openedLink the game's link at the time that it was attached
 * @property {string[]} linkWarnings the defects of the link in the address bar, such as truncation
 * @property {string} writtenState the JSON of the snapshot in history.state
 */

// Safari allows 100 history updates in 30 seconds. This token bucket allows 80, which leaves a margin
// for new entries.
const BUCKET_CAPACITY = 20;
const REFILL_INTERVAL_MS = 500;
let nextWriteTime = -Infinity;
let writeTimer = 0;

/**
 * The current history entry, or null from a navigation until its game is attached. So the game that
 * was displayed before Back never overwrites the entry that Back leads to.
 * @type {Entry | null}
 */
let entry = null;

export const getLinkWarnings = () => entry?.linkWarnings ?? [];

const getLink = () => location.hash.slice(1);

/** @returns {Snapshot | null} */
const getEntrySnapshot = () => history.state?.snapshot ?? null;

/**
 * Calls handleNavigation for the current entry, and again after Back, Forward or an edit of the address.
 * @param {(link: string, snapshot: Snapshot | null) => void} handleNavigation
 */
export function onNavigation(handleNavigation) {
  addEventListener("popstate", () => {
    entry = null;
    handleNavigation(getLink(), getEntrySnapshot());
  });
  // A reload that fails, because rtg-play is stopped, erases history.state but keeps the link.
  handleNavigation(getLink(), getEntrySnapshot() ?? findEntrySnapshot(getLink()));
}

/**
 * Makes the current entry refer to game.
 * @param {Game} game
 * @param {string[]} linkWarnings
 */
export function attachGame(game, linkWarnings) {
  entry = { game, openedLink: formatLink(game.toData()), linkWarnings, writtenState: "" };
}

/**
 * Adds a history entry for game, so that Back returns to the previous game.
 * @param {Game} game
 */
export function pushGame(game) {
  writeEntry();
  const snapshot = saveGame(game);
  history.pushState({ snapshot }, "", `#${formatLink(game.toData())}`);
  saveCurrentEntry(game.id, [getLink()]);
  attachGame(game, []);
}

/**
 * Saves game, and updates its entry as soon as the rate limit allows.
 * @param {Game} game
 */
export function syncGame(game) {
  const state = JSON.stringify(saveGame(game));
  if (entry?.game !== game) return;
  if (formatLink(game.toData()) !== entry.openedLink) entry.linkWarnings = [];
  if (writeTimer || state === entry.writtenState) return;

  const now = performance.now();
  nextWriteTime = Math.max(nextWriteTime, now - BUCKET_CAPACITY * REFILL_INTERVAL_MS) + REFILL_INTERVAL_MS;
  if (nextWriteTime > now) writeTimer = setTimeout(writeEntry, nextWriteTime - now);
  else writeEntry();
}

function writeEntry() {
  // A deferred write can race with a reload, which then loads the previous link.
  const previousLinks = writeTimer ? [getLink()] : [];
  clearTimeout(writeTimer);
  writeTimer = 0;
  // A defective link stays in the address bar until its game changes, so that the user can repair it.
  if (!entry || entry.linkWarnings.length) return;
  const snapshot = saveGame(entry.game);
  try {
    history.replaceState({ snapshot }, "", `#${formatLink(entry.game.toData())}`);
    saveCurrentEntry(entry.game.id, [...previousLinks, getLink()]);
    entry.writtenState = JSON.stringify(snapshot);
  } catch {
    // The browser's own rate limit was reached. The game is saved, and the next syncGame retries.
  }
}
