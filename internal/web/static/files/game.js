import * as api from "./api.js";
import * as messages from "./messages.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {"play" | "watch" | "debug"} View
 * @typedef {{text: string, severity?: "error" | "hint" | "success", frying?: api.Frying}} Message
 * @typedef {{board: api.Board, played: Timeline, plan: Timeline}} Part
 */

/** The only owner of a game's state: one puzzle, the moves of both its parts, and the open view. */
export class Game {
  /** Identifies the game in the browser's history, also across reloads. */
  id = Math.random().toString(36).slice(2);
  /**
   * The user's own game, if this one starts at a position from a report.
   * @type {Game | null}
   */
  parent = null;
  /** @type {View} */
  view = "play";
  /**
   * The items in the elevator.
   * @type {number[]}
   */
  selectedItems = [];
  /**
   * The response to the last action, which replaces the description of the position.
   * @type {Message | null}
   */
  feedback = null;
  isAutoplaying = false;
  hasMovedBackward = false;

  /**
   * @param {api.LoadedGame} loaded
   * @param {api.OpenResponse} opened the response for loaded.game
   */
  constructor({ game: data, notes = [] }, opened) {
    /** @type {api.Puzzle} */
    this.puzzle = { pairs: data.pairs, elevator: data.elevator };
    this.puzzleText = opened.text;
    this.capacity = opened.capacity;
    /** The assumptions made about the puzzle. Parsing a file and opening its game report some of the same. */
    this.notes = [...new Set([...notes, ...opened.notes])];
    this.partNumber = data.part;
    /** @type {Part[]} */
    this.parts = opened.boards.map((board) =>
      ({ board, played: new Timeline(board.start, board.steps), plan: new Timeline(board.start, board.plan) }));
    for (const { played } of this.parts) played.seek(Infinity);
    if (data.debug) this.view = "debug";
    if (data.watch !== null) {
      this.view = "watch";
      this.part.plan.seek(data.watch);
    }
  }

  /**
   * The game that the Debug tools work on.
   * @returns {Game}
   */
  get userGame() {
    return this.parent ?? this;
  }

  get part() {
    return this.parts[this.partNumber - 1];
  }

  get timeline() {
    return this.view === "watch" ? this.part.plan : this.part.played;
  }

  get isPlayable() {
    return this.view !== "watch" && !this.timeline.isSolved && !this.part.board.noSolution?.frying;
  }

  get hasHint() {
    return this.isPlayable && !this.part.board.noSolution;
  }

  /** A position from a report is one state of one search, so it has no other part. */
  get canSwitchPart() {
    return !this.parent && this.parts.length > 1;
  }

  /** The current position, as a puzzle for a request. */
  get currentPuzzle() {
    const { floors, elevator } = this.timeline.position;
    const pairs = this.part.board.names.map(({ element }, pair) =>
      ({ element, generator: floors[2 * pair], chip: floors[2 * pair + 1] }));
    return { pairs, elevator };
  }

  /** @returns {api.GameData} */
  toData({ includesUndoneMoves = false } = {}) {
    const movesByPart = this.parts.map(({ played }) =>
      (includesUndoneMoves ? played.steps : played.appliedSteps).map(({ to, items }) => ({ to, items })));
    return {
      ...this.puzzle,
      part: this.partNumber,
      moves: movesByPart[this.partNumber - 1],
      other: movesByPart[2 - this.partNumber] ?? [],
      watch: this.view === "watch" ? this.part.plan.cursor : null,
      debug: this.view === "debug",
    };
  }

  /** Clears the state that applies only to the displayed position. */
  resetInteraction() {
    this.selectedItems = [];
    this.feedback = null;
    this.isAutoplaying = false;
    this.hasMovedBackward = false;
  }

  /** @param {View} view */
  setView(view) {
    const previousTimeline = this.timeline;
    this.view = view;
    if (this.timeline !== previousTimeline) this.resetInteraction();
  }

