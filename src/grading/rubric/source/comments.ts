// Which comments describe a function. Each grammar attaches comments to different nodes, so this goes by the order of tokens.
import type { FunctionScope } from "./outline.js";
import { isComment, partsOf, type Syntax } from "./syntax.js";

interface Token {
  readonly node: Syntax;
  /** A Python string that stands alone is a comment, or a docstring if it opens its block. */
  readonly kind: "code" | "comment" | "docstring";
}

/** A Javadoc tag is no word. Chinese and Japanese have no spaces, so each character is one. */
const WORD = /@\w+|([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]\S*)/gu;
/** A comment may be parted from its function by one blank line. */
const MAX_GAP = 2;

/** For a file's tree, a count of the words in a function's longest comment, above it or at the start of its body. */
export function commentCounter(root: Syntax): (scope: FunctionScope) => number {
  const tokens = tokensOf(root);
  const indexAt = new Map(tokens.map(({ node }, index) => [node.start, index]));
  return ({ node, function: { name, body } }) => {
    const first = indexAt.get(node.start) ?? 0;
    const opening = indexAt.get((body ?? name).start) ?? first;
    const head = tokens.slice(first, opening).filter(({ kind }) => kind !== "code");
    const inside = runFrom(
      tokens,
      tokens[opening].node.type === "{" || tokens[opening].node.type === "=" ? opening + 1 : opening,
    );
    const end = node.start + node.text.length;
    let after = first;
    while (tokens[after]?.node.start < end) after++;
    const beside = runFrom(tokens, after).filter((token) => token.node.line === name.line);
    return Math.max(...[above(tokens, first), [...head, ...inside], beside].map(wordsIn));
  };
}

function tokensOf(parent: Syntax, tokens: Token[] = []): Token[] {
  const [opening] = partsOf(parent);
  for (const node of parent.children) {
    const isString = node.type === "expression_statement" && node.children[0].type === "string";
    if (isComment(node)) tokens.push({ node, kind: "comment" });
    else if (isString) tokens.push({ node, kind: node === opening ? "docstring" : "comment" });
    else if (node.children.length > 0) tokensOf(node, tokens);
    else if (node.text) tokens.push({ node, kind: "code" });
  }
  return tokens;
}

function runFrom(tokens: readonly Token[], start: number): Token[] {
  let end = start;
  while (end < tokens.length && tokens[end].kind !== "code") end++;
  return tokens.slice(start, end);
}

function above(tokens: readonly Token[], first: number): Token[] {
  const gapAfter = (index: number): number => tokens[index + 1].node.line - tokens[index].node.lastLine;
  const endsCodeLine = (index: number): boolean => tokens[index - 1]?.kind === "code" && gapAfter(index - 1) === 0;
  let start = first;
  while (tokens[start - 1]?.kind === "comment" && !endsCodeLine(start - 1)) {
    const isDocComment = start === first && tokens[start - 1].node.text.startsWith("/**");
    if (!isDocComment && gapAfter(start - 1) > (start === first ? MAX_GAP : 1)) break;
    start--;
  }
  const isFileHeader = start === 0 && first > 0 && gapAfter(first - 1) > 1 && !tokens[0].node.text.startsWith("/**");
  return isFileHeader ? [] : tokens.slice(start, first);
}

function wordsIn(comments: readonly Token[]): number {
  return comments.flatMap(({ node }) => [...node.text.matchAll(WORD)]).filter(([, word]) => word).length;
}
