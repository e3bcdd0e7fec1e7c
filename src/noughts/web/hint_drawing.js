// Draws a hint on a board's cells and panels. The board strikes through its lines.

/** @import {HintView, Layout, SideView} from "protocol" */

import { html } from "./dom.js";
import { cornersIcon, markIcon, stoneIcon } from "./icons.js";

/** On a board of up to this many cells, every free cell shows its name anyway. */
export const MOST_NUMBERED_CELLS = 16;

/**
 * @typedef {object} ShownHint
 * @property {HintView} view
 * @property {SideView[]} movers The side to move, and then the other.
 */

/**
 * The numbers of the moves that a hint's sequence makes in a cell. Where marks vanish, there can
 * be several.
 * @param {HintView} hint
 * @param {number} cell
 */
function stepsAt({ sequence = [] }, cell) {
  return sequence.flatMap((move, index) => (move === cell ? [index + 1] : []));
}

/**
 * What a hint says of a cell, for a screen reader.
 * @param {HintView} hint
 * @param {number} cell
 */
export function hintRemarks(hint, cell) {
  const remarks = [];
  if (hint.cells.includes(cell)) remarks.push("advised");
  else if (hint.named_cells?.includes(cell)) remarks.push("named by the coach");
  const steps = stepsAt(hint, cell);
  if (steps.length > 0) remarks.push(`move ${steps.join(" and ")} to come`);
  return remarks;
}

/**
 * What to put in a cell, besides its mark.
 * @param {ShownHint} hint
 * @param {Layout} layout
 * @param {{cell: number, isFree: boolean, stones: boolean}} place
 * @returns {Element[]}
 */
export function hintParts({ view, movers }, layout, { cell, isFree, stones }) {
  const isAdvised = view.cells.includes(cell);
  const isNamed = !isAdvised && (view.named_cells?.includes(cell) ?? false);
  const steps = stepsAt(view, cell);
  /** @param {number} step */
  const moverOf = (step) => movers[(step - 1) % 2];
  /** @type {Element[]} */
  const parts = isNamed ? [cornersIcon()] : [];
  if (steps.length > 0 && stones) {
    parts.push(stoneIcon(moverOf(steps[0]), String(steps[0]), "to-come"));
  } else if (steps.length > 0) {
    if (isFree) parts.push(markIcon(moverOf(steps[0]), "to-come"));
    const chips = steps.map((step) => {
      const { side, colour } = moverOf(step);
      return html("span", { class: `step-${side} colour-${colour}` }, String(step));
    });
    parts.push(html("span", { class: "steps" }, ...chips));
  } else if (isFree && (isAdvised || isNamed) && layout.names.length > MOST_NUMBERED_CELLS) {
    parts.push(html("span", { class: "cell-name" }, layout.names[cell]));
  }
  for (const part of parts) part.classList.add("hint-part");
  return parts;
}

/**
 * The number of a small board. One that the hint names has its whole caption.
 * @param {HintView} hint
 * @param {Layout} layout
 * @param {number} panel
 */
export function panelTag(hint, layout, panel) {
  const text = hint.panels?.includes(panel) ? layout.panels[panel] : String(panel + 1);
  return html("span", { class: "panel-tag hint-part", "aria-hidden": "true" }, text);
}
