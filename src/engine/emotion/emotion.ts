import * as z from "zod";
import { Pad } from "../../protocol/psyche/psyche.ts";
import { Instant } from "../../protocol/stored.ts";
import { minuteMs } from "../../protocol/time.ts";
import { clamp, decayFactor } from "../numbers.ts";
import type { Temperament } from "../state/temperament.ts";

/** Two layers over the baseline, because one half-life cannot model both a brief sting and a long sulk. */
export const Emotion = z.object({
  /** When it last changed. Decay is computed from here, so reading it changes nothing. */
  at: Instant,
  passing: Pad,
  lasting: Pad,
  /** Minutes since `at` in which a bad mood did not fade, because the persona was missing the user. */
  heldMinutes: z.number(),
});
export type Emotion = z.infer<typeof Emotion>;

function eachAxis(value: (axis: keyof Pad) => number): Pad {
  return { pleasure: value("pleasure"), arousal: value("arousal"), dominance: value("dominance") };
}

export const zeroPad: Pad = { pleasure: 0, arousal: 0, dominance: 0 };

function passingAt({ emotionHalfLifeMinutes }: Temperament, emotion: Emotion, now: number, axis: keyof Pad): number {
  return emotion.passing[axis] * decayFactor((now - emotion.at) / minuteMs, emotionHalfLifeMinutes);
}

function lastingAt({ emotionHalfLifeMinutes }: Temperament, emotion: Emotion, now: number, axis: keyof Pad): number {
  const held = axis === "pleasure" && emotion.lasting.pleasure < 0 ? emotion.heldMinutes : 0;
  return (
    emotion.lasting[axis] *
    decayFactor((now - emotion.at) / minuteMs - held, 480 * Math.sqrt(emotionHalfLifeMinutes / 10))
  );
}

export function axisAt(temperament: Temperament, emotion: Emotion, now: number, axis: keyof Pad): number {
  const layers = passingAt(temperament, emotion, now, axis) + lastingAt(temperament, emotion, now, axis);
  return clamp(temperament.baseline[axis] + layers, -1, 1);
}

export function padAt(temperament: Temperament, emotion: Emotion, now: number): Pad {
  return eachAxis((axis) => axisAt(temperament, emotion, now, axis));
}

export function sensitivityOf({ traits }: Temperament): number {
  return 0.5 + traits.neuroticism / 100;
}

/** `lasts` is the share that goes to the lasting layer. */
export function feel(temperament: Temperament, emotion: Emotion, now: number, raw: Pad, lasts = 0.25): Emotion {
  const pad = padAt(temperament, emotion, now);
  const delta = eachAxis((axis) => {
    const felt = clamp(raw[axis] * sensitivityOf(temperament), -0.3, 0.3);
    // A push counts for less the nearer the axis is to that end, so that repeats cannot pin it at ±1.
    return felt * (1 - Math.max(0, Math.sign(felt) * pad[axis]));
  });
  return {
    ...emotion,
    at: now,
    passing: eachAxis((axis) => passingAt(temperament, emotion, now, axis) + (1 - lasts) * delta[axis]),
    lasting: eachAxis((axis) => clamp(lastingAt(temperament, emotion, now, axis) + lasts * delta[axis], -0.5, 0.5)),
    heldMinutes: 0,
  };
}

/** Criticism angers the disagreeable and wounds the agreeable, and it hits an anxious persona harder. */
export function asCriticism({ traits, attachment }: Temperament, raw: Pad): Pad {
  const tilted = { ...raw, dominance: raw.dominance + (0.1 * (50 - traits.agreeableness)) / 50 };
  return eachAxis((axis) => tilted[axis] * (attachment === "anxious" ? 1.5 : 1));
}

/** Sleep halves whatever is felt. */
export function emotionAfterSleep({ passing, lasting, ...rest }: Emotion): Emotion {
  return { ...rest, passing: eachAxis((axis) => passing[axis] / 2), lasting: eachAxis((axis) => lasting[axis] / 2) };
}

/** Lifts half of a bad mood. */
export function soothe(emotion: Emotion): Emotion {
  const { pleasure } = emotion.lasting;
  return { ...emotion, lasting: { ...emotion.lasting, pleasure: Math.max(pleasure, pleasure / 2) } };
}
