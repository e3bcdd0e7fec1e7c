// Copying text. The clipboard API is not available to a page that is served over plain HTTP.

import { showToast } from "../controls/toast.js";

/**
 * Browsers allow it only while they handle a tap.
 * @param {HTMLElement} element It shows the text.
 * @param {string} subject What the text is, as in "The link".
 */
export function copyText(element, subject) {
  getSelection()?.selectAllChildren(element);
  const isCopied = document.execCommand("copy");
  showToast(isCopied ? `${subject} is copied.` : `${subject} is selected, ready to copy.`);
}
