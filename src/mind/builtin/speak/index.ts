import { readCues } from "../../../conduct/cues/index.ts";
import { inLocale } from "../../../protocol/locale.ts";
import type { Situation } from "../../../protocol/persona/phrasebook.ts";
import { plain } from "../../../protocol/text.ts";
import type { TurnContext, VoiceContext } from "../../context.ts";
import { explainSilence } from "../classify/history.ts";
import { classify, classifyGoodbye, classifyInCrisis } from "../classify/index.ts";
import { type Classification, hellos, type LineRequest, needingComfort } from "../situation.ts";
import { candidateLines, pickLine, seedOf } from "./lines.ts";
import { waysToRaise } from "./openers.ts";

function alreadySaid({ history, rephrasing = [] }: TurnContext & { rephrasing?: string[] }): string[] {
  return [...history.filter(({ role }) => role === "persona").map(({ text }) => text), ...rephrasing];
}

/** A line from the first request that has an unused one, cut to `bubbles`. */
function say(context: TurnContext, requests: LineRequest[], bubbles: number): string[] {
  const sets = requests.flatMap((request) => candidateLines(context, request, "say"));
  const shortened = sets.map((lines) => lines.map((line) => line.slice(0, bubbles)));
  return pickLine(shortened, alreadySaid(context), seedOf(context));
}

/** Crisis lines are spoken in the order written, since the first must ask whether the user is safe. */
function scriptedCrisisReply(context: TurnContext): string[] {
  const inOrder = candidateLines(context, { situation: "crisis" }, "say")
    .flat()
    .map((line) => [line]);
  return joinedTo(pickLine(inOrder, alreadySaid(context), ""), context.persona.bubbles.max);
}

/** For someone who may be at risk, when the voice has failed. */
export function scriptedCare(context: VoiceContext): string[] {
  return context.speech.crisis ? scriptedCrisisReply(context) : say(context, [{ situation: "safety_check" }], Infinity);
}

/** Always includes the reminder's whole text, however brief the persona is. */
export function scriptedReminder(context: VoiceContext): string[] {
  const { topic } = context.speech;
  const fact = topic?.kind === "reminder" ? topic.text : "";
  const line = say(context, [{ situation: "reminder", fact }], Infinity);
  return joinedTo(line.some((bubble) => bubble.includes(fact)) ? line : [...line, fact], 1);
}

/** Joins the bubbles beyond `count` to the last one, so that nothing is cut. */
function joinedTo(bubbles: string[], count: number): string[] {
  const last = count - 1;
  return bubbles.length > last ? [...bubbles.slice(0, last), bubbles.slice(last).join(" ")] : bubbles;
}

/** An errand is answered whatever the persona's mood, and nothing of the answer is cut. */
export function reportErrands(context: VoiceContext, outcomes: LineRequest[]): string[] {
  const { speech, persona } = context;
  const first = speech.asksIfHuman || speech.comfort ? say(context, [classifyForReply(context)], 1) : [];
  const lines = outcomes.flatMap((outcome) => say(context, [outcome], Infinity));
  return joinedTo([...first, ...lines], speech.brief ? 1 : persona.bubbles.max);
}

export function scriptedReply(context: VoiceContext): string[] {
  const { speech, persona } = context;
  if (speech.topic?.kind === "reminder") return scriptedReminder(context);
  if (speech.crisis || context.crisis) {
    const truth = speech.asksIfHuman ? say(context, [{ situation: "human" }], 1) : [];
    return joinedTo([...truth, ...crisisCare(context)], persona.bubbles.max);
  }
  if (speech.rule === "safety_check" && !speech.asksIfHuman)
    return joinedTo(scriptedCare(context), persona.bubbles.max);
  const count = speech.brief ? 1 : persona.bubbles.max;
  if (speech.topic?.kind === "secret") return joinedTo(tellSecret(context, speech.topic.id), count);
  if (speech.cause === "opener") return joinedTo(say(context, waysToRaise(context, speech.topic), Infinity), count);
  const classification = classifyForReply(context);
  if (classification.situation === "story") return joinedTo(say(context, [classification], Infinity), count);
  if (speech.topic && ["greeting", "luck", "event", "days"].includes(speech.topic.kind)) {
    const answer = classification.situation === "birthday" ? [] : say(context, [classification], 1);
    return joinedTo([...answer, ...say(context, waysToRaise(context, speech.topic), Infinity)], count);
  }
  const isReturn =
    speech.awayDays >= 1 &&
    (replacedByWelcome.includes(classification.situation) || followsWelcome.includes(classification.situation));
  return isReturn ? joinedTo(welcome(context, classification), count) : say(context, [classification], count);
}

/** A secret is told once, so none of it is cut. A reply answers the message first. */
function tellSecret(context: VoiceContext, id: string): string[] {
  const secret = context.persona.secrets.find((each) => each.id === id);
  const fact = secret ? inLocale(secret.text, context.locale) : "";
  return [
    ...(context.speech.cause === "opener" ? [] : say(context, [classifyForReply(context)], 1)),
    ...say(context, [{ situation: "confiding", fact, entries: [{ say: secret?.say }] }], Infinity),
  ];
}

function crisisCare(context: VoiceContext): string[] {
  if (context.speech.cause === "opener") return say(context, [{ situation: "crisis_check_in" }], Infinity);
  const { situation } = classifyInCrisis(context);
  return situation === "crisis" ? scriptedCrisisReply(context) : say(context, [{ situation }], Infinity);
}

/** When the user comes back after a day or more, the welcome replaces the reply to these. */
const replacedByWelcome: Situation[] = [...hellos, "plan_due", "filler", "answer", "apology", "quiet_never", "dislike"];

/** The reply to these follows the welcome. Anything more serious gets no welcome. */
const followsWelcome: Situation[] = [
  "statement",
  "doing",
  "doing_now",
  "today",
  "how",
  "weather",
  "food",
  "off_work",
  "glad",
  "interest",
  "their_taste",
  "question",
  "thanks",
  "praise",
];

function welcome(context: VoiceContext, classification: Classification): string[] {
  const { topic, brief } = context.speech;
  const hello = say(context, [{ situation: "welcome_back" }], 1);
  const answer = followsWelcome.includes(classification.situation) ? say(context, [classification], 1) : [];
  if (classification.situation === "plan_due" && topic?.kind !== "pending")
    return [...hello, ...say(context, [{ situation: "open_outcome", topic: classification.topic }], 1)];
  const isAnswered = topic?.kind === "doing" && classification.situation === "doing_now";
  return [
    ...hello,
    ...answer,
    ...(topic && !isAnswered ? say(context, waysToRaise(context, topic), brief ? 1 : Infinity) : []),
  ];
}

/** The engine's findings take priority over the lexicon's. */
function classifyForReply(context: VoiceContext): Classification {
  const { speech } = context;
  const last = context.fresh.at(-1)?.text ?? "";
  if (speech.asksIfHuman) return { situation: "human" };
  const classification = classify(context);
  if (speech.comfort)
    return needingComfort.includes(classification.situation) ? classification : { situation: "comfort" };
  if (speech.farewell) return classifyGoodbye(context, readCues(last).leaving ?? "away");
  const owesReason = speech.probed || (speech.rule === "owed" && classification.situation !== "apology");
  return owesReason ? explainSilence(context, plain(last)) : classification;
}
