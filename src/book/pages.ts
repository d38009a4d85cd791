/**
 * A book's page layout: headings, page numbers on the outer edge, and a grid of slots for mazes or answers.
 */

import { boundTypeArea, divide, splitTop } from "../draw/pdf/page.js";
import { corridorWidth } from "../draw/pdf/pdf.js";
import { GREY, LINE_SPACING, type PdfWriter } from "../draw/pdf/writer.js";
import type { Box } from "../draw/vector-path.js";
import type { LatticeSpec } from "../grid/shapes/lattice.js";
import { createLattice } from "../grid/shapes/shapes.js";
import type { BookPlan } from "./book-options.js";
import { SMALLEST_TYPE } from "./print-limits.js";

/** The place of one maze on a page. */
export interface Slot {
  /** Above the maze, for its number. */
  readonly label: Box;
  readonly labelSize: number;
  readonly mazeBox: Box;
}

/** In shares of the shorter side of what they are part of. */
const PAGE = { footer: 0.045, footerSize: 0.02, heading: 0.09, headingSize: 0.055, gap: 0.035 };
const LABEL = { size: 0.05, leastSize: 8, lineHeight: 1.5, indent: 0.05 };
const ANSWERS = "Answers";
/** An answer needs no room for a pencil, so it is drawn at about half the width. */
const ANSWERS_IN_ONE_SLOT = 4;
const MOST_ANSWERS_PER_PAGE = 12;
/** In millimetres. A narrower corridor has no room for a route between walls of the least weight. */
const NARROWEST_ANSWER = 1.5;

/** The box for which a book's mazes are chosen. A seed's mazes depend on it, so it ignores how their answers turn out. */
export function puzzleBox(plan: BookPlan): Box {
  const area = boundTypeArea(plan.paper, 0, pageCount(plan, mostAnswersPerPage(plan)));
  return slotsIn(bodyOf(area).body, plan.perPage)[0].mazeBox;
}

/** The pages of a book, which it adds to a document one by one. */
export class BookPages {
  readonly answersPerPage: number;
  /** How many pages the finished book has. */
  readonly total: number;
  readonly #document: PdfWriter;
  readonly #plan: BookPlan;
  /** The width of the mazes over their height. */
  readonly #aspect: number;
  #number = 0;

  /** `labelWidth` is the least that an answer's label needs. */
  constructor(document: PdfWriter, plan: BookPlan, layouts: readonly LatticeSpec[], labelWidth: number) {
    this.#document = document;
    this.#plan = plan;
    const { width, height } = puzzleBox(plan);
    this.#aspect = layouts.every(({ shape }) => shape === "circle") ? 1 : width / height;
    let most = mostAnswersPerPage(plan);
    while (most > 1 && !this.#answersFit(most, layouts, labelWidth)) most--;
    // Sharing them evenly among the pages that they need can only make them larger.
    this.answersPerPage = Math.ceil(plan.count / Math.ceil(plan.count / most));
    this.total = pageCount(plan, this.answersPerPage);
  }

  /** Starts a page with nothing on it, and returns its type area. */
  addBlank(bookmark?: string): Box {
    this.#number++;
    this.#document.addPage(this.#plan.paper, bookmark);
    return this.#area();
  }

  /** Starts a page of mazes, and returns their places. */
  addPuzzles(bookmark: string): Slot[] {
    return slotsIn(this.#addNumbered(bookmark), this.#plan.perPage);
  }

  /** Starts a page of answers, and returns their places. */
  addAnswers(isFirst: boolean): Slot[] {
    const body = this.#addNumbered(isFirst ? ANSWERS : undefined);
    const { top, rest } = splitHeading(body);
    this.#document.write(ANSWERS, top, { size: Math.min(body.width, body.height) * PAGE.headingSize });
    return slotsIn(rest, this.answersPerPage, this.#aspect);
  }

  #answersFit(perPage: number, layouts: readonly LatticeSpec[], labelWidth: number): boolean {
    const { body } = bodyOf(boundTypeArea(this.#plan.paper, 0, pageCount(this.#plan, perPage)));
    const [{ label, mazeBox }] = slotsIn(splitHeading(body).rest, perPage, this.#aspect);
    const isClear = (layout: LatticeSpec): boolean =>
      corridorWidth(layout.shape, createLattice(layout), mazeBox) >= NARROWEST_ANSWER;
    return label.width >= labelWidth && layouts.every(isClear);
  }

  #addNumbered(bookmark: string | undefined): Box {
    const area = this.addBlank(bookmark);
    const { body, footer } = bodyOf(area);
    const size = Math.min(area.width, area.height) * PAGE.footerSize;
    const align = this.#number % 2 === 1 ? "right" : "left";
    this.#document.write(String(this.#number), footer, { size, align, colour: GREY });
    return body;
  }

  #area(): Box {
    return boundTypeArea(this.#plan.paper, this.#number, this.total);
  }
}

function mostAnswersPerPage({ perPage }: BookPlan): number {
  return Math.min(perPage * ANSWERS_IN_ONE_SLOT, MOST_ANSWERS_PER_PAGE);
}

function pageCount({ count, perPage }: BookPlan, answersPerPage: number): number {
  return 1 + Math.ceil(count / perPage) + Math.ceil(count / answersPerPage);
}

/** On the smallest paper, the footer reaches up into the padding under the last maze. */
function bodyOf(area: Box): { body: Box; footer: Box } {
  const footer = Math.min(area.width, area.height) * PAGE.footer;
  return {
    body: splitTop(area, area.height - footer).top,
    footer: splitTop(area, area.height - Math.max(footer, SMALLEST_TYPE * LINE_SPACING)).rest,
  };
}

function splitHeading(body: Box): { top: Box; rest: Box } {
  return splitTop(body, Math.min(body.width, body.height) * PAGE.heading);
}

function slotsIn(body: Box, count: number, aspect = 1): Slot[] {
  return divide(body, count, Math.min(body.width, body.height) * PAGE.gap, aspect).map((box) => {
    const side = Math.min(box.width, box.height);
    const labelSize = Math.max(LABEL.leastSize, side * LABEL.size);
    const { top, rest: mazeBox } = splitTop(box, labelSize * LABEL.lineHeight);
    const indent = side * LABEL.indent;
    return { label: { ...top, x: top.x + indent, width: top.width - 2 * indent }, labelSize, mazeBox };
  });
}
