// What the rules need to know of a language, in terms that all of them share.
import type { Syntax } from "./syntax.js";

/** An expression, as far as it tells the type of its value. */
export type Value =
  | { readonly kind: "self" | "super" | "unknown" }
  | { readonly kind: "name" | "type"; readonly name: string }
  | { readonly kind: "member"; readonly name: string; readonly of: Value }
  | { readonly kind: "element"; readonly of: Value };

/** A call, or a function passed as a value, which has no `arguments`. */
export interface Call {
  readonly name: string;
  readonly receiver?: Value | undefined;
  readonly arguments?: readonly Value[] | undefined;
}

/** A variable, a field or a parameter. */
export interface Variable {
  readonly name: string;
  readonly value: Value;
  /** It belongs to the enclosing class, though it is assigned in a method. */
  readonly isField?: boolean;
}

/** The head of a function. */
export interface Signature {
  readonly name: Syntax;
  readonly parameters: readonly Variable[];
  /** The fewest and most arguments that it takes. */
  readonly fewest: number;
  readonly most: number;
  /** Absent for an abstract function. */
  readonly body: Syntax | undefined;
  /** The runtime or a library may call it, with no call in the source. */
  readonly isCalledBack?: boolean;
  /** It is a lambda that a variable names. */
  readonly isLambda?: boolean;
  /** The type that a Kotlin extension function extends. */
  readonly extended?: string | undefined;
}

/** The head of a class. */
export interface ClassHead {
  readonly name: string;
  readonly supertypes: readonly string[];
}

/** Each of the `…At` functions says what one node is, and gives undefined for a node of another kind. */
export interface Language {
  readonly grammar: string;
  /** Whether a method's bare name calls it from within its class. */
  readonly hasImplicitThis: boolean;
  /** Rewrites valid code that the grammar rejects, keeping every offset. */
  respell(source: string): string;
  classAt(node: Syntax): ClassHead | undefined;
  functionAt(node: Syntax): Signature | undefined;
  callAt(node: Syntax, parent: Syntax): Call | undefined;
  variablesAt(node: Syntax): Variable[] | undefined;
}

/** A value of which nothing is known. */
export const UNKNOWN: Value = { kind: "unknown" };

/** A value of the type that is written so. */
export const typed = (written: string | undefined): Value =>
  written ? { kind: "type", name: typeName(written) } : UNKNOWN;

/** A type without its package, type arguments or constructor's arguments. */
export const typeName = (written: string): string =>
  written
    .replace(/[<(].*[>)]|[?\s]/gs, "")
    .split(".")
    .at(-1) ?? "";

/** What a call gives: by convention, a name with a capital is a class's. */
export const resultOf = (name: string | undefined): Value => (name && /^\p{Lu}/u.test(name) ? typed(name) : UNKNOWN);

/** As many spaces as the text has characters. */
export const blank = (text: string): string => " ".repeat(text.length);
