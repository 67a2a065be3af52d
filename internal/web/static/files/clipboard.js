import { getElement, setText } from "./dom.js";

/**
 * Copies text to the clipboard and returns true, or else opens a dialog for manual copying. A browser may deny
 * access, and has no clipboard API on plain HTTP.
 * @param {string} text
 * @param {string} advice displayed under the text in the dialog
 */
export async function copyText(text, advice) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const textArea = getElement("to-copy", HTMLTextAreaElement);
    textArea.value = text;
    setText("copy-advice", advice);
    getElement("copy-dialog", HTMLDialogElement).showModal();
    textArea.select();
    return false;
  }
}
