// The bar that leads to each section: at the bottom of an upright screen, or else at the side.

import { button } from "../controls/buttons.js";
import { byId } from "../controls/dom.js";
import { hasScreen } from "./routes.js";

const SECTIONS = [
  { address: "/", label: "Play", glyph: "board" },
  { address: "/learn", label: "Learn", glyph: "cap" },
  { address: "/analyse", label: "Analyse", glyph: "lens" },
  { address: "/record", label: "Record", glyph: "chart" },
  { address: "/profile", label: "Profile", glyph: "person" },
];

const links = SECTIONS.filter(({ address }) => hasScreen(address)).map(
  ({ address, label, glyph }) => button(label, address, { glyph, kind: "stacked" }),
);
byId("navigation").append(...links);

/** @param {string} address */
export function showSection(address) {
  for (const link of links) {
    link.setAttribute("aria-current", String(link.getAttribute("href") === address));
  }
}
