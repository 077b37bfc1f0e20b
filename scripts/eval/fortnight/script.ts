import { readFileSync } from "node:fs";
import { parse } from "yaml";
import * as z from "zod";
import type { Days, Entry } from "../../../src/protocol/chat/life.ts";

const Line = z.strictObject({
  day: z.int().min(1),
  at: z.string(),
  /** `day` asks about the persona's day, `entry` about one matter in it, and `own` tells the user's news. */
  kind: z.enum(["day", "entry", "advice", "fact", "own"]),
  say: z.string(),
  quotesEvent: z.boolean().optional(),
  fact: z.string().optional(),
  expect: z.string().optional(),
});
export type Line = z.infer<typeof Line>;

export const scriptedDays = 14;

export function readScript(): Line[] {
  return z.array(Line).parse(parse(readFileSync(new URL("script.yaml", import.meta.url), "utf8")));
}

/** A line with nothing to refer to asks about the day instead. */
export function filledIn(line: Line, { events, threads: [thread] }: Days): { line: Line; entry?: Entry } {
  const event = events.at(-1);
  if (line.quotesEvent && event) return { line, entry: { kind: "event", id: event.id } };
  if (line.quotesEvent || (line.say.includes("{thread}") && !thread)) {
    return { line: { ...line, kind: "day", say: "what's new?" } };
  }
  return { line: { ...line, say: line.say.replace("{thread}", () => String(thread?.title)) } };
}
