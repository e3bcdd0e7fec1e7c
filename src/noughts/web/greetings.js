// The first packet of a connection, and the stored tokens that bring a player back to their seat.

/** @import {Create, GameForm, Join, Welcome} from "protocol" */
/** @typedef {Join | Create} Greeting */

import { deviceStorage, tabStorage } from "./storage.js";

const COMMON_FIELDS = { protocol: 1, announce: true, supports: ["swap2"] };
/** Stored in place of a token by a tab that only watches. */
const SPECTATOR = "watching";

/** @param {string} code */
const tokenKey = (code) => `seat-${code}`;

/**
 * @param {string} name
 * @param {GameForm} form
 * @returns {Create}
 */
export function createGreeting(name, form) {
  return { ...COMMON_FIELDS, type: "create", name, form };
}

/**
 * A token that this tab stored is surely this player's. One that another tab stored may belong to
 * a second person at the same device, so it is sent without `returning`.
 * @param {string} code
 * @param {string} name
 * @param {boolean} watch
 * @returns {Join}
 */
export function joinGreeting(code, name, watch) {
  const tabToken = tabStorage.get(tokenKey(code));
  const returning = tabToken !== "" && tabToken !== SPECTATOR;
  const token = returning ? tabToken : deviceStorage.get(tokenKey(code));
  return { ...COMMON_FIELDS, type: "join", code, name, watch, returning, token };
}

/**
 * @param {string} code
 * @returns {Join | null} Null unless this tab has been in that room.
 */
export function rejoinGreeting(code) {
  const tabToken = tabStorage.get(tokenKey(code));
  return tabToken ? joinGreeting(code, "", tabToken === SPECTATOR) : null;
}

/**
 * For a player who has chosen one of this device's unfinished games, and so claims its seat.
 * @param {string} code
 * @returns {Join}
 */
export function resumeGreeting(code) {
  return { ...joinGreeting(code, "", false), returning: true };
}

/** @param {Welcome} welcome */
export function saveSeat({ code, token }) {
  tabStorage.set(tokenKey(code), token || SPECTATOR);
  if (token) deviceStorage.set(tokenKey(code), token);
}

/** @param {string} code */
export function forgetSeat(code) {
  tabStorage.set(tokenKey(code), "");
}
