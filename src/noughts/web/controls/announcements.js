// What a screen reader says, wherever the focus is.

import { byId, html } from "./dom.js";

/** A move and its reply can arrive together, and both must be read. */
const MOST_KEPT = 3;

/** @param {string} text Empty text says nothing. */
export function announce(text) {
  if (!text) return;
  const log = byId("spoken");
  log.append(html("p", {}, text));
  if (log.children.length > MOST_KEPT) log.firstElementChild?.remove();
}
