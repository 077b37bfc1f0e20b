import * as z from "zod";
import type { Appraisal } from "../../../protocol/psyche/appraisal.ts";
import {
  AwayKind,
  Feeling,
  Intent,
  KnowledgeState,
  type Psyche,
  UserEmotion,
} from "../../../protocol/psyche/psyche.ts";
import { characterLimits, cleanText } from "../../output/json.ts";
import {
  fields,
  flag,
  fraction,
  list,
  normalizeName,
  number,
  oneOf,
  optionalField,
  saysYes,
  text,
} from "../../output/tolerant.ts";
import { memoryAnswer } from "../notes/memories.ts";
import { MessageKind } from "./kinds.ts";

const direction = z.preprocess(
  (value) => {
    if (/^(for|supports?)$/i.test(String(value))) return 1;
    return /^(against|contradicts?)$/i.test(String(value)) ? -1 : value;
  },
  number(-1, 1),
);

/** The fields that can change the persona's beliefs, knowledge and feelings. */
const changeFields = {
  relevance: fraction.catch(0.5),
  desirability: optionalField(number(-1, 1)),
  controllability: fraction.catch(0.5),
  novelty: fraction.catch(0.5),
  feelings: z.preprocess((value) => (typeof value === "string" ? value.split(/\P{L}+/u) : value), list(oneOf(Feeling))),
  intensity: optionalField(fraction),
  evidence: optionalField(list(fields({ belief: z.string(), direction, relevance: fraction.catch(0.5) }))),
  newBelief: text,
  knowing: list(fields({ fact: z.string(), to: oneOf(KnowledgeState) })),
};
type ChangeAnswer = z.infer<z.ZodObject<typeof changeFields>>;

/** For each existing id, the first item that refers to it. Items with unknown ids are dropped. */
function matchToIds<Key extends string, Item extends Record<Key, string>>(
  key: Key,
  items: Item[],
  existing: { id: string }[],
): Item[] {
  return existing.flatMap(({ id }) => {
    const names = items.map((item) => item[key]);
    const item = items[names.findIndex((name) => name === id || normalizeName(name) === normalizeName(id))];
    return item ? [{ ...item, [key]: id }] : [];
  });
}

export function changeOf(
  answer: ChangeAnswer,
  { beliefs, knowledge }: Psyche,
): Pick<Appraisal, "desirability" | "feelings" | "intensity" | "evidence" | "newBelief" | "knowing"> {
  const newBelief = cleanText(answer.newBelief, characterLimits.note);
  const isStatement = /\p{L}/u.test(newBelief) && !/^(none|null|n\/a|no|false|无|没有)\p{P}?$/iu.test(newBelief);
  return {
    desirability: answer.desirability ?? null,
    feelings: [...new Set(answer.feelings)].slice(0, 2),
    intensity: answer.intensity ?? null,
    evidence: answer.evidence ? matchToIds("belief", answer.evidence, beliefs) : null,
    newBelief: isStatement ? newBelief : "",
    knowing: matchToIds("fact", answer.knowing, knowledge),
  };
}

const urgency = number(0, 100).catch(0);
const delta = number(-1, 1).catch(0);
const neutralDelta = { pleasure: 0, arousal: 0, dominance: 0 };

const pendingItem = z.preprocess(
  (value) => (typeof value === "string" ? { content: value } : value),
  fields({ content: z.string(), urgency, due: text, yearly: flag }),
);

// "none" is used for null, which some servers' schemas cannot express.
const leaving = z.preprocess(
  (value) => (typeof value === "string" ? { kind: value } : value),
  fields({
    kind: z
      .preprocess(
        (value) => normalizeName(String(value)).replace(/^a?sleep$/, "sleeping"),
        z.enum(["none", ...AwayKind.options]),
      )
      .catch("none"),
    until: text,
  }),
);

const userEmotion = z.preprocess(
  (value) => (typeof value === "string" ? { kind: value } : value),
  fields({ kind: oneOf(UserEmotion.shape.kind), intensity: fraction.catch(0.5) }),
);

/** The inner model's answer. It accepts more fields than `questions.ts` asks for, and requires only `desireToSpeak`. */
export const AppraisalAnswer = fields({
  kind: optionalField(oneOf(MessageKind)),
  innerMonologue: text,
  desireToSpeak: number(0, 100),
  urgency,
  risk: flag,
  emotionDelta: fields({ pleasure: delta, arousal: delta, dominance: delta }).catch(neutralDelta),
  prideDelta: delta,
  ...changeFields,
  intent: oneOf(Intent).catch("chat"),
  userEmotion: userEmotion.catch({ kind: "neutral", intensity: 0 }),
  needsComfort: flag,
  weighty: flag,
  probe: flag,
  apology: flag,
  hurtful: z.preprocess((value) => (value == null ? undefined : saysYes(value)), z.boolean().optional()).optional(),
  talk: z
    .preprocess(
      (value) => String(value).trim().toLowerCase().replace(/[ -]/, "_"),
      z.enum(["open", "wound_down", "closed"]),
    )
    .catch("open"),
  leaving: leaving.catch({ kind: "none", until: "" }),
  pendingTriggered: flag,
  newPending: list(pendingItem),
  resolvedPending: list(number(0, Number.MAX_SAFE_INTEGER)),
  impression: text,
  perceivedMood: text,
  focus: text,
  memories: list(memoryAnswer),
  searchWords: list(z.string()),
});
export type AppraisalAnswer = z.infer<typeof AppraisalAnswer>;
