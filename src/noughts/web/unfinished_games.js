// The list of games that this device has a seat in, from which the front page offers a way back.

/** @import {GameView} from "protocol" */

import { deviceStorage } from "./storage.js";

const KEY = "unfinished-games";
/** The server closes a room that has been idle for this long. */
const KEPT_MS = 24 * 60 * 60 * 1000;
const MOST_KEPT = 5;

/**
 * @typedef {object} UnfinishedGame
 * @property {string} code
 * @property {string} title
 * @property {string} opponent Empty while the other seat is free.
 * @property {number} seenAt
 */

/** @returns {UnfinishedGame[]} The latest first. */
export function unfinishedGames() {
  try {
    /** @type {UnfinishedGame[]} */
    const games = JSON.parse(deviceStorage.get(KEY));
    return games.filter((game) => Date.now() - game.seenAt < KEPT_MS);
  } catch {
    return [];
  }
}

/**
 * Lists a player's game, or takes it off the list once it is over.
 * @param {string} code
 * @param {GameView} view
 */
export function recordGame(code, { title, seats, turn }) {
  if (!seats.some((seat) => seat.yours)) return;
  const games = unfinishedGames().filter((game) => game.code !== code);
  if (turn !== null) {
    const opponent = seats.find((seat) => !seat.yours && seat.presence !== "free")?.name ?? "";
    games.unshift({ code, title, opponent, seenAt: Date.now() });
  }
  deviceStorage.set(KEY, JSON.stringify(games.slice(0, MOST_KEPT)));
}

/** @param {string} code */
export function forgetGame(code) {
  deviceStorage.set(KEY, JSON.stringify(unfinishedGames().filter((game) => game.code !== code)));
}
