// Which opponent to offer for a game, and starting a game against one.

/** @import {GameDescription, LadderView} from "protocol" */

import { navigate } from "../navigation/router.js";
import { send } from "../session/session.js";
import { choices, chooseOpponent } from "./choices.js";

/**
 * The one that the player last chose, until its star is earned. Then it is the ladder's suggestion.
 * @param {LadderView} ladder
 * @param {GameDescription} description
 * @returns {{key: string, name: string, about: string, picture: string}}
 */
export function offeredOpponent({ game, rungs, adaptive, next }, { levels, bots }) {
  const chosen = choices().opponents[game];
  const other = [adaptive, ...levels, ...bots].find(({ key }) => key === chosen);
  if (other) return { ...other, name: other.heading };
  const unbeaten = rungs.find(({ key, starred }) => key === chosen && !starred);
  return unbeaten ?? rungs.find(({ key }) => key === next) ?? rungs[0];
}

/**
 * The game's screen opens at once, and fills when the server answers.
 * @param {string} game
 * @param {string} opponent
 */
export function playOpponent(game, opponent) {
  chooseOpponent(game, opponent);
  send({ type: "PlayOpponent", game, opponent });
  navigate("/game", { replace: location.pathname.startsWith("/game") });
}
