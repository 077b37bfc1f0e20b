import * as z from "zod";
import { readCues } from "../../../conduct/cues/index.ts";
import { keywordsOf } from "../../../conduct/text/terms.ts";
import type { MessageEvent } from "../../../protocol/chat/events.ts";
import type { LifeThread } from "../../../protocol/chat/life.ts";
import type { ProposedMemory } from "../../../protocol/chat/memory.ts";
import type { NewPendingItem } from "../../../protocol/psyche/appraisal.ts";
import { anyOf, plain } from "../../../protocol/text.ts";
import { endsInQuestion } from "../../builtin/classify/clauses.ts";
import { eveningOf } from "../../builtin/classify/plans.ts";
import type { Notes, NotesContext } from "../../context.ts";
import { resembles } from "../../life/entries.ts";
import { characterLimits, cleanText } from "../../output/json.ts";
import { sentencesOf, visualLength } from "../../output/sentences.ts";
import { fields, ids, text } from "../../output/tolerant.ts";
import { bulletList, lines, quote, tagged } from "../../prompt/format.ts";
import { firstWithin, truncateMiddle } from "../../prompt/tokens.ts";
import { sourcesOf } from "./grounding.ts";
import { distinct } from "./memories.ts";
import { promiseWords, selfHeadings } from "./wording.ts";

// The notes on the persona's own side of a talk: what it said of itself, what it promised, and what was settled.

const most = { memories: 3, promises: 2, steering: 2 };
const tokens = { all: 300, sentence: 60 };
const leastLength = 4;
const promiseUrgency = 70;

export const selfSchema = {
  aboutMe: z.array(z.string().max(characterLimits.note)).max(most.memories).optional(),
  settled: z
    .array(z.object({ matter: z.number(), text: z.string().max(characterLimits.note) }))
    .max(most.steering)
    .optional(),
};

export const settledAnswer = fields({ matter: ids, text });

const firstPerson = /\b(?:i|my|me)\b|我/;
const secondPerson = /\byour?\b|你/;

/** The persona's sentences that could be about itself, each as a message. Texting often leaves out the "I". */
function statementsOf({ own }: NotesContext): MessageEvent[] {
  return own.flatMap((message) =>
    sentencesOf(message.text).flatMap((sentence) => {
      const words = plain(sentence);
      const isOwn = firstPerson.test(words) || !secondPerson.test(words);
      const tells = isOwn && !endsInQuestion(words) && visualLength(words) >= leastLength;
      return tells ? { ...message, text: sentence.trim() } : [];
    }),
  );
}

/** The user's question that the statement answers, if any. "Fish and chips" means nothing without it. */
function questionBefore({ seq }: MessageEvent, { passages }: NotesContext): string {
  const last = passages.flatMap(({ messages }) => messages).findLast((message) => message.seq < seq)?.text ?? "";
  return readCues(last).question ? last : "";
}

/** The open matters that the talk has a word of. */
function threadsInTalk({ passages, own, psyche }: NotesContext): LifeThread[] {
  const talk = [...passages.flatMap(({ messages }) => messages), ...own];
  const spoken = new Set(talk.flatMap(({ text }) => keywordsOf(text)));
  return psyche.life.threads.filter(({ title, state }) =>
    keywordsOf(`${title} ${state}`).some((word) => spoken.has(word)),
  );
}

/** Set apart from the user's texts, so that a small model does not take the one for the other. */
export function ownSideInWords(context: NotesContext): string {
  const statements = statementsOf(context).map((statement, index, all) => {
    const question = questionBefore(statement, context);
    const earlier = all[index - 1];
    const isNew = question && (!earlier || questionBefore(earlier, context) !== question);
    const asked = isNew ? `${selfHeadings.asked(quote(truncateMiddle(question, tokens.sentence)))} ` : "";
    return asked + tagged("self", truncateMiddle(statement.text, tokens.sentence));
  });
  const plainest = statements.toSorted(
    (a, b) => Number(firstPerson.test(plain(b))) - Number(firstPerson.test(plain(a))),
  );
  const shown = firstWithin(plainest, tokens.all);
  if (shown.length === 0) return "";
  return lines(
    selfHeadings.said,
    ...statements.filter((one) => shown.includes(one)),
    bulletList(
      selfHeadings.matters,
      threadsInTalk(context).map(({ id, title }) => `matter ${id}: ${quote(title)}`),
    ),
  );
}

