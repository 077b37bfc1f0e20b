import { commandNotices } from "../../../../conduct/locales/index.ts";
import { stateAfterForgetting } from "../../../../engine/index.ts";
import { forgetInDays } from "../../life/forget.ts";
import { changeMemoryState } from "../../state/memory.ts";
import { changeSettings } from "../../state/settings.ts";
import { keepOnlyOwedReply } from "../../state/turn.ts";
import { blankJournal, blankSnapshots } from "../../storage/blanks.ts";
import type { Transaction } from "../../storage/transaction.ts";
import { applyInput } from "../../turn/decide.ts";
import { finishTurn } from "../../turn/speak.ts";
import { forgottenItemsOf } from "./forks.ts";
import type { Traces } from "./traces.ts";

/** Removes a fact from all that reaches a prompt, here and in forks. The transcript keeps the messages, marked. */
export function forget(tx: Transaction, traces: Traces): void {
  forgetHere(tx, traces);
  tx.forForks = forgottenItemsOf(traces);
}

export function forgetHere(tx: Transaction, traces: Traces): void {
  const { goes, repeatsFact, mentionsFact } = traces;
  const { state, tables } = tx;
  const events = [...goes.messages, ...goes.thoughts];
  const turnTimes = new Set(events.map(({ at }) => at));
  const isForgotten = (text: string, at: number): boolean => turnTimes.has(at) || repeatsFact(text);
  // A belief formed from the fact is forgotten too, with the milestones that quote it.
  const unlearned = state.psyche.beliefs.learned.filter(({ statement, at }) => isForgotten(statement, at));
  const quoting = unlearned.flatMap(({ statement }) => tables.memories.milestonesQuoting(statement));
  const turningPoints = state.psyche.turningPoints.filter(({ text, at }) => isForgotten(text, at));
  const marking = turningPoints.flatMap((point) => tables.memories.ofTurningPoint(point));

  for (const gone of [...goes.memories, ...quoting, ...marking]) {
    const retiredSeq = gone.retiredSeq ?? state.seq;
    tx.putMemory({ ...gone, text: "", subject: "", retiredAs: "forgotten", retiredSeq });
  }
  for (const event of events) tx.putEvent({ ...event, forgotten: true });
  tables.index.removeMessages(goes.messages.map(({ seq }) => seq));
  for (const todo of goes.todos) tx.putTodo({ ...todo, text: "", deleted: true });
  for (const notice of tables.transcript.listings())
    tx.putEvent({ ...notice, text: commandNotices[state.locale].forget.listGone, listing: undefined });

  // A half-sent reply might still repeat the fact, so it ends here. An unsent one is written again.
  if (state.turn?.sent) finishTurn(tx);
  keepOnlyOwedReply(state, state.inbox.length > 0);
  changeMemoryState(state, { searchWords: [], sleeping: true, rebuilding: true });
  strikeFromSummary(tx, mentionsFact);
  changeSettings(state, { backstory: withoutSentences(state.backstory, repeatsFact) });

  tx.replacePsyche(stateAfterForgetting(state.psyche, isForgotten, forgetInDays(tx, traces)));
  const seqs = [...goes.messages.map(({ seq }) => seq), ...goes.memories.map(({ addedSeq }) => addedSeq)];
  const firstTold = seqs.reduce((least, seq) => Math.min(least, seq), state.seq);
  blankSnapshots(tx, firstTold - 1, unlearned.length + turningPoints.length > 0);
  blankJournal(tx);
  applyInput(tx, { type: "configure", at: tx.now, setup: state.psyche.setup });
  // This read receipt is only a marker: a client that reconnects with an earlier `seq` is told to reload.
  tx.markRewritten(tx.append({ type: "read", upTo: state.readUpTo }, tx.now).seq);
  tx.sendsPsyche = true;
}

export function sentencesIn(summary: string): string[] {
  return summary.split(/(?<=[。！？；\n]|[.!?;] )/);
}

function withoutSentences(text: string, goes: (sentence: string) => boolean): string {
  const kept = sentencesIn(text).filter((sentence) => !goes(sentence));
  return kept.join("").trim();
}

/** Takes out whole sentences. The rest stays, since it may be all that is left of old talk. */
export function strikeFromSummary({ state }: Transaction, goes: (sentence: string) => boolean): void {
  const { summary } = state.memory;
  changeMemoryState(state, { summary: { ...summary, text: withoutSentences(summary.text, goes) } });
}
