// Games into and out of a profile's history.

/** @import {Visit} from "../../navigation/router.js" */

import { button } from "../../controls/buttons.js";
import { html } from "../../controls/dom.js";
import { section } from "../../controls/page_frame.js";
import { download } from "../../device/downloads.js";
import { importCard } from "./import_card.js";
import { recordFrame } from "./record_frame.js";

/** @param {Visit} visit */
export function openScreen({ signal }) {
  const downloads = html(
    "div",
    { class: "card stack" },
    html("p", {}, "One file, which Noughts can import on a computer or on another server."),
    button("Download all my games", () => download({ type: "DownloadGames" }), {
      glyph: "download",
    }),
    html("p", { class: "note" }, "For one game, tap ⋯ beside it in the history."),
  );
  const columns = [section("Import", importCard(signal)), section("Download", downloads)];
  return recordFrame("Files", signal, html("div", { class: "columns-when-wide" }, ...columns));
}