/** Each rests on one of the persona's sentences. One that the user's words hold too is the user's, said back. */
export function selfMemoriesIn(notes: { text: string }[], context: NotesContext): ProposedMemory[] {
  const statements = statementsOf(context);
  const theirs = context.passages.flatMap(({ messages }) => messages);
  const memories = notes.map((note): ProposedMemory | undefined => {
    const text = cleanText(note.text, characterLimits.note);
    const source = statements.find((one) => sourcesOf(text, [one], questionBefore(one, context), context).length > 0);
    const isTheirs = secondPerson.test(plain(text)) || theirs.some((one) => resembles(text, one.text));
    if (!source || isTheirs || !firstPerson.test(plain(text)) || text.includes("[redacted]")) return undefined;
    return {
      ...{ kind: "semantic", about: "persona", text, subject: "", core: false, promise: false },
      ...{ importance: 0.4, impact: 0, intensity: 0, valence: 0, replaces: [], sources: [source.seq] },
    };
  });
  return distinct(memories, most.memories);
}

const promising = anyOf(
  /(?:\bi'?ll|\bi will|\bi promise to|^(?:will )?)\s*(?:(?:tell|show|send|update) you|let you know|report back|keep you posted)\b/,
  /(?<![不没别])(?:告诉你|[跟和]你(?:说|讲|汇报)|[给发]你看|[讲说拍发]给你|给你(?:讲|汇报))/,
);
const someTime = /\b(?:later|let you know|report back|posted|how it goes)\b|回头|到时候|晚点|改天/;
const ahead =
  /\b(?:tomorrow|tmrw?|tonight|next week|(?:on|by) \w+day)\b|明[天早晚]|后天|今晚|下周|(?:周|星期)[一二三四五六日天]再/;

/** "I'll tell you tomorrow". Rules find these, since a promise must not depend on a model's noticing it. */
export function promisesIn({ own, user, locale }: NotesContext): NewPendingItem[] {
  const promises = own.flatMap((message, index) => {
    const isPromise = (words: string): boolean =>
      promising.test(words) && (ahead.test(words) || someTime.test(words)) && !endsInQuestion(words);
    const promise = sentencesOf(message.text).map(plain).find(isPromise);
    if (!promise) return [];
    // The bubble before it often says what it is about.
    const said = own.slice(Math.max(0, index - 1), index + 1).map(({ text }) => text);
    return {
      content: promiseWords[locale](cleanText(truncateMiddle(said.join(" "), tokens.sentence), 240)),
      urgency: promiseUrgency,
      dueAt: eveningOf(promise, message.at, user.timeZone) ?? eveningOf("tomorrow", message.at, user.timeZone),
      yearly: false,
      promise: true,
    };
  });
  return promises.slice(-most.promises);
}

/** Steering drops a thread's outline, so it needs words from both sides, and must be more than the thread retold. */
export function steeringIn(answers: z.infer<typeof settledAnswer>[], context: NotesContext): Notes["steering"] {
  const talk = [...context.passages.flatMap(({ messages }) => messages), ...context.own];
  return answers.slice(0, most.steering).flatMap(({ matter, text }) => {
    const thread = threadsInTalk(context).find(({ id }) => matter.includes(id));
    const decided = cleanText(text, characterLimits.note);
    if (!thread) return [];
    const sides = new Set(sourcesOf(decided, talk, "", context).map(({ role }) => role));
    const isNews = [thread.state, thread.decided ?? ""].every((known) => !resembles(decided, known));
    return sides.size === 2 && isNews ? { thread: thread.id, decided } : [];
  });
}
