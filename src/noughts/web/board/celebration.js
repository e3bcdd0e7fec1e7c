// Confetti over the board after a win, and a large star when one is earned.

import { html } from "../controls/dom.js";
import { star } from "../controls/pictures.js";
import { prefersReducedMotion } from "../device/preferences.js";

const PIECES = 36;
const COLOURS = ["red", "blue", "gold", "good"];
/** As long as the animations in celebration.css take. */
const DURATION_MS = 2200;

/**
 * @param {HTMLElement} board
 * @param {boolean} hasEarnedStar
 */
export function celebrate(board, hasEarnedStar) {
  if (prefersReducedMotion()) return;
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const piece = html("i");
    const angle = (2 * Math.PI * index) / PIECES;
    const reach = 18 + 26 * Math.random();
    piece.style.setProperty("--colour", `var(--${COLOURS[index % COLOURS.length]})`);
    piece.style.setProperty("--x", `${reach * Math.cos(angle)}vmin`);
    piece.style.setProperty("--y", `${reach * Math.sin(angle)}vmin`);
    piece.style.setProperty("--spin", `${720 * Math.random()}deg`);
    return piece;
  });
  const attributes = { class: "celebration", "aria-hidden": "true" };
  const celebration = html("div", attributes, ...pieces, hasEarnedStar && star(true));
  board.after(celebration);
  setTimeout(() => celebration.remove(), DURATION_MS);
}
