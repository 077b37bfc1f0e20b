/** The part of JSON Schema that is enforced. Whatever else a schema says is left to the model. */
interface Schema {
  title?: string | undefined;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

// No line breaks and no indentation, since each token costs time. One space is allowed, as tokens are split around it.
const common = String.raw`
space ::= " "?
comma ::= "," space
char ::= [^"\\\x00-\x1f] | "\\" ["\\/nt]
whole ::= "0" | [1-9] [0-9]{0,14}
fraction ::= "." [0-9]{1,3}
string ::= "\"" char* "\""
member ::= string ":" space any
object ::= "{" (member (comma member)*)? "}"
any ::= object | "[" (any (comma any)*)? "]" | string | "-"? whole fraction? | "true" | "false" | "null"`;

/** llama.cpp writes out each repetition as a rule, and refuses a grammar with too many. */
const mostRepeats = 500;

const literal = (value: unknown): string => JSON.stringify(JSON.stringify(value));
const either = (choices: string[]): string => `(${choices.join(" | ")})`;
const times = (least: number, most = Infinity): string => `{${least},${most > mostRepeats ? "" : most}}`;

/** A JSON schema in GBNF. The library's own translation makes the model write every property, required or not. */
export function grammarOf(root: Schema): string {
  const rules: string[] = [];

  function named(body: string): string {
    const name = `r${rules.length}`;
    rules.push(`${name} ::= ${body}`);
    return name;
  }

  function object({ properties, required = [] }: Schema): string {
    if (!properties) return "object";
    const members = Object.entries(properties).map(([key, schema]) => ({
      rule: named(`${literal(key)} ":" space ${value(schema)}`),
      needed: required.includes(key),
    }));
    const later = members.map(({ rule, needed }) => `(comma ${rule})${needed ? "" : "?"}`);
    // Any member up to the first required one may open the object, and so have no comma before it.
    const firstNeeded = members.findIndex(({ needed }) => needed);
    const openers = firstNeeded < 0 ? members : members.slice(0, firstNeeded + 1);
    const bodies = openers.map(({ rule }, index) => [rule, ...later.slice(index + 1)].join(" "));
    return `"{" ${either(firstNeeded < 0 ? [...bodies, '""'] : bodies)} "}"`;
  }

  function array({ items = {}, minItems = 0, maxItems = Infinity }: Schema): string {
    if (maxItems === 0) return '"[]"';
    const item = named(value(items));
    const more = maxItems > 1 ? `(comma ${item})${times(Math.max(0, minItems - 1), maxItems - 1)}` : "";
    return `"[" (${item} ${more})${minItems ? "" : "?"} "]"`;
  }

  function value(schema: Schema): string {
    const { type, anyOf = schema.oneOf } = schema;
    if ("const" in schema) return literal(schema.const);
    if (schema.enum) return either(schema.enum.map(literal));
    if (anyOf) return either(anyOf.map(value));
    if (Array.isArray(type)) return either(type.map((each) => value({ ...schema, type: each })));
    if (type === "object") return object(schema);
    if (type === "array") return array(schema);
    if (type === "string") return named(String.raw`"\"" char${times(0, schema.maxLength)} "\""`);
    if (type === "integer" || type === "number") return number(schema);
    if (type === "boolean") return either(['"true"', '"false"']);
    return type === "null" ? '"null"' : "any";
  }

  return [`root ::= ${value(root)}`, ...rules, common, ""].join("\n");
}

/** A short range of integers is exact. Of any other, only the sign is. */
function number({ type, minimum = -Infinity, maximum = Infinity }: Schema): string {
  const count = Math.floor(maximum) - Math.ceil(minimum) + 1;
  if (type === "integer" && count <= mostRepeats) {
    return either(Array.from({ length: count }, (_, index) => literal(Math.ceil(minimum) + index)));
  }
  return `(${minimum < 0 ? '"-"? ' : ""}whole${type === "number" ? " fraction?" : ""})`;
}
