// File input, by drag and drop or by the file picker.

import { getById, getElement } from "./dom.js";

// A browser refuses to read a file that has been modified since the user chose it.
export const UNREADABLE_FILE_MESSAGE =
  "the file cannot be read; it may be a directory, or have changed since you chose it, so choose it again";

/** @param {(file: File) => void} handleFile */
export function onFileDropped(handleFile) {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    handleFile(event.dataTransfer.files[0]);
  });
}

/**
 * Makes a button open a hidden file input.
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(file: File) => void} handleFile
 */
export function onFileChosen(buttonId, inputId, handleFile) {
  const input = getElement(inputId, HTMLInputElement);
  getById(buttonId).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    if (input.files?.length) handleFile(input.files[0]);
    input.value = ""; // so that choosing the same file again fires a change event
  });
}
