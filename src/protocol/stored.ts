import * as z from "zod";

// Schemas of stored JSON. Each string is marked as an identifier or as free text, and forgetting follows the marks.

export const Count = z.int().min(0);
/** Milliseconds since 1970, bounded so that the sum of a few still fits in a Date. */
export const Instant = z.number().min(-5e13).max(5e13);

/** Whether a text, written at this instant, is to be forgotten. */
export type IsForgotten = (text: string, at: number) => boolean;

interface TextMark {
  blank: unknown;
  keepSome?: (items: never[], isForgotten: IsForgotten) => unknown[];
}

const identifiers = new WeakSet<z.core.$ZodType>();
const textMarks = new WeakMap<z.core.$ZodType, TextMark>();

/** Marks a string that never holds what somebody said: an id, a date, a time zone. */
export function identifier<Schema extends z.ZodType>(schema: Schema): Schema {
  const marked = schema.clone();
  identifiers.add(marked);
  return marked;
}

/** Marks a value that may hold what somebody said. Forgetting replaces it with `blank`. */
export function freeText<Schema extends z.ZodType>(schema: Schema, blank: z.output<Schema>): Schema {
  const marked = schema.clone();
  textMarks.set(marked, { blank });
  return marked;
}

/** A list of free text from which forgetting removes only the items that it concerns. */
export function datedTexts<Item extends z.ZodType>(
  item: Item,
  read: (item: z.output<Item>) => [text: string, at: number],
): z.ZodArray<Item> {
  const list = z.array(item);
  const keepSome = (items: z.output<Item>[], isForgotten: IsForgotten): unknown[] =>
    items.filter((one) => !isForgotten(...read(one)));
  textMarks.set(list, { blank: [], keepSome });
  return list;
}

export const Identifier = identifier(z.string());
export const FreeText = freeText(z.string(), "");

function defOf(schema: z.core.$ZodType): z.core.$ZodTypes["_zod"]["def"] {
  return (schema as z.core.$ZodTypes)._zod.def;
}

/** A copy with `change` applied to each direct child. Unlike parsing, it keeps the keys' order and never throws. */
function mapChildren(
  schema: z.core.$ZodType,
  value: unknown,
  change: (schema: z.core.$ZodType, value: unknown) => unknown,
): unknown {
  const def = defOf(schema);
  if ("innerType" in def) return value == null ? value : change(def.innerType, value);
  if (Array.isArray(value)) return def.type === "array" ? value.map((item) => change(def.element, item)) : value;
  if (typeof value !== "object" || value === null) return value;
  const copy: Record<string, unknown> = { ...value };
  if (def.type === "union" && "discriminator" in def) {
    const key = String(def.discriminator);
    const option = def.options.find((option) => option._zod.propValues?.[key]?.has(copy[key] as string));
    return option ? change(option, value) : value;
  }
  for (const [key, field] of Object.entries(def.type === "object" ? def.shape : {})) {
    const changed = change(field, copy[key]);
    if (changed !== undefined) copy[key] = changed;
  }
  return copy;
}

/** Fills in the fields that are missing and have a default, as in a state that an earlier release stored. */
export function fillDefaults<Schema extends z.ZodType>(schema: Schema, value: z.input<Schema>): z.output<Schema> {
  const fill = (schema: z.core.$ZodType, value: unknown): unknown => {
    const { type } = defOf(schema);
    const takesDefault = value === undefined && (type === "default" || type === "prefault");
    return takesDefault ? z.parse(schema, undefined) : mapChildren(schema, value, fill);
  };
  return fill(schema, value) as z.output<Schema>;
}

/** The value without its free text, except for the dated texts that are not forgotten. */
export function withoutText<Value>(schema: z.ZodType<Value>, value: Value, isForgotten: IsForgotten): Value {
  const erase = (schema: z.core.$ZodType, value: unknown): unknown => {
    const mark = value === undefined ? undefined : textMarks.get(schema);
    if (!mark) return mapChildren(schema, value, erase);
    return mark.keepSome ? mark.keepSome(value as never[], isForgotten) : mark.blank;
  };
  return erase(schema, value) as Value;
}

const textless = new Set(["number", "boolean", "enum", "literal", "null"]);

/**
 * The JSON path of all free text, each with its blank, for erasing stored rows in SQL. Those in `except` are left alone.
 * Throws for an unmarked string, so that a new field cannot escape forgetting.
 */
export function blanksOf(schema: z.core.$ZodType, path = "$", except: z.core.$ZodType[] = []): Record<string, unknown> {
  const def = defOf(schema);
  const mark = textMarks.get(schema);
  const below = (child: z.core.$ZodType, step = ""): [string, unknown][] =>
    Object.entries(blanksOf(child, path + step, except));
  if (except.includes(schema) || identifiers.has(schema) || (!mark && textless.has(def.type))) return {};
  if (mark) return { [path]: mark.blank };
  if ("innerType" in def) return Object.fromEntries(below(def.innerType));
  if (def.type === "object") {
    return Object.fromEntries(Object.entries(def.shape).flatMap(([key, field]) => below(field, `.${key}`)));
  }
  if (def.type === "union" && "discriminator" in def) {
    return Object.fromEntries(def.options.flatMap((option) => below(option)));
  }
  // SQLite has no path for "every item", so the whole list goes.
  if (def.type === "array") return below(def.element, "[]").length > 0 ? { [path]: [] } : {};
  if (def.type === "record" && [...below(def.keyType), ...below(def.valueType)].length === 0) return {};
  throw new TypeError(`${path} may hold text. Mark it with freeText or identifier.`);
}
