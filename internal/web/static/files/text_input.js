import { getElement } from "./dom.js";
import { onFileChosen } from "./files.js";

// A browser takes seconds to lay out a text area with more characters than this.
const MAX_TEXT_AREA_LENGTH = 200_000;

/**
 * The only owner of a Debug tool's text. That is either the content of its text area or an attachment,
 * never both: each replaces the other. An attachment is a file, or a paste that is too long to display.
 */
export class TextInput {
  /** @type {Blob | null} */
  attachment = null;

  /**
   * @param {string} idPrefix of the text area, the file input and its button
   * @param {string} pastedName the name of a text that is not a file
   */
  constructor(idPrefix, pastedName) {
    this.idPrefix = idPrefix;
    this.pastedName = pastedName;
    this.textArea = getElement(`${idPrefix}-text`, HTMLTextAreaElement);
    this.defaultPlaceholder = this.textArea.placeholder;
  }

  /** A value that changes whenever the text does. */
  get key() {
    return this.attachment ?? this.textArea.value;
  }

  get blob() {
    return this.attachment ?? new Blob([this.textArea.value]);
  }

  get name() {
    return this.attachment instanceof File ? this.attachment.name : this.pastedName;
  }

  get placeholder() {
    return this.attachment ? `Using ${this.name}.\nType or paste to replace it.` : this.defaultPlaceholder;
  }

  /** @param {Blob} blob */
  attach(blob) {
    this.attachment = blob;
    this.textArea.value = "";
  }

  /** @param {() => void} handleAttachment is called after the user has chosen a file or pasted a long text */
  addListeners(handleAttachment) {
    /** @param {Blob} blob */
    const attachAndNotify = (blob) => {
      this.attach(blob);
      handleAttachment();
    };
    onFileChosen(`${this.idPrefix}-browse`, `${this.idPrefix}-file`, attachAndNotify);
    this.textArea.addEventListener("input", () => {
      this.attachment = null;
    });
    this.textArea.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= MAX_TEXT_AREA_LENGTH) return;
      event.preventDefault();
      attachAndNotify(new Blob([text]));
    });
  }
}
