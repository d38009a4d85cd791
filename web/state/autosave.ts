import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Opening } from "../model/opening.js";
import { openDatabase } from "../storage/database.js";
import type { StoredControls } from "../storage/schema.js";
import type { Session } from "../storage/session.js";
import { SessionStore } from "../storage/session-store.js";
import { address } from "./address.js";
import { base, wantsExactText, wantsShortest } from "./checking.js";
import { resume, steps, work } from "./history.js";
import { lessonPlace, noteLessonPlace, resumeLesson, speed } from "./lesson.js";
import { settings } from "./making.js";
import { warn, withdraw } from "./notice.js";
import { open, question } from "./open-file.js";
import { output } from "./program-output.js";
import { hideAnswer, isUnsolved, showAnswer } from "./puzzle.js";
import { runOnLatest } from "./runners.js";
import { book, bookIsForPrinter, bookUsesRecipe, sheet, textFormat } from "./save-options.js";
import { aim, chosenAlgorithm, savedSearch } from "./shown-search.js";
import { openTab, showsRoute } from "./view-options.js";

const NOT_KEPT = "Your work is not being kept";
const CAUSES = {
  full: "this browser’s storage is full",
  refused: "this browser does not let the page store anything",
  newer: "a newer Clew has stored work in this browser, and that is left alone",
};

/** The signal behind each stored control. */
const CONTROLS: Record<keyof StoredControls, Signal<unknown>> = {
  aim,
  algorithm: chosenAlgorithm,
  speed,
  answer: savedSearch,
  textFormat,
  sheet,
  book,
  bookUsesRecipe,
  bookIsForPrinter,
};

/** Why nothing is being kept. It is said once, and not again at each change. */
let cause: keyof typeof CAUSES | undefined;

/** The file of a kept question, until it has been read and asked about again. */
const reopening = signal<Opening | undefined>();

const current = computed((): Omit<Session, "changedAt"> | undefined => {
  const { past, present, future } = steps.value;
  if (!present) return undefined;
  return {
    past,
    present,
    future,
    recipe: settings.value,
    question: question.value?.kind === "unreadable" ? undefined : (question.value?.opening ?? reopening.value),
    address: address.value,
    tab: openTab.value,
    showsRoute: showsRoute.value,
    check: { output: output.value, shortest: wantsShortest.value, strict: wantsExactText.value, base: base.value },
    controls: Object.fromEntries(Object.entries(CONTROLS).map(([name, control]) => [name, control.value])),
    lesson: lessonPlace.value,
    isUnsolved: isUnsolved.value,
  };
});

/** Brings back the work that the browser has kept. From then on, every change is kept. */
export async function restoreAndAutosave(): Promise<void> {
  try {
    const store = new SessionStore(await openDatabase(() => warnNotKept("newer")));
    const kept = await store
      .restore()
      .catch(() => warn("Could not bring back your work", ["what this browser kept is damaged, and is left as it is"]));
    store.claim();
    if (kept) restore(kept.session, kept.isOwn);
    saveOnChange(store, kept ? kept.session.changedAt : Date.now());
  } catch (error) {
    report(error);
  }
}

function restore(was: Session, isOwn: boolean): void {
  resume({ past: was.past, present: was.present, future: was.future });
  batch(() => {
    // In any other tab, a link means the maze that it holds.
    if (isOwn) address.value = was.address;
    settings.value = was.recipe;
    openTab.value = was.tab;
    showsRoute.value = was.showsRoute;
    output.value = was.check.output;
    wantsShortest.value = was.check.shortest;
    wantsExactText.value = was.check.strict;
    base.value = was.check.base;
    for (const [name, value] of Object.entries(was.controls ?? {}))
      CONTROLS[name as keyof StoredControls].value = value;
  });
  // A maze that was opened while the work was being read has its own lesson and answer.
  if (work.value === was.present) {
    if (was.lesson) resumeLesson(was.lesson);
    if (was.isUnsolved) hideAnswer();
  } else if (was.isUnsolved) showAnswer();
  if (isOwn && was.question) void askAgain(was.question);
}

async function askAgain(opening: Opening): Promise<void> {
  reopening.value = opening;
  await open(opening);
  reopening.value = undefined;
}

function saveOnChange(store: SessionStore, restoredAt: number): void {
  let [sent, saved, changedAt] = [current.value, current.value, restoredAt];
  const save = async (): Promise<void> => {
    const now = current.value;
    if (!now) return;
    if (now !== sent) changedAt = Date.now();
    sent = now;
    try {
      await store.save({ ...now, changedAt });
      if (sent !== now) return;
      saved = now;
      cause = undefined;
      withdraw(NOT_KEPT);
    } catch (error) {
      report(error);
    }
  };
  runOnLatest(() => current.value, save);
  // A phone may end a hidden page without warning, and a tab that is shown again may have been pruned.
  document.addEventListener("visibilitychange", () => {
    noteLessonPlace();
    if (!document.hidden || sent !== current.value) void save();
  });
  addEventListener("beforeunload", (event) => {
    // The last write may not outlive the page: it can wait for a file's bytes, or behind an earlier write.
    if (saved !== current.value) event.preventDefault();
    noteLessonPlace();
    if (sent !== current.value) void save();
  });
}

function report(error: unknown): void {
  const name = error instanceof Error ? error.name : "";
  warnNotKept(name === "VersionError" ? "newer" : name === "QuotaExceededError" ? "full" : "refused");
}

function warnNotKept(found: keyof typeof CAUSES): void {
  if (cause) return;
  cause = found;
  warn(NOT_KEPT, [`${CAUSES[found]}; download the maze in Save before you leave`]);
}
