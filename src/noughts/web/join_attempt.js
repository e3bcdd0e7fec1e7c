// An attempt to join or start a game, which lasts until the server answers it.
//
// Every greeting of one attempt carries the same secret `request`. The server gives them all the
// same room and seat, so a greeting whose answer was lost is safe to repeat.

/** @import {Greeting} from "./greetings.js" */

import { tabStorage } from "./storage.js";

const KEY = "attempt";
const SECRET_BYTES = 16;

/**
 * Continues the unanswered attempt if the greeting asks for the same thing, or else begins one.
 * @param {Greeting} greeting
 * @returns {Greeting} The greeting with its `request`.
 */
export function beginAttempt(greeting) {
  const earlier = unansweredGreeting();
  const isRepeat = earlier !== null && goalOf(earlier) === goalOf(greeting);
  const complete = { ...greeting, request: isRepeat ? earlier.request : randomSecret() };
  tabStorage.set(KEY, JSON.stringify(complete));
  return complete;
}

export function endAttempt() {
  tabStorage.set(KEY, "");
}

/** @returns {Greeting | null} The greeting that was waiting when the page was reloaded, if any. */
export function greetingBeforeReload() {
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  return isReload ? unansweredGreeting() : null;
}

/** @returns {Greeting | null} */
function unansweredGreeting() {
  return JSON.parse(tabStorage.get(KEY) || "null");
}

/** @param {Greeting} greeting */
function goalOf(greeting) {
  return JSON.stringify(greeting.type === "join" ? greeting.code : greeting.form);
}

/** `crypto.randomUUID` is not available to a page that is served over plain HTTP. */
function randomSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
