// A section that a phone shows folded, so that all the headings are in reach.

/** @import {Child} from "../../controls/dom.js" */

import { html } from "../../controls/dom.js";

const NARROWEST_UNFOLDED = 800;

/**
 * @param {string} title
 * @param {Child[]} contents
 */
export function longSection(title, ...contents) {
  const summary = html("summary", {}, html("h2", {}, title));
  const element = html("details", {}, summary, html("div", { class: "stack" }, ...contents));
  element.open = innerWidth >= NARROWEST_UNFOLDED;
  return element;
}
