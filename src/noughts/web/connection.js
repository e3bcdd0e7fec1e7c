// The WebSocket to the server: the heartbeat, and reconnecting to the same seat after a drop.

/** @import {CommandPacket, Ping, ServerPacket} from "protocol" */
/** @import {Greeting} from "./greetings.js" */

import { forgetSeat, rejoinGreeting, saveSeat } from "./greetings.js";

const HEARTBEAT_MS = 5000;
const LONGEST_SILENCE_MS = 2.5 * HEARTBEAT_MS;
const FIRST_RETRY_MS = 200;
const SLOWEST_RETRY_MS = 3000;

/**
 * @typedef {object} ConnectionListener
 * @property {(packet: ServerPacket) => void} onPacket
 * @property {() => void} onDropped The connection will be made again.
 * @property {() => void} onUnreachable No welcome came, and there will be no more tries.
 */

export class ServerConnection {
  #greeting;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #welcomed = false;
  #revision = 0;
  #lastCommandId = 0;
  /** @type {CommandPacket | null} */
  #unanswered = null;
  #lastPacketAt = 0;
  #retryDelayMs = FIRST_RETRY_MS;
  #retryTimer = 0;
  #heartbeatTimer = setInterval(() => this.#checkSocket(), HEARTBEAT_MS);

  /**
   * @param {Greeting} greeting
   * @param {ConnectionListener} listener
   */
  constructor(greeting, listener) {
    this.#greeting = greeting;
    this.#listener = listener;
    document.addEventListener("visibilitychange", this.#checkIfVisible);
    window.addEventListener("online", this.#checkIfVisible);
    this.#connect();
  }

  /** @param {CommandPacket["action"]} action */
  sendCommand(action, move = "") {
    this.#lastCommandId += 1;
    const id = this.#lastCommandId;
    this.#unanswered = { type: "command", id, action, move, revision: this.#revision };
    this.#send(this.#unanswered);
  }

  close() {
    this.#closeSocket();
    clearInterval(this.#heartbeatTimer);
    clearTimeout(this.#retryTimer);
    document.removeEventListener("visibilitychange", this.#checkIfVisible);
    window.removeEventListener("online", this.#checkIfVisible);
  }

  #connect() {
    clearTimeout(this.#retryTimer);
    this.#lastPacketAt = Date.now();
    this.#socket = new WebSocket(`ws://${location.host}/ws`);
    this.#socket.onopen = () => this.#send(this.#greeting);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#retryLater();
  }

  /** @param {ServerPacket} packet */
  #receive(packet) {
    this.#lastPacketAt = Date.now();
    if (packet.type === "welcome") {
      saveSeat(packet);
      this.#greeting = rejoinGreeting(packet.code) ?? this.#greeting;
      this.#welcomed = true;
      this.#retryDelayMs = FIRST_RETRY_MS;
    } else if (packet.type === "view") {
      this.#revision = packet.view.revision;
    } else if (packet.type === "end") {
      if (this.#greeting.type === "join") forgetSeat(this.#greeting.code);
      this.close();
    }
    this.#followUpCommand(packet);
    this.#listener.onPacket(packet);
  }

  /**
   * Forgets the last command once it is answered or out of date, and repeats it if it was lost.
   * @param {ServerPacket} packet
   */
  #followUpCommand(packet) {
    const command = this.#unanswered;
    if (!command) return;
    const answered = "answers" in packet && packet.answers === command.id;
    if (answered || command.revision !== this.#revision) this.#unanswered = null;
    else if (packet.type === "pong" || packet.type === "welcome") this.#send(command);
  }

  /** @param {Greeting | CommandPacket | Ping} packet */
  #send(packet) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(packet));
  }

  #checkIfVisible = () => {
    if (!document.hidden) this.#checkSocket();
  };

  /** After a phone has slept, its socket may be dead without having closed. */
  #checkSocket() {
    if (!this.#socket) this.#connect();
    else if (Date.now() - this.#lastPacketAt > LONGEST_SILENCE_MS) this.#retryLater();
    else if (this.#welcomed) this.#send({ type: "ping", revision: this.#revision });
  }

  #retryLater() {
    if (!this.#welcomed) {
      this.close();
      this.#listener.onUnreachable();
      return;
    }
    this.#closeSocket();
    this.#retryTimer = setTimeout(() => this.#connect(), this.#retryDelayMs);
    this.#retryDelayMs = Math.min(SLOWEST_RETRY_MS, 2 * this.#retryDelayMs);
    this.#listener.onDropped();
  }

  #closeSocket() {
    if (!this.#socket) return;
    this.#socket.onopen = null;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
