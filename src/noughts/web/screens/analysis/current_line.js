// The line that the analysis board steps through, and where a step or a move is expected to take it.

/** @import {AnalysisView} from "protocol" */
/** @import {Step} from "../study/shortcuts.js" */
/** @import {PlayedMove} from "../study/sketches.js" */

import { playedAfter } from "../study/shortcuts.js";

/**
 * @typedef {object} Line
 * @property {(PlayedMove & {node?: number})[]} moves From the start of the tree.
 * @property {number} played How many of them are on the board.
 * @property {number} beforePreview How many of those are the tree's.
 * @property {boolean} isPreview Whether the rest are a candidate's.
 */

/**
 * @param {AnalysisView} view
 * @returns {Line}
 */
export function currentLine({ line, node, preview }) {
  const played = line.findIndex((move) => move.node === node) + 1;
  if (!preview) return treeLine(line, played);
  const previewed = preview.moves.map((name, index) => ({ name, side: preview.sides[index] }));
  const moves = [...line.slice(0, played), ...previewed];
  return { moves, played: played + preview.played, beforePreview: played, isPreview: true };
}

/**
 * @param {Line["moves"]} moves
 * @param {number} played
 * @returns {Line}
 */
export function treeLine(moves, played) {
  return { moves, played, beforePreview: played, isPreview: false };
}

/**
 * @param {Line} line
 * @param {Step} step
 * @param {AnalysisView} view
 * @returns {Line}
 */
export function lineAfterStep(line, step, view) {
  const { moves, played, beforePreview: first } = line;
  if (!line.isPreview) return treeLine(moves, playedAfter(step, played, moves.length));
  if (step === "back" && played === first) return treeLine(view.line, first);
  return { ...line, played: first + playedAfter(step, played - first, moves.length - first) };
}

/**
 * @param {Line} line
 * @param {PlayedMove} move
 */
export function lineAfterMove({ moves, played, isPreview }, move) {
  const isKnown = !isPreview && moves[played]?.name === move.name;
  return treeLine(isKnown ? moves : [...moves.slice(0, played), move], played + 1);
}

/** @param {Line} line */
export function playedMoves({ moves, played }) {
  return moves.slice(0, played);
}
