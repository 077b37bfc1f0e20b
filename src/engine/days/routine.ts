import { localTime } from "../../protocol/time.ts";
import { drivesAfterActivity } from "../absence/drives.ts";
import { inClockRange, type Setup } from "../state/setup.ts";
import type { PsycheState } from "../state/state.ts";

/** The persona's day, as indexes into their file. It is computed from the clock, so it needs no alarm. */
export interface DayView {
  busy: number;
  /** The entry of the routine that is under way, and those begun earlier today, in order. */
  routine: number | null;
  earlierToday: number[];
  /** The activity under way. It takes the place of the routine, and is also what is on their mind. */
  activity: number | null;
  /** One taken up today, finished or not. */
  activityToday: number | null;
}

function entryAt({ routine }: Setup, weekday: number, minutes: number): number {
  return routine.findIndex((entry) => {
    // An entry that runs past midnight belongs to the day on which it began.
    const began = minutes < entry.from ? (weekday + 6) % 7 : weekday;
    return inClockRange(entry, minutes) && entry.days.includes(began);
  });
}

/** The entry of the routine that is under way, by its index. */
export function routineAt(setup: Setup, at: number): number | null {
  const { weekday, minutes } = localTime(at, setup.timeZone);
  const index = entryAt(setup, weekday, minutes);
  return index < 0 ? null : index;
}

export function busyAt({ setup, drives }: PsycheState, now: number): number {
  return Math.max(drives.immersion, setup.routine[routineAt(setup, now) ?? -1]?.busy ?? 0);
}

export function dayAt(state: PsycheState, now: number): DayView {
  const { setup, drives, pastime } = state;
  const { date, weekday, minutes } = localTime(now, setup.timeZone);
  const current = routineAt(setup, now);
  const turns = setup.routine.flatMap(({ from, to }) => [from, to]).filter((turn) => turn <= minutes);
  const lived = new Set(turns.toSorted((a, b) => a - b).map((turn) => entryAt(setup, weekday, turn)));
  const activity = pastime && pastime.index < setup.activities.length ? pastime : null;
  return {
    busy: busyAt(state, now),
    routine: current,
    earlierToday: [...lived].filter((index) => index >= 0 && index !== current),
    activity: activity && drives.immersion > 0 ? activity.index : null,
    activityToday: activity && localTime(activity.at, setup.timeZone).date === date ? activity.index : null,
  };
}

/** Starts the next of the persona's activities, in rotation. */
export function takeUpActivity<S extends PsycheState>(state: S, at: number): S {
  const { setup, pastime } = state;
  const index = ((pastime?.index ?? -1) + 1) % Math.max(1, setup.activities.length);
  const drives = drivesAfterActivity(
    setup.drives,
    state.drives,
    setup.activities[index] ?? 0.2,
    index === pastime?.index,
  );
  return { ...state, drives, pastime: { index, at } };
}
