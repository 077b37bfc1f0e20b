import type { SpecialDay } from "../../protocol/psyche/psyche.ts";
import { addDays, instantOf, localTime, minuteMs } from "../../protocol/time.ts";
import { between, chance } from "../chance.ts";
import type { Topic } from "../effects.ts";
import { pendingAt } from "../memory/pending.ts";
import type { PsycheState } from "../state/state.ts";
import { type Calendar, specialDaysOn } from "./special-days.ts";

// What the persona says because of the date: a greeting on a special day, and good luck on the morning of a plan.

/** A greeting that is not yet given. */
interface Greeting {
  key: string;
  topic: Extract<Topic, { kind: "greeting" | "luck" }>;
  date: string;
  /** It is worth writing first for from `from`, and too late at `until`. */
  from: number;
  until: number;
  /** Other openers leave room for it. */
  dated: boolean;
}

/** How long after the user's last message a day is still worth writing for, so that an abandoned chat goes quiet. */
const daysKept: Record<SpecialDay["kind"], number> = { birthday: 28, anniversary: 14, holiday: 7 };

function calendarOf({ setup, greetings, begunAt }: PsycheState): Calendar {
  const { region, timeZone, language } = setup;
  const birthday = setup.birthday ?? greetings.birthday;
  return { region, timeZone, language, birthday, metOn: localTime(begunAt, timeZone).date };
}

/** What a date is to these two. */
export function specialDaysOf(state: PsycheState, date: string): SpecialDay[] {
  return specialDaysOn(date, calendarOf(state));
}

type GreetedDay = { date: string; kind: SpecialDay["kind"] };
/** The last answer is cached, since every step asks several times. */
let cached: { key: string; days: GreetedDay[] } | undefined;

function greetedDaysFrom(heardOn: string, calendar: Calendar): GreetedDay[] {
  const key = JSON.stringify([heardOn, calendar]);
  if (cached?.key === key) return cached.days;
  const days = Array.from({ length: daysKept.birthday + 1 }, (_, ahead) => {
    const date = addDays(heardOn, ahead);
    const kind = specialDaysOn(date, calendar).find(({ greeted }) => greeted)?.kind;
    return kind && ahead <= daysKept[kind] ? [{ date, kind }] : [];
  }).flat();
  cached = { key, days };
  return days;
}

function keyOf(topic: Greeting["topic"]): string {
  return topic.kind === "luck" ? `luck ${topic.id}` : `greeting ${topic.date}`;
}

/** The greetings that are due today or lie ahead. */
export function comingGreetings(state: PsycheState, now: number): Greeting[] {
  const { setup, absence, affinity, seed } = state;
  const dateOf = (at: number): string => localTime(at, setup.timeZone).date;
  const greeting = (topic: Greeting["topic"], date: string, hours: [string, string], dated: boolean): Greeting => {
    const [from = 0, until = 0] = hours.map((time) => instantOf(`${date}T${time}`, setup.timeZone) ?? 0);
    const lateMs = between(0, (until - from) / minuteMs / 6, chance(seed, keyOf(topic))) * minuteMs;
    return { key: keyOf(topic), topic, date, from: from + lateMs, until, dated };
  };

  const days = greetedDaysFrom(dateOf(absence?.since ?? now), calendarOf(state))
    // Strangers send each other no season's greetings.
    .filter(({ kind }) => kind !== "holiday" || affinity.stage !== "stranger")
    .map(({ date, kind }) => greeting({ kind: "greeting", date }, date, ["08:30", "23:59"], kind === "birthday"));
  // An item is due when it is time to ask how it went, so one that is due after noon lies ahead in the morning.
  const plans = pendingAt(setup.temperament, state.pending, now)
    .filter(({ yearly, promise, createdAt, dueAt }) => !yearly && !promise && dateOf(createdAt) < dateOf(dueAt))
    .filter(({ dueAt }) => localTime(dueAt, setup.timeZone).time >= "12:00")
    .map(({ id, content, dueAt }) => greeting({ kind: "luck", id, content }, dateOf(dueAt), ["07:30", "10:30"], false));
  return [...plans, ...days].filter(({ key, until }) => until > now && !state.greetings.given.includes(key));
}

/** What the persona's next message should say, whoever writes first. Good luck at 01:00 would be a night early. */
export function greetingNow(state: PsycheState, now: number): Topic | null {
  const { date, time } = localTime(now, state.setup.timeZone);
  const fits = (each: Greeting): boolean => each.date === date && (each.topic.kind !== "luck" || time >= "05:00");
  return comingGreetings(state, now).find(fits)?.topic ?? null;
}

export function markGreeted<S extends PsycheState>(state: S, topic: Greeting["topic"]): S {
  return { ...state, greetings: { ...state.greetings, given: [...state.greetings.given, keyOf(topic)].slice(-12) } };
}

/** A yearly item on the same day is that birthday, noted a second time. */
export function learnBirthday(before: PsycheState, birthday: string | null): PsycheState {
  const state = { ...before, greetings: { ...before.greetings, birthday } };
  const isBirthday = (at: number): boolean =>
    specialDaysOf(state, localTime(at, state.setup.timeZone).date)[0]?.kind === "birthday";
  const items = state.pending.items.filter(({ yearly, dueAt }) => !(yearly && isBirthday(dueAt)));
  return { ...state, pending: { ...state.pending, items } };
}
