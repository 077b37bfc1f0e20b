import { nextEventAt } from "../../../engine/index.ts";
import type { DiaryEvent, HappeningEvent } from "../../../protocol/chat/events.ts";
import type { Days, Entry, LifeEvent, LifeQuery } from "../../../protocol/chat/life.ts";
import type { ChatStore } from "../storage/store.ts";
import type { Transcript } from "../storage/transcript.ts";
import { applyInput } from "../turn/decide.ts";

// Reads the persona's days from the chat's history, which holds only what has happened.

/** Events need no alarm, so whoever reads the history first has those stored that have come due. */
export function storeDueEvents(store: ChatStore): void {
  if ((nextEventAt(store.state.psyche) ?? Infinity) > store.now()) return;
  store.commit((tx) => applyInput(tx, { type: "looked", at: tx.now }));
}

export function daysOf(store: ChatStore, { before, limit }: LifeQuery): Days {
  storeDueEvents(store);
  const { threads, cast } = store.psyche().life;
  // A day's last entry replaces its earlier ones.
  const entries = new Map(store.transcript.days<DiaryEvent>("diary").map((entry) => [entry.date, entry]));
  const diary = [...entries.values()].filter(({ at }) => at < (before ?? Infinity)).slice(-limit);
  return {
    events: store.transcript.days<HappeningEvent>("life", { before, limit }).map(lifeEventOf),
    threads,
    diary: diary.map(({ date, text }) => ({ date, text })),
    cast,
  };
}

export function lifeEventOf({ id, at, text, feeling, thread }: HappeningEvent): LifeEvent {
  return { id, at, text, feeling, ...(thread && { thread }) };
}

export function findEntry(transcript: Transcript, entry: Entry): HappeningEvent | DiaryEvent | undefined {
  return entry.kind === "event"
    ? transcript.entry("life", "id", entry.id)
    : transcript.entry("diary", "date", entry.date);
}
