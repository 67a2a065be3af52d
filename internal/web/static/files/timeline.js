/** @import { Position, Step } from "./api.js" */

/** A list of steps and a cursor into it. Undo, redo and the slider move the cursor. */
export class Timeline {
  /** The number of steps that are applied. The rest can be redone. */
  cursor = 0;

  /**
   * @param {Position} start
   * @param {Step[]} steps
   */
  constructor(start, steps) {
    this.start = start;
    this.steps = steps;
  }

  get appliedSteps() {
    return this.steps.slice(0, this.cursor);
  }

  /** @returns {Step | undefined} */
  get lastStep() {
    return this.steps[this.cursor - 1];
  }

  get position() {
    return this.lastStep?.after ?? this.start;
  }

  get isAtEnd() {
    return this.cursor === this.steps.length;
  }

  get isSolved() {
    return this.position.distance === 0;
  }

  /** @param {number} cursor is clamped to the valid range */
  seek(cursor) {
    this.cursor = Math.max(0, Math.min(cursor, this.steps.length));
  }

  /** @param {Step[]} steps replace the steps after the cursor */
  replaceFutureSteps(steps) {
    this.steps = [...this.appliedSteps, ...steps];
  }
}
