// Parses source with tree-sitter, and copies the tree into plain objects so that its WebAssembly memory can be freed.
import { readFileSync } from "node:fs";
import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { packageFile } from "../../../node/files.js";

/** A node of a syntax tree. */
export interface Syntax {
  readonly type: string;
  /** Its role in its parent, where the grammar names one. */
  readonly field: string | null;
  readonly text: string;
  /** Its offset in the source. */
  readonly start: number;
  readonly line: number;
  readonly lastLine: number;
  /** False for a keyword or punctuation. */
  readonly isNamed: boolean;
  readonly children: readonly Syntax[];
}

/** Why a file cannot be read, as the end of a sentence about it. */
export class Unreadable extends Error {
  constructor(
    reason: string,
    readonly line = 1,
  ) {
    super(reason);
  }

  /** Whether parsing timed out, in which case no more of the student's files are tried. */
  get isSlow(): boolean {
    return this.message === TOO_SLOW;
  }
}

/** Far deeper than people write, and shallow enough to walk by recursion. */
const MAX_DEPTH = 1000;
const PARSE_MS = 5000;
const TOO_SLOW = "takes too long to parse";

const wasm = (name: string): Uint8Array => readFileSync(packageFile(`dist/grammars/${name}.wasm`));
const grammars = new Map<string, Promise<Language>>();
let runtime: Promise<void> | undefined;

/** The tree of `source`, parsed as `respelt`, which has the same length and lines. Throws `Unreadable`. */
export async function parseSyntax(grammar: string, source: string, respelt: string): Promise<Syntax> {
  runtime ??= Parser.init({ wasmBinary: wasm("web-tree-sitter") });
  await runtime;
  if (!grammars.has(grammar)) grammars.set(grammar, Language.load(wasm(`tree-sitter-${grammar}`)));
  const language = await grammars.get(grammar);
  const parser = new Parser().setLanguage(language ?? null);
  const deadline = Date.now() + PARSE_MS;
  // Kotlin's scanner never returns from an annotation that ends the text, so the text ends with a line break.
  const tree = parser.parse(`${respelt}\n`, null, { progressCallback: () => Date.now() > deadline });
  parser.delete();
  if (!tree) throw new Unreadable(TOO_SLOW);
  const cursor = tree.walk();
  try {
    return copy(cursor, source, 0);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function copy(cursor: TreeCursor, source: string, depth: number): Syntax {
  const { nodeType: type, startIndex: start, currentFieldName: field, nodeIsNamed: isNamed } = cursor;
  const line = cursor.startPosition.row + 1;
  if (depth > MAX_DEPTH) throw new Unreadable("is nested too deeply to check", line);
  const children: Syntax[] = [];
  if (cursor.gotoFirstChild()) {
    do children.push(copy(cursor, source, depth + 1));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  if (type === "ERROR" || cursor.nodeIsMissing) {
    // An error may open with whole statements that are sound.
    const stray = children.findLast((child) => child.children.length === 0);
    throw new Unreadable("does not parse at or near this line", stray?.line ?? line);
  }
  const text = source.slice(start, cursor.endIndex);
  return { type, field, text, start, line, lastLine: cursor.endPosition.row + 1, isNamed, children };
}

/** Whether a node is a comment, in any of the grammars. */
export const isComment = (node: Syntax): boolean => node.type.endsWith("comment");

/** A node's children, without keywords, punctuation and comments. */
export const partsOf = (node: Syntax | undefined): Syntax[] =>
  node?.children.filter((child) => child.isNamed && !isComment(child)) ?? [];

/** The first child with this role. */
export const fieldOf = (node: Syntax | undefined, field: string): Syntax | undefined =>
  node?.children.find((child) => child.field === field);

/** The first child of one of these types. */
export const childOf = (node: Syntax | undefined, ...types: string[]): Syntax | undefined =>
  node?.children.find((child) => types.includes(child.type));
