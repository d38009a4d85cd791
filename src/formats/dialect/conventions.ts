// What people usually mean by a symbol or a word. A file's own legend outranks all of it.

/** What a symbol can stand for. */
export type Role = "wall" | "floor" | "start" | "goal";

/** The points for taking a symbol as floor, or below 0 for taking it as wall. */
const WALL_LIKE: readonly { readonly symbols: RegExp; readonly points: number }[] = [
  { symbols: /^[#█▓■⬛🧱]$|^wall$/iu, points: 5 },
  { symbols: /^[Xx%@W]$/, points: 3 },
  { symbols: /^(?:[wB▒|─-╿]|-1|true|True)$/, points: 2 },
  { symbols: /^[*1]$/, points: 1 },
  { symbols: /^[_0oO░□⬜]$/u, points: -1 },
  { symbols: /^-$/, points: -2 },
  { symbols: /^[.·]$/, points: -9 },
  { symbols: /^ $/, points: -14 },
];
/** Beside 0 and no other digit, 1 is the wall by this many points. */
export const BINARY_CONVENTION = 4;

/** Starts and their goals, as in "A to B" and "mouse to cheese". */
const PAIRS = "SE SF SG ST SX SD S$ AB PE PG PX MC EX IO IF @$ @X @>".split(" ");
/** The same in other languages, or by a weaker custom. */
const LESSER_PAIRS = "ES DA DF DS IS IX SZ SC SK SM SW PK AZ AE AF RE RC XY OX O* O? +- #$".split(" ");
const STARTS = /^[SAPM@IRHJYB^>v<o🐭🐁🙂😀🤖]$/iu;
const GOALS = /^[EFGTDX$BCZ*!?🧀🏁🚪]$/iu;
/** The points for a pair of marks: by how well custom knows it. */
const MARK_POINTS = { pair: 0, lesserPair: 1, known: 0.6, unknown: 1.2, backwards: 0.3 };

/** Things that may lie in corridors: coins, keys, cheese, and the trail of an earlier solver. */
export const ITEMS = /^[CcKkQ$*o.·+ ]$/;
/** The marks of which a maze may have many. */
export const MANY_GOALS = /^[EFGXB]$/i;
/** The marks that are never the main wall or floor unless they are common. */
export const USUAL_MARKS = /^[SEFG]$/i;

/** Words for each role, in the languages that course files mostly come in. */
export const WORDS: Readonly<Record<Role, RegExp>> = {
  wall: /^(?:walls?|block\w*|obst\w+|barriers?|hedges?|cannot|impassable|closed|pared\w*|mur\w?s?|wand|mauer|muur|[sś]ciana)$/i,
  floor:
    /^(?:floor|paths?|open|free|empty|passages?|corridors?|road|way|walkable|camin\w+|li[bv]re|chemin|vide|weg|frei|gang)$/i,
  start: /^(?:start\w*|in|entr\w+|begin\w*|source|origin|player|mouse|robot|in[ií][cz]io|d[eé]part|d[eé]but|eingang)$/i,
  goal: /^(?:goal|end|out|exit|finish|target|dest\w*|treasure|cheese|sa[ií]da|salida|sortie|arriv[eé]e|fi[nm]|meta|uscita|ziel|ausgang)$/i,
};
/** Words of the languages in which E is the entrance and S the exit. */
export const E_IS_ENTRANCE = /\b(?:laberinto|labirinto|entrada|entr[eé]e|sa[ií]da|salida|sortie|du labyrinthe)/i;

/** The role that a word names, if any. */
export function roleNamed(word: string): Role | undefined {
  return (Object.keys(WORDS) as Role[]).find((role) => WORDS[role].test(word));
}

/** Above 0 for what people draw walls with, and below it for what they draw floor with. */
export function wallLikeness(symbol: string): number {
  return WALL_LIKE.find(({ symbols }) => symbols.test(symbol))?.points ?? 0;
}

/** Whether a symbol is a number of four bits, in decimal or hexadecimal. */
export function isMask(symbol: string): boolean {
  return /^(?:[\da-f]|1[0-5])$/i.test(symbol);
}

/** Whether custom leaves no doubt about which of two marks is the start. */
export function isUsualPair(start: string, goal: string): boolean {
  return PAIRS.includes((start + goal).toUpperCase());
}

/** The points for taking these as the marks. Either may be missing. */
export function markPoints(start = "", goal = ""): number {
  if (isUsualPair(start, goal) || (/^S?$/i.test(start) && /^[EFG]?$/i.test(goal))) return MARK_POINTS.pair;
  if (LESSER_PAIRS.includes((start + goal).toUpperCase())) return MARK_POINTS.lesserPair;
  if (Number(start) > 1 && Number(goal) > Number(start)) return MARK_POINTS.lesserPair;
  const points = (symbol: string, usual: RegExp, other: RegExp): number => {
    if (symbol === "" || usual.test(symbol)) return symbol === "" ? 0 : MARK_POINTS.known;
    return MARK_POINTS.unknown + (other.test(symbol) ? MARK_POINTS.backwards : 0);
  };
  const isBackwards = start !== "" && (goal === "" || start.localeCompare(goal, "en", { numeric: true }) > 0);
  return points(start, STARTS, GOALS) + points(goal, GOALS, STARTS) + (isBackwards ? MARK_POINTS.backwards : 0);
}

/** A game whose files have a legend of their own. Its other pieces are floor. */
interface Game extends Readonly<Record<Exclude<Role, "floor">, string>> {
  /** Matches the symbols that a file has, sorted and joined. */
  readonly symbols: RegExp;
}

/** Berkeley's Pacman, Sokoban, and the 42 schools' so_long. */
export const GAMES: readonly Game[] = [
  { symbols: /^(?=.*[Po1-4])(?!.*%GP$) ?%\.?1?2?3?4?G?P?o?$/, wall: "%", start: "P", goal: "." },
  { symbols: /^(?=.*[$*])(?=.*[+@])(?=.*[ _-]) ?#\$?\*?\+?-?\.@?_?$/, wall: "#", start: "@+", goal: "." },
  { symbols: /^01CEP$/, wall: "1", start: "P", goal: "E" },
];

/** The 42 schools' cub3d names its walls' pictures above the map, and marks the start by the way that it faces. */
export const CUB3D = { note: /^\s*(?:NO|SO|WE|EA)\s+\S{3,}\s*$/, wall: "1 ", start: "NSEW", goal: "" };
