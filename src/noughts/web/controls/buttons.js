// Buttons, and links and cards that act as buttons.

/** @import {Child} from "./dom.js" */

import { html } from "./dom.js";
import { glyphIcon } from "./pictures.js";

/**
 * A string is an address to go to. If a function returns a promise, as `send` does, the button
 * looks busy until it settles, and takes no second tap.
 * @typedef {string | (() => unknown)} Target
 */

/**
 * @typedef {object} Look
 * @property {string} [glyph]
 * @property {"plain" | "primary" | "quiet" | "stacked" | "icon"} [kind] A stacked button has its
 *   label under its glyph. An icon's label is only spoken.
 */

/**
 * @param {string} label
 * @param {Target} target
 * @param {Look} look
 */
export function button(label, target, { glyph, kind = "plain" } = {}) {
  const words = html("span", { class: kind === "icon" ? "visually-hidden" : "label" }, label);
  const element = tappable(`button ${kind}`, target, glyph && glyphIcon(glyph), words);
  if (kind === "icon") element.title = label;
  return element;
}

/**
 * For the row of actions under a board.
 * @param {string} label
 * @param {string} glyph
 * @param {Target} target
 */
export function stackedButton(label, glyph, target) {
  return button(label, target, { glyph, kind: "stacked" });
}

/**
 * A wide card with a picture, a title and a line of detail.
 * @param {{image: Child, title: string, detail?: string, end?: Child}} parts
 * @param {Target} target
 */
export function cardButton({ image, title, detail, end = glyphIcon("on") }, target) {
  const small = detail && html("small", {}, detail);
  const words = html("span", { class: "words" }, html("strong", {}, title), " ", small);
  return tappable("card card-button", target, image, words, end);
}

/**
 * A link or a button with any contents.
 * @param {string} className
 * @param {Target} target
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function tappable(className, target, ...children) {
  if (typeof target === "string") return html("a", { class: className, href: target }, ...children);
  const element = html("button", { type: "button", class: className }, ...children);
  element.onclick = () => {
    if (element.matches('[aria-disabled="true"], [aria-busy="true"]')) return;
    const result = target();
    if (!(result instanceof Promise)) return;
    element.setAttribute("aria-busy", "true");
    result.finally(() => element.removeAttribute("aria-busy"));
  };
  return element;
}

/**
 * A disabled button stays in place and keeps the keyboard's focus.
 * @param {HTMLElement} element
 * @param {boolean} isEnabled
 */
export function setEnabled(element, isEnabled) {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

/**
 * @param {HTMLElement} element
 * @param {boolean} isPressed
 */
export function setPressed(element, isPressed) {
  element.setAttribute("aria-pressed", String(isPressed));
}
