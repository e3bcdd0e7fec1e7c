// A switch for one of this device's preferences.

/** @import {Preference} from "../device/preferences.js" */

import { onPreferenceChange, prefers, setPreference } from "../device/preferences.js";
import { switchField } from "./fields.js";

onPreferenceChange(() => {
  for (const input of document.querySelectorAll("input")) {
    const preference = /** @type {Preference | undefined} */ (input.dataset.preference);
    if (preference) input.checked = prefers(preference);
  }
});

/**
 * It follows a change that another tab makes.
 * @param {string} label
 * @param {Preference} preference
 */
export function preferenceSwitch(label, preference) {
  const field = switchField(label, prefers(preference), (isOn) => setPreference(preference, isOn));
  field.querySelector("input")?.setAttribute("data-preference", preference);
  return field;
}
