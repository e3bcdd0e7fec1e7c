// A small picture of how the layers stack. In it, a line through them is straight.

/** @import {Layout, Scene} from "protocol" */

import { svg } from "../controls/dom.js";

// Lengths are in the picture's own units.
const WIDTH = 100;
const HEIGHT = 300;
/** The room for the layers' numbers. */
const INDENT = 12;
/** How far to the right of its near edge a layer's far edge stands. */
const SLANT = 22;
const LAYER_WIDTH = WIDTH - INDENT - SLANT;
const LAYER_HEIGHT = 62;
const MARK_RADIUS = 5;

export class Cube {
  element = svg("svg", { class: "cube", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" });
  #layout;
  #aim = svg("path", { class: "cube-aim" });
  #position = svg("g");

  /** @param {Layout} layout */
  constructor(layout) {
    this.#layout = layout;
    const layers = layout.panels.map((_, layer) => this.#drawLayer(layer));
    this.element.append(...layers, this.#aim, this.#position);
  }

  /**
   * X's marks are solid, and O's are rings.
   * @param {Scene} scene
   * @param {number[][]} hintLines
   */
  show({ board, sides }, hintLines) {
    const marks = [...board.cells].flatMap((holder, cell) => {
      if (holder !== "X" && holder !== "O") return [];
      const [cx, cy] = this.#pointIn(cell, 0.5, 0.5);
      const classes = `colour-${sides[holder].colour} ${holder === "X" ? "solid" : ""}`;
      return [svg("circle", { class: classes, cx, cy, r: MARK_RADIUS })];
    });
    this.#position.replaceChildren(
      ...hintLines.map((line) => this.#drawLine(line, "cube-line of-hint")),
      ...board.lines.map((line) => this.#drawLine(line, "cube-line")),
      ...marks,
    );
  }

  /** @param {number | null} cell */
  aimAt(cell) {
    const corners = cell === null ? [] : this.#cornersOf(cell);
    this.#aim.setAttribute("d", corners.length > 0 ? `${pathThrough(corners)}Z` : "");
  }

  /** @param {number} layer */
  #drawLayer(layer) {
    const { width, height } = this.#layout;
    const cells = Array.from(
      { length: width * height },
      (_, cell) => layer * width * height + cell,
    );
    const outlines = cells.map((cell) => `${pathThrough(this.#cornersOf(cell))}Z`);
    const [, y] = this.#pointIn(cells[0], 0, 1);
    return svg(
      "g",
      { class: `layer-${layer + 1}` },
      svg("path", { class: "cube-layer", d: outlines.join("") }),
      svg("text", { x: INDENT, y }, String(layer + 1)),
    );
  }

  /**
   * @param {number[]} line
   * @param {string} className
   */
  #drawLine(line, className) {
    const centres = line.map((cell) => this.#pointIn(cell, 0.5, 0.5));
    return svg("path", { class: className, d: pathThrough(centres) });
  }

  /** @param {number} cell */
  #cornersOf(cell) {
    return [
      this.#pointIn(cell, 0, 0),
      this.#pointIn(cell, 1, 0),
      this.#pointIn(cell, 1, 1),
      this.#pointIn(cell, 0, 1),
    ];
  }

  /**
   * A point of a cell, given in cells from its far left corner.
   * @param {number} cell
   * @param {number} right
   * @param {number} nearer
   */
  #pointIn(cell, right, nearer) {
    const { width, height, panels } = this.#layout;
    const layer = Math.floor(cell / (width * height));
    const across = ((cell % width) + right) / width;
    const depth = ((Math.floor(cell / width) % height) + nearer) / height;
    const top = (layer * (HEIGHT - LAYER_HEIGHT)) / (panels.length - 1);
    return [INDENT + SLANT * (1 - depth) + LAYER_WIDTH * across, top + LAYER_HEIGHT * depth];
  }
}

/** @param {number[][]} points */
function pathThrough(points) {
  return `M${points.map((point) => point.join(" ")).join("L")}`;
}
