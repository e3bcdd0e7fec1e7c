// The front page: join by a code or, on a server that allows it, start a game.

import {Board} from "./board.js";
import {byId, html, remembered} from "./dom.js";
import {joining} from "./connection.js";

export function complain(text) {
  byId("problem").textContent = text;
  if (text) byId("problem").scrollIntoView({block: "nearest"});
}

export function prepareFront(cards, code, enter) {
  const name = () => {
    remembered("localStorage", "name", byId("name").value);
    return byId("name").value;
  };
  byId("name").value = remembered("localStorage", "name");
  byId("code").value = code;
  byId("join").onsubmit = event => {
    event.preventDefault();
    enter(joining(byId("code").value.replace(/\W/g, "").toUpperCase(), name(), event.submitter?.name === "watch"));
  };
  if (code || !cards.length) return;

  const form = byId("create"), game = () => byId("size").value.trim() || form.elements.game.value;
  form.hidden = false;
  byId("games").append(...cards.map(gameCard));
  form.elements.game[0].checked = true;
  byId("games").onchange = () => {
    byId("size").value = "";
    offerOpponents(game());
  };
  byId("size").onchange = () => offerOpponents(game());
  offerOpponents(game());
  form.onsubmit = event => {
    event.preventDefault();
    const opponents = [byId("opponent").value].filter(Boolean);
    const choices = {game: game(), players: 2 - opponents.length, opponents, first: byId("first").value, clock: byId("clock").value};
    enter({type: "create", name: name(), form: choices});
  };
}

function gameCard({key, title, rule, picture}) {
  const frame = html("span");
  new Board(frame, picture.layout).show(picture.board, Object.values(picture.sides));
  const choice = html("input", {type: "radio", name: "game", value: key, class: "unseen"});
  return html("label", {class: "card"}, choice, frame, html("span", {}, html("strong", {}, title), rule));
}

async function offerOpponents(game) {
  const {levels, bots, problem} = await (await fetch(`/page/opponents.json?game=${encodeURIComponent(game)}`)).json();
  complain(problem ?? "");
  if (problem) return;
  const menu = byId("opponent"), chosen = menu.value;
  menu.replaceChildren(new Option("Another person", ""), ...[...levels, ...bots].map(({key, name}) => new Option(`Computer: ${name}`, key, false, key === chosen)));
}
