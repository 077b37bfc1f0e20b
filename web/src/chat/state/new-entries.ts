import { computed, type ReadonlySignal } from "@preact/signals";
import type { Psyche } from "../../../../src/protocol/psyche/psyche.ts";
import { storedForUser } from "../../api/session.ts";
import type { Stored } from "../../browser/storage.ts";
import type { History } from "./history.ts";

/** The time of the latest event, and the date of the latest diary entry. Unlike ids, these outlast a reset. */
interface Seen {
  at?: number;
  date?: string;
}

/** Whether the persona's days hold something that this browser has not shown. */
export class NewEntries {
  readonly any: ReadonlySignal<boolean>;
  readonly #seen: Stored<Seen>;

  constructor(chat: string, history: History, psyche: ReadonlySignal<Psyche | null>) {
    this.#seen = storedForUser(`days:${chat}`, {});
    this.any = computed(() => {
      const { at = 0, date = "" } = this.#seen.value;
      // The psyche has an event as soon as its time has come, and the history only once the chat has woken.
      if (psyche.value?.life.recent.some((event) => event.text && event.at > at)) return true;
      return history.events.value.some((event) =>
        event.type === "life"
          ? !event.forgotten && event.at > at
          : event.type === "diary" && !event.forgotten && event.date > date,
      );
    });
  }

  markSeen(seen: Seen): void {
    this.#seen.value = seen;
  }
}
