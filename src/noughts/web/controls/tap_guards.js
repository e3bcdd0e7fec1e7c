// Keeps a tap that was meant for one thing from landing on another that has just taken its place.

import { html } from "./dom.js";
import { glyphIcon } from "./pictures.js";

/** Longer than the gap in a double tap. */
const DOUBLE_TAP_MS = 400;
/** Long enough to notice a change, and to stop a finger that is already on its way. */
const REACTION_MS = 700;

/**
 * For a screen that a tap has just revealed, where the second half of a double tap would land.
 * @param {HTMLElement} element
 */
export function ignoreTapsBriefly(element) {
  element.classList.add("ignores-taps");
  setTimeout(() => element.classList.remove("ignores-taps"), DOUBLE_TAP_MS);
}

/**
 * @typedef {object} Choice
 * @property {string} label
 * @property {string} meaning Equal for two choices if whoever wanted one also wants the other.
 * @property {string} [glyph]
 * @property {() => void} [run] Without it, the button is disabled.
 */

/** A button that the other player can change. It is disabled for a moment after each change. */
export class GuardedButton {
  element;
  /** @type {Choice | null} */
  #choice = null;
  #isGuarded = false;
  #guardTimer = 0;

  /** @param {string} className */
  constructor(className) {
    this.element = html("button", { type: "button", class: `button ${className}`, hidden: "" });
    this.element.onclick = () => {
      if (!this.#isGuarded) this.#choice?.run?.();
    };
  }

  /** @param {Choice | null} choice Null hides the button. */
  show(choice) {
    if (choice?.meaning !== this.#choice?.meaning) {
      this.#isGuarded = true;
      clearTimeout(this.#guardTimer);
      this.#guardTimer = setTimeout(() => {
        this.#isGuarded = false;
        this.#draw();
      }, REACTION_MS);
    }
    this.#choice = choice;
    this.#draw();
  }

  #draw() {
    this.element.hidden = this.#choice === null;
    const { label = "", glyph } = this.#choice ?? {};
    if (label !== this.element.textContent) {
      this.element.replaceChildren(...(glyph ? [glyphIcon(glyph), label] : [label]));
    }
    this.element.setAttribute("aria-disabled", String(this.#isGuarded || !this.#choice?.run));
  }
}