  /** @param {number} partNumber */
  setPart(partNumber) {
    if (this.parent) {
      this.feedback = { text: "A position from a report has no other part. Press Back to your puzzle first." };
    } else if (partNumber > this.parts.length) {
      this.feedback = { text: "Part 2 of this puzzle has more pairs than the page can draw." };
    } else if (partNumber !== this.partNumber) {
      this.partNumber = partNumber;
      this.resetInteraction();
    }
  }

  /** @param {number} cursor */
  seek(cursor) {
    this.resetInteraction();
    this.hasMovedBackward = cursor < this.timeline.cursor;
    this.timeline.seek(cursor);
  }

  /** @param {number} offset */
  seekBy(offset) {
    this.seek(this.timeline.cursor + offset);
  }

  /** @param {number} item */
  toggleItem(item) {
    const { floors, elevator } = this.timeline.position;
    const location = `The ${messages.formatItemName(this.part.board.names, item)} is on floor ${floors[item]}`;
    this.isAutoplaying = false;
    this.feedback = null;
    if (!this.isPlayable) {
      this.feedback = { text: `${location}.` };
    } else if (floors[item] !== elevator) {
      this.feedback = { text: `${location}, and the elevator is on floor ${elevator}.` };
    } else if (this.selectedItems.includes(item)) {
      this.selectedItems = this.selectedItems.filter((other) => other !== item);
      if (!this.selectedItems.length) this.feedback = { text: "The elevator is empty." };
    } else {
      this.selectedItems = [...this.selectedItems, item].slice(-this.capacity);
    }
  }

  /**
   * Selects those items of a move, legal or not, that are on the elevator's floor.
   * @param {api.Move} move
   * @param {Message} feedback
   */
  selectMove({ items }, feedback) {
    const { floors, elevator } = this.timeline.position;
    this.isAutoplaying = false;
    this.selectedItems = [...new Set(items)].filter((item) => floors[item] === elevator);
    this.feedback = feedback;
  }

  /** @param {string} text */
  showError(text) {
    this.isAutoplaying = false;
    this.feedback = { text, severity: "error" };
  }

  /** @param {1 | -1} direction */
  async moveElevator(direction) {
    if (!this.isPlayable) return;
    this.isAutoplaying = false;
    const from = this.timeline.position;
    const move = { to: from.elevator + direction, items: this.selectedItems.toSorted((a, b) => a - b) };
    const response = await api.applyMove(this.currentPuzzle, move);
    if ("error" in response) {
      const text = messages.describeIllegalMove(response, from);
      this.feedback = { text, severity: "error", frying: response.frying };
      return;
    }
    this.timeline.replaceFutureSteps([response]);
    this.seekBy(1);
  }

  async showHint() {
    if (!this.hasHint) return;
    const [step] = await api.findPlan(this.currentPuzzle);
    this.selectMove(step, { text: messages.describeHint(this.part.board.names, step), severity: "hint" });
  }

  /** Autoplays a shortest plan from the current position, or stops the autoplay. */
  async toggleFinish() {
    if (!this.hasHint) return;
    if (!this.isAutoplaying) this.timeline.replaceFutureSteps(await api.findPlan(this.currentPuzzle));
    this.toggleAutoplay();
  }

  toggleAutoplay() {
    if (this.isAutoplaying) {
      this.isAutoplaying = false;
    } else if (this.timeline.isAtEnd) {
      this.seek(0);
      this.isAutoplaying = !this.timeline.isAtEnd;
    } else {
      this.isAutoplaying = true;
      this.advanceAutoplay();
    }
  }

  advanceAutoplay() {
    if (!this.isAutoplaying) return;
    this.seekBy(1);
    this.isAutoplaying = !this.timeline.isAtEnd;
  }
}

/** @param {api.LoadedGame} loaded */
export async function createGame(loaded) {
  return new Game(loaded, await api.openGame(loaded.game));
}
