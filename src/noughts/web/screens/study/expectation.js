// What a screen expects its commands to bring about, which it shows until they are all answered.

/** @template Value */
export class Expectation {
  /** @type {Value | null} */
  #value = null;
  #unanswered = 0;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** Null while no answer is awaited. */
  get value() {
    return this.#value;
  }

  /**
   * @param {Value} value
   * @param {Promise<unknown>} answer
   */
  expect(value, answer) {
    this.#value = value;
    this.#unanswered += 1;
    this.#onChange();
    answer.finally(() => {
      this.#unanswered -= 1;
      if (this.#unanswered > 0) return;
      this.#value = null;
      this.#onChange();
    });
  }
}
