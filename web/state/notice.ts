import { signal } from "@preact/signals";
import { capitalised, messageOf } from "../model/wording.js";
import type { Origin, Work } from "../model/work.js";
import { Cancelled } from "../worker/job-runner.js";
import { work } from "./history.js";

/** Something to tell the user. */
export interface Notice {
  readonly kind: "error" | "note";
  /** What it is about, such as a file's name. */
  readonly subject: string;
  readonly lines: readonly string[];
}

const MOST_LINES = 3;

/** What has just happened. Each stays until it is dismissed or replaced, or the maze changes. */
export const notices = signal<readonly Notice[]>([]);
/** A problem that changing the maze does not fix. It stays until it is dismissed or withdrawn. */
export const persistentNotice = signal<Notice | undefined>();

/** What was on the page when the last notice was shown. */
let workAtLastNotice: Work | undefined;

/**
 * Shows some notes, if there are any, in place of some earlier notices.
 * A queued job replaces only those that were shown when it was queued, since the user may not have read the later ones.
 */
export function showNotes(subject: string, notes: readonly string[], replaced = notices.peek()): void {
  const more = notes.length > MOST_LINES ? [`And ${notes.length - MOST_LINES} more.`] : [];
  const lines = [...notes.slice(0, MOST_LINES).map(capitalised), ...more];
  if (lines.length > 0) show({ kind: "note", subject, lines }, replaced);
  else dismiss(replaced);
}

/** Shows a warning that outlasts edits and other notices, until {@link withdraw} takes it back. */
export function warn(subject: string, notes: readonly string[]): void {
  persistentNotice.value = { kind: "error", subject, lines: notes.map(capitalised) };
}

/** Takes some notices off the page: by default, all but a persistent one. */
export function dismiss(unwanted = notices.peek()): void {
  if (unwanted.length === 0) return;
  notices.value = notices.peek().filter((notice) => !unwanted.includes(notice));
  if (unwanted.some((notice) => notice === persistentNotice.peek())) persistentNotice.value = undefined;
}

/** Takes back whatever some notices said about a subject. */
export function withdraw(subject: string, among = notices.peek()): void {
  dismiss([...among, persistentNotice.peek() ?? []].flat().filter((notice) => notice.subject === subject));
}

/**
 * Does some work, and shows any failure under a heading until the same work is done. Resolves to whether it was.
 * The work is given the notices that were on show when it began.
 */
export async function attempt(subject: string, task: (earlier: readonly Notice[]) => Promise<void>): Promise<boolean> {
  const earlier = notices.peek();
  try {
    await task(earlier);
    withdraw(subject, earlier);
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) show({ kind: "error", subject, lines: [messageOf(error)] }, earlier);
    return false;
  }
}

/**
 * Clears the notices when the maze changes. One that came before the first maze explains that maze, and stays with it.
 * A file's warnings are shown whenever its maze comes onto the page: when it is opened, and after a reload or Undo.
 */
export function expireNotices(): void {
  let shown: Origin | undefined;
  work.subscribe((now) => {
    workAtLastNotice ??= now;
    if (workAtLastNotice !== now) dismiss();
    if (now && now.origin !== shown) showNotes(now.origin.name, now.origin.warnings, []);
    shown = now?.origin;
  });
}

/** All that a notice says, which tells it from any other on show. */
export function textOf({ subject, lines }: Notice): string {
  return [subject, ...lines].join("\n");
}

function show(next: Notice, replaced: readonly Notice[]): void {
  workAtLastNotice = work.peek();
  const kept = notices.peek().filter((notice) => !replaced.includes(notice) && textOf(notice) !== textOf(next));
  notices.value = [...kept, next];
}
