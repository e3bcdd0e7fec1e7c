// Rough pictures of a position whose scene is still on its way. They know no rules, so they only
// add and remove marks. Lines, open boards and marks that vanish come with the real scene.

/** @import {Scene} from "protocol" */
/** @typedef {"X" | "O"} Side */
/** @typedef {{name: string, side: Side}} PlayedMove */

/** @type {Side[]} */
export const SIDES = ["X", "O"];
const FREE = ".";

/** @param {Side} side */
export function otherSide(side) {
  return side === "X" ? "O" : "X";
}

/**
 * @param {Scene} scene
 * @param {PlayedMove[]} from The moves that lead to the scene.
 * @param {PlayedMove[]} to The moves that lead to the position to sketch.
 * @returns {Scene}
 */
export function sketchAfterMoves(scene, from, to) {
  let shared = 0;
  while (shared < from.length && from[shared].name === to[shared]?.name) shared += 1;
  if (shared === from.length && shared === to.length) return scene;
  const erased = from.slice(shared).map(({ name }) => ({ name, side: null }));
  const sketch = sketchAfterEdits(scene, [...erased, ...to.slice(shared)]);
  const last = to[to.length - 1];
  return {
    ...sketch,
    board: { ...sketch.board, last: last ? scene.layout.names.indexOf(last.name) : null },
    turn: last ? otherSide(last.side) : from[0].side,
    move_numbers: Object.fromEntries(to.map(({ name }, index) => [name, index + 1])),
  };
}

/**
 * @param {Scene} scene
 * @param {{name: string, side: Side | null}[]} edits With no side, the cell is erased.
 * @returns {Scene}
 */
export function sketchAfterEdits(scene, edits) {
  const cells = [...scene.board.cells];
  for (const { name, side } of edits) cells[scene.layout.names.indexOf(name)] = side ?? FREE;
  const playable = cells.flatMap((owner, cell) => (owner === FREE ? [cell] : []));
  const unknown = { lines: [], lit: [], fading: [], forbidden: {}, sends: {} };
  return { ...scene, board: { ...scene.board, ...unknown, cells: cells.join(""), playable } };
}
