// A student's files to the program that the rules look at, and what in it is the student's own work.
import { extname } from "node:path";
import { ensureString } from "ensure-string";
import { java } from "./java.js";
import { kotlin } from "./kotlin.js";
import type { Dialect } from "./language.js";
import { type FunctionScope, isFunction, outline, type Scope } from "./outline.js";
import { python } from "./python.js";
import { parseSyntax, Unreadable } from "./syntax.js";

/** A submission's source. If there are `faults`, the rest is incomplete. */
export interface Program {
  /** The starter's too. */
  readonly scopes: readonly Scope[];
  /** The functions that the student wrote or changed. */
  readonly own: readonly FunctionScope[];
  readonly faults: readonly string[];
}

interface SourceFile {
  readonly path: string;
  readonly dialect: Dialect;
  readonly text: string;
}

const DIALECTS: Record<string, Dialect> = { ".java": java, ".kt": kotlin, ".py": python };
/** What an editor, an archiver or a virtual environment leaves among a student's files. */
const NOT_WRITTEN = /(^|\/)(\.[^/.]|__MACOSX\/|site-packages\/|venv\/)/;
const MAX_BYTES = 500_000;
const MAX_FUNCTIONS = 2000;

/** Parses the source files among `files`. */
export async function readProgram(
  files: ReadonlyMap<string, Uint8Array>,
  starter: ReadonlyMap<string, Uint8Array>,
): Promise<Program> {
  const refuse = (fault: string): Program => ({ scopes: [], own: [], faults: [fault] });
  const sizes = sourcesIn(files)
    .map(([path, { length }]) => ({ path, length }))
    .sort((a, b) => b.length - a.length);
  if (sizes.reduce((sum, { length }) => sum + length, 0) > MAX_BYTES)
    return refuse(
      `${sizes[0].path}:1: With this file there are over ${MAX_BYTES.toLocaleString("en")} bytes of source, too many to check.`,
    );
  const [sources, given] = [files, starter].map((tree) => sourcesIn(tree).map(([path, bytes]) => decode(path, bytes)));
  const givenTexts = new Set(given.map(({ text }) => squeeze(text)));
  const changed = sources.filter(({ text }) => text.trim() && !givenTexts.has(squeeze(text)));
  if (changed.length === 0) return refuse("There is no Java, Kotlin or Python source of your own to check.");

  const read = await readAll(changed);
  const unchanged = await readAll(sources.filter((file) => !changed.includes(file)));
  const givenFunctions = new Set(
    (await readAll(given)).scopes.filter(isFunction).map(({ node }) => squeeze(node.text)),
  );
  const functions = read.scopes.filter(isFunction);
  if (functions.length > MAX_FUNCTIONS)
    return refuse(`${placeOf(functions[MAX_FUNCTIONS])}There are over ${MAX_FUNCTIONS} functions, too many to check.`);
  const own = functions.filter(({ node }) => !givenFunctions.has(squeeze(node.text)));
  return { scopes: [...read.scopes, ...unchanged.scopes], own, faults: read.faults };
}

/** The start of a sentence about a function. */
export const placeOf = (scope: FunctionScope): string => `${scope.path}:${scope.function.name.line}: `;

function sourcesIn(files: ReadonlyMap<string, Uint8Array>): [string, Uint8Array][] {
  return [...files].filter(([path]) => extname(path) in DIALECTS && !NOT_WRITTEN.test(path));
}

function decode(path: string, bytes: Uint8Array): SourceFile {
  const text = ensureString(bytes)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  return { path, dialect: DIALECTS[extname(path)], text };
}

/** An editor that reformats the starter's code does not make it the student's. */
const squeeze = (text: string): string => text.replace(/\s+/g, "");

async function readAll(files: readonly SourceFile[]): Promise<Omit<Program, "own">> {
  const outlines: Scope[][] = [];
  const faults: string[] = [];
  for (const { path, dialect, text } of files) {
    try {
      outlines.push(outline(path, dialect, await parseSyntax(dialect.grammar, text, dialect.respell(text))));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      faults.push(`${path}:${error.line}: This file ${error.message}.`);
      if (error.isSlow) break;
    }
  }
  return { scopes: outlines.flat(), faults };
}
