// Animates the transition between two drawings of the building.

import { getById } from "./dom.js";

/** @import { Drawing } from "./building.js" */
/** @import { Layout, Point } from "./layout.js" */

const SLIDE_DURATION_MS = 180;

/** @param {Point} point */
export const formatTranslate = ({ x, y }) => `${x}px ${y}px`;

/**
 * A single move has three phases: the items enter the elevator, travel, and leave it. Any other change is a
 * straight slide.
 * @param {Drawing} previous
 * @param {Drawing} current
 * @param {Layout} layout
 */
export function animateTransition(previous, current, layout) {
  const from = previous.scene.position;
  const to = current.scene.position;
  const movedItems = [...current.items.keys()].filter((item) => from.floors[item] !== to.floors[item]);
  const isSingleMove = movedItems.length <= 2 && Math.abs(to.elevator - from.elevator) === 1;
  const wereSelected = movedItems.every((item) => previous.scene.selectedItems.includes(item));

  /** @type {(element: HTMLElement, waypoints: Point[]) => void} */
  const animatePath = (element, waypoints) => {
    const offsets = waypoints.length === 2 ? [0, 1] : [0, wereSelected ? 0 : 0.3, wereSelected ? 0.55 : 0.7, 1];
    const keyframes = waypoints.map((point, i) =>
      ({ translate: formatTranslate(point), offset: offsets[i], easing: "ease-in-out" }));
    element.getAnimations().forEach((animation) => animation.cancel());
    element.animate(keyframes, waypoints.length === 2 ? SLIDE_DURATION_MS : current.scene.moveDurationMs);
  };

  current.items.forEach((button, item) => {
    const [start, end] = [previous.points[item], current.points[item]];
    if (isSingleMove && movedItems.includes(item)) {
      const elevatorPoints = [from, to].map(({ elevator }) =>
        layout.getElevatorPoint(movedItems.indexOf(item), movedItems.length, elevator));
      animatePath(button, [start, ...elevatorPoints, end]);
      button.querySelector(".name")?.animate({ opacity: [0, 0, 0, 0, 1] }, current.scene.moveDurationMs);
    } else if (formatTranslate(start) !== formatTranslate(end)) {
      animatePath(button, [start, end]);
    }
  });
  if (from.elevator !== to.elevator) {
    const [start, end] = [from, to].map(({ elevator }) => ({ x: 0, y: layout.getFloorTop(elevator) }));
    animatePath(getById("car"), isSingleMove ? [start, start, end, end] : [start, end]);
  }
}
