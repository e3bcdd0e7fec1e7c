// Small helpers. Text only ever goes in as text nodes, so a nickname cannot be markup.

export const byId = id => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const STROKES = {X: "M27 27L73 73M73 27L27 73", O: "M50 24.5a25.5 25.5 0 0 0 0 51a25.5 25.5 0 0 0 0-51"};

export function mark(seat, more = "") {
  const shape = STROKES[seat.mark] ? svg("path", {d: STROKES[seat.mark], pathLength: 1}) : svg("text", {x: 50, y: 52}, seat.mark);
  return svg("svg", {class: `mark colour-${seat.colour} ${more}`, viewBox: "0 0 100 100", "aria-hidden": true}, shape);
}

let toastTimer;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 1500 + 60 * text.length);
}

// Private browsing may refuse storage. The game then works until the page is closed.
export function remembered(storage, key, value) {
  try {
    if (value !== undefined) window[storage].setItem(key, value);
    return window[storage].getItem(key) ?? "";
  } catch {
    return "";
  }
}
