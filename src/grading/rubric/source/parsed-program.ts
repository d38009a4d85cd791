// Parses a student's source files for the rubric's rules, and tells which functions are the student's own work.
import { extname } from "node:path";
import { ensureString } from "ensure-string";
import { java } from "./java.js";
import { kotlin } from "./kotlin.js";
import type { Language } from "./language.js";
import { type FunctionScope, isFunction, outline, type Scope } from "./outline.js";
import { python } from "./python.js";
import { parseSyntax, Unreadable } from "./syntax.js";

/** A submission's source. If there are `faults`, the rest is incomplete. */
export interface ParsedProgram {
  /** The starter's too. */
  readonly scopes: readonly Scope[];
  /** The functions that the student wrote or changed. */
  readonly own: readonly FunctionScope[];
  readonly faults: readonly string[];
}

interface SourceFile {
  readonly path: string;
  readonly language: Language;
  readonly text: string;
}

const LANGUAGES: Record<string, Language> = { ".java": java, ".kt": kotlin, ".py": python };
/** What an editor, an archiver or a virtual environment leaves among a student's files. */
const NOT_STUDENT_WORK = /(^|\/)(\.[^/.]|__MACOSX\/|site-packages\/|venv\/)/;
const MAX_BYTES = 500_000;
const MAX_FUNCTIONS = 2000;

/** Parses the source files among `files`. */
export async function readProgram(
  files: ReadonlyMap<string, Uint8Array>,
  starter: ReadonlyMap<string, Uint8Array>,
): Promise<ParsedProgram> {
  const refuse = (fault: string): ParsedProgram => ({ scopes: [], own: [], faults: [fault] });
  const sizes = sourcesIn(files)
    .map(({ path, bytes }) => ({ path, length: bytes.length }))
    .sort((a, b) => b.length - a.length);
  if (sizes.reduce((sum, { length }) => sum + length, 0) > MAX_BYTES)
    return refuse(
      `${sizes[0].path}:1: With this file there are over ${MAX_BYTES.toLocaleString("en")} bytes of source, too many to check.`,
    );
  const [sources, given] = [files, starter].map((tree) =>
    sourcesIn(tree).map(({ path, bytes }) => decode(path, bytes)),
  );
  const givenTexts = new Set(given.map(({ text }) => withoutWhitespace(text)));
  const changed = sources.filter(({ text }) => text.trim() && !givenTexts.has(withoutWhitespace(text)));
  if (changed.length === 0) return refuse("There is no Java, Kotlin or Python source of your own to check.");

  const read = await readAll(changed);
  const unchanged = await readAll(sources.filter((file) => !changed.includes(file)));
  const givenFunctions = new Set(
    (await readAll(given)).scopes.filter(isFunction).map(({ node }) => withoutWhitespace(node.text)),
  );
  const functions = read.scopes.filter(isFunction);
  if (functions.length > MAX_FUNCTIONS)
    return refuse(`${placeOf(functions[MAX_FUNCTIONS])}There are over ${MAX_FUNCTIONS} functions, too many to check.`);
  const own = functions.filter(({ node }) => !givenFunctions.has(withoutWhitespace(node.text)));
  return { scopes: [...read.scopes, ...unchanged.scopes], own, faults: read.faults };
}

/** The start of a sentence about a function. */
export const placeOf = (scope: FunctionScope): string => `${scope.path}:${scope.function.name.line}: `;

function sourcesIn(files: ReadonlyMap<string, Uint8Array>): { path: string; bytes: Uint8Array }[] {
  return Array.from(files, ([path, bytes]) => ({ path, bytes })).filter(
    ({ path }) => extname(path) in LANGUAGES && !NOT_STUDENT_WORK.test(path),
  );
}

function decode(path: string, bytes: Uint8Array): SourceFile {
  const text = ensureString(bytes)
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n");
  return { path, language: LANGUAGES[extname(path)], text };
}

/** An editor that reformats the starter's code does not make it the student's. */
const withoutWhitespace = (text: string): string => text.replace(/\s+/g, "");

async function readAll(files: readonly SourceFile[]): Promise<Omit<ParsedProgram, "own">> {
  const outlines: Scope[][] = [];
  const faults: string[] = [];
  for (const { path, language, text } of files) {
    try {
      outlines.push(outline(path, language, await parseSyntax(language.grammar, text, language.respell(text))));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      faults.push(`${path}:${error.line}: This file ${error.message}.`);
      if (error.isSlow) break;
    }
  }
  return { scopes: outlines.flat(), faults };
}
