// What the server writes into index.html, so that the page need not ask for it.

/** @import {PageData} from "protocol" */

import { byId } from "./controls/dom.js";

/** @type {PageData} */
export const pageData = JSON.parse(byId("page-data").textContent ?? "");

/**
 * The address of one of the page's files. It changes whenever any of them does.
 * @param {string} path From the folder web/, or one that the server adds, such as "sounds/win.wav".
 */
export function fileAddress(path) {
  return new URL(path, import.meta.url).href;
}
