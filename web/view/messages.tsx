import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Notice, notice, tell } from "../state/notice.js";
import { awaited } from "../state/runners.js";
import { Button, IconButton } from "./buttons.js";

/** Milliseconds for which a job runs before it is worth a mention. */
const PATIENCE = 300;

/** An error or a note. It is always on the page, even when empty, so that a screen reader hears it change. */
export function NoticeCard(): JSX.Element {
  const shown = notice.value;
  return (
    <div role="alert">
      {shown && (
        <div class={`card ${shown.kind}`}>
          <div>
            <strong>{shown.subject}</strong>
            {shown.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
            <FlagHint lines={shown.lines} />
          </div>
          <IconButton icon="close" label="Dismiss" onPress={(): void => tell("", [])} />
        </div>
      )}
    </div>
  );
}

/** A long job, and the way to stop it. */
export function ProgressCard(): JSX.Element | null {
  const runner = awaited.value;
  const [slow, setSlow] = useState<typeof runner>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow(runner), runner ? PATIENCE : 0);
    return (): void => clearTimeout(timer);
  }, [runner]);
  const activity = runner?.activity.value;
  if (!runner || !activity || runner !== slow) return null;
  return (
    <div class="card">
      <div>
        <strong>{activity.label}…</strong>
        <progress key={activity.label} aria-label={activity.label} value={activity.share} />
      </div>
      <Button onPress={(): void => runner.cancel()}>Cancel</Button>
    </div>
  );
}

/** The library's messages name the command's flags, so this says what stands for them here. */
function FlagHint({ lines }: Pick<Notice, "lines">): JSX.Element | null {
  const flag = lines.join(" ").match(/ --([a-z]+)/)?.[1];
  if (!flag) return null;
  const place = flag === "from" ? "drag the start and the goal" : "look under “Read it another way” in Solve";
  return <p class="hint">On this page, {place}.</p>;
}
