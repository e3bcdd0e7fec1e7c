// Keeps the address true to a position that may change many times a second.

import { correctAddress } from "../../navigation/router.js";

/** Safari throws an error after 100 changes of address in this time. These figures allow 90. */
const WINDOW_MS = 30_000;
const MOST_AT_ONCE = 30;
const GAP_AFTER_THOSE_MS = 500;

/** @type {number[]} */
let changeTimes = [];

/**
 * @param {AbortSignal} signal The screen's.
 * @returns {(address: string) => void}
 */
export function addressKeeper(signal) {
  let wanted = "";
  let timer = 0;

  function write() {
    timer = 0;
    if (signal.aborted || wanted === location.pathname + location.search) return;
    correctAddress(wanted);
    const now = performance.now();
    changeTimes = [...changeTimes.filter((time) => now - time < WINDOW_MS), now];
    if (changeTimes.length >= MOST_AT_ONCE) timer = setTimeout(write, GAP_AFTER_THOSE_MS);
  }

  return (address) => {
    wanted = address;
    if (!timer) write();
  };
}
