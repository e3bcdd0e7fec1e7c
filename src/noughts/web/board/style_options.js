// The switches for how this device draws boards.

/** @import {Layout} from "protocol" */

import { html } from "../controls/dom.js";
import { switchField } from "../controls/fields.js";
import { prefers, setPreference } from "../device/preferences.js";

/** @param {Layout} [layout] With one, only the switches that bear on it are shown. */
export function boardStyleOptions(layout) {
  const stones = switchField("Stones on lines", prefers("stones"), (isOn) =>
    setPreference("stones", isOn),
  );
  const numbers = switchField("Move numbers", prefers("move-numbers"), (isOn) =>
    setPreference("move-numbers", isOn),
  );
  return html("div", { class: "card" }, (layout?.intersections ?? true) && stones, numbers);
}
