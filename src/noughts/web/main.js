// Starts the page, and passes what the server sends to the front page or the game screen.

/** @import {PageMenu, ServerPacket, Welcome} from "protocol" */
/** @import {Greeting} from "./greetings.js" */

import { ServerConnection } from "./connection.js";
import { byId } from "./dom.js";
import { setUpFrontPage, showProblem } from "./front_page.js";
import { GameScreen } from "./game_screen.js";
import { rejoinGreeting } from "./greetings.js";
import { showToast } from "./toast.js";

/** @type {PageMenu} */
const menu = await (await fetch("/page/menu.json")).json();
/** @type {ServerConnection | undefined} */
let connection;
/** @type {Welcome | undefined} */
let welcome;
/** @type {GameScreen | undefined} */
let gameScreen;

/** @param {Greeting} greeting */
function enterRoom(greeting) {
  connection?.close();
  connection = new ServerConnection(greeting, {
    onPacket,
    onDropped: () => gameScreen?.showDisconnected("The connection dropped. Trying again…"),
    onUnreachable: () =>
      onEnd("The server does not answer, or is full. Are you on the host's network?"),
  });
}

/** @param {ServerPacket} packet */
function onPacket(packet) {
  if (packet.type === "welcome") {
    if (!welcome && packet.seat === null) showToast("You are watching this game.");
    welcome = packet;
    history.replaceState(null, "", `/${packet.code}`);
  } else if (packet.type === "view" && welcome) {
    showScreen("game");
    gameScreen ??= new GameScreen(welcome, packet.view, menu.glyphs, (action, move) =>
      connection?.sendCommand(action, move),
    );
    gameScreen.show(packet.view);
    if (packet.announcement) byId("spoken").textContent = packet.announcement;
  } else if (packet.type === "error" || packet.type === "notice") {
    showToast(packet.message);
  } else if (packet.type === "end") {
    onEnd(packet.message);
  }
}

/** @param {string} cause */
function onEnd(cause) {
  if (gameScreen) {
    gameScreen.showEnded(cause);
    byId("spoken").textContent = cause;
  } else {
    showScreen("front");
    showProblem(cause);
  }
}

/** @param {"front" | "game"} id */
function showScreen(id) {
  byId("front").hidden = id !== "front";
  byId("game").hidden = id !== "game";
}

const code = location.pathname.slice(1).toUpperCase();
setUpFrontPage(menu.cards, code, enterRoom);
const greeting = rejoinGreeting(code);
if (greeting) enterRoom(greeting);
else showScreen("front");
