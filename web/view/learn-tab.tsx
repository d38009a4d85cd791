import type { JSX } from "preact";
import { grouped } from "../../src/grid/words.js";
import { isPlaying, length, playOrPause, seek, speed, step } from "../state/lesson.js";
import { aim, chosenAlgorithm, lessonSearch } from "../state/shown-search.js";
import { IconButton } from "./buttons.js";
import { ExitsExercise } from "./exits-exercise.js";
import { Segments, Select, setterOf } from "./fields.js";
import { SEARCH_IDEAS, SEARCH_NAMES } from "./search-names.js";
import { ColourKey, SearchState, SubstituteSearchNote } from "./search-state.js";

const AIMS = { route: "Find a route", exits: "Find the exits" };
const SPEEDS = { "0.1": "Slowest", "0.3": "Slow", "1.0": "Normal", "4.0": "Fast" };

/** A search to watch, step by step. */
export function LearnTab(): JSX.Element {
  const isRoute = aim.value === "route";
  return (
    <>
      <section>
        <Segments label="Aim" options={AIMS} value={aim.value} onChange={setterOf(aim)} />
        {isRoute && (
          <Select
            label="Algorithm"
            options={SEARCH_NAMES}
            value={chosenAlgorithm.value}
            onChange={setterOf(chosenAlgorithm)}
          />
        )}
        <SubstituteSearchNote />
        <p class="hint">{SEARCH_IDEAS[lessonSearch.value]}</p>
      </section>
      {!isRoute && <ExitsExercise />}
      <section class="player">
        <Transport />
        <Timeline />
        <SearchState />
        <ColourKey />
      </section>
    </>
  );
}

function Transport(): JSX.Element {
  const action = isPlaying.value ? "pause" : "play";
  const setSpeed = (times: string): void => setterOf(speed)(Number(times));
  return (
    <div class="transport">
      <IconButton icon="rewind" label="Go to the beginning" onPress={(): void => seek(0)} />
      <IconButton icon="back" label="Step back" onPress={(): void => seek(step.value - 1)} />
      <IconButton icon={action} label={isPlaying.value ? "Pause" : "Play"} isPrimary onPress={playOrPause} />
      <IconButton icon="forward" label="Step forward" onPress={(): void => seek(step.value + 1)} />
      <IconButton icon="finish" label="Go to the end" onPress={(): void => seek(Infinity)} />
      <Select<string> label="Speed" options={SPEEDS} value={speed.value.toFixed(1)} onChange={setSpeed} />
    </div>
  );
}

function Timeline(): JSX.Element {
  return (
    <div class="field timeline">
      <label for="timeline">Timeline</label>
      <span>
        {grouped(step.value)} of {grouped(length.value)}
      </span>
      <input
        id="timeline"
        type="range"
        min={0}
        max={length.value}
        value={step.value}
        onInput={({ currentTarget }): void => seek(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
