// The files that the organiser can take away.

import { button } from "../../controls/buttons.js";
import { html } from "../../controls/dom.js";
import { download } from "../../device/downloads.js";

const FILES = /** @type {const} */ ([
  ["results", "Results page"],
  ["standings", "Standings as CSV"],
  ["games", "All games"],
]);

export function downloadButtons() {
  const buttons = FILES.map(([kind, label]) =>
    button(label, () => download({ type: "DownloadTournament", kind }), { glyph: "download" }),
  );
  return html("div", { class: "row" }, ...buttons);
}
