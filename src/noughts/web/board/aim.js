// Shows which cell a finger, the mouse or the keyboard is aiming at.

/** @import {Scene} from "protocol" */
/** @import {BoardDrawing} from "./drawing.js" */

import { usesStones } from "../device/preferences.js";
import { sideIcon } from "./marks.js";

const AIM_CLASSES = ["selected", "in-sight", "target"];

/** @param {BoardDrawing} drawing */
export function clearAim({ element, cube }) {
  cube?.aimAt(null);
  element.querySelector(".preview")?.remove();
  for (const name of AIM_CLASSES) {
    for (const part of element.querySelectorAll(`.${name}`)) part.classList.remove(name);
  }
}

/**
 * Puts a faint mark in a cell, and outlines the panels that it would send the opponent to.
 * @param {BoardDrawing} drawing
 * @param {Scene} scene
 * @param {number} cell
 * @param {boolean} isSelected Whether it has been tapped once, and waits for a second tap.
 */
export function drawAim({ cells, panels, cube }, { layout, board, sides, turn }, cell, isSelected) {
  cells[cell].append(sideIcon(sides[turn], usesStones(layout), "preview"));
  cells[cell].classList.toggle("selected", isSelected);
  cube?.aimAt(cell);
  for (const panel of board.sends[layout.names[cell]] ?? []) panels[panel].classList.add("target");

  // A finger hides its cell, so the cell's row and column are shaded. In a cube, its pillar is.
  const { kind, width, height } = layout;
  cells.forEach((element, other) => {
    const inPillar = (other - cell) % (width * height) === 0;
    const inColumn = other % width === cell % width;
    const inRow = Math.floor(other / width) === Math.floor(cell / width);
    const inCross = kind === "flat" && isSelected && (inRow || inColumn);
    if (kind === "layers" ? inPillar : inCross) element.classList.add("in-sight");
  });
}
