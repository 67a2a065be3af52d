import { getPairIndex } from "./messages.js";

/** @typedef {{x: number, y: number}} Point */

const FLOOR_COUNT = 4;

// With more rows than this on a floor, compact items have no captions.
const MAX_CAPTIONED_ROWS = 3;

// In pixels. The label of an item narrower than MIN_ITEM_WIDTH would be illegible.
const SLAB_HEIGHT = 8;
const PREFERRED_FLOOR_HEIGHT = 150;
const MAX_ITEM_WIDTH = 68;
const MIN_ITEM_WIDTH = 30;
const COMPACT_THRESHOLD = 44;
const CAPTION_HEIGHT = 13;

// In multiples of the item width.
const ITEM_HEIGHT = 56 / 48;
const PAIR_WIDTH = 2.1;
const SHAFT_WIDTH = 2.5;

/**
 * Computes coordinates, in pixels. A pair has the same column on every floor, which makes items and shields
 * easy to track. Pairs that do not fit in one row wrap onto shelves.
 */
export class Layout {
  /**
   * Returns the layout with the largest items that fit in height, or else with the smallest items.
   * @param {number} pairCount
   * @param {number} width
   * @param {number} height
   */
  static fit(pairCount, width, height) {
    for (let size = MAX_ITEM_WIDTH; ; size--) {
      const layout = new Layout(pairCount, width, height, size);
      const fits = layout.availableWidth >= PAIR_WIDTH * size && layout.floorHeight * FLOOR_COUNT <= height;
      if (fits || size === MIN_ITEM_WIDTH) return layout;
    }
  }

  /**
   * @param {number} pairCount
   * @param {number} width
   * @param {number} height
   * @param {number} size an item's width
   */
  constructor(pairCount, width, height, size) {
    this.size = size;
    this.isCompact = size < COMPACT_THRESHOLD;
    this.shaftWidth = Math.round(SHAFT_WIDTH * size);
    this.availableWidth = width - this.shaftWidth - size / 6;
    this.rowCount = Math.ceil(pairCount / Math.max(1, Math.floor(this.availableWidth / (PAIR_WIDTH * size))));
    this.columnCount = Math.ceil(pairCount / this.rowCount);
    this.hasCaptions = !this.isCompact || this.rowCount <= MAX_CAPTIONED_ROWS;
    this.rowHeight = Math.round((ITEM_HEIGHT + 0.08) * size) + (this.hasCaptions ? CAPTION_HEIGHT : 0);
    const minFloorHeight = this.rowCount * this.rowHeight + SLAB_HEIGHT + Math.round(size / 6);
    this.floorHeight = Math.max(minFloorHeight, Math.floor(Math.min(height / FLOOR_COUNT, PREFERRED_FLOOR_HEIGHT)));
  }

  /**
   * Returns the y coordinate of a floor's top edge.
   * @param {number} floor
   */
  getFloorTop(floor) {
    return (FLOOR_COUNT - floor) * this.floorHeight;
  }

  /**
   * Returns the y coordinate of the top edge of an item in a floor's bottom row.
   * @param {number} floor
   */
  getItemTop(floor) {
    return this.getFloorTop(floor - 1) - SLAB_HEIGHT - ITEM_HEIGHT * this.size;
  }

  /** @type {(item: number, floor: number) => Point} */
  getFloorPoint(item, floor) {
    const pair = getPairIndex(item);
    const pitch = Math.min(this.availableWidth / this.columnCount, 3.6 * this.size);
    const centerX = this.shaftWidth + this.size / 12 + ((pair % this.columnCount) + 0.5) * pitch;
    const shelf = Math.floor(pair / this.columnCount);
    return { x: centerX + ((item % 2) - 1) * this.size, y: this.getItemTop(floor) - shelf * this.rowHeight };
  }

  /** @type {(slot: number, slotCount: number, floor: number) => Point} */
  getElevatorPoint(slot, slotCount, floor) {
    // An illegal move may carry more than two items, which then overlap.
    const pitch = this.size / Math.max(slotCount - 1, 1);
    const centerX = this.shaftWidth / 2 + (slot - (slotCount - 1) / 2) * pitch;
    return { x: centerX - this.size / 2, y: this.getItemTop(floor) - 4 };
  }
}
