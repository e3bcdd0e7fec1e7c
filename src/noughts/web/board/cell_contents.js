// Draws what stands in one cell: its mark, its numbers, and the coach's signs.

/** @import {MoveLabel, SideView} from "protocol" */
/** @import {CellFacts} from "./cell_facts.js" */

import { html } from "../controls/dom.js";
import { cornersIcon, forbiddenIcon, markIcon, sideIcon, stoneIcon } from "./marks.js";

/** @type {Partial<Record<string, string>>} Any other symbol is a blunder's. */
const GRADE_CLASSES = { "!": "praise", "?!": "doubt", "?": "mistake" };

/** @param {CellFacts} facts */
export function cellClasses(facts) {
  const classes = [
    facts.owner && `colour-${facts.owner.colour}`,
    facts.isLast && "last",
    facts.isFinal && "final",
    facts.isFading && "fading",
    facts.isStarPoint && "star",
    facts.isAdvised && "advised",
    facts.isOnLayeredLine && "on-layered-line",
    (facts.moveNumber || facts.lineNumber) && "numbered",
  ];
  return ["cell", ...classes].filter(Boolean).join(" ");
}

/**
 * @param {CellFacts} facts
 * @param {boolean} isJustPlayed Whether its mark is to be seen being drawn.
 * @returns {Element[]}
 */
export function cellContents(facts, isJustPlayed) {
  const { owner, pendingSide, name } = facts;
  if (pendingSide) return [sideIcon(pendingSide, facts.stones, "pending")];
  const parts = owner ? markParts(facts, owner, isJustPlayed) : [];
  if (facts.showsName && (!owner || facts.isFading)) {
    // As text, it would run together with a value or a step, unlike the spoken name.
    parts.push(html("span", { class: "cell-number", "data-name": name }));
  }
  if (facts.foul) parts.push(forbiddenIcon());
  if (facts.isNamed) parts.push(cornersIcon());
  parts.push(...coachParts(facts));
  if (facts.grade) parts.push(gradeBadge(facts.grade.symbol));
  return parts;
}

/**
 * A move's grade, as its symbol on a coloured disc.
 * @param {string} symbol
 */
export function gradeBadge(symbol) {
  const className = `grade ${GRADE_CLASSES[symbol] ?? "blunder"}`;
  return html("span", { class: className, "aria-hidden": "true" }, symbol);
}

/**
 * The letter of one of the best moves. The best one is solid.
 * @param {MoveLabel} label
 */
export function rankBadge({ rank, tone, symbol, text }) {
  const className = `rank tone-${tone} ${rank === "A" ? "best" : ""}`;
  return html(
    "span",
    { class: className, "data-sign": rank },
    html("small", { "data-sign": symbol + text }),
  );
}

/**
 * @param {CellFacts} facts
 * @param {SideView} owner
 * @param {boolean} isJustPlayed
 * @returns {Element[]}
 */
function markParts({ stones, moveNumber, lineNumber }, owner, isJustPlayed) {
  if (stones) return [stoneIcon(owner, lineNumber || moveNumber, lineNumber && "in-side-line")];
  const mark = markIcon(owner, isJustPlayed ? "just-played" : "");
  if (lineNumber) return [mark, numberChips([{ number: lineNumber, side: owner }], "played")];
  return moveNumber ? [mark, html("span", { class: "move-number" }, moveNumber)] : [mark];
}

/**
 * @param {CellFacts} facts
 * @returns {Element[]}
 */
function coachParts(facts) {
  const { steps, label, owner } = facts;
  if (steps.length > 0) {
    const [{ side, number }] = steps;
    if (facts.stones) return [stoneIcon(side, number, "to-come")];
    const chips = numberChips(steps, "");
    return owner ? [chips] : [markIcon(side, "to-come"), chips];
  }
  const isPickedOut = facts.isAdvised || facts.isNamed;
  if (label?.rank) return [rankBadge(label)];
  if (label?.heat === null) return [writtenValue(label)];
  if (label?.heat && !isPickedOut && !facts.hidesHeat) {
    const className = `${label.symbol ? "value" : "spot"} tone-${label.tone} heat-${label.heat}`;
    return [html("span", { class: className }, label.symbol)];
  }
  if (isPickedOut && !owner && !facts.showsName) {
    return [html("span", { class: "cell-name" }, facts.name)];
  }
  return [];
}

/** @param {MoveLabel} label */
function writtenValue({ tone, symbol, text }) {
  const words = html("span", { class: symbol ? "after-symbol" : "", "data-sign": text });
  return html("span", { class: `value tone-${tone}`, "data-sign": symbol }, words);
}

/**
 * X's are square and O's are round. They are solid for moves that have been played.
 * @param {{number: string, side: SideView}[]} moves
 * @param {string} extraClass
 */
function numberChips(moves, extraClass) {
  const chips = moves.map(({ number, side }) =>
    html("span", { class: `step-${side.side} colour-${side.colour}` }, number),
  );
  return html("span", { class: `steps ${extraClass}` }, ...chips);
}
