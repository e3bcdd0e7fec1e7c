// What a profile last chose for a game on this device.

/** @import {GameForm} from "protocol" */

import { deviceStorage } from "../device/storage.js";
import { ownToken } from "../session/tokens.js";
import { latestView } from "../session/views.js";

/**
 * @typedef {object} Choices
 * @property {string} game
 * @property {Record<string, string>} opponents By a game's key, since not all play every game.
 * @property {1 | 2} players
 * @property {NonNullable<GameForm["first"]>} first
 * @property {string[]} marks
 * @property {string} profileMark The mark that the profile had when `marks` was last chosen.
 * @property {string} clock
 * @property {NonNullable<GameForm["opening"]>} opening
 * @property {boolean} listed
 * @property {boolean} rated
 */

/** @type {Choices} */
const USUAL = {
  game: "3x3",
  opponents: {},
  players: 1,
  first: "random",
  marks: ["X", "O"],
  profileMark: "",
  clock: "",
  opening: "free",
  listed: false,
  rated: false,
};
/** Enough of a token to tell a device's profiles apart. */
const KEY_LETTERS = 8;

/** @param {string} token */
const keyOf = (token) => `choices-${token.slice(0, KEY_LETTERS)}`;

/**
 * A new profile starts with what was chosen before there was one.
 * @returns {Choices}
 */
export function choices() {
  const stored = deviceStorage.get(keyOf(ownToken())) || deviceStorage.get(keyOf(""));
  try {
    return withProfileMark({ ...USUAL, ...JSON.parse(stored) });
  } catch {
    return withProfileMark(USUAL);
  }
}

/**
 * A mark that has since been chosen for the profile is the later choice.
 * @param {Choices} chosen
 * @returns {Choices}
 */
function withProfileMark(chosen) {
  const profileMark = latestView("OwnProfileView")?.profile?.mark ?? chosen.profileMark;
  if (profileMark === chosen.profileMark) return chosen;
  const own = profileMark || "X";
  const other = [chosen.marks[1], "O"].find((mark) => mark !== own) ?? "X";
  return { ...chosen, profileMark, marks: [own, other] };
}

/** @param {Partial<Choices>} changes */
export function choose(changes) {
  deviceStorage.set(keyOf(ownToken()), JSON.stringify({ ...choices(), ...changes }));
}

/**
 * @param {string} game
 * @param {string} opponent
 */
export function chooseOpponent(game, opponent) {
  choose({ game, opponents: { ...choices().opponents, [game]: opponent } });
}
