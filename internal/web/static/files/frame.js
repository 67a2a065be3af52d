// The building's scroll container. It takes the remaining height of the viewport. If the building is taller,
// the frame scrolls to keep the elevator visible.

import { getById } from "./dom.js";
import { Layout } from "./layout.js";

/** @import { Position } from "./api.js" */

// The overflow, in pixels, below which only a floor's slab is hidden, so that no scroll indicator is needed.
const MIN_HIDDEN_HEIGHT = 10;

const stage = getById("stage");
const frame = getById("frame");
const building = getById("building");

/** The target of the last automatic scroll. Until it changes, the user's scroll position is kept. */
let lastScrollTarget = { position: /** @type {Position | null} */ (null), dimensions: "" };
let animationFrameId = 0;

/** @param {HTMLElement} element */
const getDocumentTop = (element) => element.getBoundingClientRect().top + scrollY;

/**
 * Sizes the building for pairCount pairs, and returns its layout.
 * @param {number} pairCount
 */
export function fitFrame(pairCount) {
  // The stage is not always directly below the header, but is sized as if it were.
  const headerHeight = getDocumentTop(getById("main"));
  stage.style.setProperty("--header-height", `${headerHeight}px`);
  const frameTop = headerHeight + getDocumentTop(frame) - getDocumentTop(stage);
  // The height reserved for the controls is constant, or a longer message would resize every item.
  const controlsHeight = parseFloat(getComputedStyle(frame).scrollMarginBottom);
  const height = document.documentElement.clientHeight - frameTop - controlsHeight;
  const layout = Layout.fit(Math.max(pairCount, 1), building.clientWidth, height);
  stage.style.setProperty("--shaft", `${layout.shaftWidth}px`);
  building.style.setProperty("--size", `${layout.size}px`);
  building.style.setProperty("--floor", `${layout.floorHeight}px`);
  building.style.setProperty("--row", `${layout.rowHeight}px`);
  building.style.setProperty("--shelf-count", String(layout.rowCount - 1));
  building.classList.toggle("captioned", layout.hasCaptions);
  building.classList.toggle("compact", layout.isCompact);
  return layout;
}

/** Shows an indicator at each edge of the frame beyond which the building continues. */
function drawScrollIndicators() {
  const { scrollTop, scrollHeight, clientHeight } = frame;
  getById("more-above").hidden = scrollTop < MIN_HIDDEN_HEIGHT;
  getById("more-below").hidden = scrollHeight - clientHeight - scrollTop < MIN_HIDDEN_HEIGHT;
}

frame.addEventListener("scroll", drawScrollIndicators);

/**
 * Centres the elevator's floor, or shows the bottom of a floor that is taller than the frame.
 * @param {Layout} layout
 * @param {Position} position
 */
export function scrollToElevator(layout, position) {
  drawScrollIndicators();
  const dimensions = `${layout.floorHeight} ${frame.clientHeight}`;
  if (position === lastScrollTarget.position && dimensions === lastScrollTarget.dimensions) return;
  lastScrollTarget = { position, dimensions };
  const freeHeight = Math.max(frame.clientHeight - layout.floorHeight, 0);
  const end = layout.getFloorTop(position.elevator - 1) + freeHeight / 2 - frame.clientHeight;
  const start = frame.scrollTop;

  // Native smooth scrolling has its own duration, and would lag behind the elevator. So each frame reads the
  // progress of the elevator's animation, and scrolls in proportion.
  const car = getById("car");
  const getCarY = () => car.getBoundingClientRect().top - building.getBoundingClientRect().top;
  const [carStart, carEnd] = [getCarY(), layout.getFloorTop(position.elevator)];
  const updateScroll = () => {
    const isMoving = car.getAnimations().length > 0 && Math.abs(carEnd - carStart) > 1;
    const progress = isMoving ? (getCarY() - carStart) / (carEnd - carStart) : 1;
    frame.scrollTop = start + progress * (end - start);
    if (isMoving) animationFrameId = requestAnimationFrame(updateScroll);
  };
  cancelAnimationFrame(animationFrameId);
  updateScroll();
}
