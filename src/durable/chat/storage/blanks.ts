import { blanks } from "../../../engine/index.ts";
import type { Transaction } from "./transaction.ts";

/** Only this many of the journal's latest entries keep their text, so that forgetting never has more to blank. */
export const journalWindow = 1_000;

/** Blanks the entries that still have their text. A replay cannot follow those, so it starts afresh from here. */
export function blankJournal(tx: Transaction): void {
  const { state } = tx;
  const paths = { ...blanks.input, ...blanks.state };
  tx.batch.blanks.push({ table: "journal", after: state.blankedUpTo ?? 0, upTo: state.journal.last, paths });
  tx.setCounters({ blankedUpTo: state.journal.last });
  tx.checkpoint();
}

/** Blanks the snapshots taken after the event `after`. Learned beliefs and turning points stay, unless one was forgotten. */
export function blankSnapshots({ state, batch }: Transaction, after: number, withLasting: boolean): void {
  const paths = { ...(withLasting ? blanks.state : blanks.stateButLasting), "$.summary": { text: "", upTo: 0 } };
  batch.blanks.push({ table: "snapshots", after, upTo: state.seq, paths });
}
