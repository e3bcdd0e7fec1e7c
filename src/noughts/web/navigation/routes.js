// Every address of the page, and the screen that it opens.

/**
 * @typedef {object} Route
 * @property {string} path A part such as ":id" matches anything, and is given to the screen.
 * @property {string} screen Its module, in screens/. The name ends in "_screen.js".
 * @property {string} section The address of the navigation bar's item that it belongs to.
 */

/**
 * The first row that matches is taken. A room's code has no vowel, so a first part that has one
 * can never hide a room.
 * @type {Route[]}
 */
const ROUTES = [
  { path: "/", screen: "front/front_screen.js", section: "/" },
  { path: "/new", screen: "new_game/new_game_screen.js", section: "/" },
  { path: "/invite", screen: "new_game/invite_screen.js", section: "/" },
  { path: "/join", screen: "join/join_screen.js", section: "/" },
  { path: "/game", screen: "game/game_screen.js", section: "/" },
  { path: "/game/:id", screen: "game/game_screen.js", section: "/" },
  { path: "/t/:tournament", screen: "tournament/player_screen.js", section: "/" },
  { path: "/t/:tournament/game/:id", screen: "game/game_screen.js", section: "/" },
  { path: "/t/:tournament/projector", screen: "projector/projector_screen.js", section: "" },
  { path: "/t/:tournament/organiser", screen: "organiser/organiser_screen.js", section: "" },
  { path: "/analyse", screen: "analysis/analysis_screen.js", section: "/analyse" },
  { path: "/review", screen: "review/review_screen.js", section: "/record" },
  { path: "/review/:id", screen: "review/review_screen.js", section: "/record" },
  { path: "/learn", screen: "learn/learn_screen.js", section: "/learn" },
  { path: "/learn/course/:game", screen: "learn/course_screen.js", section: "/learn" },
  { path: "/learn/lesson/:lesson", screen: "exercise/exercise_screen.js", section: "/learn" },
  { path: "/learn/puzzles/:game", screen: "exercise/exercise_screen.js", section: "/learn" },
  { path: "/learn/puzzles/:game/:theme", screen: "exercise/exercise_screen.js", section: "/learn" },
  { path: "/learn/daily", screen: "exercise/exercise_screen.js", section: "/learn" },
  { path: "/learn/mistakes", screen: "exercise/exercise_screen.js", section: "/learn" },
  { path: "/learn/menace", screen: "menace/menace_screen.js", section: "/learn" },
  { path: "/help", screen: "help/help_screen.js", section: "/learn" },
  { path: "/record", screen: "record/history_screen.js", section: "/record" },
  { path: "/record/progress", screen: "record/progress_screen.js", section: "/record" },
  { path: "/record/files", screen: "record/files_screen.js", section: "/record" },
  { path: "/profile", screen: "profile/profile_screen.js", section: "/profile" },
  { path: "/profile/data", screen: "profile/data_screen.js", section: "/profile" },
  { path: "/link", screen: "profile/link_screen.js", section: "/profile" },
  { path: "/settings", screen: "settings/settings_screen.js", section: "/profile" },
];

/** @type {Route} */
const ROOM = { path: "/:code", screen: "game/game_screen.js", section: "/" };
const ROOM_PATH = /^\/([b-df-hj-np-tv-z\d]{3,12})\/*$/i;
/** @type {Route} */
const NOT_FOUND = { path: "", screen: "not_found/not_found_screen.js", section: "" };

/**
 * @param {string} path
 * @returns {{route: Route, parts: Record<string, string>}}
 */
export function findRoute(path) {
  const given = path.split("/").filter(Boolean);
  for (const route of ROUTES) {
    const wanted = route.path.split("/").filter(Boolean);
    const matches = wanted.every((part, index) => part.startsWith(":") || part === given[index]);
    if (!matches || wanted.length !== given.length) continue;
    const named = wanted.flatMap((part, index) =>
      part.startsWith(":") ? [[part.slice(1), decode(given[index])]] : [],
    );
    return { route, parts: Object.fromEntries(named) };
  }
  const code = ROOM_PATH.exec(path)?.[1].toUpperCase();
  return code ? { route: ROOM, parts: { code } } : { route: NOT_FOUND, parts: {} };
}

/** @param {string} part */
function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
