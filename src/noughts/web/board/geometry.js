// How large a board's cells are, where its panels go, and which cell lies next to which.

/** @import {Layout} from "protocol" */

/** The room for coordinates beside a panel, and for a caption above it. */
const LABEL_PIXELS = 15;
/** The padding on both sides of a panel together, in cells. board.css has half of it on each. */
const PANEL_PADDING = 0.2;
/** Larger cells are a whole number of pixels, which keeps the grid's lines sharp. */
const LARGEST_FRACTIONAL_CELL = 24;
/** The room above and below small boards, over whose edges their numbers reach. */
const TAG_PIXELS = 14;

/**
 * @typedef {object} Arrangement
 * @property {number} across How many panels stand side by side.
 * @property {number} cellPixels
 * @property {number} labelPixels
 * @property {number} gap The space between panels, in cells.
 */

/**
 * The arrangement with the largest cells that fits in a frame. Only layers may be rearranged.
 * @param {Layout} layout
 * @param {{width: number, height: number}} frame
 * @returns {Arrangement}
 */
export function bestArrangement(layout, frame) {
  const labelPixels = layout.columns.length > 0 ? LABEL_PIXELS : 0;
  const labelHeight = layout.kind === "layers" ? 2 * labelPixels : labelPixels;
  const gap = layout.kind === "boards" ? 0.2 : 0.1;
  const height = layout.kind === "boards" ? frame.height - TAG_PIXELS : frame.height;

  /** @param {number} across */
  function largestCell(across) {
    const down = layout.panels.length / across;
    const widthInCells = across * (layout.width + PANEL_PADDING + gap) - gap;
    const heightInCells = down * (layout.height + PANEL_PADDING + gap) - gap;
    return Math.min(
      (frame.width - across * labelPixels) / widthInCells,
      (height - down * labelHeight) / heightInCells,
    );
  }

  const choices = layout.kind === "layers" ? [1, 2, 4] : [layout.across];
  const across = choices.reduce((best, next) =>
    largestCell(next) > largestCell(best) ? next : best,
  );
  const exact = Math.max(1, largestCell(across));
  const cellPixels = exact > LARGEST_FRACTIONAL_CELL ? Math.floor(exact) : exact;
  return { across, cellPixels, labelPixels, gap };
}

/**
 * The cell that is one step away on screen, which may be in another panel.
 * @param {Layout} layout
 * @param {number} across How many panels stand side by side.
 * @param {number} cell
 * @param {{right: number, down: number}} step
 * @returns {number | null} Null beyond the edge of the board.
 */
export function neighbouringCell({ width, height, panels }, across, cell, step) {
  const cellsPerPanel = width * height;
  const panel = Math.floor(cell / cellsPerPanel);
  const inPanel = cell % cellsPerPanel;
  const x = (panel % across) * width + (inPanel % width) + step.right;
  const y = Math.floor(panel / across) * height + Math.floor(inPanel / width) + step.down;
  if (x < 0 || y < 0 || x >= across * width || y >= (panels.length / across) * height) return null;
  const newPanel = Math.floor(y / height) * across + Math.floor(x / width);
  return newPanel * cellsPerPanel + (y % height) * width + (x % width);
}
