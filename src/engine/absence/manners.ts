import { addDays, dayMs, instantOf, localTime, minuteMs } from "../../protocol/time.ts";
import { quietUntil } from "../days/clock.ts";
import type { StateWithAbsence } from "../state/state.ts";
import { type HeldWish, maxOpeners, type Openers, userStatus } from "./absence.ts";
import { timedWishes, type Wish } from "./wishes.ts";

// The rules that stop a persona from writing first: muting, away status, quiet hours, caps and cooldowns.

type Hold = Omit<HeldWish, "key">;

/** Time for the voice to write, so that an opener decided at 22:59:59 does not land in quiet hours. */
const writingMs = minuteMs;

/** The first rule that holds the wish back now, and when every rule would allow it. Null if none holds it back. */
export function holdOn(state: StateWithAbsence, wish: Wish, now: number): Hold | null {
  const first = holdAt(state, wish, now, now);
  if (!first) return null;
  // Look past the later holds too, so that the chat does not wake only to be held again.
  let { until } = first;
  for (let next: Hold | null = first; next && until !== null; ) {
    next = holdAt(state, wish, until, now);
    if (next) until = next.until;
  }
  return { rule: first.rule, until };
}

function holdAt(state: StateWithAbsence, wish: Wish, at: number, now: number): Hold | null {
  const { setup, absence } = state;
  if (setup.silenced || setup.dailyOpeners === 0) return { rule: setup.silenced ?? "switched_off", until: null };
  if (!wish.dated && wouldCrowdOutPlan(state, wish, at, now)) return { rule: "saved_for_plan", until: null };

  const awake = state.presence === "visible" && at - absence.since < 30 * minuteMs;
  const waits: [Hold["rule"], number | null | undefined][] = [
    ["user_away", userStatus(state, at)?.until],
    ["quiet_hours", awake ? null : (quietUntil(setup, at) ?? quietUntil(setup, at + writingMs))],
    ["daily_cap", capUntil(state, at)],
    ["spacing", spacedUntil(absence.since, absence.openedAt)],
    ["cooldown", cooldownUntil(state, wish)],
  ];
  const [rule, until] = waits.find(([, until]) => until != null && until > at) ?? [];
  return rule && until != null ? { rule, until } : null;
}

/** Each gap between unanswered openers is at least twice the last. */
function spacedUntil(since: number, openedAt: number[]): number | null {
  const last = openedAt.at(-1);
  return last === undefined ? null : last + 2 * (last - (openedAt.at(-2) ?? since));
}

function cooldownUntil({ setup, openers }: StateWithAbsence, { dated }: Wish): number | null {
  // A proud persona waits longer after writing first, except to follow up on something with a date.
  const stingMs = dated ? 0 : Math.round(Math.max(0, openers.swallowed) * setup.drives.pride.stingDays * dayMs);
  return openers.lastAt === null ? null : openers.lastAt + setup.openers.cooldownMinutes * minuteMs + stingMs;
}

function capUntil({ setup, openers }: StateWithAbsence, at: number): number | null {
  const { date } = localTime(at, setup.timeZone);
  const spent = openers.date === date && openers.today >= setup.dailyOpeners;
  return spent ? instantOf(`${addDays(date, 1)}T00:00`, setup.timeZone) : null;
}

/**
 * Saves an opener for the next dated wish, and a second for another this week or for tomorrow's good luck.
 * Only good luck may delay it, by up to a day.
 */
function wouldCrowdOutPlan(state: StateWithAbsence, wish: Wish, at: number, now: number): boolean {
  const { absence, setup } = state;
  const wishes = timedWishes(state, now);
  const [plan, ...later] = wishes.filter(({ dated }) => dated).sort((a, b) => a.from - b.from);
  if (!plan) return false;
  const isLuck = wish.topic.kind === "luck";
  const luckIsNear = !isLuck && wishes.some(({ topic, from }) => topic.kind === "luck" && from < now + dayMs);
  const saved = luckIsNear || later.some(({ from }) => from < now + 7 * dayMs) ? 2 : 1;
  const spaced = spacedUntil(absence.since, [...absence.openedAt, at]) ?? at;
  const freeAgainAt = Math.max(spaced, at + setup.openers.cooldownMinutes * minuteMs);
  return absence.openedAt.length >= maxOpeners - saved || freeAgainAt > plan.from + (isLuck ? dayMs : 0);
}

export function countOpener({ openers, setup, drives }: StateWithAbsence, at: number): Openers {
  const { date } = localTime(at, setup.timeZone);
  return {
    ...openers,
    lastAt: at,
    swallowed: drives.pride,
    date,
    today: (openers.date === date ? openers.today : 0) + 1,
  };
}
