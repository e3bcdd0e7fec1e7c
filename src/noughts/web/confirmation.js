// The dialog that asks before a player gives up a game or leaves it.

import { byId } from "./dom.js";
import { ignoreTapsBriefly } from "./tap_guards.js";

const dialog = byId("confirmation", HTMLDialogElement);
byId("cancel").onclick = closeConfirmation;

/**
 * @param {{question: string, consequence: string, answer: string}} words
 * @param {() => void} onConfirm
 */
export function askToConfirm({ question, consequence, answer }, onConfirm) {
  byId("question").textContent = question;
  byId("consequence").textContent = consequence;
  byId("confirm").textContent = answer;
  byId("confirm").onclick = () => {
    closeConfirmation();
    onConfirm();
  };
  ignoreTapsBriefly(dialog);
  dialog.showModal();
}

export function closeConfirmation() {
  if (!dialog.open) return;
  dialog.close();
  ignoreTapsBriefly(byId("game"));
}
