// The latest view of each kind that the session has published, and who is listening for more.

/** @import {View} from "protocol" */

/**
 * @template {View["type"]} Type
 * @typedef {Extract<View, {type: Type}>} ViewOf
 */

/** @type {Map<string, View>} */
const latest = new Map();
/** @type {WeakMap<View, number>} */
const arrivalTimes = new WeakMap();
const arrivals = new EventTarget();

/**
 * @template {View["type"]} Type
 * @param {Type} type
 */
export function latestView(type) {
  return /** @type {ViewOf<Type> | undefined} */ (latest.get(type));
}

/**
 * Calls the listener with each view of a kind that comes from now on.
 * @template {View["type"]} Type
 * @param {Type} type
 * @param {(view: ViewOf<Type>) => void} listener
 * @param {AbortSignal} [signal] Ends the subscription.
 */
export function onView(type, listener, signal) {
  /** @param {Event} event */
  const pass = (event) => listener(/** @type {CustomEvent<ViewOf<Type>>} */ (event).detail);
  arrivals.addEventListener(type, pass, { signal });
}

/**
 * As `onView`, but first with the latest view, if there is one. A screen that is opened again is
 * then full at once, however slow the link.
 * @template {View["type"]} Type
 * @param {Type} type
 * @param {(view: ViewOf<Type>) => void} listener
 * @param {AbortSignal} [signal]
 */
export function followView(type, listener, signal) {
  const view = latestView(type);
  if (view && !signal?.aborted) listener(view);
  onView(type, listener, signal);
}

/**
 * When a view came, on the clock of `performance.now`.
 * @param {View} view
 */
export function arrivalTime(view) {
  return arrivalTimes.get(view) ?? performance.now();
}

/** @param {View} view */
export function receiveView(view) {
  arrivalTimes.set(view, performance.now());
  if (view.type === "RoomLeft" || view.type === "ConnectionEnded") latest.delete("PlayView");
  latest.set(view.type, view);
  arrivals.dispatchEvent(new CustomEvent(view.type, { detail: view }));
}

export function forgetViews() {
  latest.clear();
}
