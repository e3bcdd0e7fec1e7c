// Games into and out of a profile's history.

/** @import {Visit} from "../../navigation/router.js" */

import { cardButton } from "../../controls/buttons.js";
import { html } from "../../controls/dom.js";
import { section } from "../../controls/page_frame.js";
import { glyphIcon } from "../../controls/pictures.js";
import { download } from "../../device/downloads.js";
import { importCard } from "./import_card.js";
import { recordFrame } from "./record_frame.js";

const FORMATS = /** @type {const} */ ([
  [".jsonl", "For Noughts", "JSON Lines, to keep or to import elsewhere"],
  [".csv", "For a spreadsheet", "CSV, with a row for each game"],
  [".sgf", "For other programs", "SGF, without Ultimate and Qubic"],
]);

/** @param {Visit} visit */
export function openScreen({ signal }) {
  const downloads = FORMATS.map(([suffix, title, detail]) =>
    cardButton({ image: null, title, detail, end: glyphIcon("download") }, () =>
      download({ type: "DownloadGames", suffix }),
    ),
  );
  const note = html("p", { class: "note" }, "For one game, tap ⋯ beside it in the history.");
  const columns = [
    section("Import", importCard(signal)),
    section("Download all your games", ...downloads, note),
  ];
  return recordFrame("Files", signal, html("div", { class: "columns-when-wide" }, ...columns));
}
