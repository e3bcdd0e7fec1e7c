// Opens the lesson or the puzzles that the address names, and keeps the address true to them.

/** @import {Command, ExerciseView} from "protocol" */
/** @import {Visit} from "../../navigation/router.js" */

import { correctAddress, navigate } from "../../navigation/router.js";
import { ask, send, whenAnswered } from "../../session/session.js";
import { latestView, onView } from "../../session/views.js";
import { ExerciseDisplay } from "./exercise_display.js";

/** @param {Visit} visit */
export function openScreen(visit) {
  const display = new ExerciseDisplay(visit.signal);
  openExercise(visit, display);
  return display.element;
}

/**
 * An exercise that the session still has on its board carries on, so a reload costs nothing.
 * @param {Visit} visit
 * @param {ExerciseDisplay} display
 */
async function openExercise(visit, display) {
  const { signal } = visit;
  await whenAnswered();
  if (signal.aborted) return;
  const earlier = latestView("ExerciseView");
  const isSame = earlier && addressOf(earlier) === location.pathname + location.search;

  /** @param {ExerciseView} view */
  function show(view) {
    if (!isSame && view.number === earlier?.number) return;
    correctAddress(addressOf(view));
    display.show(view);
  }

  onView("ExerciseView", show, signal);
  onView("MistakesFinished", ({ announcement }) => display.showEnd(announcement), signal);
  const hasResumed = isSame && !(await ask({ type: "ShowExercise" }));
  if (hasResumed || signal.aborted) return;
  const hasStarted = await send(startCommand(visit));
  if (!hasStarted && !signal.aborted) navigate("/learn", { replace: true });
}

/**
 * @param {Visit} visit
 * @returns {Command}
 */
function startCommand({ parts: { lesson, game, theme }, query }) {
  if (lesson) {
    const exercise = query.get("exercise") ?? "";
    const index = /^[1-9]\d?$/.test(exercise) ? Number(exercise) - 1 : 0;
    return { type: "StartLesson", key: lesson, index };
  }
  if (game) return { type: "StartPuzzle", game, theme };
  return { type: location.pathname.includes("daily") ? "StartDailyPuzzle" : "StartMistakes" };
}

/** @param {ExerciseView} view */
function addressOf({ source: { kind, key }, game, lesson }) {
  switch (kind) {
    case "lesson":
      return `/learn/lesson/${key}${lesson?.index ? `?exercise=${lesson.index + 1}` : ""}`;
    case "puzzles":
      return key ? `/learn/puzzles/${game}/${key}` : `/learn/puzzles/${game}`;
    default:
      return `/learn/${kind}`;
  }
}
