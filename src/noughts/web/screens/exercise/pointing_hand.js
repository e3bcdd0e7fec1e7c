// A hand that comes up to one cell of a board, and presses when a mark appears there.

import { html } from "../../controls/dom.js";
import { glyphIcon } from "../../controls/pictures.js";

export class PointingHand {
  /** It is to be laid over the board. */
  element = html("div", { class: "pointing-hand" }, glyphIcon("hand"));
  #board;
  /** @type {number | null} */
  #cell = null;

  /**
   * @param {HTMLElement} board
   * @param {AbortSignal} signal
   */
  constructor(board, signal) {
    this.#board = board;
    const observer = new ResizeObserver(() => this.#place());
    observer.observe(board);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /**
   * @param {number | null} cell Null takes the hand away.
   * @param {boolean} isPressing
   */
  pointAt(cell, isPressing) {
    this.#cell = cell;
    this.element.classList.toggle("pointing", cell !== null);
    this.element.classList.toggle("pressing", isPressing);
    this.#place();
  }

  #place() {
    if (this.#cell === null) return;
    const origin = this.#board.getBoundingClientRect();
    const box = this.#board.querySelectorAll(".cell")[this.#cell].getBoundingClientRect();
    const { style } = this.element;
    style.setProperty("--x", `${box.x + box.width / 2 - origin.x}px`);
    style.setProperty("--y", `${box.y + box.height / 2 - origin.y}px`);
    style.setProperty("--size", `${0.62 * box.width}px`);
  }
}
