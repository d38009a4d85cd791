import { signal } from "@preact/signals";
import { capitalised, messageOf } from "../model/messages.js";
import { Cancelled } from "../worker/runner.js";

/** Something to tell the user, until it is dismissed or overtaken. */
export interface Notice {
  readonly kind: "error" | "note";
  /** What it is about, such as a file's name. */
  readonly subject: string;
  readonly lines: readonly string[];
}

const MOST_LINES = 3;

/** The notice on show. */
export const notice = signal<Notice | undefined>();

/** Shows some notes, or clears the notice where there are none. */
export function tell(subject: string, notes: readonly string[]): void {
  const more = notes.length > MOST_LINES ? [`And ${notes.length - MOST_LINES} more.`] : [];
  const lines = [...notes.slice(0, MOST_LINES).map(capitalised), ...more];
  notice.value = lines.length > 0 ? { kind: "note", subject, lines } : undefined;
}

/** Does some work, and shows any failure under a heading. Resolves to whether it was done. */
export async function attempt(subject: string, task: () => Promise<void>): Promise<boolean> {
  try {
    await task();
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) notice.value = { kind: "error", subject, lines: [messageOf(error)] };
    return false;
  }
}
