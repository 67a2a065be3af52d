// The generators and chips: a button each.

import { createElement, createSprite, getById } from "./dom.js";
import { getItemKind, formatItemName, getPairIndex } from "./messages.js";

/** @import { DisplayName } from "./api.js" */
/** @import { Scene } from "./building.js" */

/**
 * Sets the hue of element to that of a pair. The golden angle keeps the hues of adjacent pairs far apart.
 * @param {HTMLElement} element
 * @param {number} pair
 */
export function setPairColor(element, pair) {
  element.style.setProperty("--hue", String(275 + 137.5 * pair));
  return element;
}

/** @type {(names: DisplayName[], item: number) => HTMLButtonElement} */
function createItemButton(names, item) {
  const { label, caption } = names[getPairIndex(item)];
  const kind = getItemKind(item);
  const button = createElement("button", `item ${kind}`, createSprite(kind),
    createElement("span", `symbol letters-${[...label].length}`, label),
    createElement("span", "kind", kind[0].toUpperCase()),
    createElement("span", "name", caption));
  button.value = String(item);
  button.title = formatItemName(names, item);
  setPairColor(button, getPairIndex(item));
  return button;
}

/**
 * Replaces the building's item buttons, and the legend of their labels.
 * @param {DisplayName[]} names
 */
export function createItemButtons(names) {
  const items = Array.from({ length: 2 * names.length }, (_, item) => createItemButton(names, item));
  getById("items").replaceChildren(...items);
  getById("elements").replaceChildren(...names.map(({ label, element }, pair) =>
    setPairColor(createElement("li", "", createElement("b", "", label), " ", element), pair)));
  return items;
}

/** @type {(button: HTMLElement, item: number, scene: Scene) => void} */
export function updateItemElement(button, item, { names, position, selectedItems, isPlayable, frying }) {
  const { floors, elevator } = position;
  const isChip = getItemKind(item) === "microchip";
  const partner = isChip ? item - 1 : item + 1;
  const isPaired = floors[item] === floors[partner];
  const isSelectable = isPlayable && floors[item] === elevator;
  button.classList.toggle("shielded", isChip && isPaired);
  button.classList.toggle("paired", isPaired && !selectedItems.includes(partner));
  button.classList.toggle("frying", names[getPairIndex(item)].element === (isChip ? frying?.chip : frying?.generator));
  button.ariaLabel = `${formatItemName(names, item)}, floor ${floors[item]}${isChip && isPaired ? ", shielded" : ""}`;
  button.ariaPressed = String(selectedItems.includes(item));
  button.ariaDisabled = String(!isSelectable);
  button.tabIndex = isSelectable ? 0 : -1;
}

/** Returns the index of the item that has the focus, or null. */
export function getFocusedItem() {
  const element = document.activeElement;
  return element instanceof HTMLButtonElement && getById("items").contains(element) ? Number(element.value) : null;
}

/**
 * Moves the focus along the items on the elevator's floor.
 * @param {1 | -1} direction
 */
export function focusAdjacentItem(direction) {
  const selectable = [...getById("items").querySelectorAll("button")].filter((button) => button.tabIndex === 0);
  const focusIndex = selectable.findIndex((button) => button === document.activeElement);
  const nextIndex = focusIndex < 0 ? Math.min(direction, 0) : (focusIndex + direction) % selectable.length;
  selectable.at(nextIndex)?.focus();
}
