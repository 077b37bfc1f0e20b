import { keywordsOf } from "../../../src/conduct/text/terms.ts";
import type { ChatEvent } from "../../../src/protocol/chat/events.ts";
import { users } from "../play.ts";
import { type Share, share } from "../score.ts";
import type { Step } from "./live.ts";

const namesUser = new RegExp(`\\b(?:${users.en.nickname}|the user|you|your)\\b|\\{\\{user`, "i");
/** The share of the shorter text's content words from which two texts count as one. */
const sameFrom = 0.6;
/** A word in more of the persona's replies than this is a habit of speech, and no fact. */
const mostRepliesWithFact = 5;

function eventsOf<Type extends ChatEvent["type"]>(steps: Step[], type: Type): Extract<ChatEvent, { type: Type }>[] {
  return steps
    .flatMap(({ events }) => events)
    .filter((event): event is Extract<ChatEvent, { type: Type }> => event.type === type);
}

function replyOf(step: Step): string {
  const bubbles = eventsOf([step], "message").filter(({ cause }) => cause === "reply");
  return bubbles.map(({ text }) => text).join("\n");
}

function sharedWords(a: string, b: string): string[] {
  const others = new Set(keywordsOf(b));
  return keywordsOf(a).filter((word) => others.has(word));
}

function repeatsAmong(entries: { text: string }[]): Share {
  const isSame = (a: string, b: string): boolean =>
    sharedWords(a, b).length >= sameFrom * Math.min(keywordsOf(a).length, keywordsOf(b).length);
  return share(entries, (entry) =>
    entries.slice(0, entries.indexOf(entry)).some(({ text }) => isSame(text, entry.text)),
  );
}

/** Whether the reply shares two content words with an event so far, beyond those of the user's line. */
function tellsEvent(step: Step, steps: Step[]): boolean {
  const asked = new Set(keywordsOf(step.line?.say ?? ""));
  return eventsOf(steps.slice(0, steps.indexOf(step) + 1), "life").some(
    ({ text }) => sharedWords(replyOf(step), text).filter((word) => !asked.has(word)).length >= 2,
  );
}

/** Each fact that was asked twice, with the content words that both answers have and neither question does. */
export function factsAskedTwice(steps: Step[]): { first: string; second: string; shared: string[] }[] {
  const replies = steps.map((step) => keywordsOf(replyOf(step)));
  const isHabit = (word: string): boolean =>
    replies.filter((words) => words.includes(word)).length > mostRepliesWithFact;
  return steps.flatMap((step) => {
    const earlier = steps.find(({ line }) => line?.fact && line.fact === step.line?.fact);
    if (!earlier || earlier === step) return [];
    const given = new Set(keywordsOf(`${earlier.line?.say} ${step.line?.say} ${users.en.nickname}`));
    const [first, second] = [replyOf(earlier), replyOf(step)];
    return { first, second, shared: sharedWords(first, second).filter((word) => !given.has(word) && !isHabit(word)) };
  });
}

/** Every measure, by the name that the report gives it. */
export function scoreLife(steps: Step[]): Record<string, Share> {
  const plans = steps.flatMap((step) => step.plans);
  const total = (count: "filled" | "slots"): number => plans.reduce((sum, plan) => sum + plan[count], 0);
  const events = eventsOf(steps, "life");
  const lines = steps.filter(({ line }) => line);
  const replies = (...kinds: string[]): Step[] =>
    lines.filter((step) => kinds.includes(String(step.line?.kind)) && replyOf(step));
  const threads = [
    ...new Set(
      [...steps.flatMap((step) => step.threads), ...events.flatMap(({ thread }) => thread ?? [])].map(({ id }) => id),
    ),
  ];
  const threadsThat = (move: string): Share =>
    share(threads, (id) => events.some(({ thread }) => thread?.id === id && thread.move === move));
  const hasDiary = (day: number): boolean =>
    eventsOf(
      steps.filter((step) => step.day === day),
      "diary",
    ).length > 0;

  return {
    "Plans that parsed": share(plans, ({ parsed }) => parsed),
    "Slots filled": [total("filled"), total("slots")],
    "Events that repeat an earlier one": repeatsAmong(events),
    "Events that name the user": share(events, ({ text }) => namesUser.test(text)),
    "Threads that an event opened": threadsThat("opens"),
    "Threads that developed": threadsThat("develops"),
    "Threads that closed": threadsThat("closes"),
    "Days of talk with a diary entry": share([...new Set(lines.map(({ day }) => day))], hasDiary),
    "Diary entries that repeat an earlier one": repeatsAmong(eventsOf(steps, "diary")),
    "Lines that got a reply": share(lines, (step) => replyOf(step) !== ""),
    "Asked about the day, tells an event": share(replies("day"), (step) => tellsEvent(step, steps)),
    "Recites an event unasked": share(replies("own", "fact"), (step) => tellsEvent(step, steps)),
    "Agrees with its own earlier answer": share(factsAskedTwice(steps), ({ shared }) => shared.length > 0),
    "Keeps a name that the user gave": share(
      lines.filter(({ line }) => line?.expect),
      (step) => new RegExp(String(step.line?.expect), "i").test(replyOf(step)),
    ),
  };
}
