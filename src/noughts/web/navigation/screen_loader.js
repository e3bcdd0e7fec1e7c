// Loads a screen's modules and stylesheets. All are asked for at once, since finding them import by
// import would take a round trip for each level.

/** @import {Visit} from "./router.js" */
/** @typedef {{openScreen: (visit: Visit) => HTMLElement}} ScreenModule */

import { html } from "../controls/dom.js";
import { fileAddress, pageData } from "../page_data.js";

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * @param {string} screen As in a route.
 * @returns {Promise<ScreenModule>}
 */
export async function loadScreen(screen) {
  const path = `screens/${screen}`;
  const addresses = pageData.screens[path].map(fileAddress);
  await Promise.all(
    addresses.map((file) => (file.endsWith(".css") ? loadStyles(file) : import(file))),
  );
  return import(fileAddress(path));
}

/** @param {string} address */
function loadStyles(address) {
  const loading =
    stylesheets.get(address) ??
    new Promise((onload, onerror) => {
      const link = html("link", { rel: "stylesheet", href: address });
      document.head.append(Object.assign(link, { onload, onerror }));
    });
  stylesheets.set(address, loading);
  return loading;
}
