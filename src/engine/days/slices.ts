import * as z from "zod";
import { CareKind } from "../../protocol/psyche/psyche.ts";
import { Count, freeText, Identifier, Instant } from "../../protocol/stored.ts";
import { Topic } from "../effects.ts";

// What is stored of the persona's own days. The routine is read from the clock.

/** The activity that the persona last took up, by its index in their file. */
export const LastActivity = z.object({ index: Count, at: Instant });
export type LastActivity = z.infer<typeof LastActivity>;

/** What the persona has brought up unprompted, so that they do not repeat it. */
export const ToldTopics = z.object({
  /** The last beat told of each storyline, or −1. */
  beats: z.array(z.number()),
  last: z.enum(Topic.options.map(({ shape }) => shape.kind.value)).nullable(),
});
export type ToldTopics = z.infer<typeof ToldTopics>;

/** Care lines, such as "still up?", shown in the presence line. They need no model call and no alarm. */
export const Care = z.object({
  visitedAt: Instant,
  /** When the user's present session began. A gap of 30 minutes ends one. */
  sittingSince: Instant,
  shownAt: z.partialRecord(CareKind, Instant),
  latest: CareKind.nullable(),
  /** How many have been shown in all. */
  count: z.number(),
  /** The user's date, and how many were shown on it. */
  date: Identifier,
  today: z.number(),
});
export type Care = z.infer<typeof Care>;

export const Greetings = z.object({
  /** As the user has told it in this chat. */
  birthday: freeText(z.string().nullable(), null).default(null),
  /** The keys of the last few, so that none is given twice. */
  given: z.array(Identifier).default([]),
});

/** `talked` sleeps in the user's night, and `crowded` at the next lull. */
export const Tiredness = z.enum(["rested", "talked", "crowded"]);
export type Tiredness = z.infer<typeof Tiredness>;
