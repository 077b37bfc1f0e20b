import { markGreeted } from "../calendar/greetings.ts";
import { secretToConfide } from "../convictions/trust.ts";
import type { Topic } from "../effects.ts";
import { markNewsTold, untoldNews } from "../life/news.ts";
import { markRaised, pendingAt } from "../memory/pending.ts";
import type { PsycheState } from "../state/state.ts";

/** What to write about, for a persona that simply misses the user. */
export function topicForLonging(state: PsycheState): Topic {
  const story = untoldNews(state);
  const [doing, earlier] = [{ kind: "doing" }, { kind: "earlier" }] as const;
  // The avoidant would sooner return to a subject than speak of themselves.
  const avoidant = state.setup.temperament.attachment === "avoidant";
  const choices = avoidant ? [earlier, story, doing] : [story, doing, earlier];
  return secretToConfide(state) ?? choices.find((topic) => topic && topic.kind !== state.told.last) ?? doing;
}

/** What the persona has been waiting to ask, for when the user returns after a day or more. */
export function savedForReturn(state: PsycheState, now: number): Topic | null {
  const item = pendingAt(state.setup.temperament, state.pending, now).find(
    ({ dueAt, raised }) => dueAt <= now && !raised,
  );
  return item ? { kind: "pending", id: item.id, content: item.content } : null;
}

export function markTold<S extends PsycheState>(state: S, topic: Topic, now: number): S {
  if (topic.kind === "chase") return state;
  if (topic.kind === "greeting" || topic.kind === "luck") return markGreeted(state, topic);
  if (topic.kind === "secret")
    return { ...state, trust: { ...state.trust, confided: [...state.trust.confided, topic.id] } };
  const pending =
    topic.kind === "pending" ? markRaised(state.setup.temperament, state.pending, now, topic.id) : state.pending;
  return markNewsTold({ ...state, pending, told: { ...state.told, last: topic.kind } }, topic, now);
}
