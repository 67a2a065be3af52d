/**
 * Returns the element with this id, and throws unless it is an instance of type.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function getElement(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is not an instance of ${type.name}`);
  return element;
}

/** @param {string} id */
export const getById = (id) => getElement(id, HTMLElement);

/**
 * Creates an element. Strings among its children become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function createElement(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Creates an SVG element that references a symbol in index.html.
 * @param {string} id
 */
export function createSprite(id) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#${id}`);
  return svg;
}

/**
 * Sets an element's text only if it differs, since a screen reader announces every assignment.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  if (getById(id).textContent !== text) getById(id).textContent = text;
}

/**
 * Scrolls by the minimum distance that makes an element visible.
 * @param {string} id
 */
export function scrollIntoView(id) {
  getById(id).scrollIntoView({ block: "nearest" });
}

/**
 * Calls handleValue with the numeric value of any button that is clicked inside an element.
 * @param {string} id
 * @param {(value: number) => void} handleValue
 */
export function onButtonClick(id, handleValue) {
  getById(id).addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest("button");
    if (button) handleValue(Number(button.value));
  });
}

/**
 * Calls handleSubmit instead of submitting a form.
 * @param {string} id
 * @param {() => void} handleSubmit
 */
export function onSubmit(id, handleSubmit) {
  getById(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handleSubmit();
  });
}
