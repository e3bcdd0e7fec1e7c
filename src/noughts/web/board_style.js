// How this device draws boards, and the dialog in which a player chooses that.

/** @import {Layout, SideView} from "protocol" */

import { byId } from "./dom.js";
import { deviceStorage } from "./storage.js";

/**
 * @typedef {object} BoardStyle
 * @property {boolean} stones Black and white stones on the intersections, in place of marks.
 * @property {boolean} numbers Whether each mark or stone shows the number of its move.
 */

const dialog = byId("board-style", HTMLDialogElement);
byId("board-style-done").onclick = () => dialog.close();

export function prefersStones() {
  return Boolean(deviceStorage.get("stones"));
}

/**
 * For a label. Sentences come from the server, with the sides named in the same way.
 * @param {SideView} side
 * @param {boolean} stones
 */
export function sideName(side, stones) {
  if (!stones) return side.mark;
  return side.side === "X" ? "Black" : "White";
}

/**
 * @param {Layout} layout
 * @returns {BoardStyle}
 */
export function boardStyle(layout) {
  return {
    stones: Boolean(layout.intersections) && prefersStones(),
    numbers: Boolean(deviceStorage.get("move-numbers")),
  };
}

/**
 * @param {Layout} layout
 * @param {() => void} onChange
 */
export function chooseBoardStyle(layout, onChange) {
  byId("stones-option").hidden = !layout.intersections;
  for (const key of ["stones", "move-numbers"]) {
    const checkbox = byId(key, HTMLInputElement);
    checkbox.checked = Boolean(deviceStorage.get(key));
    checkbox.onchange = () => {
      deviceStorage.set(key, checkbox.checked ? "on" : "");
      onChange();
    };
  }
  dialog.showModal();
}
