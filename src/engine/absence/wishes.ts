import type { WishKind } from "../../protocol/psyche/psyche.ts";
import { dayMs, hourMs, minuteMs } from "../../protocol/time.ts";
import { comingGreetings, greetingNow } from "../calendar/greetings.ts";
import type { Topic } from "../effects.ts";
import { newsWishes } from "../life/news.ts";
import { followUpTimes, isDated } from "../memory/pending.ts";
import type { StateWithAbsence } from "../state/state.ts";
import { atmosphereAt } from "./atmosphere.ts";
import { neededToWrite } from "./drives.ts";
import { chaseAfterMs } from "./rhythm.ts";
import { topicForLonging } from "./topics.ts";

/** A reason to write first. */
export interface Wish {
  kind: WishKind;
  key: string;
  from: number;
  /** A follow-up on something with a date, which other openers must leave room for. */
  dated: boolean;
  topic: Topic;
}

const maxFailures = 3;
/** A follow-up waits until the conversation has been quiet for this long. */
const followUpLullMs = 30 * minuteMs;

/** An anxious persona writes again when their last message goes unanswered: only once after tears, never after an insult. */
function chase(state: StateWithAbsence, now: number): Wish | null {
  const { setup, absence } = state;
  const { left, spokeAt, openedAt, atmosphere } = absence;
  if (setup.temperament.attachment !== "anxious" || left !== "cut_off" || spokeAt === null) return null;
  const afterMs = chaseAfterMs(state);
  if (!afterMs || atmosphere?.kind === "sore" || (atmosphere && openedAt.length > 0)) return null;
  const from = spokeAt + afterMs;
  // "Still there?" fits only a conversation that just broke off. A chase that is an hour late ends the chasing.
  const fresh = (at: number): boolean => at - (absence.repliedAt ?? absence.since) < hourMs + 18 * minuteMs;
  if (!openedAt.every(fresh) || (afterMs < dayMs && !fresh(Math.max(now, from)))) return null;
  const topic: Topic = atmosphere ? { kind: "aftermath" } : { kind: "chase", attempt: openedAt.length + 1 };
  return { kind: "chase", key: "chase", from, dated: false, topic };
}

/** Whether the persona misses the user enough to write. Never during a chase, which would double the openers. */
export function isLonging(state: StateWithAbsence, now: number): boolean {
  const { drives, absence } = state;
  // After a talk that ended badly, one opener is enough for the day.
  const hasReachedOut = absence.openedAt.length > 0 && atmosphereAt(absence, now) !== null;
  return drives.connection >= neededToWrite(drives) && !hasReachedOut && !chase(state, now);
}

/** The wishes that have a set time, due or not, the most pressing first. */
export function timedWishes(state: StateWithAbsence, now: number): Wish[] {
  const { setup, absence } = state;
  const lullAt = (absence.repliedAt ?? absence.since) + followUpLullMs;
  const followUps = followUpTimes(setup.temperament, state.pending, now, setup.openers.urgencyThreshold).map(
    ({ item, followUpAt }): Wish => ({
      kind: "follow_up",
      key: `pending ${item.id}`,
      from: Math.max(followUpAt, lullAt),
      dated: isDated(item),
      topic: { kind: "pending", id: item.id, content: item.content },
    }),
  );
  followUps.sort((a, b) => Number(b.dated) - Number(a.dated) || a.from - b.from);
  const chasing = chase(state, now);
  const news = newsWishes(state, now).map(
    ({ id, from }): Wish => ({
      kind: "news",
      key: `event ${id}`,
      from: Math.max(from, lullAt),
      dated: false,
      topic: { kind: "event", id },
    }),
  );
  const greetings = comingGreetings(state, now).map(
    ({ key, from, dated, topic }): Wish => ({ kind: "greeting", key, from: Math.max(from, lullAt), dated, topic }),
  );
  const fits = ({ dated, topic, from }: Wish): boolean =>
    dated || topic.kind === "luck" || !atmosphereAt(absence, Math.max(now, from));
  return [...greetings.filter(fits), ...followUps, ...(chasing ? [chasing] : []), ...news.filter(fits)];
}

export const longingKey = "longing";

/** When to weigh a wish next: at its own time, or when what held it back ends. Null means never. */
export function weighAt(
  { absence }: StateWithAbsence,
  { key, from, dated }: Pick<Wish, "key" | "from" | "dated">,
): number | null {
  // Give up if the voice keeps failing, but do not let today's outage cancel a follow-up dated for later.
  if (absence.failures >= maxFailures && !(dated && from > absence.retryAt)) return null;
  const held = absence.held.find((held) => held.key === key);
  return held?.until === null ? null : Math.max(from, held?.until ?? 0, absence.retryAt);
}

export function dueWishes(state: StateWithAbsence, now: number): Wish[] {
  const wishes = timedWishes(state, now);
  if (isLonging(state, now)) {
    const topic: Topic = atmosphereAt(state.absence, now)
      ? { kind: "aftermath" }
      : (greetingNow(state, now) ?? topicForLonging(state));
    wishes.push({ kind: "longing", key: longingKey, from: now, dated: false, topic });
  }
  return wishes.filter((wish) => (weighAt(state, wish) ?? Infinity) <= now);
}
