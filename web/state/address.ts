import { batch, effect, signal } from "@preact/signals";
import { hasBit } from "../../src/grid/bit-grid.js";
import { isInside } from "../../src/grid/position.js";
import { type Maze, MazeError, type Position } from "../../src/index.js";
import { withEnd, withoutDefaultEnds } from "../model/chosen-ends.js";
import { asPuzzle, hidesAnswer, packedLink, readLink, recipeLink } from "../model/link.js";
import { FIRST_MAZE } from "../model/recipe.js";
import type { EndName, Work } from "../model/work.js";
import { Runner } from "../worker/job-runner.js";
import { canUndo, work } from "./history.js";
import { make } from "./making.js";
import { attempt, showNotes } from "./notice.js";
import { showMaze } from "./open-file.js";
import { hideAnswer } from "./puzzle.js";
import { opener, saver } from "./runners.js";

/** Milliseconds with no change before the address is brought up to date. */
const ADDRESS_DELAY = 300;
/** A larger maze with no recipe gets a new link only when one is asked for. */
const MOST_CELLS_PACKED = 40_000;

const packer = new Runner();

/** The link in the address bar that the page has opened or written. Finding it there after a reload means nothing new. */
export const address = signal("");

/** Opens any new link in the address, or a first maze if there is none. From then on, the address follows the maze. */
export async function followAddress(): Promise<void> {
  addEventListener("hashchange", () => location.hash && openLink(location.hash));
  await openFirstLink(location.hash);
  if (!work.value && !opener.activity.value) await make(FIRST_MAZE);
  const first = work.value;
  effect(() => {
    const now = work.value;
    // A link that is still being opened must not be written over.
    if (!now || opener.activity.value || (now === first && !canUndo.value && !location.hash)) return;
    const timer = setTimeout(() => updateAddress(now), ADDRESS_DELAY);
    return (): void => clearTimeout(timer);
  });
}

/** Opens the maze in a link, given from its `#`. */
export async function openLink(hash: string): Promise<void> {
  await attempt("Could not open this link", async () => {
    const link = readLink(hash);
    const isPacked = "packed" in link;
    const origin = await (isPacked
      ? opener.run("unpack", link.packed, "Opening the link")
      : opener.run("make", link.recipe, "Making the maze"));
    const maze = isPacked
      ? origin.maze
      : withLinkedEnd(withLinkedEnd(origin.maze, "start", link.from), "goal", link.to);
    batch(() => {
      showMaze(maze === origin.maze ? { ...origin, link: hash } : origin, maze);
      if (hidesAnswer(hash)) hideAnswer();
    });
    show(hash);
  });
}

/** Puts a link to the maze on the clipboard, and in the address bar. */
export async function copyLink(): Promise<void> {
  const now = work.value;
  if (!now) return;
  await attempt("Could not make a link", async (earlier) => {
    const shown = linkTo(now, saver).then((link) => show(asPuzzle(link)));
    const text = shown.then(() => new Blob([location.href], { type: "text/plain" }));
    try {
      // Safari lets a page copy only during the click itself, so it is handed a promise of the link.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
      showNotes(
        "Link copied",
        ["anyone who opens it gets this maze unsolved, with a button that shows the answer"],
        earlier,
      );
    } catch {
      await text;
      showNotes(
        "The link is in the address bar",
        ["this browser keeps the clipboard from the page, so copy it from there"],
        earlier,
      );
    }
  });
}

/** Opens the link that the page was loaded with, unless the page itself wrote it or already shows its maze. */
async function openFirstLink(hash: string): Promise<void> {
  if (hash === "" || hash === address.value) return;
  if (!work.value || hash !== readyLink(work.value)) await openLink(hash);
  else if (hidesAnswer(hash)) hideAnswer();
}

/** A link to just this maze, if there is one that needs no packing. */
function readyLink(now: Work): string | undefined {
  return (now.maze === now.origin.maze ? now.origin.link : undefined) ?? recipeLink(now);
}

async function linkTo(now: Work, runner: Runner): Promise<string> {
  // Default ends are left out, so that whoever opens the link is not judged against them.
  const maze = now.maze === now.origin.maze ? withoutDefaultEnds(now) : now.maze;
  return readyLink(now) ?? packedLink((await runner.run("pack", maze, "Making the link")).packed);
}

/** A maze that is not worth packing at every change keeps the link that it had before it was changed. */
async function updateAddress(now: Work): Promise<void> {
  const { origin, maze } = now;
  const isWorthPacking = !origin.picture && maze.rows * maze.columns <= MOST_CELLS_PACKED;
  const link = isWorthPacking ? await linkTo(now, packer).catch(() => undefined) : readyLink(now);
  if (work.value === now) show(link ?? readyLink({ origin, maze: origin.maze }) ?? "");
}

function show(link: string): void {
  history.replaceState(null, "", link || location.pathname + location.search);
  address.value = location.hash;
}

function withLinkedEnd(maze: Maze, end: EndName, at: Position | undefined): Maze {
  if (!at) return maze;
  const { row, column } = at;
  if (isInside(maze, row, column) && hasBit(maze.terrain.floor, row, column)) return withEnd(maze, end, at);
  throw new MazeError("outside", `its ${end}, ${row + 1},${column + 1}, is outside the maze`);
}
