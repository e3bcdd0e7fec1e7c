// The WebSocket to the server: the heartbeat, reconnecting, and repeating commands that were lost.

/** @import {CommandPacket, GameView, Ping, ServerPacket} from "protocol" */
/** @import {Greeting} from "./greetings.js" */
/** @typedef {CommandPacket["action"]} Action */

import { prefersStones } from "./board_style.js";
import { rejoinGreeting, saveSeat } from "./greetings.js";

const HEARTBEAT_MS = 5000;
/** A socket counts as dead if something was sent this long ago, and nothing has come since. */
const ANSWER_TIMEOUT_MS = 8000;
/** Before the first welcome, retries stop after this long. After it, they never stop. */
const FIRST_CONTACT_MS = 3000;
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 3000;

/**
 * @typedef {object} ConnectionListener
 * @property {(packet: ServerPacket) => void} onPacket
 * @property {(notice: string) => void} onDropped Called once for each drop, with the notice that
 *   came just before it, if any. The next view shows that the connection is back.
 * @property {() => void} onUnreachable No welcome came, and there will be no more tries.
 */

export class ServerConnection {
  #greeting;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #startedAt = performance.now();
  #wasWelcomed = false;
  /** @type {GameView | null} The latest view on this socket. */
  #view = null;
  #closingNotice = "";
  /** The server ignores an id that it has seen, so each load of the page starts somewhere new. */
  #lastCommandId = Math.floor(Math.random() * 2 ** 48);
  /** @type {(CommandPacket & {id: number})[]} */
  #unanswered = [];
  #lastIdBeforePing = 0;
  #retryDelayMs = FIRST_RETRY_MS;
  #retryTimer = 0;
  #answerTimer = 0;
  #heartbeatTimer = setInterval(() => this.#ping(), HEARTBEAT_MS);

  /**
   * @param {Greeting} greeting
   * @param {ConnectionListener} listener
   */
  constructor(greeting, listener) {
    this.#greeting = greeting;
    this.#listener = listener;
    document.addEventListener("visibilitychange", this.#onWake);
    window.addEventListener("online", this.#onWake);
    this.#connect();
  }

  /** The move that has been sent and not yet answered. Empty if there is none. */
  get pendingMove() {
    return this.#unanswered.find(({ action }) => action === "move")?.move ?? "";
  }

  /**
   * Sends a command for the view on screen. While one is unanswered, another of its kind is taken
   * for a double tap and ignored. Hints are the exception, since a second one tells more.
   * @param {Action} action
   */
  sendCommand(action, move = "") {
    const isRepeat = action !== "hint" && this.#unanswered.some((sent) => sent.action === action);
    if (!this.#view || isRepeat) return;
    this.#lastCommandId += 1;
    const { revision } = this.#view;
    /** @type {CommandPacket & {id: number}} */
    const command = { type: "command", id: this.#lastCommandId, action, move, revision };
    this.#unanswered.push(command);
    this.#send(command);
  }

  /** Has the server name the sides as this device now shows them. Every ping repeats the wish. */
  askForWording() {
    if (this.#view) this.#sendPing(this.#view);
  }

  close() {
    this.#closeSocket();
    this.#unanswered = [];
    clearInterval(this.#heartbeatTimer);
    clearTimeout(this.#retryTimer);
    document.removeEventListener("visibilitychange", this.#onWake);
    window.removeEventListener("online", this.#onWake);
  }

  #connect() {
    clearTimeout(this.#retryTimer);
    this.#socket = new WebSocket(`ws://${location.host}/ws`);
    this.#socket.onopen = () => this.#send({ ...this.#greeting, stones: prefersStones() });
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#onSocketLost();
    this.#expectAnswer();
  }

  /** @param {ServerPacket} packet */
  #receive(packet) {
    this.#stopExpectingAnswer();
    this.#closingNotice = packet.type === "notice" ? packet.message : "";
    if ("answers" in packet) {
      this.#unanswered = this.#unanswered.filter(({ id }) => id > packet.answers);
    }
    if (packet.type === "welcome") {
      saveSeat(packet);
      // By the same `request`, the server knows a command that is repeated on a later socket.
      const { request } = this.#greeting;
      this.#greeting = { ...(rejoinGreeting(packet.code) ?? this.#greeting), request };
      this.#wasWelcomed = true;
      this.#retryDelayMs = FIRST_RETRY_MS;
      this.#expectAnswer(); // A view must follow.
    } else if (packet.type === "view") {
      const isFirstOnSocket = this.#view === null;
      this.#view = packet.view;
      if (isFirstOnSocket) this.#repeatAfterReconnecting(packet.view);
    } else if (packet.type === "pong") {
      // The server answers in order, so it has passed over any command from before the ping.
      const lost = this.#unanswered.filter(({ id }) => id <= this.#lastIdBeforePing);
      for (const command of lost) this.#send(command);
    } else if (packet.type === "end") {
      this.close();
    }
    this.#listener.onPacket(packet);
  }

  /**
   * A move that is on the board did arrive, and the server would refuse its repeat as late.
   * @param {GameView} view
   */
  #repeatAfterReconnecting(view) {
    this.#unanswered = this.#unanswered.filter(
      ({ move, revision }) => revision === view.revision || !view.moves.includes(move ?? ""),
    );
    for (const command of this.#unanswered) this.#send(command);
  }

  #ping() {
    if (this.#view && !this.#answerTimer) this.#sendPing(this.#view);
  }

  /** @param {GameView} view */
  #sendPing({ revision }) {
    this.#lastIdBeforePing = this.#lastCommandId;
    this.#send({ type: "ping", revision, stones: prefersStones() });
  }

  /** After a phone has slept, its socket may be dead without having closed. */
  #onWake = () => {
    if (document.hidden) return;
    if (this.#socket) this.#ping();
    else this.#connect();
  };

  /** @param {Greeting | CommandPacket | Ping} packet */
  #send(packet) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(packet));
    this.#expectAnswer();
  }

  /** Silence alone proves nothing: a hidden tab may ping only once a minute. */
  #expectAnswer() {
    this.#answerTimer ||= setTimeout(() => this.#onSocketLost(), ANSWER_TIMEOUT_MS);
  }

  #stopExpectingAnswer() {
    clearTimeout(this.#answerTimer);
    this.#answerTimer = 0;
  }

  #onSocketLost() {
    if (!this.#wasWelcomed && performance.now() - this.#startedAt > FIRST_CONTACT_MS) {
      this.close();
      this.#listener.onUnreachable();
      return;
    }
    const wasConnected = this.#view !== null;
    this.#closeSocket();
    this.#retryTimer = setTimeout(() => this.#connect(), this.#retryDelayMs);
    this.#retryDelayMs = Math.min(SLOWEST_RETRY_MS, 2 * this.#retryDelayMs);
    if (wasConnected) this.#listener.onDropped(this.#closingNotice);
  }

  #closeSocket() {
    this.#stopExpectingAnswer();
    this.#view = null;
    if (!this.#socket) return;
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
