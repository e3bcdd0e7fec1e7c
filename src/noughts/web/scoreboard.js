// The two players' cards, with their scores and clocks, and the time that the game has taken.

/** @import {GameView, SeatView} from "protocol" */

import { sideName } from "./board_style.js";
import { byId, html } from "./dom.js";
import { markIcon, stoneIcon } from "./icons.js";

const REDRAW_MS = 200;

export class Scoreboard {
  /** @type {GameView | null} */
  #view = null;
  #shownAt = 0;
  /** @type {number | null} */
  #stoppedAt = null;
  #clocks = [0, 1].map(() => html("span", { role: "timer", "aria-label": "Time left" }));

  constructor() {
    setInterval(() => this.#drawClocks(), REDRAW_MS);
  }

  /**
   * @param {GameView} view
   * @param {{stones: boolean}} style
   */
  show(view, style) {
    this.#view = view;
    this.#shownAt = performance.now();
    this.#stoppedAt = null;
    this.drawSeats(view, style);
  }

  /**
   * Leaves the clocks as they are.
   * @param {GameView} view
   * @param {{stones: boolean}} style
   */
  drawSeats(view, { stones }) {
    const cards = view.seats.map((seat, index) => {
      const card = seatCard(seat, this.#clocks[index], !view.opening, stones);
      card.classList.toggle("highlighted", index === (view.winner ?? view.turn));
      return card;
    });
    byId("seats").replaceChildren(...cards);
    this.#drawClocks();
  }

  /** Until the next view. Without the server, nobody knows whether its clocks run. */
  stopClocks() {
    this.#stoppedAt ??= performance.now();
    this.#drawClocks();
  }

  #drawClocks() {
    if (!this.#view) return;
    const { seats, turn, running, elapsed_ms } = this.#view;
    const passedMs = running ? (this.#stoppedAt ?? performance.now()) - this.#shownAt : 0;
    byId("elapsed").textContent = formatTime(Math.floor((elapsed_ms + passedMs) / 1000));
    seats.forEach(({ left_ms }, index) => {
      if (left_ms === null) return;
      const leftMs = index === turn ? Math.max(0, left_ms - passedMs) : left_ms;
      this.#clocks[index].textContent = formatTime(Math.ceil(leftMs / 1000));
    });
  }
}

/**
 * @param {SeatView} seat
 * @param {HTMLElement} clock
 * @param {boolean} hasSide False in an opening, until the sides are chosen.
 * @param {boolean} stones
 */
function seatCard(seat, clock, hasSide, stones) {
  const isAway = seat.presence === "away" || seat.presence === "gone";
  const name = html("strong", {}, seat.presence === "free" ? "Free seat" : seat.name);
  const plays = sideName(seat, stones);
  const about = [stones && hasSide && plays, seat.level].filter(Boolean).join(" · ");
  const remark = html("small", {}, isAway ? "away" : about);
  if (seat.left_ms !== null) remark.prepend(clock, " ");
  const icon = stones ? stoneIcon(seat, "") : markIcon(seat);
  const side = hasSide ? `plays ${plays}` : "has no side yet";
  const scoreLabel = html("span", { class: "visually-hidden" }, `${side}, and has won `);
  return html(
    "div",
    { class: `card seat ${hasSide ? `colour-${seat.colour}` : "no-side"}` },
    hasSide ? icon : html("span", { class: "mark", "aria-hidden": "true" }, "?"),
    html("div", {}, name, remark),
    html("strong", {}, scoreLabel, String(seat.score)),
  );
}

/**
 * As "4:05", or from an hour on as "1:04:05".
 * @param {number} seconds
 */
function formatTime(seconds) {
  /** @param {number} number */
  const twoDigits = (number) => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${twoDigits(seconds % 60)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
}
