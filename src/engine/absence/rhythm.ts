import { dayMs, hourMs, minuteMs } from "../../protocol/time.ts";
import { chance } from "../chance.ts";
import type { PsycheState, StateWithAbsence } from "../state/state.ts";
import type { Openers } from "./absence.ts";

// An anxious persona learns that this user goes quiet and comes back, and how long that takes.

const firstChaseAfterMs = 3 * minuteMs;
const laterChasesAfterMs = [15 * minuteMs, dayMs];
const keptLapses = 8;

/** Notes how long the user took, if they had left the persona's reply hanging. */
export function noteLapse({ absence, openers, conversation }: PsycheState, at: number): Openers {
  const hanging = absence?.left === "cut_off" && !conversation.burst;
  const lapseMs = at - ((hanging ? absence.repliedAt : null) ?? at);
  return lapseMs < firstChaseAfterMs
    ? openers
    : { ...openers, lapses: [...openers.lapses, lapseMs].slice(-keptLapses) };
}

/** How long after their last message the persona writes again, or null if they let it be this time. */
export function chaseAfterMs({ seed, absence, openers: { lapses } }: StateWithAbsence): number | null {
  const sent = absence.openedAt.length;
  const usualMs = [firstChaseAfterMs, ...laterChasesAfterMs][sent];
  if (!usualMs || lapses.length === 0) return usualMs ?? null;
  const roll = (what: string): number => chance(seed, what, absence.since, sent);
  if (roll("chases") >= 1 / (1 + lapses.length / 4)) return null;
  const pauses = lapses.filter((ms) => ms < hourMs).toSorted((a, b) => a - b);
  const medianMs = pauses[Math.floor(pauses.length / 2)] ?? 0;
  const waitMs = Math.max(usualMs, medianMs);
  return Math.round(waitMs + roll("waits") * Math.min(Math.max(waitMs, 15 * minuteMs), 6 * hourMs));
}

/** A doubt that is voiced in every absence is a tic, and pressure on the user. */
export function mayDoubt({ doubtedAt }: Openers, at: number): boolean {
  return doubtedAt === null || at - doubtedAt >= 14 * dayMs;
}
