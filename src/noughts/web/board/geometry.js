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
/** A cell that is smaller than this takes one tap to select, and another to play. */
export const FINGER_PIXELS = 40;
/** The width of the picture of a cube, in cells. It grows into any room that is left over. */
const NARROWEST_CUBE = 1.8;
const WIDEST_CUBE = 3.2;
/** Beside the cube, cells keep at least this share of the size that they would have without it. */
const LEAST_SHARE_BESIDE_CUBE = 0.85;

/**
 * @typedef {object} Arrangement
 * @property {number} across How many panels stand side by side.
 * @property {number} cellPixels
 * @property {number} labelPixels
 * @property {number} gap The space between panels, in cells.
 * @property {number} cubeWidth In cells. It is 0 where no picture of a cube stands beside layers.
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
  const widthInCells = (across) => across * (layout.width + PANEL_PADDING + gap) - gap;

  /** @param {number} across */
  function largestCell(across, cubeWidth = 0) {
    const down = layout.panels.length / across;
    const heightInCells = down * (layout.height + PANEL_PADDING + gap) - gap;
    return Math.min(
      (frame.width - across * labelPixels) / (widthInCells(across) + cubeWidth),
      (height - down * labelHeight) / heightInCells,
    );
  }

  const choices = layout.kind === "layers" ? [1, 2, 4] : [layout.across];
  const across = choices.reduce((best, next) =>
    largestCell(next) > largestCell(best) ? next : best,
  );
  const [alone, besideCube] = [largestCell(across), largestCell(across, NARROWEST_CUBE)];
  const leastBesideCube = Math.max(FINGER_PIXELS, LEAST_SHARE_BESIDE_CUBE * alone);
  const hasCube = layout.kind === "layers" && besideCube >= leastBesideCube;
  const exact = Math.max(1, hasCube ? besideCube : alone);
  const cellPixels = exact > LARGEST_FRACTIONAL_CELL ? Math.floor(exact) : exact;
  const spareCells = (frame.width - across * labelPixels) / cellPixels - widthInCells(across);
  const cubeWidth = hasCube ? Math.min(WIDEST_CUBE, spareCells) : 0;
  return { across, cellPixels, labelPixels, gap, cubeWidth };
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
