// Two players and their score, on one line.

/** @import {PairingRow} from "protocol" */

import { html } from "../../controls/dom.js";

/** @param {PairingRow} pairing */
export function pairingLine({ names, points }) {
  return html(
    "span",
    { class: "pairing-line" },
    html("bdi", {}, names[0]),
    " ",
    html("strong", {}, points.join(" – ")),
    " ",
    html("bdi", {}, names[1]),
  );
}
