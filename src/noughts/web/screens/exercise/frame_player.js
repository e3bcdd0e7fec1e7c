// Steps through the frames of a demonstration, or of what would follow a wrong move.

/** @import {Frame, Illustration} from "protocol" */
/** @typedef {Illustration & Partial<Frame>} Step One with no `seconds` stays until it is stopped. */

export class FramePlayer {
  /** @type {Step[]} The first is on show. */
  #steps = [];
  #timer = 0;
  #onChange;

  /**
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(onChange, signal) {
    this.#onChange = onChange;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @returns {Step | null} */
  get frame() {
    return this.#steps[0] ?? null;
  }

  /** @param {Step[]} steps */
  play(steps) {
    clearTimeout(this.#timer);
    this.#steps = steps;
    const seconds = this.frame?.seconds;
    if (seconds) this.#timer = setTimeout(() => this.play(steps.slice(1)), 1000 * seconds);
    this.#onChange();
  }

  stop() {
    this.play([]);
  }
}
