import { Playback } from "../../src/draw/animation.js";
import type { Progress } from "../../src/draw/scene/fills.js";
import { positionOf } from "../../src/grid/position.js";
import type { Maze, TraceEvent } from "../../src/index.js";
import { type RecordedSearch, Recording } from "../../src/queries/trace.js";

/** The state of a search after some steps, as Learn shows it. */
export interface ReplayMoment {
  /** The last thing that it did. */
  readonly event: TraceEvent | undefined;
  readonly visited: number;
  /** The cells on its stack, from the start. */
  readonly stack: Int32Array;
  readonly isOver: boolean;
}

/** A recorded search that can be shown at any step. */
export class Replay {
  readonly #maze: Maze;
  readonly #recording: Recording;
  readonly #playback: Playback;

  constructor(maze: Maze, search: RecordedSearch) {
    this.#maze = maze;
    this.#recording = new Recording(maze, search);
    this.#playback = new Playback(maze, this.#recording);
  }

  /** What to draw and what to say after some steps. */
  after(wanted: number): { progress: Progress; replayMoment: ReplayMoment } {
    const [maze, recording] = [this.#maze, this.#recording];
    const steps = Math.min(wanted, recording.length);
    const progress = this.#playback.seek(steps);
    let visited = 0;
    for (let step = 0; step < steps; step++) if (recording.kind(step) === "enter") visited++;
    const last = steps - 1;
    const event = steps > 0 ? { kind: recording.kind(last), at: positionOf(maze, recording.cell(last)) } : undefined;
    const isOver = steps === recording.length;
    return { progress, replayMoment: { event, visited, stack: progress.stack.slice(), isOver } };
  }
}
