// A QR code, drawn from the squares that the server has sent.

import { svg } from "../../controls/dom.js";

/** The server's squares have a blank border of two, and the standard asks for four. */
const EXTRA_BORDER = 2;

/**
 * @param {boolean[][]} squares True for a dark one.
 * @param {string} label
 */
export function qrCode(squares, label) {
  const dark = squares.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = squares.length + 2 * EXTRA_BORDER;
  const viewBox = `${-EXTRA_BORDER} ${-EXTRA_BORDER} ${size} ${size}`;
  const attributes = { class: "qr-code", viewBox, role: "img", "aria-label": label };
  return svg("svg", attributes, svg("path", { d: dark.join("") }));
}
