// A player's name on one line.

import { html } from "../../controls/dom.js";

/**
 * A long name is cut short, but not the number that tells two players of one name apart.
 * @param {string} name
 */
export function nameLabel(name) {
  const [, stem, number] = /^(.*?)( \d+)?$/s.exec(name) ?? [];
  return html("span", { class: "name-label" }, html("bdi", {}, stem), number);
}
