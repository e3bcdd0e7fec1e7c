// A board on which a cell can be previewed and chosen, by touch, mouse or keyboard.

/** @import {BoardView, GameView, Layout, SideView} from "protocol" */

import { BoardDrawing } from "./board_drawing.js";
import { neighbouringCell } from "./board_geometry.js";
import { boardStyle, sideName } from "./board_style.js";
import { hintRemarks, MOST_NUMBERED_CELLS } from "./hint_drawing.js";

/** A cell that is smaller than this takes one tap to select, and another to play. */
const FINGER_PIXELS = 40;
const MOST_CELLS_FOR_DIGIT_KEYS = 9;

/** @type {Partial<Record<string, {right: number, down: number}>>} */
const ARROW_STEPS = {
  ArrowLeft: { right: -1, down: 0 },
  ArrowRight: { right: 1, down: 0 },
  ArrowUp: { right: 0, down: -1 },
  ArrowDown: { right: 0, down: 1 },
};

/**
 * @typedef {object} BoardListener
 * @property {(move: string) => void} onChoose Called for any cell, playable or not.
 * @property {() => void} onSelect A tap has changed `selectedMove`.
 */

export class PlayableBoard {
  #layout;
  #listener;
  #drawing;
  /** @type {BoardView | null} */
  #position = null;
  /** @type {SideView | null} The side that this player may move for now. */
  #mover = null;
  /** The cell that has the keyboard's focus, or will get it. */
  #cursor;
  /** @type {number | null} A cell that was tapped once. Its preview stays until the next tap. */
  #selected = null;
  /** @type {number | null} */
  #previewed = null;
  #pressedByTouch = false;

  /**
   * @param {HTMLElement} frame
   * @param {Layout} layout
   * @param {BoardListener} listener
   */
  constructor(frame, layout, listener) {
    this.#layout = layout;
    this.#listener = listener;
    this.#drawing = new BoardDrawing(frame, layout, "playable");
    this.#cursor = Math.floor(layout.height / 2) * layout.width + Math.floor(layout.width / 2);
    const { element, cells } = this.#drawing;
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", "Board");
    element.onkeydown = (event) => this.#onKey(event);
    element.onpointerleave = () => this.#preview(this.#selected);
    element.onpointerdown = (event) => {
      this.#pressedByTouch = event.pointerType !== "mouse";
    };
    cells.forEach((button, cell) => {
      button.tabIndex = cell === this.#cursor ? 0 : -1;
      if (cells.length <= MOST_NUMBERED_CELLS) button.dataset.number = layout.names[cell];
      button.onclick = () => this.#onClick(cell);
      button.onpointerenter = (event) => {
        if (event.pointerType === "mouse") this.#pointAt(cell);
      };
    });
  }

  /** The move that a second tap would play. Empty if there is none. */
  get selectedMove() {
    return this.#selected === null ? "" : this.#layout.names[this.#selected];
  }

