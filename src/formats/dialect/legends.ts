// The candidates for what each symbol of a grid means.

import { MazeError, quote, type Warning } from "../../grid/errors.js";
import type { ReadOptions } from "../format.js";
import {
  BINARY_CONVENTION,
  CUB3D,
  E_IS_ENTRANCE,
  GAMES,
  ITEMS,
  isUsualPair,
  MANY_GOALS,
  markPoints,
  type Role,
  USUAL_MARKS,
  wallLikeness,
} from "./conventions.js";
import { legendIn, type Note } from "./notes.js";
import { type Charge, POINTS, pointsIf, ranked } from "./score.js";
import type { Table } from "./table.js";

/** The symbols in each role. The first of the wall and of the floor are the main ones. */
export interface Legend extends Readonly<Record<Role, readonly string[]>> {
  /** Those whose role nothing shows. */
  readonly others: readonly string[];
  readonly charges: readonly Charge[];
}

type Marks = Pick<Legend, "start" | "goal" | "charges">;
type Given = Partial<Record<Role, readonly string[]>>;

/** What is known of a grid's symbols before the usual meanings are applied. */
interface Evidence {
  readonly table: Table;
  /** By the options, or by the game that the file is from. */
  readonly given: Given;
  /** By the notes. */
  readonly stated: ReadonlyMap<string, Role>;
  readonly entersAtE: boolean;
}

/** A symbol in more of the cells than this is terrain, and not an item or a mark. */
const MOST_ITEM_SHARE = 0.15;
/** So few of a symbol are rare in any grid. */
const FEW = 3;
const MOST_MARKS_TRIED = 6;
/** The commonest symbols, which are usually the wall and the floor. */
const MAIN = 2;
const REMEDY = ["; to change that, name the walls with ", { option: "wall" }];
const LINE_DRAWING = /^[-+|─-╿]$/;
const ROLES = ["wall", "floor", "start", "goal"] as const;

/** The symbols that an option names: one value, values parted by commas, or characters. */
function symbolsNamed({ symbols }: Table, names: string): string[] {
  const values = names.split(",");
  const isList = symbols.some((symbol) => [...symbol].length > 1 && values.includes(symbol));
  return symbols.filter((symbol) => (isList ? values : [...names]).includes(symbol));
}

/** Symbols, as an option names them. */
export function spelled(symbols: readonly string[]): string {
  return symbols.join(symbols.some((symbol) => [...symbol].length > 1) ? "," : "");
}

/** Every likely legend. The options outrank a game's own legend, which outranks the notes, which outrank custom. */
export function legendsOf(table: Table, notes: readonly Note[], options: ReadOptions): Legend[] {
  const sorted = table.symbols.toSorted().join("");
  const isCub3d = notes.some(({ text }) => CUB3D.note.test(text));
  const game = isCub3d ? CUB3D : GAMES.find(({ symbols }) => symbols.test(sorted));
  const named = (names: Partial<Record<Role, string | undefined>>, taken: readonly string[] = []): Given => {
    const roles = ROLES.filter((role) => names[role] !== undefined);
    return Object.fromEntries(roles.map((role) => [role, without(symbolsNamed(table, names[role] ?? ""), taken)]));
  };
  const own = named(options);
  const taken = Object.values(own).flat();
  const isCredible = ([symbol, role]: [string, Role]): boolean =>
    !taken.includes(symbol) && (role === "start" ? table.count(symbol) <= 1 : role !== "goal" || isRare(table, symbol));
  const evidence: Evidence = {
    table,
    given: { ...named(game ?? {}, taken), ...(own.floor && { wall: undefined }), ...own } as Given,
    stated: new Map([...legendIn(notes, table.symbols)].filter(isCredible)),
    entersAtE: notes.some(({ text }) => E_IS_ENTRANCE.test(text)),
  };
  const absent = ROLES.filter((role) => own[role]?.length === 0).map((role) => lacks(role, options[role] as string));
  return markChoices(evidence).flatMap((marks) =>
    terrainChoices(evidence, { ...marks, charges: [...absent, ...marks.charges] }),
  );
}

function lacks(option: Role, names: string): Charge {
  const reason = [{ option }, ` names ${quote(names)}, which this maze does not have`];
  return { points: POINTS.againstLegend, fault: () => new MazeError("invalid-option", reason) };
}

function without(symbols: readonly string[], ...taken: (readonly string[] | undefined)[]): string[] {
  return symbols.filter((symbol) => !taken.some((list) => list?.includes(symbol)));
}

function isRare(table: Table, symbol: string): boolean {
  return table.count(symbol) <= Math.max(FEW, MOST_ITEM_SHARE * table.codes.length);
}

