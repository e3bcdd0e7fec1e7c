// Draws a layout and a position, and reports the cell chosen. It knows no rules.

import {html, mark, svg} from "./dom.js";

const FINGER = 40; // pixels: a smaller cell takes one tap to aim at, and another to play
const ARROWS = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
const range = count => [...Array(count).keys()];

export class Board {
  // With no `choose`, it is a picture.
  constructor(frame, layout, {choose, onAim} = {}) {
    Object.assign(this, {frame, layout, choose, onAim, cells: [], aim: null, pinned: false});
    this.size = layout.width * layout.height;
    this.labelled = Boolean(choose) && layout.columns.length > 0;
    this.panels = layout.panels.map((caption, index) => this.makePanel(caption, index));
    this.strikes = svg("svg", {class: "strikes", "aria-hidden": true});
    this.node = html("div", {class: "board", ...(choose ? {role: "group", "aria-label": "Board"} : {"aria-hidden": true})}, ...this.panels, this.strikes);
    frame.classList.add("frame");
    frame.replaceChildren(this.node);
    this.watcher = new ResizeObserver(() => this.fit());
    this.watcher.observe(frame);
    if (choose) {
      this.cursor = Math.floor(layout.height / 2) * layout.width + Math.floor(layout.width / 2);
      this.cells[this.cursor].tabIndex = 0;
      this.node.onkeydown = event => this.key(event);
      this.node.onpointerleave = () => this.pinned || this.aimAt(null);
    }
  }

  makePanel(caption, index) {
    const {width, height, rows, columns, kind} = this.layout;
    const lines = range(height).map(row => html("div", {}, ...range(width).map(column => this.makeCell(index * this.size + row * width + column))));
    const grid = html("div", {class: "grid", ...(caption ? {role: "group", "aria-label": caption} : {})}, ...lines);
    const edge = (name, labels) => html("div", {class: name, "aria-hidden": true}, ...labels.map(label => html("span", {}, label)));
    const parts = this.labelled ? [edge("rows", rows), grid, edge("columns", columns)] : [grid];
    return html("div", {class: "panel"}, ...(this.labelled && kind === "layers" ? [edge("caption", [caption])] : []), ...parts);
  }

  makeCell(cell) {
    const node = this.cells[cell] = html(this.choose ? "button" : "span", {class: "cell"});
    if (!this.choose) return node;
    node.tabIndex = -1;
    if (this.layout.names.length <= 16) node.dataset.number = this.layout.names[cell];
    node.onpointerdown = event => this.touched = event.pointerType !== "mouse";
    node.onpointerenter = event => event.pointerType === "mouse" && this.aimAt(cell);
    node.onclick = () => this.click(cell);
    return node;
  }

  // Choose the arrangement of panels, and the cell size, that fill the frame best.
  fit() {
    const {width, height, panels, kind} = this.layout;
    const edge = this.labelled ? 15 : 0, gap = kind === "boards" ? 0.16 : 0.2;
    const unitFor = across => {
      const down = panels.length / across, high = kind === "layers" ? 2 * edge : edge;
      return Math.min((this.frame.clientWidth - across * edge) / (across * (width + 0.2 + gap) - gap),
                      (this.frame.clientHeight - down * high) / (down * (height + 0.2 + gap) - gap));
    };
    this.across = kind === "layers" ? [1, 2, 4].reduce((best, across) => unitFor(across) > unitFor(best) ? across : best) : this.layout.across;
    this.unit = Math.max(1, unitFor(this.across));
    if (this.unit > 24) this.unit = Math.floor(this.unit);
    const values = {unit: `${this.unit}px`, across: this.across, gap, edge: `${edge}px`, rule: `${Math.max(1, Math.round(this.unit / 40))}px`};
    for (const [name, value] of Object.entries(values)) this.node.style.setProperty(`--${name}`, value);
    if (this.position) this.strike();
  }

