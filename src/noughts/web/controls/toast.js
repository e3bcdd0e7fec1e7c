// A short message at the top of the screen, which goes away by itself.

import { byId } from "./dom.js";

const SHORTEST_MS = 1500;
const MS_PER_CHARACTER = 60;

let timer = 0;

/** @param {string} text */
export function showToast(text) {
  const toast = byId("toast");
  toast.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(hideToast, SHORTEST_MS + MS_PER_CHARACTER * text.length);
}

export function hideToast() {
  byId("toast").replaceChildren();
}
