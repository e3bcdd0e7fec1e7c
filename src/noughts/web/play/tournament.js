// Takes a player of a tournament to each of their games, from wherever they are in the page.

import { cardButton } from "../controls/buttons.js";
import { html } from "../controls/dom.js";
import { picture } from "../controls/pictures.js";
import { navigate } from "../navigation/router.js";
import { findRoute } from "../navigation/routes.js";
import { followView, onView } from "../session/views.js";

/**
 * @param {string} code
 * @param {string} [game] Without one, it is the address of the players' screen.
 */
export function tournamentAddress(code, game) {
  return game ? `/t/${code}/game/${game}` : `/t/${code}`;
}

/** Each game calls its player once, so that they may still look at the standings. */
export function followOwnTournamentGames() {
  let lastAddress = "";
  onView("EntryView", ({ code, game }) => {
    const address = tournamentAddress(code, game);
    const isNew = address !== lastAddress;
    lastAddress = address;
    const { route, parts } = findRoute(location.pathname);
    const isOrganisersTab = /^(projector|organiser)\//.test(route.screen);
    if (!game || !isNew || isOrganisersTab || location.pathname === address) return;
    navigate(address, { replace: Boolean(parts.tournament && parts.id) });
  });
}

/**
 * The way back to the tournament. It is hidden for anyone who is not in one.
 * @param {AbortSignal} signal
 */
export function tournamentCard(signal) {
  const element = html("div", { hidden: "" });
  followView(
    "EntryView",
    (entry) => {
      element.hidden = entry.player === null;
      const parts = { image: picture(entry.picture), title: "Tournament", detail: entry.headline };
      const card = cardButton(parts, tournamentAddress(entry.code, entry.game));
      card.classList.add("highlighted");
      element.replaceChildren(card);
    },
    signal,
  );
  return element;
}
