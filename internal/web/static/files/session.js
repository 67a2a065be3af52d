// Holds the current game, and the queue through which every change to it passes.

import * as address from "./address.js";
import * as api from "./api.js";
import { Game, createGame } from "./game.js";
import { formatSentence } from "./messages.js";
import { restoreGame } from "./store.js";
import { drawFatalError, drawGame, getStepDurationMs } from "./view.js";

/** @import { Snapshot } from "./store.js" */
/** @typedef {(game: Game) => unknown} Action */

/** @type {Game | undefined} */
let currentGame;
let queue = Promise.resolve();
let pendingTaskCount = 0;
let pendingNavigationCount = 0;
let failureCount = 0;
let autoplayTimer = 0;

export const getCurrentGame = () => currentGame;

/** Reports whether a task is queued or running, so that the displayed state may be about to change. */
export const isBusy = () => pendingTaskCount > 0;

/**
 * Runs task after all earlier tasks, so that fast input never acts on an outdated position, and then redraws.
 * @param {() => unknown} task
 */
function enqueueTask(task) {
  pendingTaskCount++;
  queue = queue.then(task).catch(handleFailure).then(() => {
    pendingTaskCount--;
    refreshDisplay();
  });
}

/**
 * Queues an action on the current game. It is dropped if a task before it fails: otherwise a resumed server
 * would receive all the clicks that were made while it was suspended.
 * @param {Action} action
 */
export function dispatchAction(action) {
  const initialFailureCount = failureCount;
  enqueueTask(() => currentGame && failureCount === initialFailureCount && action(currentGame));
}

/** @param {Error} error */
function handleFailure(error) {
  failureCount++;
  const text = formatSentence(error.message);
  if (currentGame) currentGame.showError(text);
  else drawFatalError(`${text} Reload this page to try again.`);
}

/** Derives the address and the whole display from the current state. */
export function refreshDisplay() {
  clearTimeout(autoplayTimer);
  if (!currentGame) return;
  address.syncGame(currentGame);
  drawGame(currentGame, address.getLinkWarnings());
  if (currentGame.isAutoplaying) {
    const delayMs = getStepDurationMs(currentGame);
    autoplayTimer = setTimeout(() => dispatchAction((game) => game.advanceAutoplay()), delayMs);
  }
}

/**
 * Displays game in a new history entry, in the view that is open. Call it only from an action.
 * @param {Game} game
 */
export function navigateTo(game) {
  // The user has pressed Back meanwhile, and a new entry would delete the one that they left.
  if (game === currentGame || pendingNavigationCount > 0) return;
  if (currentGame) game.setView(currentGame.view);
  game.resetInteraction();
  address.pushGame(game);
  currentGame = game;
}

/** @param {api.LoadedGame} loaded */
export function startNewGame(loaded) {
  enqueueTask(async () => navigateTo(await createGame(loaded)));
}

/**
 * Returns the game of a history entry. An entry without a snapshot has only its link.
 * @param {string} link
 * @param {Snapshot | null} snapshot
 */
async function openEntry(link, snapshot) {
  if (snapshot) return { game: await restoreGame(snapshot), linkWarnings: [] };
  const loaded = await api.resolveLink(link);
  const opened = await api.openGame(loaded.game);
  return { game: new Game(loaded, opened), linkWarnings: [...loaded.linkWarnings ?? [], ...opened.linkWarnings] };
}

export function startSession() {
  address.onNavigation((link, snapshot) => {
    pendingNavigationCount++;
    enqueueTask(async () => {
      pendingNavigationCount--;
      currentGame = undefined; // it is not this entry's game, even if that one fails to open
      const { game, linkWarnings } = await openEntry(link, snapshot);
      if (pendingNavigationCount > 0) return;
      game.resetInteraction();
      address.attachGame(game, linkWarnings);
      currentGame = game;
    });
  });
}