/** Marks are symbols that occur once, one symbol that occurs twice, or letters that are known to mark many goals. */
function markChoices(evidence: Evidence): Marks[] {
  const { table, given, stated } = evidence;
  const { symbols } = table;
  const mayMark = (symbol: string): boolean =>
    stated.has(symbol) ? isEnd(stated.get(symbol)) : /^(?:[^ .]|-?\d+)$/u.test(symbol);
  const free = without(symbols, ...Object.values(given)).filter((symbol) => isRare(table, symbol) && mayMark(symbol));
  const isSpare = (symbol: string): boolean =>
    symbols.indexOf(symbol) >= MAIN || USUAL_MARKS.test(symbol) || wallLikeness(symbol) === 0;
  const isBit = (symbol: string): boolean => symbols.length <= FEW && /^[01]$/.test(symbol);
  const occurring = (count: number): string[] =>
    free.filter((symbol) => table.count(symbol) === count && isSpare(symbol) && !isBit(symbol));
  const lone = occurring(1);
  const mayShareMark = symbols.length === FEW && !given.start && !given.goal;
  const twice = mayShareMark ? occurring(2).filter((symbol) => symbol === symbols[MAIN]) : [];
  const loneOr = (others: readonly string[]): string[][] => [
    [],
    ...Array.from(new Set([...lone, ...others]), (one) => [one]),
  ];
  const letters = free.filter((symbol) => /^[EFG]$/i.test(symbol));
  const many = free.filter((symbol) => (MANY_GOALS.test(symbol) && isSpare(symbol)) || stated.get(symbol) === "goal");
  const starts = given.start ? [given.start] : loneOr(free.filter((symbol) => /^s$/i.test(symbol)));
  const goals = given.goal ? [given.goal] : [...loneOr(many), ...(letters.length > 1 ? [letters] : [])];
  const pairs = starts
    .flatMap((start) => goals.map((goal) => ({ start, goal })))
    .filter(({ start, goal }) => given.goal || !goal.some((symbol) => start.includes(symbol)));
  const letterMarks = without(symbols, given.wall, given.floor).filter(
    (one) => USUAL_MARKS.test(one) && isRare(table, one),
  );
  const likely = [...new Set([...lone, ...twice, ...letterMarks])];
  const all = [...pairs, ...twice.map((symbol) => ({ start: [symbol], goal: [symbol] }))];
  return ranked(all.map((marks) => ({ ...marks, charges: markCharges(evidence, marks, likely) }))).slice(
    0,
    MOST_MARKS_TRIED,
  );
}

function isEnd(role: Role | undefined): role is "start" | "goal" {
  return role === "start" || role === "goal";
}

/** `likely` are the symbols that look like marks, so a reading that ignores one is charged for it. */
function markCharges(
  { table, given, stated, entersAtE }: Evidence,
  marks: Omit<Marks, "charges">,
  likely: string[],
): Charge[] {
  const [start] = marks.start;
  const [goal] = marks.goal;
  const broken = [...stated].filter(([symbol, role]) => isEnd(role) && !marks[role].includes(symbol));
  const isStated = Boolean(given.start ?? given.goal) || [...marks.start, ...marks.goal].some((one) => stated.has(one));
  const isEAndS = entersAtE && /^(?:ES|SE)$/i.test(start + goal);
  const missing = Number(!start) + Number(!goal);
  const isSure = isStated || missing > 0 || (!isEAndS && isUsualPair(start, goal));
  const unused = without(likely, marks.start, marks.goal);
  const goals = marks.goal.reduce((sum, symbol) => sum + table.count(symbol), 0);
  return [
    {
      points: isEAndS ? markPoints(goal, start) : markPoints(start, goal),
      warning: isSure ? undefined : whichIsStart(start, goal),
    },
    { points: POINTS.againstLegend * broken.length },
    { points: POINTS.unusedMark * Math.min(missing, unused.length) },
    { points: POINTS.unusedLetter * unused.filter((symbol) => /^[SEFG]$/.test(symbol)).length },
    pointsIf(start !== goal && goals > 1 && !given.goal, POINTS.severalGoals * marks.goal.length),
    pointsIf(start !== goal && table.count(start) > 1, POINTS.secondStart),
  ];
}

function whichIsStart(start: string, goal: string): Warning {
  const which = `${quote(start)} is taken as the start`;
  if (start === goal) return { reason: [`the first ${which}; to change that, give `, { option: "from" }] };
  return { reason: [`${which} and ${quote(goal)} as the goal; to change that, give `, { option: "start" }] };
}

