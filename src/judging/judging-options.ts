/** A teacher's own sentences for each claim. One counts wherever a line holds it, whatever its case and spacing. */
export interface Phrases {
  readonly noRoute?: readonly string[] | undefined;
  readonly noExit?: readonly string[] | undefined;
  readonly invalidStart?: readonly string[] | undefined;
}

/** How answers are read, and what is asked of them. */
export interface JudgingOptions {
  /** What an answer calls the first row and column in a list of positions; 1 by default. */
  readonly base?: 0 | 1 | undefined;
  /** Whether only a shortest route is right. */
  readonly shortest?: boolean | undefined;
  /** Whether an answer must also have the drawing and the words that its exercise asks for. */
  readonly strict?: boolean | undefined;
  /** What the program's own file had for floor. Where a drawing has none of that left, all of it is marked. */
  readonly floor?: string | undefined;
  readonly phrases?: Phrases | undefined;
}
