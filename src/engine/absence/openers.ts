import { minuteMs } from "../../protocol/time.ts";
import { plainSpeech, type Speech } from "../effects.ts";
import { asCriticism, type Emotion, feel } from "../emotion/emotion.ts";
import { longingOf } from "../emotion/mood.ts";
import { think } from "../emotion/think.ts";
import { inCrisis } from "../reply/safety.ts";
import { chain, noEffects, type StateWithAbsence, type Transition, withAbsence } from "../state/state.ts";
import { atmosphereAt } from "./atmosphere.ts";
import { neededToWrite } from "./drives.ts";
import { countOpener, holdOn } from "./manners.ts";
import { mayDoubt } from "./rhythm.ts";
import { markTold } from "./topics.ts";
import { dueWishes, type Wish } from "./wishes.ts";

/** Starts an opener for the first wish that `manners.ts` allows. If there is none, records what holds each back. */
export function weighWishes(before: StateWithAbsence, at: number, monologue: string): Transition {
  const weighed = dueWishes(before, at).map((wish) => ({ wish, hold: holdOn(before, wish, at) }));
  const allowed = weighed.find(({ hold }) => !hold);
  if (allowed) return startOpener(before, allowed.wish, at, monologue);

  const held = weighed.flatMap(({ wish, hold }) => (hold ? [{ key: wish.key, wish, ...hold }] : []));
  const others = before.absence.held.filter(({ key }) => !held.some((now) => now.key === key));
  const state = withAbsence(before, {
    held: [...others, ...held.map(({ key, rule, until }) => ({ key, rule, until }))],
  });
  // Show a thought only if there is a monologue, or the wish or the rule is new.
  const news = held.find(
    ({ key, rule }) => monologue || !before.absence.held.some((was) => was.key === key && was.rule === rule),
  );
  if (!news) return noEffects(state);
  const { wish, rule, until } = news;
  const thought = { monologue, action: null, rule, wish: wish.kind, compared: comparedFor(state, wish) };
  return think(state, at, until === null ? thought : { ...thought, until });
}

function comparedFor({ drives }: StateWithAbsence, { kind }: Wish): Record<string, number> {
  const rounded = (value: number): number => Math.round(value * 100) / 100;
  return kind === "longing"
    ? { connection: rounded(drives.connection), needed: neededToWrite(drives), pride: rounded(drives.pride) }
    : {};
}

function startOpener(state: StateWithAbsence, wish: Wish, at: number, monologue: string): Transition {
  const { kind: rule, topic } = wish;
  // Only the second chase may voice insecurity, and never to a user who has just shared a worry.
  const shaken = topic.kind === "chase" && topic.attempt === 2 && at > state.safety.troubledUntil;
  const insecure = shaken && state.setup.openers.voicesInsecurity && mayDoubt(state.openers, at);
  const openers = insecure ? { ...state.openers, doubtedAt: at } : state.openers;
  const speech: Speech = {
    ...plainSpeech,
    cause: "opener",
    strategy: "proactive_followup",
    rule,
    monologue,
    crisis: inCrisis(state.safety, at),
    topic,
    atmosphere: atmosphereAt(state.absence, at),
    longing: longingOf(state.drives.connection),
    insecure,
  };
  return chain(
    withAbsence(
      { ...state, openers, emotion: emotionAfterNoAnswer(state, wish, at) },
      { opening: topic, lulledUpTo: at },
    ),
    (next) =>
      think(next, at, {
        monologue,
        action: "initiate",
        rule,
        strategy: speech.strategy,
        compared: comparedFor(state, wish),
      }),
    (next) => ({ state: next, effects: [{ type: "speak", speech }] }),
  );
}

/** Writing again to someone who has not answered hurts, and more each time. */
function emotionAfterNoAnswer(
  { setup: { temperament }, emotion, absence }: StateWithAbsence,
  { kind }: Wish,
  at: number,
): Emotion {
  const times = absence.openedAt.length + (kind === "chase" ? 1 : 0);
  const ignored = { pleasure: -0.05 * times, arousal: -0.03, dominance: -0.03 };
  return times === 0 ? emotion : feel(temperament, emotion, at, asCriticism(temperament, ignored));
}

/** An opener counts only once it is sent. Sending it eases missing the user, though less than an answer would. */
export function markOpenerSent(state: StateWithAbsence, at: number): StateWithAbsence {
  const { opening, openedAt } = state.absence;
  if (!opening) return state;
  const drives = { ...state.drives, connection: Math.max(0, state.drives.connection - 0.35) };
  const counted = { ...markTold(state, opening, at), drives, openers: countOpener(state, at) };
  return withAbsence(counted, { opening: null, openedAt: [...openedAt, at], held: [] });
}

/** The wish is weighed again later, so that a retry also respects quiet hours and caps. */
export function markOpenerFailed(state: StateWithAbsence, at: number): StateWithAbsence {
  const { failures } = state.absence;
  return withAbsence(state, {
    opening: null,
    failures: failures + 1,
    retryAt: at + (failures === 0 ? 5 : 30) * minuteMs,
  });
}

/** After a change of settings or presence, held wishes are weighed again. */
export function liftHolds(state: StateWithAbsence, at: number): StateWithAbsence {
  return withAbsence(state, { held: state.absence.held.map((held) => ({ ...held, until: at })) });
}
