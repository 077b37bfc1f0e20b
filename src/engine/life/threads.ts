import { dayMs } from "../../protocol/time.ts";
import { between, chance } from "../chance.ts";
import type { SteeredInput } from "../inputs.ts";
import type { PsycheState } from "../state/state.ts";
import type { Life, Thread } from "./life.ts";

const maxCast = 6;

export const untouched = { title: "", state: "", name: "", decided: "", closed: false };

export function withLife<S extends PsycheState>(state: S, changes: Partial<Life>): S {
  return { ...state, life: { ...state.life, ...changes } };
}

export function openThreads({ life }: PsycheState): Thread[] {
  return life.threads.filter(({ closed }) => !closed);
}

/** Makes a thread of each storyline that has none yet, at the beat that it would have reached since `since`. */
export function beginStorylines(state: PsycheState, now: number, since = now): PsycheState {
  const { life, setup } = state;
  const begun = setup.storylines.slice(life.storylines).map(({ everyDays, beats }, index): Thread => {
    const step = Math.min(beats - 1, Math.floor(Math.max(0, now - since) / (everyDays * dayMs)));
    return {
      ...untouched,
      id: life.lastId + index + 1,
      storyline: life.storylines + index,
      step,
      changedAt: since,
      nextAt: since + (step + 1) * everyDays * dayMs,
      closed: step > 0 && step === beats - 1,
    };
  });
  // A storyline that has left the file takes its thread along, unless the thread has words of its own by now.
  const kept = life.threads.flatMap((thread): Thread[] => {
    if ((thread.storyline ?? -1) < setup.storylines.length) return [thread];
    return thread.title && !thread.closed ? [{ ...thread, storyline: null }] : [];
  });
  return withLife(state, {
    lastId: life.lastId + begun.length,
    storylines: setup.storylines.length,
    threads: [...kept, ...begun],
  });
}

/** The storyline that the thread still follows, if a beat of it is left. */
export function outlineOf({ setup }: PsycheState, { storyline, step, decided }: Thread): Outline | null {
  const outline = setup.storylines[storyline ?? -1];
  return outline && !decided && step + 1 < outline.beats ? outline : null;
}
type Outline = PsycheState["setup"]["storylines"][number];

/** Whether the thread's next development is its last. */
export function endsNext(state: PsycheState, thread: Thread): boolean {
  const beats = outlineOf(state, thread)?.beats ?? between(4, 7, chance(state.seed, "length", thread.id));
  return thread.step + 2 >= beats;
}

/** When a thread that developed at `at` next does. */
export function nextDevelopmentAt(state: PsycheState, thread: Thread, at: number): number {
  const days = outlineOf(state, thread)?.everyDays ?? between(2, 5, chance(state.seed, "pace", thread.id, thread.step));
  // A planned day has only a few slots, so a thread is due from half a day before.
  return at + (state.life.plan ? days - 0.5 : days) * dayMs;
}

/** The oldest make room, but never somebody whom the user named. */
export function joinCast({ life, setup }: PsycheState, member: Life["cast"][number]): Life["cast"] {
  const cast = [...life.cast.filter(({ name }) => name !== member.name), member];
  const named = cast.filter(({ named }) => named).slice(-maxCast);
  const others = cast.filter(({ named }) => !named).slice(-Math.max(1, maxCast - setup.cast - named.length));
  return cast.filter((one) => named.includes(one) || others.includes(one));
}

/** The chat outranks the plan: what was planned for the thread is dropped, and the next plan knows why. */
export function applySteering(state: PsycheState, { at, thread: id, decided, named }: SteeredInput): PsycheState {
  const { life } = state;
  const before = life.threads.find((thread) => thread.id === id);
  if (!before) return state;
  // Forgetting takes a thread along with the turn that changed it, and a mere mention changes nothing.
  const changedAt = decided || named ? at : before.changedAt;
  const after = { ...before, decided: decided || before.decided, name: named?.name ?? before.name, changedAt };
  const others = withLife(state, { cast: life.cast.filter(({ name }) => name !== before.name) });
  return withLife(state, {
    threads: life.threads.map((thread) => (thread === before ? after : thread)),
    cast: named ? joinCast(others, { ...named, at, named: true }) : life.cast,
    ahead: life.ahead.filter(({ thread }) => thread?.id !== id),
  });
}
