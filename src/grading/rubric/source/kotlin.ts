import {
  blank,
  type Call,
  type ClassHead,
  type Language,
  resultOf,
  type Signature,
  typed,
  typeName,
  UNKNOWN,
  type Value,
  type Variable,
} from "./language.js";
import { childOf, fieldOf, partsOf, type Syntax } from "./syntax.js";

const TYPES = ["user_type", "nullable_type"];
const LITERALS: Record<string, string> = { number_literal: "Int", string_literal: "String", character_literal: "Char" };

const MODIFIERS =
  "abstract|actual|annotation|const|data|enum|expect|external|final|infix|inline|inner|internal|lateinit|open|operator|override|private|protected|public|sealed|tailrec|value";
const DECLARES = "class|companion|constructor|fun|get|interface|object|set|suspend|typealias|val|var";
/** Names that the grammar takes for keywords, such as `open` in `open.add(cell)`, or `set` in `set(row, column)`. */
const SOFT_KEYWORD = new RegExp(
  [
    String.raw`\b(?:${MODIFIERS})\b(?!\s+(?:@|(?:${MODIFIERS}|${DECLARES})\b))`,
    String.raw`\b[gs]et\b(?! *(?:$|[:;}]|/[/*]|\([\w :?<>]*\)\s*(?:[:{]|=(?!=))))`,
    String.raw`\b(?:as|by|else|in|is)(?=[\d_])`,
    String.raw`\bsuspend(?= *\{)`,
  ].join("|"),
  "gm",
);
/** The grammar wants a line break or a semicolon after a class's last member. */
const ONE_LINE_CLASS = /\b(?:class|interface|object)\b.*/g;
const WHEN_GUARD = /^([ \t]*(?!else|return|throw|do)(?:!?is )?[\w.]+ )if(?= .*->)/gm;
const ANNOTATION_ARGUMENTS = /^([ \t]*@[\w.]+)(\([^()\n]*\))/gm;
const STRING_PREFIX = /\$(?=\${0,3}")/g;

/** Kotlin, as the tree-sitter-grammars project parses it. */
export const kotlin: Language = {
  grammar: "kotlin",
  hasImplicitThis: true,
  respell: (source) =>
    source
      .replace(SOFT_KEYWORD, (word) => `_${word.slice(1)}`)
      .replace(ONE_LINE_CLASS, (line) => line.replace(/(?<![\s{;>,]) \}/g, ";}"))
      .replace(WHEN_GUARD, "$1, ")
      .replace(ANNOTATION_ARGUMENTS, (_, name, list) => name + blank(list))
      .replace(STRING_PREFIX, blank),
  classAt(node): ClassHead | undefined {
    if (!/^(class_declaration|object_declaration|object_literal)$/.test(node.type)) return undefined;
    const supertypes = partsOf(childOf(node, "delegation_specifiers")).map(({ text }) => typeName(text));
    return { name: fieldOf(node, "name")?.text ?? "", supertypes };
  },
  functionAt: (node) => declaredFunctionAt(node) ?? namedLambdaAt(node),
  callAt,
  variablesAt,
};

function declaredFunctionAt(node: Syntax): Signature | undefined {
  const isConstructor = node.type === "secondary_constructor";
  const name = isConstructor ? childOf(node, "constructor") : fieldOf(node, "name");
  if (!name || !(isConstructor || node.type === "function_declaration")) return undefined;
  const list = childOf(node, "function_value_parameters")?.children ?? [];
  const parameters = list.flatMap((parameter) => variablesAt(parameter) ?? []);
  const defaults = list.filter(({ type }) => type === "=").length;
  const varargs = list.filter(({ type, text }) => type === "parameter_modifiers" && text.includes("vararg")).length;
  const extended = node.children.find(({ type, start }) => TYPES.includes(type) && start < name.start);
  const body = childOf(node, "function_body") ?? node;
  return {
    name,
    parameters,
    fewest: parameters.length - defaults - varargs,
    most: varargs ? Infinity : parameters.length,
    body: childOf(body, "block") ?? childOf(node, "function_body"),
    isCalledBack:
      isConstructor || /override|operator|@(?!Suppress|Deprecated|Jvm)/.test(childOf(node, "modifiers")?.text ?? ""),
    extended: extended && typeName(extended.text),
  };
}

function namedLambdaAt(node: Syntax): Signature | undefined {
  if (node.type !== "property_declaration" && node.type !== "assignment") return undefined;
  const body = childOf(node, "lambda_literal", "anonymous_function");
  const name = childOf(childOf(node, "variable_declaration") ?? node, "identifier");
  return body && name && { name, parameters: [], fewest: 0, most: Infinity, body, isLambda: true };
}

function callAt(node: Syntax, parent: Syntax): Call | undefined {
  if (node.type === "callable_reference" || childOf(node, "::")) return calleeAt(node);
  if (node.type === "infix_expression") {
    const [left, name, right] = partsOf(node);
    return { name: name.text, receiver: valueAt(left), arguments: [valueAt(right)] };
  }
  if (node.type !== "call_expression") return undefined;
  const values = partsOf(childOf(node, "value_arguments")).map((argument) => valueAt(partsOf(argument).at(-1)));
  // A lambda after the brackets is parsed as a second call, on the result of the first.
  const hasLambda =
    childOf(node, "annotated_lambda") || (parent.type === node.type && childOf(parent, "annotated_lambda"));
  const callee = calleeAt(node.children[0]);
  return callee && { ...callee, arguments: hasLambda ? [...values, UNKNOWN] : values };
}

function calleeAt(node: Syntax): Call | undefined {
  const parts = partsOf(node);
  const last = parts.at(-1);
  if (!last) return node.type === "identifier" ? { name: node.text } : undefined;
  // The grammar reads `!go(1)` as `(!go)(1)`.
  if (/^(unary|binary)_expression$/.test(node.type)) return calleeAt(last);
  if (node.type !== "navigation_expression" && node.type !== "callable_reference") return undefined;
  return { name: last.text, receiver: parts.length > 1 ? valueAt(parts[0]) : undefined };
}

function variablesAt(node: Syntax): Variable[] | undefined {
  if (!/^(property_declaration|parameter|class_parameter|for_statement|lambda_parameters)$/.test(node.type))
    return undefined;
  const declaration = childOf(node, "variable_declaration") ?? node;
  const name = childOf(declaration, "identifier")?.text;
  const type = childOf(declaration, ...TYPES);
  const equals = node.children.findIndex((child) => child.type === "=");
  const inferred = equals < 0 ? UNKNOWN : valueAt(node.children[equals + 1]);
  return name ? [{ name, value: type ? typed(type.text) : inferred }] : undefined;
}

function valueAt(node: Syntax | undefined): Value {
  const [first, second] = partsOf(node);
  switch (node?.type) {
    case "this_expression":
      return first ? typed(first.text) : { kind: "self" };
    case "super_expression":
      return { kind: "super" };
    case "identifier":
      return { kind: "name", name: node.text };
    case "navigation_expression":
      return { kind: "member", name: second?.text ?? "", of: valueAt(first) };
    case "call_expression":
      return resultOf(calleeAt(first)?.name.replace(/^(?:mutable|array|list|set|map|hash)\w*Of$/, "Collection"));
    case "binary_expression":
    case "unary_expression":
    case "parenthesized_expression":
      return valueAt(first);
    default:
      return typed(node && LITERALS[node.type]);
  }
}
