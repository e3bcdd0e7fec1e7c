// Opens the analysis board at the line that the address names, and searches only while it is seen.

/** @import {AnalysisView, Command} from "protocol" */
/** @import {Visit} from "../../navigation/router.js" */

import { showToast } from "../../controls/toast.js";
import { navigate } from "../../navigation/router.js";
import { ask, send, whenAnswered } from "../../session/session.js";
import { followView, latestView } from "../../session/views.js";
import { addressKeeper } from "../study/address_keeper.js";
import { AnalysisDisplay } from "./analysis_display.js";
import { currentLine } from "./current_line.js";
import { acceptPastesAndDrops } from "./open_sheet.js";

/** @param {Visit} visit */
export function openScreen({ query, signal }) {
  const display = new AnalysisDisplay(signal);
  const keepAddress = addressKeeper(signal);
  const asLeft = latestView("AnalysisView");
  if (asLeft && !query.has("position")) display.show(asLeft);

  /** @param {AnalysisView} view */
  function show(view) {
    keepAddress(`/analyse?${new URLSearchParams(queryOf(view))}`);
    display.show(view);
  }

  function followVisibility() {
    send({ type: document.hidden ? "LeaveAnalysis" : "ShowAnalysis" });
  }

  openBoard(query, signal).then((isOpen) => {
    if (signal.aborted) return;
    if (!isOpen) {
      navigate("/", { replace: true });
      return;
    }
    followView("AnalysisView", show, signal);
    followView("CandidatesView", (view) => display.showCandidates(view), signal);
    acceptPastesAndDrops(signal);
    document.addEventListener("visibilitychange", followVisibility, { signal });
    if (document.hidden) followVisibility();
  });
  const leave = () => ask({ type: "LeaveAnalysis" });
  signal.addEventListener("abort", leave);
  // It captures, so as to come before the listener that closes the socket.
  window.addEventListener("pagehide", leave, { capture: true, signal });
  return display.element;
}

/**
 * @param {AnalysisView} view
 * @returns {{position: string, moves?: string}}
 */
function queryOf(view) {
  const { moves, beforePreview } = currentLine(view);
  const names = moves.slice(0, beforePreview).map(({ name }) => name);
  return { position: view.start, ...(names.length > 0 && { moves: names.join(" ") }) };
}

/**
 * An address that cannot be opened leaves the board as it was, and a toast says why.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} False if the board is closed, as it is during a game between people.
 */
async function openBoard(query, signal) {
  await whenAnswered();
  if (signal.aborted) return false;
  const [position, moves] = [query.get("position"), query.get("moves") ?? ""];
  const shown = latestView("AnalysisView");
  const isSameTree = shown?.start === position;
  const isThere = !position || (shown && isSameTree && (queryOf(shown).moves ?? "") === moves);
  /** @type {Command} */
  let first = { type: "ShowAnalysis" };
  if (!isThere && isSameTree && !shown?.set_up) first = { type: "GoToMoveNumber", number: 0 };
  else if (!isThere) first = { type: "AnalyseText", text: position };
  const refusal = await ask(first);
  if (signal.aborted) return false;
  if (refusal) {
    showToast(refusal);
    return send({ type: "ShowAnalysis" });
  }
  if (!isThere && moves) await send({ type: "AddMove", move: moves });
  return true;
}
