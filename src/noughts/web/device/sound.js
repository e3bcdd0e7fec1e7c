// Plays the theme's sounds through Web Audio. A device that has none is silent.

import { fileAddress } from "../page_data.js";
import { prefers } from "./preferences.js";

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();

/** A browser lets sound start only from a tap or a key, and stops it when a phone sleeps. */
export function enableSoundOnInput() {
  for (const type of ["click", "keydown"]) {
    window.addEventListener(type, () => {
      if (prefers("muted") || !("AudioContext" in window)) return;
      context ??= new AudioContext();
      if (context.state !== "running") context.resume().catch(() => {});
    });
  }
}

/** @param {string} name One of the theme's sounds. Empty for none. */
export async function playSound(name) {
  if (!name || prefers("muted") || context?.state !== "running") return;
  const source = context.createBufferSource();
  const buffer = buffers.get(name) ?? load(name, context);
  buffers.set(name, buffer);
  try {
    source.buffer = await buffer;
  } catch {
    buffers.delete(name); // The link was down, so it is fetched again next time.
    return;
  }
  source.connect(context.destination);
  source.start();
}

/**
 * @param {string} name
 * @param {AudioContext} decoder
 */
async function load(name, decoder) {
  const response = await fetch(fileAddress(`sounds/${name}.wav`));
  return decoder.decodeAudioData(await response.arrayBuffer());
}
