// The socket to the server: the heartbeat, and coming back to the same seat after a drop.

import {remembered} from "./dom.js";

const PROTOCOL = 1;
const WATCHING = "watching";
const HEARTBEAT_MS = 5000;

// This tab's token is surely this player's. One from another tab may be someone else's.
export function joining(code, name, watch) {
  const own = remembered("sessionStorage", `seat-${code}`);
  const returning = Boolean(own) && own !== WATCHING;
  return {type: "join", code, name, watch, returning, token: returning ? own : remembered("localStorage", `seat-${code}`)};
}

// After a reload, the greeting that puts this tab back where it was, if it was anywhere.
export function rejoining(code) {
  const own = remembered("sessionStorage", `seat-${code}`);
  return own ? joining(code, "", own === WATCHING) : null;
}

export class Wire {
  // `deliver` gets the server's messages, and {type: "dropped"}.
  constructor(greeting, deliver) {
    Object.assign(this, {greeting, deliver, sent: 0, pause: 0, unanswered: null, ended: false});
    this.heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    this.wake = () => document.hidden || this.beat();
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    this.connect();
  }

  connect() {
    clearTimeout(this.retry);
    this.heard = Date.now();
    const socket = this.socket = new WebSocket(`ws://${location.host}/ws`);
    socket.onopen = () => this.write({...this.greeting, protocol: PROTOCOL});
    socket.onmessage = event => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.drop();
  }

  receive(message) {
    this.heard = Date.now();
    if (message.type === "welcome") {
      remembered("sessionStorage", `seat-${message.code}`, message.token || WATCHING);
      if (message.token) remembered("localStorage", `seat-${message.code}`, message.token);
      this.greeting = {type: "join", code: message.code, token: message.token, returning: true, watch: !message.token};
      this.welcomed = true;
      this.pause = 0;
    }
    if (message.type === "view") this.revision = message.view.revision;
    if (message.type === "end") {
      remembered("sessionStorage", `seat-${this.greeting.code}`, "");
      this.close();
    }
    const command = this.unanswered;
    if (command && (message.answers === command.id || command.revision !== this.revision)) this.unanswered = null;
    else if (command && ["pong", "welcome"].includes(message.type)) this.write(command); // it was lost
    this.deliver(message);
  }

  command(action, move = "") {
    this.write(this.unanswered = {type: "command", id: ++this.sent, action, move, revision: this.revision});
  }

  write(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  // A socket that slept with the phone may be dead without having closed.
  beat() {
    if (!this.socket) this.connect();
    else if (Date.now() - this.heard > 2.5 * HEARTBEAT_MS) this.drop();
    else if (this.welcomed) this.write({type: "ping", revision: this.revision});
  }

  drop() {
    this.hangUp();
    if (!this.welcomed) {
      this.close();
      return this.deliver({type: "end", message: "The server does not answer, or is full. Are you on the host's network?"});
    }
    this.deliver({type: "dropped"});
    this.pause = Math.min(3000, this.pause * 2 || 200);
    this.retry = setTimeout(() => this.connect(), this.pause);
  }

  hangUp() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  close() {
    this.hangUp();
    clearInterval(this.heartbeat);
    clearTimeout(this.retry);
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
  }
}
