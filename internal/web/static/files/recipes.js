// Lists the print statements that make a solver log its search.

import * as api from "./api.js";
import { copyText } from "./clipboard.js";
import { createElement, getById } from "./dom.js";

/** @param {string} code */
function createCopyButton(code) {
  const button = createElement("button", "", "Copy");
  button.addEventListener("click", async () => {
    if (await copyText(`${code}\n`, "")) button.replaceChildren("Copied");
  });
  // Safari does not focus a clicked button, so blur alone would not reset it.
  for (const type of ["blur", "mouseleave"]) button.addEventListener(type, () => button.replaceChildren("Copy"));
  return button;
}

/** @param {api.Recipe} recipe */
function createRecipeElement({ description, code }) {
  const figure = createElement("figure", "",
    createElement("figcaption", "", description), createElement("pre", "", code));
  const isSampleOutput = code.startsWith("rtg");
  if (!isSampleOutput) figure.append(createCopyButton(code));
  return figure;
}

export async function setUpRecipes() {
  const recipes = await api.listRecipes().catch(() => []); // opening the game fails too, and reports the error
  // The steps in index.html continue the first recipe. The others are for other states and searches.
  const figures = recipes.map(createRecipeElement);
  getById("log-steps").before(...figures.slice(0, 1));
  getById("log-steps").after(...figures.slice(1));
}
