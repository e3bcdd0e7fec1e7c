// The secret tokens of this device's profiles, and which of them this tab is using.

import { deviceStorage, tabStorage } from "../device/storage.js";

const SECRET_BYTES = 16;
/** Stored by a tab that has no profile yet, so that it keeps to none when another tab makes one. */
const NO_PROFILE = "none";

/** @returns {string[]} The oldest first. */
export function deviceTokens() {
  return deviceStorage.get("tokens").split(" ").filter(Boolean);
}

/** @param {string} token */
export function keepToken(token) {
  deviceStorage.set("tokens", [...new Set([...deviceTokens(), token])].join(" "));
}

/** @param {string} token */
export function forgetToken(token) {
  const others = deviceTokens().filter((kept) => kept !== token);
  deviceStorage.set("tokens", others.join(" "));
  keepFromNewTabs(token);
}

/** @param {string} token */
export function keepFromNewTabs(token) {
  if (deviceStorage.get("last-token") === token) deviceStorage.set("last-token", "");
}

/** Empty while the tab has no profile. A new tab has the one that the device used last. */
export function ownToken() {
  const token = tabStorage.get("token") || deviceStorage.get("last-token") || NO_PROFILE;
  tabStorage.set("token", token);
  return token === NO_PROFILE ? "" : token;
}

/** @param {string} token */
export function setOwnToken(token) {
  tabStorage.set("token", token || NO_PROFILE);
  if (!token) return;
  keepToken(token);
  deviceStorage.set("last-token", token);
}

/** The secret by which the server knows this tab's session. */
export function tabSecret() {
  if (!tabStorage.get("tab")) renewTabSecret();
  return tabStorage.get("tab");
}

/** `crypto.randomUUID` is not available to a page that is served over plain HTTP. */
export function renewTabSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  tabStorage.set("tab", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
}
