// Turns a syntax tree into scopes: the file, its classes and its functions, each with what it declares and calls.
import type { Call, ClassHead, Language, Signature, Value } from "./language.js";
import { isComment, type Syntax } from "./syntax.js";

/** A file, a class or a function. */
export interface Scope {
  readonly path: string;
  readonly language: Language;
  readonly parent?: Scope;
  readonly class?: ClassHead | undefined;
  readonly function?: Signature | undefined;
  /** All of its source, with any decorators. */
  readonly node: Syntax;
  readonly variables: Map<string, Value>;
  readonly calls: Call[];
  /** It has a condition or a loop, as a recursion needs in order to end. */
  hasBranch: boolean;
}

/** The scope of a function. */
export type FunctionScope = Scope & { readonly function: Signature; readonly parent: Scope };

const BRANCH = /^(if|for|while|when|switch|match|try|and|or|&&|\|\||\?|\?\.|\?:|->|::|lambda_literal)$/;

/** Whether a scope is a function's. */
export const isFunction = (scope: Scope): scope is FunctionScope => scope.function !== undefined;

/** A scope and those around it, from the inside out. */
export const outwardFrom = (scope: Scope): Scope[] => (scope.parent ? [scope, ...outwardFrom(scope.parent)] : [scope]);

/** Every scope of a file, in order, starting with the file's own. */
export function outline(path: string, language: Language, root: Syntax): Scope[] {
  const scopes: Scope[] = [];
  const open = (head: Pick<Scope, "node" | "parent" | "class" | "function">): Scope => {
    const variables = new Map(head.function?.parameters.map(({ name, value }) => [name, value]));
    const scope = { ...head, path, language, variables, calls: [], hasBranch: false };
    scopes.push(scope);
    return scope;
  };
  const visit = (node: Syntax, parent: Syntax, outer: Scope): void => {
    const head = { class: language.classAt(node), function: language.functionAt(node) };
    const whole = parent.type === "decorated_definition" ? parent : node;
    const scope = head.class || head.function ? open({ ...head, node: whole, parent: outer }) : outer;
    const call = language.callAt(node, parent);
    if (call) outer.calls.push(call);
    if (!head.function) declare(node, scope);
    if (BRANCH.test(node.type)) scope.hasBranch = true;
    for (const child of node.children) visit(child, node, scope);
  };
  visit(root, root, open({ node: root }));
  return scopes;
}

function declare(node: Syntax, scope: Scope): void {
  for (const { name, value, isField } of scope.language.variablesAt(node) ?? []) {
    const variables = (isField ? outwardFrom(scope).find((outer) => outer.class) : scope)?.variables;
    if ((variables?.get(name)?.kind ?? "unknown") === "unknown") variables?.set(name, value);
  }
}

/** The lines from a function's name to the end of its code. */
export function lengthOf({ node, function: { name } }: FunctionScope): number {
  const lastLineOf = (part: Syntax): number => {
    const last = part.children.findLast((child) => !isComment(child));
    return last ? lastLineOf(last) : part.lastLine;
  };
  return lastLineOf(node) - name.line + 1;
}
