// Keeps the games of this tab by their ids, for Back, Forward and reloads.
//
// A history entry cannot do that alone: browsers limit the rate of history updates, and two entries may
// refer to one game. So each change is also written, synchronously, to sessionStorage.

import * as api from "./api.js";
import { Game } from "./game.js";
import { formatLink } from "./link.js";

/**
 * @typedef {object} Snapshot a serialisable game
 * @property {string} id
 * @property {string} link includes the undone moves
 * @property {{played: number, plan: number}[]} cursors of each part's timelines
 * @property {string[]} notes
 * @property {Snapshot | null} parent
 */

/** @type {Map<string, Game>} */
const gamesById = new Map();

const storage = getStorage();

function getStorage() {
  try {
    return sessionStorage;
  } catch {
    return null; // the user's settings block it
  }
}

const CURRENT_ENTRY_KEY = "rtg-current-entry";

/** @param {string} id */
const getGameKey = (id) => `rtg-game-${id}`;

/** @param {string} key */
const readValue = (key) => JSON.parse(storage?.getItem(key) ?? "null");

/** @type {(key: string, value: object) => void} */
function writeValue(key, value) {
  try {
    storage?.setItem(key, JSON.stringify(value));
  } catch {
    // The storage is full. Without the outdated value, the history entry's own state is used.
    storage?.removeItem(key);
  }
}

/** @type {(game: Game) => Snapshot} */
const createSnapshot = (game) => ({
  id: game.id,
  link: formatLink(game.toData({ includesUndoneMoves: true })),
  cursors: game.parts.map(({ played, plan }) => ({ played: played.cursor, plan: plan.cursor })),
  notes: game.notes,
  parent: game.parent && createSnapshot(game.parent),
});

/**
 * Stores game, and returns its snapshot.
 * @param {Game} game
 */
export function saveGame(game) {
  gamesById.set(game.id, game);
  const snapshot = createSnapshot(game);
  writeValue(getGameKey(game.id), snapshot);
  return snapshot;
}

/** @type {(id: string) => Snapshot | null} */
const readSnapshot = (id) => readValue(getGameKey(id));

/**
 * Records the game of the current history entry, for findEntrySnapshot.
 * @param {string} gameId
 * @param {string[]} links the links with which the entry may be reloaded
 */
export function saveCurrentEntry(gameId, links) {
  writeValue(CURRENT_ENTRY_KEY, { gameId, links });
}

/**
 * Returns the snapshot of the entry that was saved last, or null if link is not one of its links.
 * @param {string} link
 */
export function findEntrySnapshot(link) {
  const entry = readValue(CURRENT_ENTRY_KEY);
  return entry?.links.includes(link) ? readSnapshot(entry.gameId) : null;
}

/**
 * Returns the latest state of the game that entrySnapshot identifies.
 * @param {Snapshot} entrySnapshot
 * @returns {Promise<Game>}
 */
export async function restoreGame(entrySnapshot) {
  const cached = gamesById.get(entrySnapshot.id);
  if (cached) return cached;

  const { id, link, cursors, notes, parent } = readSnapshot(entrySnapshot.id) ?? entrySnapshot;
  const loaded = await api.resolveLink(link);
  const opened = await api.openGame(loaded.game);
  // A game that was played past the move limit loses its last moves here, which a note must say.
  const game = new Game({ ...loaded, notes: [...notes, ...opened.linkWarnings] }, opened);
  game.id = id;
  game.parent = parent && await restoreGame(parent);
  game.parts.forEach(({ played, plan }, index) => {
    played.seek(cursors[index].played);
    plan.seek(cursors[index].plan);
  });
  gamesById.set(id, game);
  return game;
}
