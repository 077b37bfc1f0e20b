import type { AwayKind, CareKind, Mood, Rule } from "../../../protocol/psyche/psyche.ts";

export const moodWords: Record<Mood, string> = {
  even: "level",
  exuberant: "bright and full of energy",
  tender: "fond and a little fluttery",
  relaxed: "relaxed and content",
  gentle: "soft and quiet",
  cross: "cross",
  anxious: "on edge",
  aloof: "cool and distant",
  low: "low",
};

/** Each axis against the persona's own baseline: far below, below, above, far above. */
export const driftWords = {
  pleasure: ["much unhappier", "a little unhappier", "a little happier", "much happier"],
  arousal: ["much more drained", "a little flatter", "a little more stirred up", "much more worked up"],
  dominance: ["much less sure of yourself", "a little less sure of yourself", "a little bolder", "much bolder"],
} as const;

export const absenceWords: Record<AwayKind, string> = {
  busy: "going to be busy",
  away: "going to be away",
  sleeping: "going to be asleep",
};

export const careWords: Record<CareKind, string> = {
  first_visit: "This is their first visit today",
  back_after_long: "They have looked in after a long while",
  long_sitting: "They have been at this for hours, and could use a break",
  up_late: "They are up late",
  failing: "Several commands in a row have failed in their work",
  context_low: "Their coding agent's context is nearly full",
  quota_low: "Their coding agent's quota is nearly spent",
};

const silenceWords: Partial<Record<Rule, string>> = {
  low_desire: "you did not feel like answering it",
  flooded: "you were too worked up to answer, and pulled back",
};

export function whySilent(rule: Rule): string {
  return silenceWords[rule] ?? "you chose not to answer just then";
}

export const situationWords = {
  time: (moment: string): string => `Their local time: ${moment}.`,
  specialDays: (names: string): string => `Today is ${names}.`,
  nickname: (name: string): string => `They go by ${name}.`,
  impressionSoFar: (text: string): string => `What you have made of them so far: ${text}`,
  focus: (text: string): string => `On your mind: ${text}`,
  userLastWrote: (span: string): string => `They last wrote ${span} ago.`,
  userWasGone: (span: string): string => `Before they wrote this time, they had not written for ${span}.`,
  personaLastWrote: (span: string): string => `You last wrote ${span} ago.`,
  seen: "They have read it, and written nothing since.",
  unseen: "They have not seen it yet.",
  silences: "What you left on read:",
  silence: (message: string, span: string, reason: string): string =>
    `You read ${message} ${span} ago and sent nothing, because ${reason}.`,
  silenceThought: (thought: string): string => ` Your thought then: ${thought}`,
  wroteSince: " You have written since.",
  mood: (mood: string, drift: string): string => `You feel ${mood}${drift && ` (${drift} than usual)`}.`,
  absence: (absence: string, until: string): string =>
    `As far as you knew they were ${absence}${until && `, until about ${until}`}.`,
};
