// A small picture of a position, as one SVG that fits any size.

/** @import {HintView, Scene} from "protocol" */

import { svg } from "../controls/dom.js";
import { markIcon } from "./marks.js";

/** The space between panels, in cells. */
const GAP = 0.5;
/** Of a larger flat board, only the part around the marks is shown, and at least this much. */
const FEWEST_CELLS_ACROSS = 7;

/**
 * @param {Scene} scene
 * @param {HintView} [hint] Its advised cells and its lines are drawn.
 */
export function thumbnail({ layout, board, sides }, hint) {
  const { width, height } = layout;
  const across = layout.kind === "layers" ? 2 : layout.across;

  /** @param {number} panel */
  const cornerOf = (panel) => ({
    x: (panel % across) * (width + GAP),
    y: Math.floor(panel / across) * (height + GAP),
  });
  /** @param {number} cell */
  function placeOf(cell) {
    const { x, y } = cornerOf(Math.floor(cell / (width * height)));
    return { x: x + (cell % width), y: y + (Math.floor(cell / width) % height) };
  }

  const lines = layout.panels.map((_, panel) => gridPath(cornerOf(panel), width, height));
  const panels = layout.kind === "flat" ? [] : layout.panels.map((_, panel) => cornerOf(panel));
  const parts = [
    ...panels.map((corner) => svg("rect", { class: "tile", ...corner, width, height, rx: 0.5 })),
    svg("path", { class: "grid-lines", d: lines.join("") }),
  ];
  for (const cell of [...board.lit, ...(hint?.cells ?? [])]) {
    const { x, y } = placeOf(cell);
    parts.push(svg("rect", { x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.16 }));
  }
  for (const line of hint?.lines ?? []) {
    const centres = line.map(placeOf).map(({ x, y }) => `${x + 0.5} ${y + 0.5}`);
    parts.push(svg("path", { class: "hint-line", d: `M${centres.join("L")}` }));
  }
  const places = [];
  const marks = [];
  for (const [cell, holder] of [...board.cells].entries()) {
    if (holder !== "X" && holder !== "O") continue;
    const mark = markIcon(sides[holder], board.fading.includes(cell) ? "faint" : "");
    places.push(placeOf(cell));
    marks.push(placed(mark, placeOf(cell), 1));
  }
  for (const [panel, state] of board.panels.entries()) {
    const isWon = layout.kind === "boards" && (state === "X" || state === "O");
    if (isWon) marks.push(placed(markIcon(sides[state]), cornerOf(panel), width));
  }
  const last = placeOf(layout.names.length - 1);
  const isLarge = layout.kind === "flat" && Math.min(width, height) > FEWEST_CELLS_ACROSS;
  const viewBox =
    isLarge && places.length > 0 ? squareAround(places) : `0 0 ${last.x + 1} ${last.y + 1}`;
  const drawing = svg("svg", { viewBox, x: 6, y: 6, width: 88, height: 88 }, ...parts, ...marks);
  return svg("svg", { class: "thumbnail", viewBox: "0 0 100 100", "aria-hidden": "true" }, drawing);
}

/**
 * @param {SVGElement} mark
 * @param {{x: number, y: number}} corner
 * @param {number} size In cells.
 */
function placed(mark, { x, y }, size) {
  // Safari sizes a nested <svg> by its attributes alone.
  mark.setAttribute("width", "1");
  mark.setAttribute("height", "1");
  return svg("g", { transform: `translate(${x} ${y}) scale(${size})` }, mark);
}

/**
 * @param {{x: number, y: number}} corner
 * @param {number} width
 * @param {number} height
 */
function gridPath({ x, y }, width, height) {
  let path = "";
  for (let column = 1; column < width; column += 1) path += `M${x + column} ${y}v${height}`;
  for (let row = 1; row < height; row += 1) path += `M${x} ${y + row}h${width}`;
  return path;
}

/**
 * A view box.
 * @param {{x: number, y: number}[]} places
 */
function squareAround(places) {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
  const side = Math.max(FEWEST_CELLS_ACROSS, width, height);
  return `${left - (side - width) / 2} ${top - (side - height) / 2} ${side} ${side}`;
}
