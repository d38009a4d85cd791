import type { JSX } from "preact";
import { openTab, type TabName } from "../state/view-options.js";
import { CheckTab } from "./check-tab.js";
import { LearnTab } from "./learn-tab.js";
import { MakeTab } from "./make-tab.js";
import { SaveTab } from "./save-tab.js";
import { SolveTab } from "./solve-tab.js";

const TABS: Record<TabName, { name: string; Content: () => JSX.Element }> = {
  solve: { name: "Solve", Content: SolveTab },
  learn: { name: "Learn", Content: LearnTab },
  check: { name: "Check", Content: CheckTab },
  make: { name: "Make", Content: MakeTab },
  save: { name: "Save", Content: SaveTab },
};
const TAB_NAMES = Object.keys(TABS) as TabName[];
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The tabs beside the maze, and the controls of the one that is open. */
export function Panel(): JSX.Element {
  const { Content } = TABS[openTab.value];
  return (
    <aside class="panel" aria-label="Controls">
      <div class="tabs" role="tablist" onKeyDown={moveBetweenTabs}>
        {TAB_NAMES.map((tab) => (
          <button
            key={tab}
            id={`${tab}-tab`}
            type="button"
            role="tab"
            aria-selected={tab === openTab.value}
            aria-controls="controls"
            tabIndex={tab === openTab.value ? 0 : -1}
            onClick={(): void => choose(tab)}
          >
            {TABS[tab].name}
          </button>
        ))}
      </div>
      <div key={openTab.value} id="controls" class="controls" role="tabpanel" aria-labelledby={`${openTab.value}-tab`}>
        <Content />
      </div>
    </aside>
  );
}

function moveBetweenTabs({ key }: KeyboardEvent): void {
  if (key in KEY_STEPS)
    choose(TAB_NAMES[(TAB_NAMES.indexOf(openTab.value) + KEY_STEPS[key] + TAB_NAMES.length) % TAB_NAMES.length]);
}

function choose(tab: TabName): void {
  openTab.value = tab;
  document.getElementById(`${tab}-tab`)?.focus();
}
