// Puts the device's choice of colours and motion where the stylesheets can see it.

import { onPreferenceChange, preferredColours, prefers } from "./preferences.js";

export function followAppearance() {
  apply();
  onPreferenceChange(apply);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", apply);
}

function apply() {
  const root = document.documentElement;
  root.dataset.colours = preferredColours();
  root.dataset.motion = prefers("reduced-motion") ? "reduced" : "system";
  // The browser paints its own bars in this colour.
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  for (const meta of document.querySelectorAll('meta[name="theme-color"]')) {
    meta.setAttribute("content", paper);
  }
}