/** One of the commonest symbols is the main wall, or none is. The others are all floor, all wall, or as they look. */
function terrainChoices({ table, given, stated }: Evidence, marks: Marks): Legend[] {
  const rest = without(table.symbols, marks.start, marks.goal);
  const named = given.wall ?? (given.floor && without(rest, given.floor));
  if (named) return [{ ...marks, wall: named, floor: without(rest, named), others: [] }];
  const hasThird = rest.filter((symbol) => table.count(symbol) > 1).length > MAIN;
  const outer = hasThird ? rest.filter((symbol) => isOuterWall(table, symbol)) : [];
  const inner = without(rest, outer);
  const mayBeMain = (symbol: string, rank: number): boolean =>
    rank < MAIN || (rank === MAIN && !isRare(table, symbol)) || Math.abs(wallLikeness(symbol)) >= BINARY_CONVENTION;
  const mains = inner.filter((symbol) => !(USUAL_MARKS.test(symbol) && isRare(table, symbol))).filter(mayBeMain);
  if (mains.length === 0 && rest.length > 0) return [];
  return [...mains.map((symbol) => [symbol]), []].flatMap((main) => {
    const floors = without(mains, main);
    const isUsualFloor = (symbol: string): boolean => symbol === "." || (symbol === " " && !floors.includes("0"));
    const mainFloor = [...floors.filter(isUsualFloor), ...floors].slice(0, 1);
    const spare = without(inner, main, mainFloor);
    const isDrawn = (symbol: string): boolean => LINE_DRAWING.test(symbol) && LINE_DRAWING.test(main[0] ?? "");
    const known = spare.filter((symbol) => stated.get(symbol) === "wall" || isDrawn(symbol));
    const others = without(spare, known).filter((symbol) => !stated.has(symbol));
    const singly = others.length > 1 && others.length <= FEW ? others.map((symbol) => [symbol]) : [];
    return [[], ...(others.length > 0 ? [others] : []), ...singly].map((blocked) => {
      const wall = [...main, ...outer, ...known, ...blocked];
      const legend = { ...marks, wall, floor: [...mainFloor, ...without(spare, wall)], others };
      const charges = [...mainCharges(table, legend, stated, main[0]), ...otherCharges(table, legend)];
      return { ...legend, charges: [...marks.charges, ...charges] };
    });
  });
}

/** A symbol that is most of the border, and nowhere else. */
function isOuterWall(table: Table, symbol: string): boolean {
  const { rows, columns, onBorder } = table;
  const count = table.count(symbol);
  return wallLikeness(symbol) >= 0 && rows >= FEW && count > rows + columns && onBorder.get(symbol) === count;
}

function asWall(symbol: string, wall: readonly string[]): number {
  return LINE_DRAWING.test(symbol) && wall.includes("|") ? 0 : Math.max(0, -wallLikeness(symbol));
}

function asFloor(symbol: string): number {
  return Math.max(0, wallLikeness(symbol));
}

/** The charges for the main wall and floor: against custom, against the notes, or for lacking one. */
function mainCharges(table: Table, legend: Legend, stated: Evidence["stated"], mainWall = ""): Charge[] {
  const { wall, floor, start, goal, others } = legend;
  const [mainFloor = ""] = floor;
  const hasOwnCode = [...start, ...goal, ...others].some((symbol) => /\d/.test(symbol));
  const binary = hasOwnCode ? POINTS.zeroAsWallInOwnCode : BINARY_CONVENTION;
  const custom = mainWall + mainFloor === "01" ? binary : asWall(mainWall, wall) + asFloor(mainFloor);
  const broken = [...stated].filter(([symbol, role]) => !isEnd(role) && wall.includes(symbol) !== (role === "wall"));
  const isUsual = wall.length === 0 || stated.has(mainWall) || /[#X*█%@1]/.test(mainWall) || wall.includes("|");
  const warning = isUsual ? undefined : { reason: [`${quote(mainWall)} is taken as the wall`, ...REMEDY] };
  const hasTerrain = table.symbols.some((symbol) => !USUAL_MARKS.test(symbol));
  return [
    { points: stated.has(mainWall) || stated.has(mainFloor) ? 0 : custom, warning },
    { points: POINTS.againstLegend * broken.length },
    pointsIf(!mainWall && wallLikeness(mainFloor) >= 0, POINTS.unusualOpenFloor),
    pointsIf(!mainWall && floor.length > 1 && !floor.every((symbol) => " .-".includes(symbol)), POINTS.noWall),
    pointsIf(!mainFloor && wallLikeness(mainWall) <= 0 && hasTerrain, POINTS.noFloor),
  ];
}

/** The charges for the symbols whose role nothing shows. The first few get a warning. */
function otherCharges(table: Table, { wall, others }: Legend): Charge[] {
  return others.map((symbol, rank) => {
    const isWall = wall.includes(symbol);
    const isInside = !table.onBorder.has(symbol);
    const isItem = isInside && ITEMS.test(symbol) && isRare(table, symbol);
    const isLone = isInside && table.count(symbol) === 1 && [...symbol].length === 1;
    const ifWall = asWall(symbol, wall) + (isItem || isLone ? POINTS.itemAsWall : POINTS.prose);
    const points = isWall ? ifWall : asFloor(symbol) * Number(!isItem);
    if (rank >= FEW) return { points };
    const reason = [`${quote(symbol)} is taken as ${isWall ? "wall" : "floor"}`, ...REMEDY];
    const warning = /^[ .]$/.test(symbol) ? undefined : { reason, place: table.firstPlaceOf(symbol) };
    return { points: points + POINTS.otherSymbol, warning };
  });
}
