import * as z from "zod";
import { Count, datedTexts, FreeText, freeText, Identifier, Instant } from "../../protocol/stored.ts";

// What is stored of the persona's own life. Code deals the times, the luck and the pace; a model supplies the words.

/** What an event does to its thread. */
export const Move = z.enum(["opens", "develops", "closes"]);
export type Move = z.infer<typeof Move>;

/** A matter that develops over days. An empty `title` or `state` stands for that of its storyline. */
export const Thread = z.object({
  id: Count,
  /** The index of the authored storyline that is its outline. */
  storyline: Count.nullable(),
  /** How often it has developed, which is also the beat that its storyline has reached. */
  step: Count,
  title: FreeText,
  state: FreeText,
  /** The name that the user gave to its subject. */
  name: FreeText,
  /** What the chat has settled about it. From then on it leaves its outline. */
  decided: FreeText,
  changedAt: Instant,
  nextAt: Instant,
  /** Only a storyline is kept once closed, as the record of how it ended. */
  closed: z.boolean(),
});
export type Thread = z.infer<typeof Thread>;

const Newcomer = z.object({ name: FreeText, about: FreeText });

/** A slot that a model has filled. */
export const PlannedEvent = z.object({
  at: Instant,
  text: FreeText,
  /** From −1 to 1. */
  feeling: z.number(),
  /** `id` is null if it opens one. The event's text becomes the thread's state. */
  thread: z.object({ id: Count.nullable(), move: Move, title: FreeText }).nullable(),
  /** Somebody who joins the cast with it. */
  newcomer: Newcomer.nullable(),
});
export type PlannedEvent = z.infer<typeof PlannedEvent>;

/** An event that has happened. */
export const News = z.object({
  id: Count,
  at: Instant,
  text: FreeText,
  feeling: z.number(),
  thread: Count.nullable(),
  told: z.boolean(),
});
export type News = z.infer<typeof News>;

export const Life = z.object({
  /** Events and threads are numbered from one count. */
  lastId: Count.default(0),
  /** How many of the persona's storylines have begun. */
  storylines: Count.default(0),
  threads: datedTexts(Thread, ({ title, state, name, decided, changedAt }) => [
    [title, state, name, decided].join("\n"),
    changedAt,
  ]).default([]),
  /** Those who have joined the cast of the persona's file in this chat. `named` means by the user. */
  cast: datedTexts(Newcomer.extend({ at: Instant, named: z.boolean() }), ({ name, about, at }) => [
    `${name}\n${about}`,
    at,
  ]).default([]),
  /** Events that are still to come, soonest first. Their text must not leave the engine. */
  ahead: freeText(z.array(PlannedEvent.extend({ id: Count })), []).default([]),
  /** The last few that have happened. The chat's history has them all. */
  recent: datedTexts(News, ({ text, at }) => [text, at]).default([]),
  /** When a reply last brought up an event unasked. */
  toldAt: Instant.default(0),
  /** The last plan: when it was made, on which of the user's dates, and where it ends. Null while storylines play as written. */
  plan: z.object({ at: Instant, date: Identifier, upTo: Instant }).nullable().default(null),
  /** When the chat should next plan. */
  planAt: Instant.nullable().default(null),
});
export type Life = z.infer<typeof Life>;
