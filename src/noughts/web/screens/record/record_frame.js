// What the three screens of the record share: the heading, and the links between them.

/** @import {Child} from "../../controls/dom.js" */

import { button } from "../../controls/buttons.js";
import { html, setText } from "../../controls/dom.js";
import { pageFrame } from "../../controls/page_frame.js";
import { picture } from "../../controls/pictures.js";
import { setTitle } from "../../navigation/router.js";
import { followView } from "../../session/views.js";

const PARTS = { History: "/record", Progress: "/record/progress", Files: "/record/files" };

/**
 * @param {keyof typeof PARTS} current
 * @param {AbortSignal} signal
 * @param {Child[]} contents
 */
export function recordFrame(current, signal, ...contents) {
  const links = Object.entries(PARTS).map(([label, address]) => {
    const link = button(label, address);
    if (label === current) link.setAttribute("aria-current", "page");
    return link;
  });
  const parts = html("nav", { class: "record-parts", "aria-label": "Record" }, ...links);
  const screen = pageFrame({ title: "Record" }, parts, ...contents);
  screen.classList.add("record");
  setTitle(current);
  followView(
    "OwnProfileView",
    ({ profile }) => {
      const heading = screen.querySelector("h1");
      if (heading) setText(heading, profile ? `${profile.name}'s record` : "Record");
    },
    signal,
  );
  return screen;
}

/** @param {string} promise What the screen will hold. */
export function nothingYet(promise) {
  return html(
    "div",
    { class: "card nothing-yet" },
    html("div", {}, ...["rung2", "rung1", "rung3"].map(picture)),
    html("p", {}, promise),
    button("Play a game", "/", { kind: "primary", glyph: "play" }),
  );
}

/**
 * Calls the function now, and whenever the tab is returned to, since another may have played.
 * @param {() => void} refresh
 * @param {AbortSignal} signal
 */
export function refreshOnReturn(refresh, signal) {
  refresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
}
