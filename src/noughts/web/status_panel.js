// The panel below the board: how the game stands, any offer, and the buttons that answer it.
//
// It has two places for a button. The right one always says yes to something, and the left one
// always says no, so a change of view never puts one where the other was. A Swap2 choice has a
// row of its own.

/** @import {GameView, OptionView} from "protocol" */
/** @import {Action} from "./connection.js" */
/** @import {Choice} from "./tap_guards.js" */

import { byId } from "./dom.js";
import { GuardedButton } from "./tap_guards.js";

export class StatusPanel {
  #send;
  #yesButton = new GuardedButton(byId("yes"));
  #noButton = new GuardedButton(byId("no"));
  #optionButtons = [...byId("opening-options").querySelectorAll("button")].map(
    (button) => new GuardedButton(button),
  );

  /** @param {(action: Action, move?: string) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {GameView} view
   * @param {string} selectedMove The move that a second tap would play, if any.
   */
  show(view, selectedMove) {
    if (view.offer) {
      this.#showText(view.offer_question, view.turn === null ? view.status : "");
    } else if (selectedMove) {
      this.#showText(view.status, view.hint?.text || "Tap it again to play it");
    } else {
      this.#showText(view.status, view.hint?.text || view.offer_status || view.detail);
    }
    const mustChoose = view.can.includes("choose") && !view.offer;
    const needsAttention = view.turn === null || view.offer !== "" || mustChoose;
    byId("status-panel").classList.toggle("highlighted", needsAttention);
    this.#showOptions(mustChoose ? (view.opening?.options ?? []) : []);
    this.#yesButton.show(this.#yesChoice(view, selectedMove));
    this.#noButton.show(this.#noChoice(view));
  }

  /**
   * @param {string} status
   * @param {string} cause
   */
  showDisconnected(status, cause) {
    this.#showText(status, cause);
    byId("status-panel").classList.add("highlighted");
    this.#yesButton.show(null);
    this.#noButton.show(null);
    this.#showOptions([]);
  }

  /** @param {OptionView[]} options What this player may choose in the opening. */
  #showOptions(options) {
    byId("opening-options").hidden = options.length === 0;
    const choices = options.map(({ key, label }) => {
      return { label, meaning: key, run: () => this.#send("choose", key) };
    });
    for (const [index, button] of this.#optionButtons.entries())
      button.show(choices[index] ?? null);
  }

  /**
   * @param {string} status
   * @param {string} detail
   */
  #showText(status, detail) {
    byId("status").textContent = status;
    byId("detail").textContent = detail;
  }

  /**
   * @param {GameView} view
   * @param {string} selectedMove
   * @returns {Choice | null}
   */
  #yesChoice(view, selectedMove) {
    const isOver = view.turn === null;
    if (view.offer) {
      // Whoever was about to ask for a rematch also wants to agree to one.
      const meaning = isOver && view.offer === "new" ? "rematch" : view.offer_question;
      return { label: "Agree", meaning, run: () => this.#send("accept") };
    }
    if (view.can.includes("claim")) {
      return { label: "Claim the win", meaning: "claim", run: () => this.#send("claim") };
    }
    // This keeps Withdraw from sliding into the place where Rematch was just tapped.
    if (view.offer_sent) return { label: "Asked", meaning: "wait" };
    if (isOver && view.can.includes("new")) {
      return { label: "Rematch", meaning: "rematch", run: () => this.#send("new") };
    }
    if (!selectedMove) return null;
    const run = () => this.#send("move", selectedMove);
    return { label: `Play ${selectedMove}`, meaning: "move", run };
  }

  /**
   * @param {GameView} view
   * @returns {Choice | null}
   */
  #noChoice(view) {
    if (view.offer) {
      return { label: "Refuse", meaning: view.offer_question, run: () => this.#send("decline") };
    }
    if (!view.offer_sent) return null;
    return { label: "Withdraw", meaning: "withdraw", run: () => this.#send("withdraw") };
  }
}
