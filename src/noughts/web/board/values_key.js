// Goes with a board that shows values: its ranked moves, and how to read the rest.

/** @import {MoveLabel} from "protocol" */

import { html } from "../controls/dom.js";
import { rankBadge } from "./cell_contents.js";

/**
 * @param {Record<string, MoveLabel>} labels
 * @param {string} note What is proven about the moves as a whole.
 */
export function valuesKey(labels, note) {
  const ranked = Object.entries(labels)
    .filter(([, label]) => label.rank)
    .sort(([, first], [, second]) => first.rank.localeCompare(second.rank))
    .map(([name, label]) =>
      html("span", {}, rankBadge(label), ` ${name} ${label.symbol}${label.text}`),
    );
  const words = note ? `${note}.` : legend(Object.values(labels));
  return html("div", { class: "values-key" }, ...ranked, html("p", {}, words));
}

/** @param {MoveLabel[]} labels */
function legend(labels) {
  if (!labels.some(({ rank }) => rank)) return "▲ wins and ▼ loses, in so many moves. = draws.";
  const drawn = labels.filter(({ heat }) => heat !== 0);
  /** @param {MoveLabel["tone"]} tone */
  const has = (tone) => drawn.some((label) => label.tone === tone);
  const sentences = [
    has("guess") && "% is a guess.",
    drawn.some(({ heat, symbol }) => heat && !symbol) && "Larger squares look better.",
    has("good") && "▲ wins.",
    has("even") && "= draws.",
    has("bad") && "▼ loses.",
  ];
  return sentences.filter(Boolean).join(" ");
}
