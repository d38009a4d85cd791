import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dismiss, type Notice, notices, persistentNotice, textOf } from "../state/notice.js";
import { busyRunner } from "../state/runners.js";
import { Button, IconButton } from "./buttons.js";

/** Milliseconds for which a job runs before it is worth a mention. */
const PROGRESS_DELAY = 300;

/** Notices and progress. They take their room from the controls, so the maze is neither covered nor moved. */
export function Messages(): JSX.Element {
  return (
    <section class="cards" aria-label="Messages">
      <ProgressCard />
      {/* It is on the page even when empty, so that a screen reader hears it change. */}
      <div role="alert">
        {notices.value.map((notice) => (
          <NoticeCard key={textOf(notice)} notice={notice} />
        ))}
        {persistentNotice.value && <NoticeCard notice={persistentNotice.value} />}
      </div>
    </section>
  );
}

function NoticeCard({ notice }: { notice: Notice }): JSX.Element {
  const { kind, subject, lines } = notice;
  return (
    <div class={`card ${kind}`}>
      <div>
        <strong>{subject}</strong>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <IconButton icon="close" label="Dismiss" onPress={(): void => dismiss([notice])} />
    </div>
  );
}

/** A long job, and the way to stop it. */
function ProgressCard(): JSX.Element | null {
  const runner = busyRunner.value;
  const [slow, setSlow] = useState<typeof runner>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow(runner), runner ? PROGRESS_DELAY : 0);
    return (): void => clearTimeout(timer);
  }, [runner]);
  const activity = runner?.activity.value;
  if (!runner || !activity || runner !== slow) return null;
  return (
    <div class="card">
      <div>
        <strong>{activity.label}…</strong>
        {runner.waiting.value > 0 && <p class="hint">{runner.waiting.value} more to follow</p>}
        <progress key={activity.label} aria-label={activity.label} value={activity.share} />
      </div>
      <Button onPress={(): void => runner.cancel()}>Cancel</Button>
    </div>
  );
}
