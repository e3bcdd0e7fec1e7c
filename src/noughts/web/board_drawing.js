// Draws a position so that it fills a frame. It knows no rules, and takes no input.

/** @import {BoardView, Layout, SideView} from "protocol" */
/** @import {BoardStyle} from "./board_style.js" */
/** @import {ShownHint} from "./hint_drawing.js" */

import { bestArrangement } from "./board_geometry.js";
import { html, svg } from "./dom.js";
import { hintParts, panelTag } from "./hint_drawing.js";
import { forbiddenIcon, markIcon, stoneIcon } from "./icons.js";

/** In a cell that is smaller than this, a move's number covers its mark. */
const PIXELS_FOR_MARK_AND_NUMBER = 56;

/** @param {number} count */
const range = (count) => [...Array(count).keys()];

export class BoardDrawing {
  element = html("div", { class: "board" });
  /** @type {HTMLElement[]} */
  cells;
  /** @type {HTMLElement[]} */
  panels;
  #frame;
  #layout;
  #hasCoordinates;
  #strikes = svg("svg", { class: "strikes", "aria-hidden": "true" });
  /** @type {BoardView | null} */
  #position = null;
  /** @type {ShownHint | null} */
  #hint = null;
  /** @type {string[]} For each cell, a key that changes whenever it must be drawn again. */
  #drawn = [];
  #stones = false;
  /** The name of the cell whose foul is shown, if it is forbidden. */
  #foulCell = "";

