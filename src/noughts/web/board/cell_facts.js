// Everything that is to be shown in one cell, as plain data, and the same in words.

/** @import {HintView, MoveLabel, Scene, SideView} from "protocol" */

import { prefers, usesStones } from "../device/preferences.js";
import { sideName } from "./marks.js";

/**
 * What a screen adds to a scene.
 * @typedef {object} Overlays
 * @property {Partial<HintView> | null} [hint]
 * @property {Record<string, MoveLabel> | null} [labels] By a cell's name.
 * @property {Record<string, {symbol: string, words: string}>} [grades] By a cell's name.
 */

/** @typedef {ReturnType<ReturnType<typeof cellFactsOf>>} CellFacts */

/** On a board of up to this many cells, every free cell shows its name. */
const MOST_NUMBERED_CELLS = 16;

/**
 * @param {Scene} scene
 * @param {Overlays} overlays
 * @param {string} pendingMove It has been sent to the server, which has not yet answered.
 */
export function cellFactsOf(scene, { hint, labels, grades }, pendingMove) {
  const { layout, board, sides } = scene;
  const sequence = hint?.sequence ?? [];
  const movers = [sides[scene.turn], sides[scene.turn === "X" ? "O" : "X"]];
  const hasOtherNumbers = sequence.length > 0 || Object.keys(scene.line_numbers).length > 0;
  const moveNumbers = prefers("move-numbers") && !hasOtherNumbers ? scene.move_numbers : {};
  const stones = usesStones(layout);
  const playable = new Set(board.playable);
  // A line from layer to layer crosses many cells on the screen, so its own are tinted.
  const tinted = layout.kind === "layers" ? (hint?.lines?.flat() ?? []) : [];

  /** @param {number} cell */
  return (cell) => {
    const name = layout.names[cell];
    /** @type {SideView | undefined} */
    const owner = Object.values(sides).find(({ side }) => side === board.cells[cell]);
    const isAdvised = hint?.cells?.includes(cell) ?? false;
    return {
      name,
      owner,
      stones,
      showsName: layout.names.length <= MOST_NUMBERED_CELLS,
      pendingSide: name === pendingMove && !owner ? movers[0] : undefined,
      isPlayable: playable.has(cell),
      isLast: board.last === cell,
      isFinal: board.lit.includes(cell),
      isFading: board.fading.includes(cell),
      isStarPoint: layout.star_points.includes(cell),
      isAdvised,
      isNamed: !isAdvised && (hint?.named_cells?.includes(cell) ?? false),
      isOnLayeredLine: tinted.includes(cell),
      foul: board.forbidden[name]?.name ?? "",
      moveNumber: String(moveNumbers[name] ?? ""),
      lineNumber: String(scene.line_numbers[name] ?? ""),
      /** The moves of a hint's sequence. Where marks vanish, a cell can have several. */
      steps: sequence.flatMap((move, index) =>
        move === cell ? [{ number: String(index + 1), side: movers[index % 2] }] : [],
      ),
      label: owner ? undefined : labels?.[name],
      /** The heat map gives way to a sequence. */
      hidesHeat: sequence.length > 0,
      grade: grades?.[name],
    };
  };
}

/**
 * For a screen reader.
 * @param {CellFacts} facts
 */
export function describeCell(facts) {
  const { owner, steps, label } = facts;
  let state = "closed";
  if (owner) state = sideName(owner, facts.stones);
  else if (facts.isPlayable) state = "free";
  else if (facts.foul) state = `forbidden: ${facts.foul}`;
  if (facts.pendingSide) return `${facts.name}, ${state}, sending your move`;
  const remarks = [
    facts.moveNumber && `move ${facts.moveNumber}`,
    facts.lineNumber && `move ${facts.lineNumber} of the side line`,
    facts.isFading && "fading",
    facts.isLast && "last move",
    facts.grade?.words,
    facts.isAdvised && "advised",
    facts.isNamed && "named by the coach",
    steps.length > 0 && `move ${steps.map(({ number }) => number).join(" and ")} to come`,
    label?.rank && `choice ${label.rank}`,
    label?.words,
  ];
  return [facts.name, state, ...remarks].filter(Boolean).join(", ");
}
