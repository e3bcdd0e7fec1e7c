// The game screen. It draws each view as it comes, and decides nothing.

import {Board} from "./board.js";
import {byId, html, mark, svg} from "./dom.js";

const ACTIONS = [["undo", "Undo", "undo"], ["hint", "Hint", "bulb"], ["resign", "Resign", "flag"], ["new", "Restart", "again"]];
const OFFERS = {undo: "May they take back their move?", new: "They would like a new game."};

function clockFace(seconds) {
  const two = number => String(number).padStart(2, "0"), minutes = Math.floor(seconds / 60);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes % 60)}` : minutes}:${two(seconds % 60)}`;
}

export class Game {
  constructor({code, layout}, glyphs, send) {
    Object.assign(this, {code, send, trouble: ""});
    this.board = new Board(byId("board"), layout, {choose: name => this.may("move") && send("move", name), onAim: () => this.view && this.showStanding()});
    const button = (text, glyph, onclick) => Object.assign(
      html("button", {}, svg("svg", {class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true}, svg("path", {d: glyphs[glyph]})), text), {onclick});
    this.buttons = Object.fromEntries(ACTIONS.map(([action, text, glyph]) => [action, button(text, glyph, () => this.act(action))]));
    byId("actions").replaceChildren(...Object.values(this.buttons), button("Leave", "close", () => location.assign("/")));
    byId("confirm").onclose = ({target}) => target.returnValue && send("resign");
    byId("link").textContent = `${location.origin}/${code}`;
    byId("qr").src = `/page/qr.svg?code=${code}`;
    setInterval(() => this.showClocks(), 200);
  }

  may(action) {
    return this.view.can.includes(action);
  }

  act(action) {
    if (!this.may(action)) return;
    if (action !== "resign") return this.send(action);
    byId("confirm").returnValue = "";
    byId("confirm").showModal();
  }

  show(view) {
    const before = this.view, waiting = view.seats.some(seat => seat.presence === "free");
    Object.assign(this, {view, since: performance.now(), trouble: ""});
    document.title = `${view.status} – Noughts`;
    byId("title").textContent = view.title;
    byId("rule").textContent = view.rule;
    byId("room").textContent = `Room ${this.code}${view.draws ? ` · ${view.draws} drawn` : ""}`;
    byId("poster").hidden = !waiting;
    byId("board").hidden = waiting;
    byId("seats").replaceChildren(...view.seats.map((seat, index) => this.seatCard(seat, index)));
    for (const [action, node] of Object.entries(this.buttons)) node.setAttribute("aria-disabled", !this.may(action));
    this.buttons.hint.hidden = !view.seats.some(seat => seat.level);
    this.board.show(view.board, view.seats, this.may("move") ? view.seats[view.turn] : null, view.hint);
    this.showStanding();
    this.showClocks();
    const said = before ? [view.news, view.news && view.turn === null && before.turn !== null && view.status] : [view.title, view.rule, view.status];
    if (said[0]) byId("spoken").textContent = said.filter(Boolean).join(". ");
  }

  // The connection has dropped, or ended for good.
  interrupt(trouble) {
    this.trouble = trouble;
    this.showStanding();
  }

  seatCard(seat, index) {
    const {turn, winner, running} = this.view, away = ["away", "gone"].includes(seat.presence);
    const clock = html("span", {role: "timer", "aria-label": "Time left", id: `left-${index}`});
    const remark = html("small", {}, ...(seat.left_ms === null ? [] : [clock, " "]), away ? "away" : seat.level);
    const lit = (turn === index && running) || winner === index;
    return html("div", {class: `card seat colour-${seat.colour} ${lit ? "to-move" : ""}`}, mark(seat),
      html("div", {}, html("strong", {}, seat.presence === "free" ? "Free seat" : seat.name), remark),
      html("strong", {}, html("span", {class: "unseen"}, `plays ${seat.mark}, and has won `), String(seat.score)));
  }

  showStanding() {
    const {view, board} = this, aimed = board.pinned && board.layout.names[board.aim];
    let next = [];
    if (view.offer) next = [["Agree", "accept"], ["Refuse", "decline"]];
    else if (this.may("claim")) next = [["Claim the win", "claim"]];
    else if (view.turn === null && this.may("new")) next = [["Rematch", "new"]];
    else if (aimed) next = [[`Play ${aimed}`, "move", aimed]];
    const hadFocus = byId("next").contains(document.activeElement);
    byId("status").textContent = OFFERS[view.offer] ?? view.status;
    byId("detail").textContent = this.trouble || view.hint?.text || (aimed ? "Tap it again to play it" : view.detail);
    byId("standing").classList.toggle("lit", Boolean(view.turn === null || view.offer || this.trouble));
    byId("next").replaceChildren(...next.map(([text, ...command], index) =>
      Object.assign(html("button", {class: index ? "quiet" : "main"}, text), {onclick: () => this.send(...command)})));
    if (hadFocus) (byId("next").firstChild ?? board.cells[board.cursor]).focus();
  }

  showClocks() {
    if (!this.view) return;
    const {seats, turn, running, elapsed_ms} = this.view, passed = running ? performance.now() - this.since : 0;
    byId("elapsed").textContent = clockFace(Math.floor((elapsed_ms + passed) / 1000));
    seats.forEach((seat, index) => {
      const left = Math.max(0, seat.left_ms - (turn === index ? passed : 0));
      byId(`left-${index}`)?.replaceChildren(clockFace(Math.ceil(left / 1000)));
    });
  }
}
