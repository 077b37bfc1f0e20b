import type { Topic } from "../../../engine/index.ts";
import type { TurnContext, VoiceContext } from "../../context.ts";
import { bulletList, lines, quote } from "../../prompt/format.ts";
import { topicInWords } from "../../prompt/sections/life.ts";
import { truncateMiddle } from "../../prompt/tokens.ts";
import { replyWords } from "../wording/directions.ts";
import { chaseDirections, openerDirections, topicDirections } from "../wording/opener.ts";

const recentOpeners = { bubbles: 4, tokensEach: 40 };

/** The persona's past openers, oldest first. */
export function pastOpeners({ history }: TurnContext): string[] {
  return history.filter(({ cause }) => cause === "opener").map(({ text }) => text);
}

function subject(topic: Topic, context: TurnContext): string {
  const how =
    topic.kind === "chase" ? (chaseDirections[topic.attempt - 1] ?? chaseDirections[2]) : topicDirections[topic.kind];
  return replyWords.subject(topicInWords(topic, context), how);
}

/** Instructions for an opener, a message that the persona sends unprompted. */
export function opener(context: VoiceContext): string {
  const { topic, insecure } = context.speech;
  if (topic?.kind === "reminder") return lines(openerDirections.first, subject(topic, context));
  const recent = pastOpeners(context).slice(-recentOpeners.bubbles);
  return lines(
    bulletList(
      openerDirections.recent,
      recent.map((text) => quote(truncateMiddle(text, recentOpeners.tokensEach))),
    ),
    openerDirections.first,
    subject(topic ?? { kind: "doing" }, context),
    topic?.kind !== "secret" && openerDirections.short,
    openerDirections.manners,
    insecure ? openerDirections.insecure : openerDirections.secure,
  );
}

/** Instructions for greeting a user who was away for a day or more. A saved topic waits if they need something else. */
export function welcomeBack(context: VoiceContext): string {
  const { awayDays, topic, brief, comfort, farewell, probed, asksIfHuman } = context.speech;
  if (topic?.kind === "greeting" || topic?.kind === "luck")
    return lines(awayDays >= 1 && openerDirections.back, openerDirections.wellWishing, subject(topic, context));
  if (awayDays < 1 || context.speech.atmosphere) return "";
  if (!topic || topic.kind === "secret" || comfort || farewell || probed || asksIfHuman) return openerDirections.back;
  return lines(
    openerDirections.back,
    brief ? openerDirections.savedInBrief : openerDirections.saved,
    subject(topic, context),
  );
}
