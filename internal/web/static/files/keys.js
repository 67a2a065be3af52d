// Keyboard shortcuts.

import { getById } from "./dom.js";
import { focusAdjacentItem, getFocusedItem } from "./items.js";
import { dispatchAction, getCurrentGame, isBusy } from "./session.js";

/** @import { Game } from "./game.js" */
/** @import { Action } from "./session.js" */

/** @type {Record<string, Action | undefined>} */
const PLAY_BINDINGS = {
  // A button's own click fires when Space is released, which can be after the next key is pressed.
  " ": toggleFocusedItem,
  arrowleft: () => focusAdjacentItem(-1),
  arrowright: () => focusAdjacentItem(1),
  arrowup: (game) => game.moveElevator(1),
  arrowdown: (game) => game.moveElevator(-1),
  escape: (game) => game.resetInteraction(),
  z: (game) => game.seekBy(-1),
  y: (game) => game.seekBy(1),
  h: (game) => game.showHint(),
};

/** @type {Record<string, Action | undefined>} */
const WATCH_BINDINGS = {
  " ": (game) => game.toggleAutoplay(),
  arrowleft: (game) => game.seekBy(-1),
  arrowright: (game) => game.seekBy(1),
  home: (game) => game.seek(0),
  end: (game) => game.seek(Infinity),
};

const ELEVATOR_KEYS = ["arrowup", "arrowdown"];
const NON_REPEATING_KEYS = [" ", ...ELEVATOR_KEYS];

// After Tab, the user intends Space for the focused control. After a click, that focus is only a side effect.
let isFocusFromKeyboard = true;

/** @param {Game} game */
const getBindings = (game) => (game.view === "watch" ? WATCH_BINDINGS : PLAY_BINDINGS);

/** @param {Game} game */
function toggleFocusedItem(game) {
  const item = getFocusedItem();
  if (item !== null) game.toggleItem(item);
}

export function setUpKeys() {
  addEventListener("pointerdown", () => {
    isFocusFromKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    isFocusFromKeyboard ||= event.key === "Tab";
    const key = normaliseKey(event);
    const currentGame = getCurrentGame();
    if (!currentGame || !isShortcut(currentGame, key, event)) return;
    event.preventDefault();
    // Firefox changes a focused select despite preventDefault.
    if (event.target === getById("speed")) getById("run").focus();
    // A hint is followed by an elevator key, which in Debug needs the focus on the stage.
    if (key === "h" && currentGame.view === "debug") getById("frame").focus();
    if (event.repeat && NON_REPEATING_KEYS.includes(key)) return;
    // The binding is looked up when the action runs, since the view may have changed by then.
    dispatchAction((game) => getBindings(game)[key]?.(game));
  });
}

/** @param {KeyboardEvent} event */
function normaliseKey(event) {
  const key = event.key?.toLowerCase() ?? ""; // autofill fires events with no key
  return key === "z" && event.shiftKey ? "y" : key;
}

/**
 * Reports whether key acts on the game, instead of having its default action.
 * @param {Game} game
 * @param {string} key
 * @param {KeyboardEvent} event
 */
function isShortcut(game, key, event) {
  /** @param {string} selector */
  const isFocusIn = (selector) => event.target instanceof Element && event.target.closest(selector) !== null;

  if (event.altKey || isFocusIn("dialog, textarea, pre, [type=text]")) return false;
  if (event.ctrlKey || event.metaKey) return game.view !== "watch" && (key === "z" || key === "y");
  if (!getBindings(game)[key]) return false;

  if (key === " " && game.view === "watch") {
    return !(isFocusFromKeyboard && isFocusIn("button:not(.item, #watch, #moves *), select, summary"));
  }
  if (key === " ") {
    // A queued action may be about to focus an item, or to open Watch.
    return isFocusIn("#frame") || (isBusy() && (event.target === document.body || isFocusIn("#watch")));
  }
  if (ELEVATOR_KEYS.includes(key) && !isFocusIn("#stage")) {
    // These keys scroll a report, or the page while the elevator is empty. A queued hint will fill the elevator.
    return game.view !== "debug" && (game.selectedItems.length > 0 || isBusy());
  }
  return !isFocusIn("[type=range]");
}