  // `mover` is the seat whose move is wanted from this player, if any.
  show(position, seats, mover = null, hint = null) {
    const before = this.position, sides = Object.fromEntries(seats.map(seat => [seat.side, seat]));
    const same = before?.cells === position.cells && mover, aim = this.aim, pinned = this.pinned;
    this.aimAt(null);
    Object.assign(this, {position, mover, hint, playable: new Set(position.playable)});
    this.cells.forEach((node, cell) => {
      const owner = sides[position.cells[cell]], last = position.last === cell;
      if (before?.cells[cell] !== position.cells[cell] || owner?.colour !== node.colour)
        node.replaceChildren(...(owner ? [mark(owner, last && before ? "fresh" : "")] : []));
      node.colour = owner?.colour;
      node.className = ["cell", owner && `colour-${owner.colour}`, last && "last", position.lit.includes(cell) && "lit", hint?.cells.includes(cell) && "advised"].filter(Boolean).join(" ");
      if (!this.choose) return;
      const state = owner ? owner.mark : this.playable.has(cell) ? "free" : "closed";
      node.setAttribute("aria-label", `${this.layout.names[cell]}, ${state}${last ? ", last move" : ""}`);
      node.setAttribute("aria-disabled", !mover || !this.playable.has(cell));
    });
    this.panels.forEach((node, index) => {
      const standing = position.panels[index], winner = sides[standing];
      const open = standing === "open" && this.layout.kind === "boards" && this.playable.size;
      node.className = `panel ${winner ? "won" : open ? "open" : standing === "drawn" ? "drawn" : ""}`;
      node.querySelector(":scope > .mark")?.remove();
      if (winner) node.append(mark(winner));
    });
    if (mover) this.node.style.setProperty("--next", mover.colour ? "var(--red)" : "var(--blue)");
    if (same) this.aimAt(aim, pinned);
    this.fit();
  }

  strike() {
    const origin = this.node.getBoundingClientRect();
    const centre = cell => {
      const box = this.cells[cell].getBoundingClientRect();
      return `${box.x + box.width / 2 - origin.x} ${box.y + box.height / 2 - origin.y}`;
    };
    const width = Math.max(1.5, this.unit * (this.layout.kind === "boards" ? 0.2 : 0.065));
    const path = (line, name) => svg("path", {class: name, d: `M${line.map(centre).join("L")}`, "stroke-width": name ? this.unit * 0.07 : width});
    this.strikes.replaceChildren(...(this.hint?.lines ?? []).map(line => path(line, "advice")), ...this.position.lines.map(line => path(line, "")));
  }

  // Preview a move. A tap pins the preview, until the next tap.
  aimAt(cell, pinned = false) {
    this.node.querySelector(".ghost")?.remove();
    this.cells[this.aim]?.classList.remove("aimed");
    const wasPinned = this.pinned;
    this.aim = this.mover && this.playable.has(cell) ? cell : null;
    this.pinned = pinned && this.aim !== null;
    const targets = this.position?.sends[this.layout.names[this.aim]] ?? [];
    this.panels.forEach((node, index) => node.classList.toggle("target", targets.includes(index)));
    if (this.aim !== null) {
      this.cells[cell].append(mark(this.mover, "ghost"));
      this.cells[cell].classList.toggle("aimed", this.pinned);
    }
    if (this.pinned || wasPinned) this.onAim();
  }

  click(cell) {
    const careful = this.touched && this.unit < FINGER && this.mover && this.playable.has(cell);
    this.touched = false;
    this.moveCursor(cell);
    if (careful && !(this.pinned && this.aim === cell)) this.aimAt(cell, true);
    else this.choose(this.layout.names[cell]);
  }

  key(event) {
    const {width, height, names} = this.layout;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (names.length <= 9 && names.includes(event.key)) return this.click(names.indexOf(event.key));
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [right, down] = ARROWS[event.key], panel = Math.floor(this.cursor / this.size), inside = this.cursor % this.size;
    const x = (panel % this.across) * width + inside % width + right;
    const y = Math.floor(panel / this.across) * height + Math.floor(inside / width) + down;
    if (x < 0 || y < 0 || x >= this.across * width || y >= this.panels.length / this.across * height) return;
    this.moveCursor((Math.floor(y / height) * this.across + Math.floor(x / width)) * this.size + (y % height) * width + x % width);
    this.aimAt(this.cursor);
  }

  moveCursor(cell) {
    this.cells[this.cursor].tabIndex = -1;
    this.cells[this.cursor = cell].tabIndex = 0;
    this.cells[cell].focus({preventScroll: true});
  }
}
