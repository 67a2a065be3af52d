// The requests to internal/web/api, which implements the rules. The page only renders the responses.

import { sendRequest } from "./transport.js";

/**
 * @typedef {{element: string, generator: number, chip: number}} Pair
 * @typedef {{pairs: Pair[], elevator: number}} Puzzle
 * @typedef {{element: string, caption: string, label: string}} DisplayName
 * @typedef {{to: number, items: number[]}} Move item 2n is pair n's generator, and 2n+1 its chip
 * @typedef {{chip: string, generator: string, floor: number}} Frying
 * @typedef {{error: string, frying?: Frying}} ErrorResponse
 * @typedef {{game: GameData, notes?: string[], linkWarnings?: string[]}} LoadedGame
 * @typedef {{error: string, line?: number, text?: string, isLog?: boolean}} PuzzleError
 * @typedef {{game: GameData | null, ended: boolean, got: string}} AuditOptions
 * @typedef {{title: string, description: string, game: GameData}} Example
 * @typedef {{moves: Move[], error?: string, note?: string, illegal?: Move, frying?: Frying}} ReplayResponse
 * @typedef {{description: string, code: string}} Recipe a print statement that logs a search, or its output
 */

/**
 * @typedef {object} GameData the content of a link
 * @property {Pair[]} pairs without those that part 2 adds
 * @property {number} elevator
 * @property {number} part
 * @property {Move[]} moves
 * @property {Move[]} other the moves made in the other part
 * @property {number | null} watch the current step of the Watch view, or null in another view
 * @property {boolean} debug
 */

/**
 * @typedef {object} Position
 * @property {number} elevator
 * @property {number[]} floors of each item
 * @property {number | null} distance the number of steps to the goal, or null if it is unreachable
 */

/**
 * @typedef {object} Step a legal move and the resulting position
 * @property {number} to
 * @property {number[]} items
 * @property {string} text in the format of rtg check
 * @property {boolean} isOptimal
 * @property {Position} after
 */

/**
 * @typedef {object} Board one part of a game
 * @property {DisplayName[]} names of each pair
 * @property {Position} start
 * @property {Step[]} steps the game's moves
 * @property {Step[]} plan a shortest plan
 * @property {ErrorResponse} [noSolution]
 */

/**
 * @typedef {object} OpenResponse
 * @property {Board[]} boards of part 1 and, unless it has too many pairs, of part 2
 * @property {string} text the part 1 puzzle, in a format that rtg parses
 * @property {number} capacity
 * @property {string[]} notes
 * @property {string[]} linkWarnings
 */

/**
 * @typedef {object} Block an element of a report
 * @property {"heading" | "paragraph" | "position"} kind
 * @property {string} text for a position, its diagram
 * @property {GameData} [game] starts at the position, if the page can draw it
 * @property {Move} [move] the move from the position that the report discusses
 */

/** @typedef {{blocks: Block[], spoilerBlocks: Block[]}} Report without the optimal step count, and with it */

// One byte more than the API's size limit for a puzzle or a move list, so that it detects an oversized file.
const MAX_UPLOAD_BYTES = 2 ** 20 + 1;

/** @type {(link: string) => Promise<LoadedGame>} */
export const resolveLink = (link) => sendRequest("resolve-link", { link });

/** @type {(file: Blob) => Promise<LoadedGame | PuzzleError>} */
export const readPuzzle = (file) => sendRequest("read", {}, { file: file.slice(0, MAX_UPLOAD_BYTES) });

/** @type {() => Promise<Example[]>} */
export const listExamples = () => sendRequest("examples", {});

/** @type {(pairCount: number) => Promise<LoadedGame>} */
export const generatePuzzle = (pairCount) =>
  sendRequest("generate", { pairs: pairCount, seed: Math.floor(Math.random() * 2 ** 32) });

/** @type {(game: GameData) => Promise<OpenResponse>} */
export const openGame = (game) => sendRequest("open", game);

/** @type {(from: Puzzle, move: Move) => Promise<Step | ErrorResponse>} */
export const applyMove = (from, move) => sendRequest("move", { ...from, ...move });

/** @type {(from: Puzzle) => Promise<Step[]>} */
export const findPlan = (from) => sendRequest("plan", from);

/** @type {(game: GameData, file: Blob) => Promise<ReplayResponse>} */
export const replayMoves = (game, file) => sendRequest("replay", game, { file: file.slice(0, MAX_UPLOAD_BYTES) });

/** @type {(game: GameData, got: string, signal: AbortSignal) => Promise<Report | ErrorResponse>} */
export const explainAnswer = (game, got, signal) => sendRequest("explain", { game, got }, { signal });

/** @type {(options: AuditOptions, file: Blob, signal: AbortSignal) => Promise<Report | ErrorResponse>} */
export const auditLog = (options, file, signal) => sendRequest("audit", options, { file, signal });

/** @type {() => Promise<Recipe[]>} */
export const listRecipes = () => sendRequest("recipes", {});
