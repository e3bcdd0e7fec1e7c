// Where a review's board stands, and where a step is expected to take it.

/** @import {ReviewView} from "protocol" */
/** @import {PlayedMove} from "../study/sketches.js" */

import { otherSide } from "../study/sketches.js";

/**
 * @typedef {object} Place
 * @property {number} ply How many of the game's own moves are on the board.
 * @property {string[]} sideLine The moves that have been played after those.
 * @property {string[] | null} coachLine The line that is being stepped through.
 */

/**
 * @param {ReviewView} view
 * @returns {Place}
 */
export function placeOf({ ply, line, scene }) {
  if (line) return { ply, sideLine: line.moves.slice(0, line.step), coachLine: line.moves };
  const numbers = scene.line_numbers;
  const sideLine = Object.keys(numbers).sort((first, second) => numbers[first] - numbers[second]);
  return { ply, sideLine, coachLine: null };
}

/**
 * As `GoToPly` does, one step back from a side line takes back only its last move.
 * @param {Place} place
 * @param {number} ply
 * @returns {Place}
 */
export function placeAtPly(place, ply) {
  const takesBack = place.sideLine.length > 0 && ply === place.ply - 1;
  if (takesBack) return { ...place, sideLine: place.sideLine.slice(0, -1) };
  return { ply, sideLine: [], coachLine: null };
}

/**
 * @param {Place} place
 * @param {ReviewView["game"]} game
 * @returns {PlayedMove[]}
 */
export function movesTo({ ply, sideLine }, { moves, first_side }) {
  return [...moves.slice(0, ply), ...sideLine].map((name, index) => ({
    name,
    side: index % 2 === 0 ? first_side : otherSide(first_side),
  }));
}
