// Many users double-click every control, and intend one action.

/** @typedef {{button: Element, bounds: DOMRect}} FirstClick the button's bounds are those before its action ran */

/**
 * Suppresses the second click of a double click, on whichever button it hits: the first may have scrolled a
 * list, closed a dialog, or moved another item under the pointer.
 */
export function ignoreSecondClicks() {
  /** @type {FirstClick | null} */
  let firstClick = null;
  addEventListener("click", (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.detail <= 1) {
      firstClick = button && { button, bounds: button.getBoundingClientRect() };
    } else if (button && !isIntentional(firstClick, button, event)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }, { capture: true });
}

/**
 * A second click is intentional on a stepping button, such as Undo, and on an item to which the pointer has moved.
 * @param {FirstClick | null} firstClick
 * @param {Element} button the target of the second click
 * @param {MouseEvent} event
 */
function isIntentional(firstClick, button, { clientX, clientY }) {
  if (!firstClick) return false;
  if (firstClick.button === button) return button.hasAttribute("data-repeats");
  if (!firstClick.button.matches(".item") || !button.matches(".item")) return false;
  const { left, right, top, bottom } = firstClick.bounds;
  // Event coordinates are rounded down, so they can be up to a pixel outside the bounds.
  return clientX < Math.floor(left) || clientX > right || clientY < Math.floor(top) || clientY > bottom;
}
