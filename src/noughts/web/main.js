// Starts the page, and passes what the server sends to the front page or the game screen.

/** @import {PageMenu, ServerPacket, ViewPacket, Welcome} from "protocol" */
/** @import {Greeting} from "./greetings.js" */

import { ServerConnection } from "./connection.js";
import { byId } from "./dom.js";
import { FrontPage } from "./front_page.js";
import { GameScreen } from "./game_screen.js";
import { forgetSeat, rejoinGreeting } from "./greetings.js";
import { beginAttempt, endAttempt, greetingBeforeReload } from "./join_attempt.js";
import { ignoreTapsBriefly } from "./tap_guards.js";
import { showToast } from "./toast.js";
import { forgetGame, recordGame } from "./unfinished_games.js";

/** @type {PageMenu} */
const menu = await (await fetch("/page/menu.json")).json();
const codeInAddress = location.pathname.slice(1).toUpperCase();
const frontPage = new FrontPage(menu.cards, codeInAddress, (greeting) => {
  if (!connection) connect(beginAttempt(greeting));
});
/** @type {ServerConnection | null} There is one at most, however often Join is tapped. */
let connection = null;
/** @type {Welcome | null} */
let welcome = null;
/** @type {GameScreen | null} */
let gameScreen = null;

/** @param {Greeting} greeting */
function connect(greeting) {
  frontPage.showConnecting();
  connection = new ServerConnection(greeting, {
    onPacket: (packet) => onPacket(packet, greeting),
    onDropped: (notice) =>
      showGameDisconnected(notice || "The connection dropped.", { isFinal: false }),
    onUnreachable: () =>
      returnToFrontPage("The server does not answer, or is full. Are you on the host's network?"),
  });
}

/**
 * @param {ServerPacket} packet
 * @param {Greeting} greeting
 */
function onPacket(packet, greeting) {
  switch (packet.type) {
    case "welcome":
      onWelcome(packet);
      break;
    case "view":
      onView(packet);
      break;
    case "error":
      gameScreen?.showRefusal(packet.message);
      break;
    case "notice":
      showToast(packet.message);
      break;
    case "end":
      onEnd(packet.message, greeting.type === "join" ? greeting.code : welcome?.code);
      break;
  }
}

/** @param {Welcome} packet */
function onWelcome(packet) {
  endAttempt();
  if (!welcome && packet.seat === null) showToast("You are watching this game.");
  welcome = packet;
  const path = `/${packet.code}`;
  if (location.pathname.toUpperCase() !== path) history.pushState(null, "", path);
}

/** @param {ViewPacket} packet */
function onView({ view, announcement }) {
  if (!welcome || !connection) return;
  if (!gameScreen) {
    byId("front").hidden = true;
    byId("game").hidden = false;
    ignoreTapsBriefly(byId("game"));
    gameScreen = new GameScreen(welcome, view, menu.glyphs, connection);
  }
  gameScreen.show(view);
  recordGame(welcome.code, view);
  if (announcement) byId("spoken").textContent = announcement;
}

/**
 * @param {string} cause
 * @param {string | undefined} code Undefined if the server refused to open a room.
 */
function onEnd(cause, code) {
  endAttempt();
  if (code) {
    forgetSeat(code);
    forgetGame(code);
  }
  if (gameScreen) showGameDisconnected(cause, { isFinal: true });
  else returnToFrontPage(cause);
}

/**
 * @param {string} cause
 * @param {{isFinal: boolean}} outlook
 */
function showGameDisconnected(cause, outlook) {
  gameScreen?.showDisconnected(cause, outlook);
  byId("spoken").textContent = cause;
}

/** @param {string} problem */
function returnToFrontPage(problem) {
  connection = null;
  welcome = null;
  frontPage.show(problem);
}

// The address says which screen to show, so Back and Forward start the page afresh. A browser may
// keep a page that was left, whose open socket would make its player look present.
window.addEventListener("popstate", () => location.reload());
window.addEventListener("pagehide", () => connection?.close());
window.addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});

const firstGreeting = greetingBeforeReload() ?? rejoinGreeting(codeInAddress);
if (firstGreeting) connect(beginAttempt(firstGreeting));
else frontPage.show();
