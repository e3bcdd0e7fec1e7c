// Keys that work wherever the focus is, unless it is in a field or a sheet.

/** @typedef {"start" | "back" | "on" | "end"} Step */
/** @typedef {Record<string, () => unknown>} Shortcuts By key, as in "m", "Home" or "Ctrl+z". */

/**
 * The arrow keys are the board's own once the keyboard has gone there. After a click on the board
 * they go on stepping.
 * @param {Shortcuts} shortcuts
 * @param {AbortSignal} signal
 */
export function listenForShortcuts(shortcuts, signal) {
  let hasClicked = false;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Tab") hasClicked = false;
    const action = shortcuts[nameOf(event)];
    if (!action || !(event.target instanceof Element) || isTakenByOthers(event.target)) return;
    const hasOwnArrows = event.target.closest(hasClicked ? "input" : "input, .board-holder");
    if (hasOwnArrows && nameOf(event).startsWith("Arrow")) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  function onPointer() {
    hasClicked = true;
  }

  document.addEventListener("keydown", onKey, { capture: true, signal });
  document.addEventListener("pointerdown", onPointer, { signal });
}

/**
 * @param {(step: Step) => void} takeStep
 * @returns {Shortcuts}
 */
export function stepShortcuts(takeStep) {
  return {
    Home: () => takeStep("start"),
    ArrowLeft: () => takeStep("back"),
    PageUp: () => takeStep("back"),
    ArrowRight: () => takeStep("on"),
    PageDown: () => takeStep("on"),
    End: () => takeStep("end"),
  };
}

/**
 * A shortcut that does what a button does, unless the button has been hidden.
 * @param {HTMLElement} button
 */
export function press(button) {
  return () => button.hidden || button.click();
}

/**
 * How many of a line's moves are played after a step.
 * @param {Step} step
 * @param {number} played
 * @param {number} length
 */
export function playedAfter(step, played, length) {
  return { start: 0, back: Math.max(0, played - 1), on: Math.min(length, played + 1), end: length }[
    step
  ];
}

/** @param {Element} target */
function isTakenByOthers(target) {
  return Boolean(document.querySelector(".sheet") || target.closest("textarea"));
}

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, altKey }) {
  const modifiers = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt"].filter(Boolean);
  return [...modifiers, key.length === 1 ? key.toLowerCase() : key].join("+");
}
