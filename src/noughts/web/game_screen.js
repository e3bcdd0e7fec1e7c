// The game screen. It draws each view as it comes, and sends what the player asks for.

/** @import {GameView, Welcome} from "protocol" */
/** @import {Action, ServerConnection} from "./connection.js" */

import { boardStyle, chooseBoardStyle } from "./board_style.js";
import { askToConfirm, closeConfirmation } from "./confirmation.js";
import { byId, html } from "./dom.js";
import { glyphIcon } from "./icons.js";
import { PlayableBoard } from "./playable_board.js";
import { Scoreboard } from "./scoreboard.js";
import { StatusPanel } from "./status_panel.js";
import { hideToast, showToast } from "./toast.js";

/** @type {{action: Action, label: string, glyph: string}[]} */
const TOOLBAR = [
  { action: "undo", label: "Undo", glyph: "undo" },
  { action: "hint", label: "Hint", glyph: "bulb" },
  { action: "resign", label: "Resign", glyph: "flag" },
  { action: "new", label: "Restart", glyph: "again" },
];

export class GameScreen {
  #code;
  #layout;
  #view;
  #connection;
  #board;
  #scoreboard = new Scoreboard();
  #statusPanel = new StatusPanel((action, move) => this.#send(action, move));
  /** @type {Map<Action, HTMLButtonElement>} */
  #toolbarButtons = new Map();
  /** @type {{cause: string, isFinal: boolean} | null} Null while connected. */
  #disconnection = null;

  /**
   * @param {Welcome} welcome
   * @param {GameView} view
   * @param {Record<string, string>} glyphs
   * @param {ServerConnection} connection
   */
  constructor({ code, layout }, view, glyphs, connection) {
    this.#code = code;
    this.#layout = layout;
    this.#view = view;
    this.#connection = connection;
    this.#board = new PlayableBoard(byId("board"), layout, {
      onChoose: (move) => this.#request("move", move),
      onSelect: () => this.#drawStatus(),
    });
    for (const { action, label, glyph } of TOOLBAR) {
      const button = html("button", {}, glyphIcon(glyphs[glyph]), label);
      button.onclick = () => this.#request(action);
      this.#toolbarButtons.set(action, button);
    }
    const style = html("button", {}, glyphIcon(glyphs.stones), "Style");
    style.onclick = () => chooseBoardStyle(layout, () => this.#restyle());
    const leave = html("button", {}, glyphIcon(glyphs.close), "Leave");
    leave.onclick = () => this.#leave();
    byId("toolbar").replaceChildren(...this.#toolbarButtons.values(), style, leave);
    byId("link").textContent = `${location.origin}/${code}`;
    byId("qr", HTMLImageElement).src = `/page/qr.svg?code=${code}`;
  }

  /** @param {GameView} view */
  show(view) {
    // A question about the game does not outlast that game.
    if (view.turn === null || view.moves.length < this.#view.moves.length) closeConfirmation();
    this.#view = view;
    this.#disconnection = null;
    const hasFreeSeat = view.seats.some((seat) => seat.presence === "free");
    document.title = `${view.status} – Noughts`;
    byId("title").textContent = view.title;
    byId("rule").textContent = view.rule;
    byId("room").textContent = `Room ${this.#code}${view.draws ? ` · ${view.draws} drawn` : ""}`;
    byId("invitation").hidden = !hasFreeSeat;
    byId("board").hidden = hasFreeSeat;
    this.#scoreboard.show(view, boardStyle(this.#layout));
    this.#drawControls();
  }

  /**
   * @param {string} cause
   * @param {{isFinal: boolean}} outlook Whether the page has stopped trying to reconnect.
   */
  showDisconnected(cause, { isFinal }) {
    if (isFinal) closeConfirmation();
    this.#disconnection = { cause, isFinal };
    this.#scoreboard.stopClocks();
    this.#drawControls();
  }

  /** @param {string} cause Why the server did not carry out a command. */
  showRefusal(cause) {
    showToast(cause);
    this.#drawControls();
  }

  get #isAgainstComputer() {
    return this.#view.seats.some((seat) => seat.level);
  }

  /** Whether this player has a game under way that they would be sorry to lose. */
  get #isMidGame() {
    const { seats, moves, turn } = this.#view;
    const isPlaying = seats.some((seat) => seat.yours) && !this.#disconnection?.isFinal;
    return isPlaying && moves.length > 0 && turn !== null;
  }

  #restyle() {
    this.#connection.askForWording();
    this.#scoreboard.drawSeats(this.#view, boardStyle(this.#layout));
    this.#drawControls();
  }

  #drawControls() {
    const view = this.#view;
    const allowed = this.#disconnection ? [] : view.can;
    for (const [action, button] of this.#toolbarButtons) {
      button.setAttribute("aria-disabled", String(!allowed.includes(action)));
      button.hidden = action === "hint" && !this.#isAgainstComputer;
    }
    const { pendingMove } = this.#connection;
    const canMove = view.turn !== null && allowed.includes("move") && !pendingMove;
    this.#board.show(view, { canMove, pendingMove });
    this.#drawStatus();
  }

  #drawStatus() {
    const focused = document.activeElement;
    if (this.#disconnection) {
      const { cause, isFinal } = this.#disconnection;
      const endedStatus = this.#view.turn === null ? this.#view.status : "Disconnected";
      this.#statusPanel.showDisconnected(isFinal ? endedStatus : "Reconnecting…", cause);
    } else {
      this.#statusPanel.show(this.#view, this.#board.selectedMove);
    }
    if (focused instanceof HTMLElement && focused.hidden) this.#board.focus();
  }

  /**
   * A tap on the board or the toolbar.
   * @param {Action} action
   */
  #request(action, move = "") {
    if (!this.#checkConnected() || !this.#view.can.includes(action)) return;
    const send = () => this.#send(action, move);
    if (action === "resign") {
      const consequence = "It will count as a loss.";
      askToConfirm({ question: "Resign?", consequence, answer: "Resign this game" }, send);
    } else if (action === "new" && this.#isMidGame) {
      const consequence = this.#isAgainstComputer
        ? "This game will end with no result."
        : "If the other player agrees, this game will end with no result.";
      askToConfirm({ question: "Restart?", consequence, answer: "Start again" }, send);
    } else {
      send();
    }
  }

  /** @param {Action} action */
  #send(action, move = "") {
    if (!this.#checkConnected()) return;
    hideToast();
    this.#connection.sendCommand(action, move);
    this.#drawControls();
  }

  /** Tells the player if their tap cannot be sent. */
  #checkConnected() {
    if (this.#disconnection) showToast("You are not connected, so that was not sent.");
    return this.#disconnection === null;
  }

  #leave() {
    const leave = () => location.assign("/");
    if (!this.#isMidGame) {
      leave();
      return;
    }
    const isTimed = this.#view.seats.some((seat) => seat.left_ms !== null);
    let meanwhile = "After a minute the other player may claim the win.";
    if (this.#isAgainstComputer) meanwhile = "The game will wait for you.";
    else if (isTimed) meanwhile = `Your clock will keep running. ${meanwhile}`;
    const consequence = `${meanwhile} You can come back from the front page.`;
    askToConfirm({ question: "Leave?", consequence, answer: "Leave this game" }, leave);
  }
}
