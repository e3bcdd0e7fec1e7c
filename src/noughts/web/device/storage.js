// The browser's storage. Where it is refused, values last until the page is closed.

class TextStorage {
  #area;
  /** @type {Map<string, string>} */
  #refused = new Map();

  /** @param {"localStorage" | "sessionStorage"} area */
  constructor(area) {
    this.#area = area;
  }

  /**
   * @param {string} key
   * @returns {string} Empty if nothing is stored.
   */
  get(key) {
    try {
      return this.#refused.get(key) ?? window[this.#area].getItem(key) ?? "";
    } catch {
      return "";
    }
  }

  /**
   * @param {string} key
   * @param {string} value Empty text removes the key.
   */
  set(key, value) {
    try {
      if (value) window[this.#area].setItem(key, value);
      else window[this.#area].removeItem(key);
      this.#refused.delete(key);
    } catch {
      this.#refused.set(key, value);
    }
  }

  clear() {
    this.#refused.clear();
    try {
      window[this.#area].clear();
    } catch {
      // Storage that is blocked holds nothing.
    }
  }

  /** Whether the browser keeps what is stored. It does not if its storage is blocked or full. */
  isKept() {
    this.set("trial", "on");
    const wasRefused = this.#refused.size > 0;
    this.set("trial", "");
    return !wasRefused;
  }
}

/** Shared by every tab, and kept when the browser closes. */
export const deviceStorage = new TextStorage("localStorage");

/** This tab's own. It survives a reload. */
export const tabStorage = new TextStorage("sessionStorage");
