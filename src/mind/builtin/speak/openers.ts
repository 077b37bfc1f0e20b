import { isCrisis } from "../../../conduct/crisis/index.ts";
import type { Topic } from "../../../engine/index.ts";
import { plain } from "../../../protocol/text.ts";
import type { TurnContext, VoiceContext } from "../../context.ts";
import { isConcerned, worryMs } from "../classify/concern.ts";
import { classify } from "../classify/index.ts";
import { mentionOf, shortened } from "../classify/mentions.ts";
import { currentActivity, latestBeat } from "../classify/persona-life.ts";
import { planIn, planName } from "../classify/plans.ts";
import type { LineRequest } from "../situation.ts";

/** Ways to bring a topic up, best first. The later ones serve when the earlier have been said already. */
export function waysToRaise(context: VoiceContext, topic: Topic | null): LineRequest[] {
  const { insecure, atmosphere } = context.speech;
  if (topic?.kind === "greeting") {
    const day = context.psyche.specialDays.find(({ greeted }) => greeted);
    if (day) return [{ situation: `greet_${day.kind}`, topic: day.name[context.locale] }];
  }
  if (topic?.kind === "luck") {
    const plan = planIn(plain(topic.content));
    return [{ situation: "good_luck", topic: plan && planName(plan, context.locale) }];
  }
  if (topic?.kind === "aftermath") return [{ situation: atmosphere === "sore" ? "truce" : "check_in" }];
  if (topic?.kind !== "pending" && isConcerned(context, worryMs)) return [{ situation: "check_in" }];
  const doing = currentActivity(context);
  const anything: LineRequest[] = [
    ...(doing.entries ? [{ situation: "open_doing" as const, entries: doing.entries }] : []),
    { situation: "open_plain" },
  ];
  switch (topic?.kind) {
    case "pending":
      return [followUp(context, topic)];
    case "storyline":
      return [{ situation: "open_doing", entries: [{ say: latestBeat(context, topic.index) }] }, ...anything];
    // A chat has events here only if it has had a model.
    case "event":
    case "days": {
      const event = context.psyche.life.recent.findLast(({ id }) => topic.kind === "days" || id === topic.id);
      return [{ situation: "open_doing", entries: [{ say: event ? [event.text] : [] }] }, ...anything];
    }
    case "earlier":
      return [...remarksOnEarlierTalk(context), ...anything];
    case "chase": {
      const situation = (["chase_1", "chase_2"] as const)[topic.attempt - 1] ?? "chase_3";
      return [...(insecure ? [{ situation: "chase_insecure" as const }] : []), { situation }, ...anything];
    }
    default:
      return anything;
  }
}

export function followUp(
  { psyche, locale }: TurnContext,
  { id, content }: Extract<Topic, { kind: "pending" }>,
): LineRequest {
  const plan = planIn(plain(content));
  // Any other item was written by a model as a private note, so its words are not sent.
  if (!plan) return { situation: "open_note" };
  const item = psyche.pending.find((each) => each.id === id);
  const mayBeAhead = item && (item.dueAt <= item.createdAt || item.dueAt > psyche.now);
  return { situation: mayBeAhead ? "open_upcoming" : "open_outcome", topic: planName(plan, locale) };
}

/** Remarks on what the user really said: the persona's own subjects first, then the newest. */
function remarksOnEarlierTalk(context: TurnContext): LineRequest[] {
  const said = context.history.filter(({ role, text }) => role === "user" && !isCrisis(text)).slice(-30);
  const remarks = said.reverse().flatMap((message): LineRequest[] => {
    const { situation, topic } = classify({ ...context, history: [], fresh: [message], recalled: [] });
    const excerpt = shortened(message.text, context.locale);
    if (situation === "interest") {
      const say = mentionOf(plain(message.text), context.persona.interests)?.subject.later;
      return [{ situation: "earlier_subject", topic, entries: [{ say }] }];
    }
    if (situation === "their_taste") return [{ situation: "earlier_taste", topic }];
    if (["tired", "vent", "down", "bad_news"].includes(situation)) return [{ situation: "earlier_trouble", excerpt }];
    const hasSubstance = situation === "statement" && message.text.length >= (context.locale === "zh" ? 8 : 24);
    return hasSubstance ? [{ situation: "earlier_remark", excerpt }] : [];
  });
  return remarks.toSorted((a, b) => Number(Boolean(b.entries)) - Number(Boolean(a.entries)));
}
