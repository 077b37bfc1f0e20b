import * as z from "zod";
import { textUpTo } from "../account/account.ts";
import { limits } from "../limits.ts";
import { freeText, Instant } from "../stored.ts";
import { Stage } from "./psyche.ts";

export const TurningPoint = z.object({
  kind: z
    .enum(["stage", "confidence", "secret", "confession", "quarrel", "mending", "user_nickname", "persona_nickname"])
    .describe("The user gives a `confidence`, and the persona a `secret`. A nickname is named after who bears it"),
  at: Instant,
  text: freeText(
    z.string().describe("The user's words, or the nickname. Empty for other kinds, and when a nickname is dropped"),
    "",
  ),
  stage: Stage.optional().describe("The one that was reached"),
});
export type TurningPoint = z.infer<typeof TurningPoint>;

/** How the two already knew each other, as the user tells it. */
export const Acquaintance = z.object({
  backstory: textUpTo(limits.backstoryCharacters),
  startingStage: Stage.describe("Affinity is raised to this stage, if it is lower"),
});
export type Acquaintance = z.infer<typeof Acquaintance>;

export const Relationship = Acquaintance.extend({
  now: z.number().describe("The chat's clock"),
  begunAt: z.number(),
  stage: Stage,
  course: z.array(z.object({ at: z.number(), affinity: z.number() })).describe("Oldest first, and ending now"),
  turningPoints: z.array(TurningPoint).describe("Oldest first"),
});
export type Relationship = z.infer<typeof Relationship>;
