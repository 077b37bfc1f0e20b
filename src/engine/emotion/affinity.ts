import * as z from "zod";
import { Stage } from "../../protocol/psyche/psyche.ts";
import { fillDefaults, Identifier, Instant } from "../../protocol/stored.ts";
import { dayMs } from "../../protocol/time.ts";
import { clamp, decayFactor } from "../numbers.ts";

export const Affinity = z.object({
  /** From −1 to 1, as of `at`. */
  value: z.number(),
  stage: Stage,
  at: Instant,
  /** Counts for the daily caps, so that one day of flattery or quarrelling cannot move it far. */
  today: z.object({ date: Identifier, gains: z.number(), hurts: z.number(), forgiven: z.boolean() }),
});
export type Affinity = z.infer<typeof Affinity>;

const gain = 0.01;
const loss = 0.03;
const turnsPerDay = 5;

/** A stage is left at a lower value than it is entered, so that it does not flicker at the threshold. */
const stages: { stage: Stage; enter: number; leave: number }[] = [
  { stage: "familiar", enter: 0.3, leave: 0.25 },
  { stage: "close", enter: 0.55, leave: 0.5 },
  { stage: "special", enter: 0.8, leave: 0.75 },
];

export function withValue(affinity: Affinity, to: number): Affinity {
  const value = clamp(to, -1, 1);
  const held = stages.findIndex(({ stage }) => stage === affinity.stage);
  const reached = stages.findLast(({ enter, leave }, index) => value >= (index <= held ? leave : enter));
  return { ...affinity, value, stage: reached?.stage ?? "stranger" };
}

/** An affinity far enough into the stage that one sharp word does not end it. */
export function settledIn(stage: Exclude<Stage, "stranger">): number {
  return (stages.find((each) => each.stage === stage)?.enter ?? 0) + 0.05;
}

function newDay(date: string): Affinity["today"] {
  return fillDefaults(Affinity.shape.today, { date, gains: 0, hurts: 0, forgiven: false });
}

export function startingAffinity(value: number, at: number): Affinity {
  return withValue(fillDefaults(Affinity, { value, stage: "stranger", at, today: newDay("") }), value);
}

/** After a week apart, it halves every 30 days. */
export function affinityAt(affinity: Affinity, now: number): Affinity {
  return { ...withValue(affinity, affinity.value * decayFactor((now - affinity.at) / dayMs - 7, 30)), at: now };
}

export interface Treatment {
  hurtful: boolean;
  apology: boolean;
  /** The message says more than "ok". */
  substantial: boolean;
  /** A bad mood lingers, perhaps from another day. */
  sore: boolean;
}

/** `forgave` is true for the one apology a day that counts. A "sorry" with nothing to mend does not use it up. */
export function applyTreatment(
  before: Affinity,
  now: number,
  date: string,
  how: Treatment,
): { affinity: Affinity; forgave: boolean } {
  const today = before.today.date === date ? { ...before.today } : newDay(date);
  const current = affinityAt(before, now);
  const forgave = how.apology && !how.hurtful && !today.forgiven && (today.hurts > 0 || how.sore);
  let { value } = current;
  if (how.hurtful && today.hurts < turnsPerDay) {
    value -= loss;
    today.hurts += 1;
  } else if (forgave) {
    value += (today.hurts * loss) / 2;
    today.forgiven = true;
  } else if (!how.hurtful && how.substantial && today.gains < turnsPerDay) {
    value += gain * (1 - Math.max(0, value));
    today.gains += 1;
  }
  return { affinity: { ...withValue(current, value), today }, forgave };
}
