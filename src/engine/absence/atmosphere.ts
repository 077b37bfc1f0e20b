import { dayMs, minuteMs } from "../../protocol/time.ts";
import type { Atmosphere } from "../effects.ts";
import type { MessageInput } from "../inputs.ts";

// Tears and insults outlast the message that brought them, and nothing light fits until they have passed.

type Lingering = { kind: Atmosphere; at: number } | null;

const lingersMs = 30 * minuteMs;
const grieving = ["sadness", "anxiety", "loneliness"];

/** It passes when the user cheers up or makes amends, or after half an hour of other talk. */
export function atmosphereAfter({ at, appraisal, cues }: MessageInput, before: Lingering): Lingering {
  const { kind, intensity } = cues.userEmotion ?? appraisal.userEmotion;
  const atRisk = cues.crisis || appraisal.risk || cues.safetyCheck === "due";
  if (atRisk || appraisal.needsComfort || (grieving.includes(kind) && intensity >= 0.6))
    return { kind: "troubled", at };
  if (appraisal.hurtful) return { kind: "sore", at };
  if (!before || at - before.at > lingersMs) return null;
  const eased = before.kind === "troubled" ? kind === "joy" : appraisal.apology || appraisal.prideDelta < 0;
  return eased ? null : before;
}

/** A talk that ends in one stays so for a day. */
export function atmosphereAt(absence: { atmosphere: Lingering } | null, now: number): Atmosphere | null {
  return absence?.atmosphere && now - absence.atmosphere.at < dayMs ? absence.atmosphere.kind : null;
}
