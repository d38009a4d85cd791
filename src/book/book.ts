/**
 * A puzzle book as a PDF: it generates the mazes, sets them on pages with their levels in stars, and solves them for the
 * answers. Time is linear in the cells of all the mazes.
 */

import type { Colour } from "../draw/palette.js";
import { drawMaze, topPart, wallWidthIn } from "../draw/pdf/pdf.js";
import { GREY, PdfWriter } from "../draw/pdf/writer.js";
import type { SceneSpec } from "../draw/picture-options.js";
import { type Box, type Layer, type PathSink, pointAt, tracePolyline } from "../draw/vector-path.js";
import { DIFFICULTIES } from "../generate/levels.js";
import type { Point } from "../grid/shapes/lattice.js";
import { FULL_TURN } from "../grid/shapes/lattice.js";
import { counted } from "../grid/words.js";
import { routeCells } from "../queries/route.js";
import { solve } from "../queries/solve.js";
import { type BookOptions, type BookPlan, planBook } from "./book-options.js";
import { drawCover } from "./cover.js";
import { BookMazes, type Puzzle } from "./mazes.js";
import { BookPages, type Slot } from "./pages.js";
import { pageCountWarning, SMALLEST_TYPE, THINNEST_LINE } from "./print-limits.js";
import { mazeStyle } from "./style.js";

/** A star's radius, as a share of the size of the type beside it. */
const STAR_RADIUS = 0.42;

/**
 * Makes a PDF book: a title page, numbered mazes that rise in difficulty with none repeated, and their answers.
 * The same options and seed give the same book.
 *
 * @example
 * const bytes = await toBook({ title: "Mazes for Zoë", count: 40, paper: "letter", seed: 7 });
 */
export async function toBook(options: BookOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
  const plan = planBook(options);
  const document = new PdfWriter({
    about: plan.print
      ? undefined
      : { title: plan.title, author: plan.author, subject: `${counted(plan.count, "maze")} from seed ${plan.seed}` },
    isGreyscale: plan.print,
    thinnestLine: THINNEST_LINE,
    smallestType: SMALLEST_TYPE,
  });
  const mazes = new BookMazes(options);
  const pagesFor = (count: number): BookPages => {
    const labelWidth = document.widthOf(answerLabel(count, !options.unsolvable), SMALLEST_TYPE);
    return new BookPages(document, { ...plan, count }, mazes.layouts({ ...plan, count }), labelWidth);
  };
  const puzzles = mazes.make(plan);
  const pages = pagesFor(plan.count);
  drawCover(document, pages.addBlank(), plan);
  const drawn = drawPuzzles(document, pages, puzzles, plan);
  drawAnswers(document, pages, drawn, plan);
  const warning = plan.print && pageCountWarning(plan.count, (count) => pagesFor(count).total);
  if (warning) mazes.settings.warn(warning);
  return await document.finish();
}

/** Returns how each maze was drawn, so that its answer can be the same drawing made smaller. */
function drawPuzzles(document: PdfWriter, pages: BookPages, puzzles: readonly Puzzle[], plan: BookPlan): SceneSpec[] {
  let slots: Slot[] = [];
  return puzzles.map(({ maze, difficulty }, index) => {
    const name = `Maze ${index + 1}`;
    if (index % plan.perPage === 0) slots = pages.addPuzzles(name);
    const { label, labelSize, mazeBox } = slots[index % plan.perPage];
    document.write(name, label, { size: labelSize, align: "left" });
    const radius = labelSize * STAR_RADIUS;
    if (document.widthOf(`Maze ${plan.count}`, labelSize) + radius * STAR.spacing * MOST_STARS < label.width) {
      document.paint(stars(DIFFICULTIES.indexOf(difficulty) + 1, label, radius, plan.print ? GREY : GOLD));
    }
    const spec = { maze, ...mazeStyle(plan), wallWidth: wallWidthIn(mazeBox, maze, plan.lineWidth) };
    drawMaze(document, spec, mazeBox);
    plan.advance();
    return spec;
  });
}

function drawAnswers(document: PdfWriter, pages: BookPages, puzzles: readonly SceneSpec[], plan: BookPlan): void {
  const perPage = pages.answersPerPage;
  let slots: Slot[] = [];
  for (const [index, spec] of puzzles.entries()) {
    if (index % perPage === 0) slots = pages.addAnswers(index === 0);
    const { label, labelSize, mazeBox } = slots[index % perPage];
    const route = solve(spec.maze);
    document.write(answerLabel(index + 1, route !== undefined), label, { size: labelSize });
    drawMaze(document, { ...spec, route: route && routeCells(spec.maze, route) }, topPart(mazeBox, spec.maze));
    plan.advance();
  }
}

function answerLabel(number: number, hasRoute: boolean): string {
  return `Maze ${number}${hasRoute ? "" : " has no way through"}`;
}

const MOST_STARS = DIFFICULTIES.length;
const GOLD = "#f2a900";
/** A star's five tips, and the hollows between them. */
const CORNERS = 10;
/** In shares of the radius of the tips. */
const STAR = { hollow: 0.5, spacing: 2.3, outline: 0.12 };

/** A row of stars at the right of a box, of which some are solid. */
function stars(solid: number, box: Box, radius: number, colour: Colour): Layer[] {
  const centres = Array.from({ length: MOST_STARS }, (_, index) => ({
    x: box.x + box.width - radius * (1 + STAR.outline + STAR.spacing * (MOST_STARS - 1 - index)),
    y: box.y + box.height / 2,
  }));
  const tracer =
    (count: number) =>
    (sink: PathSink): void => {
      for (const centre of centres.slice(0, count)) traceStar(sink, centre, radius);
    };
  return [
    { colour, trace: tracer(solid) },
    { colour, stroke: { width: radius * STAR.outline, cap: "round" }, trace: tracer(MOST_STARS) },
  ];
}

function traceStar(sink: PathSink, centre: Point, radius: number): void {
  const corner = (index: number): Point =>
    pointAt(centre, index % 2 === 0 ? radius : radius * STAR.hollow, (index * FULL_TURN) / CORNERS - Math.PI / 2);
  tracePolyline(
    sink,
    Array.from({ length: CORNERS }, (_, index) => corner(index)),
  );
  sink.closePath();
}
