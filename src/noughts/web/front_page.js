// The front page: go back to a game, join one by its code or, on a server that allows it, start one.

/** @import {GameCard, GameDescription, GameForm, GameRefused} from "protocol" */
/** @import {Greeting} from "./greetings.js" */
/** @import {UnfinishedGame} from "./unfinished_games.js" */

import { BoardDrawing } from "./board_drawing.js";
import { byId, html } from "./dom.js";
import { createGreeting, joinGreeting, resumeGreeting } from "./greetings.js";
import { deviceStorage } from "./storage.js";
import { unfinishedGames } from "./unfinished_games.js";

const nameField = byId("name", HTMLInputElement);
const codeField = byId("code", HTMLInputElement);
const sizeField = byId("size", HTMLInputElement);
const opponentMenu = byId("opponent", HTMLSelectElement);

export class FrontPage {
  #enterRoom;

  /**
   * @param {GameCard[]} cards The games that may be started here. There are none on a host.
   * @param {string} code The room that the page's address names, if any.
   * @param {(greeting: Greeting) => void} enterRoom
   */
  constructor(cards, code, enterRoom) {
    this.#enterRoom = enterRoom;
    nameField.value = deviceStorage.get("name");
    codeField.value = code;
    byId("join").onsubmit = (event) => {
      event.preventDefault();
      const typedCode = codeField.value.replace(/\W/g, "").toUpperCase();
      enterRoom(joinGreeting(typedCode, saveName(), event.submitter === byId("watch")));
    };
    if (!code && cards.length > 0) this.#offerNewGames(cards);
  }

  /** @param {string} problem Why the last attempt to enter a room failed. */
  show(problem = "") {
    const games = unfinishedGames().map((game) => this.#resumeButton(game));
    byId("unfinished-games").replaceChildren(...games);
    byId("unfinished").hidden = games.length === 0;
    byId("front").hidden = false;
    byId("front").removeAttribute("aria-busy");
    showProblem(problem);
  }

  showConnecting() {
    byId("front").setAttribute("aria-busy", "true");
  }

  /** @param {GameCard[]} cards */
  #offerNewGames(cards) {
    byId("create").hidden = false;
    byId("games").append(...cards.map((card, index) => gameChoice(card, index === 0)));
    byId("games").onchange = () => {
      sizeField.value = "";
      onGameChanged();
    };
    sizeField.onchange = onGameChanged;
    listOpponents();
    byId("create").onsubmit = (event) => {
      event.preventDefault();
      this.#enterRoom(createGreeting(saveName(), chosenSettings()));
    };
  }

  /** @param {UnfinishedGame} game */
  #resumeButton({ code, title, opponent }) {
    const company = opponent ? `Against ${opponent}` : "Waiting for a player";
    const detail = html("small", {}, `${company} · Room ${code}`);
    const words = html("span", {}, html("strong", {}, title), detail);
    const button = html("button", { class: "card" }, words, html("strong", {}, "Resume"));
    button.onclick = () => this.#enterRoom(resumeGreeting(code));
    return button;
  }
}

/** @param {string} text Empty text takes the last problem away. */
function showProblem(text) {
  byId("problem").textContent = text;
  if (text) byId("problem").scrollIntoView({ block: "nearest" });
}

function onGameChanged() {
  showProblem("");
  listOpponents();
}

function saveName() {
  deviceStorage.set("name", nameField.value);
  return nameField.value;
}

function chosenGame() {
  const card = new FormData(byId("create", HTMLFormElement)).get("game");
  return sizeField.value.trim() || String(card);
}

/** @returns {GameForm} */
function chosenSettings() {
  const computer = opponentMenu.value;
  const opening = /** @type {GameForm["opening"]} */ (byId("opening", HTMLSelectElement).value);
  return {
    game: chosenGame(),
    players: computer ? 1 : 2,
    opponents: computer ? [computer] : [],
    first: /** @type {GameForm["first"]} */ (byId("first", HTMLSelectElement).value),
    clock: byId("clock", HTMLSelectElement).value,
    opening: byId("opening-field").hidden ? "free" : opening,
  };
}

/**
 * @param {GameCard} card
 * @param {boolean} checked
 */
function gameChoice({ key, title, rule, picture }, checked) {
  const frame = html("span", { "aria-hidden": "true" });
  const thumbnail = new BoardDrawing(frame, picture.layout, "thumbnail");
  thumbnail.show(picture.board, Object.values(picture.sides));
  const radio = html("input", {
    type: "radio",
    name: "game",
    value: key,
    class: "visually-hidden",
  });
  radio.checked = checked;
  const words = html("span", {}, html("strong", {}, title), rule);
  return html("label", { class: "card" }, radio, frame, words);
}

async function listOpponents() {
  const game = chosenGame();
  const response = await fetch(`/page/opponents.json?game=${encodeURIComponent(game)}`);
  /** @type {GameDescription | GameRefused} */
  const answer = await response.json();
  if (game !== chosenGame()) return; // The answer for a later choice is on its way.
  if ("problem" in answer) {
    showProblem(answer.problem);
    return;
  }
  byId("opening-field").hidden = !answer.takes_swap2;
  const computers = [...answer.levels, ...answer.bots].map(
    ({ key, name }) => new Option(`Computer: ${name}`, key, false, key === opponentMenu.value),
  );
  opponentMenu.replaceChildren(new Option("Another person", ""), ...computers);
}