  /**
   * @param {HTMLElement} frame
   * @param {Layout} layout
   * @param {"playable" | "thumbnail"} purpose A thumbnail has no buttons and no coordinates.
   */
  constructor(frame, layout, purpose) {
    this.#frame = frame;
    this.#layout = layout;
    this.#hasCoordinates = purpose === "playable" && layout.columns.length > 0;
    const cellTag = purpose === "playable" ? "button" : "span";
    this.cells = layout.names.map(() => html(cellTag, { class: "cell" }));
    this.panels = layout.panels.map((caption, index) => this.#makePanel(caption, index));
    this.element.append(...this.panels, this.#strikes);
    frame.classList.add("frame");
    frame.replaceChildren(this.element);
    new ResizeObserver(() => this.#fitFrame()).observe(frame);
  }

  get arrangement() {
    return bestArrangement(this.#layout, this.#frame, this.#hasCoordinates);
  }

  /**
   * @param {BoardStyle} style It holds from the next `show`.
   */
  setStyle({ stones, numbers }) {
    this.#stones = stones;
    this.#frame.classList.toggle("stones", stones);
    this.#frame.classList.toggle("numbered", numbers);
  }

  /**
   * A side's mark, or its stone.
   * @param {SideView} side
   * @param {string} className
   */
  iconOf(side, className) {
    return this.#stones ? stoneIcon(side, "", className) : markIcon(side, className);
  }

  /**
   * @param {BoardView} position
   * @param {SideView[]} sides
   * @param {ShownHint | null} hint
   * @param {Map<string, number>} moveNumbers The numbers to show, by a cell's name.
   */
  show(position, sides, hint = null, moveNumbers = new Map()) {
    const lastWasShown = this.#position === null || this.#position.last === position.last;
    if (position.cells !== this.#position?.cells) this.#foulCell = "";
    this.#position = position;
    this.#hint = hint;
    this.cells.forEach((element, cell) => {
      const owner = sides.find(({ side }) => side === position.cells[cell]);
      const isLast = position.last === cell;
      const number = String(moveNumbers.get(this.#layout.names[cell]) ?? "");
      const isForbidden = position.forbidden?.[this.#layout.names[cell]] !== undefined;
      const key = [owner?.side, owner?.colour, number, this.#stones, isForbidden].join();
      if (key !== this.#drawn[cell]) {
        const animation = isLast && !lastWasShown ? "just-played" : "";
        element.replaceChildren(...(owner ? this.#contents(owner, number, animation) : []));
        if (isForbidden) element.append(forbiddenIcon());
      }
      this.#drawn[cell] = key;
      element.className = owner ? `cell colour-${owner.colour}` : "cell";
      element.classList.toggle("last", isLast);
      element.classList.toggle("fading", position.fading?.includes(cell) ?? false);
      element.classList.toggle("star", this.#layout.star_points?.includes(cell) ?? false);
      element.classList.toggle("final", position.lit.includes(cell));
    });
    const showsOpenPanels = this.#layout.kind === "boards" && position.playable.length > 0;
    this.panels.forEach((element, index) => {
      const state = position.panels[index];
      const winner = sides.find(({ side }) => side === state);
      element.classList.toggle("won", winner !== undefined);
      element.classList.toggle("open", showsOpenPanels && state === "open");
      element.classList.toggle("drawn", state === "drawn");
      element.querySelector(":scope > .mark")?.remove();
      if (winner) element.append(markIcon(winner));
    });
    this.#drawHint(position);
    this.#fitFrame();
  }

  /**
   * Shows the lines that forbid a cell, until another cell is given or the position changes.
   * @param {number} cell
   */
  showFoulAt(cell) {
    this.#foulCell = this.#layout.names[cell];
    this.#drawStrikes(this.arrangement.cellPixels);
  }

  /** @param {BoardView} position */
  #drawHint(position) {
    const hint = this.#hint;
    const layout = this.#layout;
    for (const part of this.element.querySelectorAll(".hint-part")) part.remove();
    // A line from layer to layer crosses many cells on the screen, so its own are tinted.
    const tinted = layout.kind === "layers" ? (hint?.view.lines.flat() ?? []) : [];
    this.cells.forEach((element, cell) => {
      element.classList.toggle("advised", hint?.view.cells.includes(cell) ?? false);
      element.classList.toggle("on-layered-line", tinted.includes(cell));
      const place = { cell, isFree: position.cells[cell] === ".", stones: this.#stones };
      if (hint) element.append(...hintParts(hint, layout, place));
    });
    this.panels.forEach((element, panel) => {
      element.classList.toggle("named", hint?.view.panels?.includes(panel) ?? false);
      if (hint && layout.kind === "boards") element.append(panelTag(hint.view, layout, panel));
    });
  }

  /**
   * @param {SideView} owner
   * @param {string} number Empty if none is to be shown.
   * @param {string} animation
   */
  #contents(owner, number, animation) {
    if (this.#stones) return [stoneIcon(owner, number)];
    const mark = markIcon(owner, animation);
    return number ? [mark, html("span", { class: "move-number" }, number)] : [mark];
  }

  /**
   * @param {string} caption
   * @param {number} index
   */
  #makePanel(caption, index) {
    const { width, height, rows, columns, kind } = this.#layout;
    const rowElements = range(height).map((row) => {
      const first = (index * height + row) * width;
      return html("div", {}, ...this.cells.slice(first, first + width));
    });
    const grouping = caption ? { role: "group", "aria-label": caption } : undefined;
    const grid = html("div", { class: "grid", ...grouping }, ...rowElements);
    const panel = html("div", { class: "panel" }, grid);
    if (this.#hasCoordinates) {
      panel.prepend(labelStrip("rows", rows));
      panel.append(labelStrip("columns", columns));
      if (kind === "layers") panel.prepend(labelStrip("caption", [caption]));
    }
    return panel;
  }

  #fitFrame() {
    const { across, cellPixels, labelPixels, gap } = this.arrangement;
    const { style } = this.element;
    style.setProperty("--across", String(across));
    style.setProperty("--gap", String(gap));
    style.setProperty("--cell-size", `${cellPixels}px`);
    style.setProperty("--label-size", `${labelPixels}px`);
    style.setProperty("--line-width", `${Math.max(1, Math.round(cellPixels / 40))}px`);
    this.#frame.classList.toggle("small-cells", cellPixels < PIXELS_FOR_MARK_AND_NUMBER);
    this.#drawStrikes(cellPixels);
  }

  /**
   * Strikes through the lines that ended the game, those that a hint points out, and a foul's.
   * @param {number} cellPixels
   */
  #drawStrikes(cellPixels) {
    const finalWidth = Math.max(1.5, cellPixels * (this.#layout.kind === "boards" ? 0.2 : 0.065));
    const hintWidth = Math.max(2.5, cellPixels * 0.07);
    const hinted = (this.#hint?.view.lines ?? []).map((line) =>
      svg("path", { class: "advice", d: this.#pathOf(line), "stroke-width": hintWidth }),
    );
    const final = (this.#position?.lines ?? []).map((line) =>
      svg("path", { d: this.#pathOf(line), "stroke-width": finalWidth }),
    );
    const foul = (this.#position?.forbidden?.[this.#foulCell]?.lines ?? []).map((line) =>
      svg("path", { class: "foul", d: this.#pathOf(line), "stroke-width": cellPixels * 0.07 }),
    );
    this.#strikes.replaceChildren(...hinted, ...foul, ...final);
  }

  /**
   * An SVG path through the centres of some cells.
   * @param {number[]} line
   */
  #pathOf(line) {
    const origin = this.element.getBoundingClientRect();
    const centres = line.map((cell) => {
      const box = this.cells[cell].getBoundingClientRect();
      return `${box.x + box.width / 2 - origin.x} ${box.y + box.height / 2 - origin.y}`;
    });
    return `M${centres.join("L")}`;
  }
}

/**
 * @param {string} className
 * @param {string[]} labels
 */
function labelStrip(className, labels) {
  const spans = labels.map((label) => html("span", {}, label));
  return html("div", { class: className, "aria-hidden": "true" }, ...spans);
}
