// Joins the front page, the game screen and the wire.

import {byId, toast} from "./dom.js";
import {complain, prepareFront} from "./front_page.js";
import {Game} from "./game_screen.js";
import {Wire, rejoining} from "./connection.js";

const {cards, glyphs} = await (await fetch("/page/menu.json")).json();
const code = location.pathname.slice(1).toUpperCase();
let wire, game;

function enter(greeting) {
  wire?.close();
  wire = new Wire(greeting, message => handlers[message.type]?.(message));
}

function showOnly(screen) {
  for (const id of ["front", "game"]) byId(id).hidden = id !== screen;
}

const handlers = {
  welcome(message) {
    history.replaceState(null, "", `/${message.code}`);
    if (!game && message.seat === null) toast("You are watching this game.");
    game ??= new Game(message, glyphs, (action, move) => wire.command(action, move));
  },
  view({view}) {
    showOnly("game");
    game.show(view);
  },
  error: ({message}) => toast(message),
  notice: ({message}) => toast(message),
  dropped: () => game?.view && game.interrupt("The connection dropped. Trying again…"),
  end({message}) {
    if (game?.view) {
      game.show({...game.view, can: [], offer: "", running: false, news: message});
      game.interrupt(message);
    } else {
      showOnly("front");
      complain(message);
    }
  },
};

prepareFront(cards, code, enter);
const greeting = rejoining(code);
if (greeting) enter(greeting);
else showOnly("front");
