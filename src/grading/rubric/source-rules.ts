// The rubric's rules that read a student's source.
import { CallGraph } from "./source/call-graph.js";
import { commentCounter } from "./source/comments.js";
import { isFunction, lengthOf } from "./source/outline.js";
import { type ParsedProgram, placeOf, readProgram } from "./source/parsed-program.js";

/** A rule about Java, Kotlin or Python source. */
export type SourceRule =
  | { readonly rule: "recursion" }
  | { readonly rule: "function-length"; readonly lines: number; readonly function?: string | undefined }
  | { readonly rule: "function-comments"; readonly words?: number | undefined };

/** Empty if the rule holds. Otherwise one sentence for a student for each breach, starting with `FILE:LINE: ` where it has a place. */
export async function breachesOf(
  rule: SourceRule,
  files: ReadonlyMap<string, Uint8Array>,
  starter: ReadonlyMap<string, Uint8Array>,
): Promise<string[]> {
  const program = await readProgram(files, starter);
  if (program.faults.length > 0) return [...program.faults];
  switch (rule.rule) {
    case "recursion":
      return missingRecursion(program);
    case "function-length":
      return longFunctions(program, rule.lines, rule.function);
    case "function-comments":
      return missingComments(program, rule.words ?? 1);
  }
}

function missingRecursion({ scopes, own }: ParsedProgram): string[] {
  const graph = new CallGraph(scopes);
  const used = graph.used();
  if (own.some((scope) => used.has(scope) && graph.isRecursive(scope))) return [];
  const unused = own.filter((scope) => !used.has(scope) && graph.isRecursive(scope));
  if (unused.length === 0) return ["None of your functions calls itself, directly or through others."];
  return unused.map(
    (scope) => `${placeOf(scope)}${scope.function.name.text} is recursive, but the program never uses it.`,
  );
}

function longFunctions({ scopes, own }: ParsedProgram, lines: number, name: string | undefined): string[] {
  if (name !== undefined && !scopes.filter(isFunction).some((scope) => scope.function.name.text === name))
    return [`There is no function named ${name}.`];
  return own
    .filter((scope) => (name === undefined || scope.function.name.text === name) && lengthOf(scope) > lines)
    .map(
      (scope) =>
        `${placeOf(scope)}${scope.function.name.text} has ${lengthOf(scope)} lines, and may have at most ${lines}.`,
    );
}

function missingComments({ scopes, own }: ParsedProgram, words: number): string[] {
  return scopes
    .filter((scope) => !scope.parent)
    .flatMap((file) => {
      const wordsOf = commentCounter(file.node);
      return own
        .filter((scope) => scope.path === file.path && !scope.function.isLambda)
        .flatMap((scope) => {
          const count = wordsOf(scope);
          if (count >= words) return [];
          const fault = count === 0 ? "no comment" : `a comment of ${count} ${count === 1 ? "word" : "words"}`;
          const need = words > 1 ? `, and needs one of at least ${words} words` : "";
          return `${placeOf(scope)}${scope.function.name.text} has ${fault}${need}.`;
        });
    });
}
