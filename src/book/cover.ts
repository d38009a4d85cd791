/**
 * A book's title page: its title and author, a small solved maze, and a line for the owner's name.
 */

import { LIGHT } from "../draw/palette.js";
import { drawMaze } from "../draw/pdf/pdf.js";
import { GREY, LINE_SPACING, type PdfWriter } from "../draw/pdf/writer.js";
import { type Box, tracePolyline } from "../draw/vector-path.js";
import { generate } from "../generate/generate.js";
import { counted } from "../grid/words.js";
import { routeCells } from "../queries/route.js";
import { solve } from "../queries/solve.js";
import type { BookPlan } from "./book-options.js";
import { SMALLEST_TYPE } from "./print-limits.js";
import { mazeStyle } from "./style.js";

/** Each part's least height, in shares of the page's, and its type size, in shares of the page's shorter side. */
const PARTS = {
  title: { height: 0.17, size: 0.105 },
  author: { height: 0.06, size: 0.045 },
  subtitle: { height: 0.04, size: 0.036 },
  instructions: { height: 0.04, size: 0.028 },
  owner: { height: 0.03, size: 0.024 },
  imprint: { height: 0.025, size: 0.016 },
};
/** The space above some parts, in shares of the page's height. */
const SPACE = { title: 0.03, picture: 0.02, owner: 0.09, imprint: 0.015 };
/** The line for the owner's name, in shares of the page's width. */
const NAME_LINE = { indent: 0.2, width: 0.0015 };
const PICTURE_RINGS = 7;
const PICTURE_COLOURS = { ...LIGHT, wall: "#23408e", route: "#f2a900" };

/** Draws the title page, whose solved maze shows a child what to do. */
export function drawCover(document: PdfWriter, area: Box, plan: BookPlan): void {
  const { title, author, count, seed, difficulty, print } = plan;
  let [top, bottom] = [area.y + SPACE.title * area.height, area.y + area.height];
  // Text is stacked inward from both edges, growing where the smallest type needs it to. The picture has what is left.
  const write = (edge: "top" | "bottom", part: keyof typeof PARTS, text: string, colour = GREY): void => {
    const lines = document.wrap(text, area.width, SMALLEST_TYPE).length;
    const height = Math.max(PARTS[part].height * area.height, lines * SMALLEST_TYPE * LINE_SPACING);
    const size = PARTS[part].size * Math.min(area.width, area.height);
    document.write(text, { ...area, y: edge === "top" ? top : bottom - height, height }, { size, colour });
    if (edge === "top") top += height;
    else bottom -= height;
  };

  const style = mazeStyle(plan, PICTURE_COLOURS);
  write("top", "title", title, style.palette?.wall);
  if (author) write("top", "author", author, style.palette?.wall);
  const mazes = counted(count, difficulty ? `${difficulty} maze` : "maze");
  write("top", "subtitle", count === 1 ? `${mazes}, with its answer` : `${mazes} to solve, with answers`);
  top += SPACE.picture * area.height;

  if (!print) write("bottom", "imprint", `Made with Clew from seed ${seed}`);
  // A year would make the same seed give other bytes next year, and the notice needs none.
  if (author) write("bottom", "imprint", `Copyright © ${author}`);
  bottom -= SPACE.imprint * area.height;
  write("bottom", "owner", "Name");
  drawNameLine(document, { ...area, y: bottom });
  bottom -= SPACE.owner * area.height;
  const ends = print ? "the dot to the diamond" : "the green dot to the red diamond";
  write("bottom", "instructions", `Find a way from ${ends}.`, LIGHT.wall);

  const maze = generate({ shape: "circle", rows: PICTURE_RINGS, difficulty: "hard", seed });
  const route = solve(maze);
  drawMaze(
    document,
    { maze, route: route && routeCells(maze, route), ...style },
    { ...area, y: top, height: bottom - top },
  );
}

function drawNameLine(document: PdfWriter, { x, y, width }: Box): void {
  const ends = [NAME_LINE.indent, 1 - NAME_LINE.indent].map((share) => ({ x: x + share * width, y }));
  const stroke = { width: NAME_LINE.width * width, cap: "round" } as const;
  document.paint([{ colour: GREY, stroke, trace: (sink) => tracePolyline(sink, ends) }]);
}
