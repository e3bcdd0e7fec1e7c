// The game screen. It draws each view as it comes, and sends what the player asks for.

/** @import {CommandPacket, GameView, Welcome} from "protocol" */
/** @typedef {CommandPacket["action"]} Action */

import { byId, html } from "./dom.js";
import { glyphIcon } from "./icons.js";
import { PlayableBoard } from "./playable_board.js";
import { Scoreboard } from "./scoreboard.js";

/** @type {{action: Action, label: string, glyph: string}[]} */
const TOOLBAR = [
  { action: "undo", label: "Undo", glyph: "undo" },
  { action: "hint", label: "Hint", glyph: "bulb" },
  { action: "resign", label: "Resign", glyph: "flag" },
  { action: "new", label: "Restart", glyph: "again" },
];

/** @type {Partial<Record<string, string>>} */
const OFFER_QUESTIONS = {
  undo: "May they take back their move?",
  new: "They would like a new game.",
};

export class GameScreen {
  #code;
  #view;
  #send;
  #board;
  #scoreboard = new Scoreboard();
  /** @type {Map<Action, HTMLButtonElement>} */
  #toolbarButtons = new Map();
  #connectionProblem = "";

  /**
   * @param {Welcome} welcome
   * @param {GameView} view
   * @param {Record<string, string>} glyphs
   * @param {(action: Action, move?: string) => void} send
   */
  constructor({ code, layout }, view, glyphs, send) {
    this.#code = code;
    this.#view = view;
    this.#send = send;
    this.#board = new PlayableBoard(byId("board"), layout, {
      onChoose: (move) => this.#request("move", move),
      onSelect: () => this.#drawStatus(),
    });
    for (const { action, label, glyph } of TOOLBAR) {
      const button = html("button", {}, glyphIcon(glyphs[glyph]), label);
      button.onclick = () => this.#request(action);
      this.#toolbarButtons.set(action, button);
    }
    const leave = html("button", {}, glyphIcon(glyphs.close), "Leave");
    leave.onclick = () => location.assign("/");
    byId("toolbar").replaceChildren(...this.#toolbarButtons.values(), leave);
    byId("link").textContent = `${location.origin}/${code}`;
    byId("qr", HTMLImageElement).src = `/page/qr.svg?code=${code}`;
  }

  /** @param {GameView} view */
  show(view) {
    this.#view = view;
    this.#connectionProblem = "";
    const hasFreeSeat = view.seats.some((seat) => seat.presence === "free");
    document.title = `${view.status} – Noughts`;
    byId("title").textContent = view.title;
    byId("rule").textContent = view.rule;
    byId("room").textContent = `Room ${this.#code}${view.draws ? ` · ${view.draws} drawn` : ""}`;
    byId("invitation").hidden = !hasFreeSeat;
    byId("board").hidden = hasFreeSeat;
    for (const [action, button] of this.#toolbarButtons) {
      button.setAttribute("aria-disabled", String(!view.can.includes(action)));
      button.hidden = action === "hint" && !view.seats.some((seat) => seat.level);
    }
    const mover = view.turn !== null && view.can.includes("move") ? view.seats[view.turn] : null;
    this.#board.show(view, mover);
    this.#scoreboard.show(view);
    this.#drawStatus();
  }

  /** @param {string} problem */
  showDisconnected(problem) {
    this.#connectionProblem = problem;
    this.#drawStatus();
  }

  /** @param {string} cause */
  showEnded(cause) {
    this.show({ ...this.#view, can: [], offer: "", running: false });
    this.showDisconnected(cause);
  }

  /** @param {Action} action */
  #request(action, move = "") {
    if (!this.#view.can.includes(action)) return;
    if (action !== "resign") {
      this.#send(action, move);
      return;
    }
    const dialog = byId("confirm", HTMLDialogElement);
    dialog.returnValue = "";
    dialog.onclose = () => {
      if (dialog.returnValue) this.#send("resign");
    };
    dialog.showModal();
  }

  #drawStatus() {
    const view = this.#view;
    const usualDetail = this.#board.selectedMove ? "Tap it again to play it" : view.detail;
    byId("status").textContent = OFFER_QUESTIONS[view.offer] ?? view.status;
    byId("detail").textContent = this.#connectionProblem || view.hint?.text || usualDetail;
    const needsAttention =
      view.turn === null || view.offer !== "" || this.#connectionProblem !== "";
    byId("status-panel").classList.toggle("highlighted", needsAttention);
    const hadFocus = byId("choices").contains(document.activeElement);
    const buttons = this.#choices().map(({ label, action, move }, index) => {
      const button = html("button", { class: index === 0 ? "primary" : "quiet" }, label);
      button.onclick = () => this.#send(action, move);
      return button;
    });
    byId("choices").replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? this.#board).focus();
  }

  /** @returns {{label: string, action: Action, move?: string}[]} */
  #choices() {
    const { offer, can, turn } = this.#view;
    const move = this.#board.selectedMove;
    if (offer) {
      return [
        { label: "Agree", action: "accept" },
        { label: "Refuse", action: "decline" },
      ];
    }
    if (can.includes("claim")) return [{ label: "Claim the win", action: "claim" }];
    if (turn === null && can.includes("new")) return [{ label: "Rematch", action: "new" }];
    return move ? [{ label: `Play ${move}`, action: "move", move }] : [];
  }
}
