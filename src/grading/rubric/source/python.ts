import {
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

const LITERAL = /^(list|dictionary|set|tuple|string|integer)(_comprehension)?$/;

/** Python, as tree-sitter-python parses it. It has no overloads, so arguments are not counted. */
export const python: Language = {
  grammar: "python",
  hasImplicitThis: false,
  respell: (source) => source,
  classAt(node): ClassHead | undefined {
    if (node.type !== "class_definition") return undefined;
    const supertypes = partsOf(fieldOf(node, "superclasses")).map(({ text }) => typeName(text));
    return { name: fieldOf(node, "name")?.text ?? "", supertypes };
  },
  functionAt,
  callAt,
  variablesAt,
};

function functionAt(node: Syntax): Signature | undefined {
  const isLambda = node.type === "assignment" && fieldOf(node, "right")?.type === "lambda";
  const name = fieldOf(node, isLambda ? "left" : "name");
  if (!name || !(isLambda || node.type === "function_definition")) return undefined;
  const parameters = partsOf(fieldOf(node, "parameters")).map((parameter) => ({
    name: (childOf(parameter, "identifier") ?? parameter).text,
    value: annotated(parameter) ?? UNKNOWN,
  }));
  const isCalledBack = /^(__\w+__|test.*)$/.test(name.text);
  return { name, parameters, fewest: 0, most: Infinity, body: fieldOf(node, "body"), isCalledBack, isLambda };
}

/** Any name that is read may be a function, which is called there or passed on. */
function callAt(node: Syntax, parent: Syntax): Call | undefined {
  const isRead = node.field !== "name" && node.field !== "attribute" && parent.type !== "dotted_name";
  const isCalled = node.field === "function";
  if (parent.type === "aliased_import" && node.type === "dotted_name") return { name: node.text, receiver: UNKNOWN };
  if (!isRead || (node.type !== "identifier" && node.type !== "attribute")) return undefined;
  if (!isCalled && (node.field === "object" || node.field === "left")) return undefined;
  const object = fieldOf(node, "object");
  const name = (fieldOf(node, "attribute") ?? node).text;
  return { name, receiver: object && valueAt(object), arguments: isCalled ? [] : undefined };
}

function variablesAt(node: Syntax): Variable[] | undefined {
  if (!/^(assignment|for_statement|for_in_clause)$/.test(node.type)) return undefined;
  const left = fieldOf(node, "left");
  const value = node.type === "assignment" ? (annotated(node) ?? valueAt(fieldOf(node, "right"))) : UNKNOWN;
  const target = valueAt(left);
  if (target.kind === "name") return [{ name: target.name, value }];
  if (target.kind === "member") return target.of.kind === "self" ? [{ name: target.name, value, isField: true }] : [];
  return left?.type.includes("pattern") ? partsOf(left).map(({ text }) => ({ name: text, value: UNKNOWN })) : [];
}

function annotated(node: Syntax): Value | undefined {
  const type = fieldOf(node, "type")?.text.replace(/^["']|["']$|Optional\[|\]|\| *None/g, "");
  return type ? typed(type) : undefined;
}

function valueAt(node: Syntax | undefined): Value {
  switch (node?.type) {
    case "identifier":
      return node.text === "self" || node.text === "cls" ? { kind: "self" } : { kind: "name", name: node.text };
    case "attribute":
      return { kind: "member", name: fieldOf(node, "attribute")?.text ?? "", of: valueAt(fieldOf(node, "object")) };
    case "call": {
      const name = fieldOf(node, "function")?.text.split(".").at(-1);
      return name === "super" ? { kind: "super" } : resultOf(name);
    }
    default:
      return node && LITERAL.test(node.type) ? typed(node.type) : UNKNOWN;
  }
}
