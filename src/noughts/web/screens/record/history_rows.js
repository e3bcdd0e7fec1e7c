// A page of the history, as cards under their days, and the sheet of what can be done with a game.

/** @import {HistoryRow} from "protocol" */

import { button, tappable } from "../../controls/buttons.js";
import { html } from "../../controls/dom.js";
import { section } from "../../controls/page_frame.js";
import { picture } from "../../controls/pictures.js";
import { askToConfirm, closeSheet, openSheet } from "../../controls/sheet.js";
import { counted } from "../../controls/wording.js";
import { download } from "../../device/downloads.js";
import { send } from "../../session/session.js";
import { latestView } from "../../session/views.js";

/**
 * @param {HistoryRow[]} rows
 * @param {() => void} onDeleted
 * @param {AbortSignal} signal
 */
export function rowsByDay(rows, onDeleted, signal) {
  /** @param {HistoryRow} row */
  async function deleteGame({ id }) {
    if (!(await send({ type: "DeleteGame", game_id: id })) || signal.aborted) return;
    document.querySelector("summary")?.focus({ preventScroll: true });
    onDeleted();
  }

  /** @param {HistoryRow} row */
  const dayOf = (row) => row.when.split(" ")[0];
  return [...new Set(rows.map(dayOf))].map((day) => {
    const cards = rows.filter((row) => dayOf(row) === day).map((row) => card(row, deleteGame));
    return section(dayInWords(day), html("ul", { class: "card-grid" }, ...cards));
  });
}

/** @param {string} day As "2026-03-14". */
function dayInWords(day) {
  const date = new Date(`${day}T12:00`);
  if (Number.isNaN(date.getTime())) return day;
  if (date.toDateString() === new Date().toDateString()) return "Today";
  return date.toLocaleDateString("en-GB", { dateStyle: "long" });
}

/**
 * @param {HistoryRow} row
 * @param {(row: HistoryRow) => void} deleteGame
 */
function card(row, deleteGame) {
  const time = row.when.split(" ")[1];
  const unrated = row.unrated_for && `unrated: ${row.unrated_for}`;
  const details = [row.title, counted(row.moves, "move"), unrated].filter(Boolean);
  const result = html("span", { class: `result ${row.outcome ?? ""}` }, row.result);
  const clock = html("small", {}, time);
  const words = html(
    "span",
    { class: "words" },
    html("span", { class: "headline" }, html("strong", {}, row.players), " ", clock, " ", result),
    " ",
    html("small", {}, details.join(" · ")),
  );
  const address = row.resumable ? `/game/${row.id}` : `/review/${row.id}`;
  const more = button(`More: ${row.players}, ${time}`, () => openGameSheet(row, deleteGame), {
    glyph: "dots",
    kind: "icon",
  });
  const link = tappable("card-button", address, picture(row.picture), words);
  return html("li", { class: "card history-row" }, link, more);
}

/**
 * @param {HistoryRow} row
 * @param {(row: HistoryRow) => void} deleteGame
 */
function openGameSheet(row, deleteGame) {
  /** @param {".jsonl" | ".sgf"} suffix */
  async function save(suffix) {
    if (await download({ type: "DownloadGames", game_id: row.id, suffix })) closeSheet();
  }
  const deletion = {
    question: "Delete this game?",
    consequence:
      "This cannot be undone. Your stars and rating are worked out from your games, " +
      "so they may change.",
    answer: "Delete it",
  };
  const mayDelete = !latestView("OwnProfileView")?.profile?.linked;
  openSheet(
    `${row.title} · ${row.players}`,
    html("p", { class: "note" }, `${row.result} · ${row.when}`),
    row.resumable && button("Carry on", `/game/${row.id}`, { glyph: "play" }),
    button("Review", `/review/${row.id}`, { glyph: "review" }),
    html(
      "div",
      { class: "row" },
      button("Download", () => save(".jsonl"), { glyph: "download" }),
      button("As SGF", () => save(".sgf")),
    ),
    mayDelete &&
      button("Delete", () => askToConfirm(deletion, () => deleteGame(row)), { glyph: "bin" }),
  );
}
