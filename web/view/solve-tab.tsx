import type { JSX } from "preact";
import { WALLS_SWITCH } from "../model/control-labels.js";
import { origin } from "../state/history.js";
import { chosenTool, needsWalls, showsRoute, type Tool, wantsWalls } from "../state/view-options.js";
import { Examples } from "./example-buttons.js";
import { Segments, Switch, setterOf } from "./fields.js";
import { EndsQuestion } from "./questions.js";
import { ReadingOptions, RefusedFile } from "./reading-options.js";

const TOOLS: Record<Tool, string> = { move: "Move", draw: "Draw", erase: "Erase" };

const HINTS: Record<Tool, JSX.Element> = {
  move: (
    <>
      Drag the <b class="key start">start</b> or the <b class="key goal">goal</b>, and the route follows. Drag anywhere
      else to look around.
    </>
  ),
  draw: <>Click or drag to put up walls, and see the route find its way round them.</>,
  erase: <>Click a wall, or drag through several, to open a short cut.</>,
};

/** The tools for changing a maze, and the ways to get another. */
export function SolveTab(): JSX.Element {
  return (
    <>
      <RefusedFile />
      <EndsQuestion />
      <section>
        <Segments label="Tool" options={TOOLS} value={chosenTool.value} onChange={setterOf(chosenTool)} hasIcons />
        <p class="hint">{HINTS[chosenTool.value]}</p>
        <Switch label="Show the route" state={showsRoute} />
        {origin.value?.picture && <Switch label={WALLS_SWITCH} state={wantsWalls} isLockedOn={needsWalls.value} />}
      </section>
      <ReadingOptions />
      <Examples />
    </>
  );
}
