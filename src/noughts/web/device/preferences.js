// How the page looks and sounds on this device. Every tab follows a change.

/** @import {Layout} from "protocol" */
/** @typedef {"stones" | "move-numbers" | "muted" | "read-to-me" | "reduced-motion"} Preference */
/** @typedef {"system" | "light" | "dark"} Colours */

import { deviceStorage } from "./storage.js";

const changes = new EventTarget();
window.addEventListener("storage", () => changes.dispatchEvent(new Event("change")));

/** @param {Preference} preference */
export function prefers(preference) {
  return Boolean(deviceStorage.get(preference));
}

/**
 * @param {Preference} preference
 * @param {boolean} isOn
 */
export function setPreference(preference, isOn) {
  deviceStorage.set(preference, isOn ? "on" : "");
  changes.dispatchEvent(new Event("change"));
}

/** @returns {Colours} */
export function preferredColours() {
  const stored = deviceStorage.get("colours");
  return stored === "light" || stored === "dark" ? stored : "system";
}

/** @param {Colours} colours */
export function setColours(colours) {
  deviceStorage.set("colours", colours);
  changes.dispatchEvent(new Event("change"));
}

/**
 * @param {() => void} listener
 * @param {AbortSignal} [signal] Ends the subscription.
 */
export function onPreferenceChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

/**
 * Whether a board has black and white stones on its intersections, in place of marks.
 * @param {Layout} layout
 */
export function usesStones(layout) {
  return layout.intersections && prefers("stones");
}

export function prefersReducedMotion() {
  return prefers("reduced-motion") || matchMedia("(prefers-reduced-motion: reduce)").matches;
}
