// Draws a position.

import { getById, getElement } from "./dom.js";
import { fitFrame, scrollToElevator } from "./frame.js";
import { updateItemElement, createItemButtons } from "./items.js";
import { animateTransition, formatTranslate } from "./animation.js";

/** @import { Frying, DisplayName, Position } from "./api.js" */
/** @import { Point } from "./layout.js" */

/**
 * @typedef {object} Scene
 * @property {DisplayName[]} names
 * @property {Position} position
 * @property {number[]} selectedItems the items in the elevator
 * @property {boolean} isPlayable
 * @property {Frying | undefined} frying
 * @property {number} moveDurationMs
 */

/** @typedef {{scene: Scene, items: HTMLButtonElement[], points: Point[]}} Drawing */

const car = getById("car");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Drawing | undefined} */
let lastDrawing;

/** @param {Scene} scene */
export function drawBuilding(scene) {
  const { names, position } = scene;
  const previous = lastDrawing?.scene.names === names ? lastDrawing : undefined;
  const items = previous?.items ?? createItemButtons(names);
  const layout = fitFrame(names.length);
  const elevatorItems = scene.selectedItems.toSorted((a, b) => a - b);
  const points = position.floors.map((floor, item) => {
    const slot = elevatorItems.indexOf(item);
    return slot < 0 ? layout.getFloorPoint(item, floor) : layout.getElevatorPoint(slot, elevatorItems.length, floor);
  });
  lastDrawing = { scene, items, points };

  items.forEach((button, item) => {
    button.style.translate = formatTranslate(points[item]);
    updateItemElement(button, item, scene);
  });
  car.style.translate = formatTranslate({ x: 0, y: layout.getFloorTop(position.elevator) });
  car.dataset.floor = String(position.elevator);
  car.ariaLabel = `Elevator, floor ${position.elevator}`;
  for (const floor of getById("building").querySelectorAll(".floor")) {
    const number = Number(floor.getAttribute("data-floor"));
    floor.classList.toggle("active", number === position.elevator);
    floor.classList.toggle("danger", number === scene.frying?.floor);
  }
  drawRay(points.filter((_, item) => items[item].classList.contains("frying")), layout.size);

  if (previous && !reducedMotion.matches) animateTransition(previous, lastDrawing, layout);
  scrollToElevator(layout, position);
}

/**
 * Joins a generator to the chip that it fries with a jagged line.
 * @param {Point[]} endpoints
 * @param {number} size
 */
function drawRay([a, b], size) {
  const corners = [];
  if (a && b) {
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const direction = { x: (b.x - a.x) / length, y: (b.y - a.y) / length };
    const start = { x: a.x + size / 2, y: a.y + 0.7 * size };
    for (let distance = 0.4 * size, offset = 4; distance <= length - 0.35 * size; distance += 8, offset = -offset) {
      const x = start.x + distance * direction.x - offset * direction.y;
      const y = start.y + distance * direction.y + offset * direction.x;
      corners.push(`${x} ${y}`);
    }
  }
  getElement("ray-path", SVGPathElement).setAttribute("d", corners.length ? `M${corners.join("L")}` : "");
}
