// An address that leads nowhere.

import { button } from "../../controls/buttons.js";
import { html } from "../../controls/dom.js";
import { pageFrame } from "../../controls/page_frame.js";

export function openScreen() {
  return pageFrame(
    { title: "Nothing here" },
    html(
      "p",
      {},
      "Noughts has no screen or room at this address. Part of the link may be missing.",
    ),
    html(
      "div",
      { class: "row" },
      button("Play", "/", { kind: "primary", glyph: "play" }),
      button("Join a game", "/join", { glyph: "enter" }),
    ),
  );
}