  /**
   * @param {GameView} view
   * @param {{canMove: boolean, pendingMove: string}} input A pending move has been sent to the
   *   server, which has not yet answered.
   */
  show({ board, seats, hint, turn, moves, opening }, { canMove, pendingMove }) {
    // In an opening, one player places the stones of both sides.
    const openingSide = seats.find(({ side }) => side === opening?.next_stone);
    const sideToMove = turn === null ? null : (openingSide ?? seats[turn]);
    const mover = canMove ? sideToMove : null;
    if (!mover || board.cells !== this.#position?.cells) {
      this.#selected = null;
      this.#previewed = null;
    }
    this.#position = board;
    this.#mover = mover;
    const style = boardStyle(this.#layout);
    if (hint?.sequence?.length) style.numbers = false; // The sequence has numbers of its own.
    // Where a cell has been played more than once, its latest move replaces the others.
    const moveNumbers = new Map(style.numbers ? moves.map((move, ply) => [move, ply + 1]) : []);
    this.#drawing.setStyle(style);
    const movers = sideToMove === seats[0] ? seats : [seats[1], seats[0]];
    this.#drawing.show(board, seats, hint && { view: hint, movers }, moveNumbers);
    this.#drawing.cells.forEach((button, cell) => {
      const owner = seats.find(({ side }) => side === board.cells[cell]);
      const foul = board.forbidden?.[this.#layout.names[cell]];
      const unplayable = foul ? `forbidden: ${foul.name}` : "closed";
      const vacancy = board.playable.includes(cell) ? "free" : unplayable;
      const state = owner ? sideName(owner, style.stones) : vacancy;
      const number = owner && moveNumbers.get(this.#layout.names[cell]);
      let remark = number ? `, move ${number}` : "";
      if (board.fading?.includes(cell)) remark += ", fading";
      if (board.last === cell) remark += ", last move";
      for (const said of hint ? hintRemarks(hint, cell) : []) remark += `, ${said}`;
      button.querySelector(".pending")?.remove();
      if (sideToMove && state === "free" && this.#layout.names[cell] === pendingMove) {
        button.append(this.#drawing.iconOf(sideToMove, "pending"));
        remark = ", sending your move";
      }
      button.setAttribute("aria-label", `${this.#layout.names[cell]}, ${state}${remark}`);
      button.setAttribute("aria-disabled", String(!this.#canPlay(cell)));
    });
    this.#drawing.element.className = mover ? `board colour-${mover.colour}` : "board";
    this.#preview(this.#previewed);
  }

  focus() {
    this.#drawing.cells[this.#cursor].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  #canPlay(cell) {
    return this.#mover !== null && (this.#position?.playable.includes(cell) ?? false);
  }

  /**
   * Shows a faint mark in a cell, and outlines the panels that it would send the opponent to.
   * @param {number | null} cell
   */
  #preview(cell) {
    const { element, cells, panels } = this.#drawing;
    element.querySelector(".preview")?.remove();
    element.querySelector(".selected")?.classList.remove("selected");
    for (const panel of panels) panel.classList.remove("target");
    this.#previewed = cell;
    if (cell === null || !this.#mover || !this.#canPlay(cell)) return;
    cells[cell].append(this.#drawing.iconOf(this.#mover, "preview"));
    cells[cell].classList.toggle("selected", cell === this.#selected);
    for (const index of this.#position?.sends[this.#layout.names[cell]] ?? []) {
      panels[index].classList.add("target");
    }
  }

  /**
   * The mouse or an arrow key has reached a cell, which ends any selection by touch.
   * @param {number} cell
   */
  #pointAt(cell) {
    const hadSelection = this.#selected !== null;
    this.#selected = null;
    this.#preview(cell);
    this.#drawing.showFoulAt(cell);
    if (hadSelection) this.#listener.onSelect();
  }

  /** @param {number} cell */
  #onClick(cell) {
    const isSmall = this.#drawing.arrangement.cellPixels < FINGER_PIXELS;
    const needsTwoTaps = this.#pressedByTouch && isSmall && this.#canPlay(cell);
    this.#pressedByTouch = false;
    this.#moveCursor(cell);
    this.#drawing.showFoulAt(cell);
    if (needsTwoTaps && cell !== this.#selected) {
      this.#selected = cell;
      this.#preview(cell);
      this.#listener.onSelect();
    } else {
      this.#listener.onChoose(this.#layout.names[cell]);
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const { names } = this.#layout;
    const step = ARROW_STEPS[event.key];
    if (step) {
      event.preventDefault();
      const { across } = this.#drawing.arrangement;
      const cell = neighbouringCell(this.#layout, across, this.#cursor, step);
      if (cell === null) return;
      this.#moveCursor(cell);
      this.#pointAt(cell);
    } else if (names.length <= MOST_CELLS_FOR_DIGIT_KEYS && names.includes(event.key)) {
      this.#onClick(names.indexOf(event.key));
    }
  }

  /** @param {number} cell */
  #moveCursor(cell) {
    this.#drawing.cells[this.#cursor].tabIndex = -1;
    this.#drawing.cells[cell].tabIndex = 0;
    this.#cursor = cell;
    this.focus();
  }
}
