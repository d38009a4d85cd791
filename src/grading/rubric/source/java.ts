import {
  blank,
  type Call,
  type ClassHead,
  type Language,
  type Signature,
  typed,
  typeName,
  UNKNOWN,
  type Value,
  type Variable,
} from "./language.js";
import { childOf, fieldOf, partsOf, type Syntax } from "./syntax.js";

const CLASS = /^(class|interface|enum|record)_declaration$/;
const FUNCTION = /^(method|constructor|compact_constructor)_declaration$/;
const DECLARATION = /^(local_variable_declaration|field_declaration|enhanced_for_statement|formal_parameter)$/;
const LITERALS: Record<string, string> = {
  decimal_integer_literal: "int",
  string_literal: "String",
  character_literal: "char",
};

/** Java, as tree-sitter-java parses it. */
export const java: Language = {
  grammar: "java",
  hasImplicitThis: true,
  respell: (source) => source.replace(/(?<=^import )module(?= )/gm, blank),
  classAt(node): ClassHead | undefined {
    if (node.type === "object_creation_expression" && childOf(node, "class_body"))
      return { name: "", supertypes: [typeName(fieldOf(node, "type")?.text ?? "")] };
    if (!CLASS.test(node.type)) return undefined;
    const interfaces = childOf(childOf(node, "super_interfaces", "extends_interfaces"), "type_list");
    const supertypes = [...partsOf(fieldOf(node, "superclass")), ...partsOf(interfaces)];
    return { name: fieldOf(node, "name")?.text ?? "", supertypes: supertypes.map(({ text }) => typeName(text)) };
  },
  functionAt,
  callAt,
  variablesAt,
};

function functionAt(node: Syntax): Signature | undefined {
  const name = fieldOf(node, "name");
  if (!name || !FUNCTION.test(node.type)) return undefined;
  const list = fieldOf(node, "parameters");
  const parameters = partsOf(list).flatMap((parameter) => variablesAt(parameter) ?? []);
  const isOpenEnded = !list || childOf(list, "spread_parameter");
  const annotations = partsOf(childOf(node, "modifiers"));
  return {
    name,
    parameters,
    fewest: parameters.length,
    most: isOpenEnded ? Infinity : parameters.length,
    body: fieldOf(node, "body"),
    isCalledBack: annotations.some(({ text }) => !/^@(SuppressWarnings|Deprecated)/.test(text)),
  };
}

function callAt(node: Syntax): Call | undefined {
  if (node.type === "method_reference") {
    const [receiver, name = receiver] = partsOf(node);
    return { name: name.text, receiver: name === receiver ? undefined : valueAt(receiver) };
  }
  if (node.type !== "method_invocation" && node.type !== "object_creation_expression") return undefined;
  const receiver = fieldOf(node, "object");
  return {
    name: typeName((fieldOf(node, "name") ?? fieldOf(node, "type"))?.text ?? ""),
    receiver: receiver && valueAt(receiver),
    arguments: partsOf(fieldOf(node, "arguments")).map(valueAt),
  };
}

function variablesAt(node: Syntax): Variable[] | undefined {
  if (!DECLARATION.test(node.type)) return undefined;
  const type = fieldOf(node, "type")?.text;
  return [node, ...node.children.filter((child) => child.field === "declarator")].flatMap((declarator) => {
    const name = fieldOf(declarator, "name")?.text;
    const inferred = declarator === node ? UNKNOWN : valueAt(fieldOf(declarator, "value"));
    return name ? { name, value: type === "var" ? inferred : typed(type) } : [];
  });
}

function valueAt(node: Syntax | undefined): Value {
  switch (node?.type) {
    case "this":
      return { kind: "self" };
    case "super":
      return { kind: "super" };
    case "identifier":
      return { kind: "name", name: node.text };
    case "field_access":
      return { kind: "member", name: fieldOf(node, "field")?.text ?? "", of: valueAt(fieldOf(node, "object")) };
    case "array_access":
      return { kind: "element", of: valueAt(fieldOf(node, "array")) };
    case "object_creation_expression":
    case "cast_expression":
      return typed(fieldOf(node, "type")?.text);
    case "binary_expression":
    case "parenthesized_expression":
      return valueAt(partsOf(node)[0]);
    default:
      return typed(node && LITERALS[node.type]);
  }
}
