// Draws each replay when it is first opened. `replays.py` writes the data and the templates.

/** @typedef {[x: number[], o: number[], panels?: string, emptied?: number[], fading?: number[]]} Step */
/** @typedef {{steps: Step[], moves: number[], lines: number[][], ply: number}} Game */

/** @type {Record<string, string>} */
const ACTIONS_BY_KEY = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

class Replay {
  /** @param {HTMLElement} section */
  constructor(section) {
    const [template] = all(document, `template[data-game="${section.dataset.game}"]`);
    const copy = document.importNode(/** @type {HTMLTemplateElement} */ (template).content, true);
    this.viewer = all(copy, ".viewer")[0];
    this.cells = all(copy, ".cell");
    this.notes = all(section, ".notes > li");
    /** @type {Game} */
    this.game = JSON.parse(all(section, "script")[0].textContent ?? "");
    this.ply = this.game.ply;
    this.moveButtons = this.game.moves.map((_, index) => this.moveButton(index + 1));
    all(copy, ".moves")[0].append(...this.moveButtons);
    for (const button of all(copy, ".buttons > button")) {
      button.addEventListener("click", () => this.act(button.getAttribute("value") ?? ""));
    }
    section.addEventListener("keydown", (event) => this.onKey(event));
    all(section, ".move-text")[0].before(copy);
    section.classList.add("drawn");
    this.show(this.ply);
  }

  /** @param {number} ply */
  moveLabel(ply) {
    const number = document.createElement("small");
    number.textContent = `${ply}. `;
    return [number, this.cells[this.game.moves[ply - 1]].dataset.name ?? ""];
  }

  /** @param {number} ply */
  noteAt(ply) {
    return this.notes.find((note) => note.getAttribute("value") === String(ply));
  }

  /** @param {number} ply */
  moveButton(ply) {
    const button = document.createElement("button");
    button.append(...this.moveLabel(ply));
    button.tabIndex = -1;
    button.classList.toggle("noted", Boolean(this.noteAt(ply)));
    button.addEventListener("click", () => this.show(ply));
    return button;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = ACTIONS_BY_KEY[event.key];
    if (action && !(event.altKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      this.act(action);
    }
  }

  /** @param {string} action */
  act(action) {
    this.show(this.targetOf(action));
  }

  /** @param {string} action */
  targetOf(action) {
    const last = this.game.moves.length;
    /** @type {Record<string, number>} */
    const targets = { first: 0, back: this.ply - 1, forward: this.ply + 1, last };
    return Math.max(0, Math.min(targets[action], last));
  }

  /** @param {number} ply */
  show(ply) {
    this.ply = ply;
    this.drawBoard();
    const name = document.createElement("strong");
    name.append(...(ply ? this.moveLabel(ply) : [this.viewer.dataset.start ?? ""]));
    const note = [...(this.noteAt(ply)?.cloneNode(true).childNodes ?? [])];
    all(this.viewer, ".status")[0].replaceChildren(name, ...note);
    all(this.viewer, ".board")[0].setAttribute("aria-label", name.textContent ?? "");
    for (const [index, button] of this.moveButtons.entries()) {
      button.setAttribute("aria-current", String(index + 1 === ply));
    }
    for (const button of all(this.viewer, ".buttons > button")) {
      const target = this.targetOf(button.getAttribute("value") ?? "");
      button.setAttribute("aria-disabled", String(target === ply));
    }
  }

  drawBoard() {
    const { steps, moves, lines } = this.game;
    const marks = this.cells.map(() => "");
    for (const [x, o, , emptied = []] of steps.slice(0, this.ply + 1)) {
      for (const cell of emptied) marks[cell] = "";
      for (const cell of x) marks[cell] = "X";
      for (const cell of o) marks[cell] = "O";
    }
    const [, , panels = "", , fading = []] = steps[this.ply];
    for (const [number, cell] of this.cells.entries()) {
      cell.dataset.mark = marks[number];
      cell.classList.toggle("last", number === moves[this.ply - 1]);
      cell.classList.toggle("fading", fading.includes(number));
    }
    for (const [number, panel] of all(this.viewer, ".panel").entries()) {
      panel.dataset.state = panels[number] ?? "";
    }
    const paths = (this.ply === moves.length ? lines : []).map(
      (line) => `M${line.map((cell) => this.cells[cell].dataset.centre).join("L")}`,
    );
    all(this.viewer, ".winning-line")[0].setAttribute("d", paths.join(""));
  }
}

/** @param {unknown} section */
function drawIfOpen(section) {
  if (section instanceof HTMLElement && section.matches(".replay[open]:not(.drawn)")) {
    new Replay(section);
  }
}

function openLinkedSection() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  let section = target?.closest("details");
  while (section) {
    section.open = true;
    section = section.parentElement?.closest("details");
  }
  target?.scrollIntoView();
}

// The toggle event does not bubble, so it is caught on its way down.
document.addEventListener("toggle", (event) => drawIfOpen(event.target), true);
addEventListener("hashchange", openLinkedSection);
openLinkedSection();
all(document, ".replay[open]").forEach(drawIfOpen);
