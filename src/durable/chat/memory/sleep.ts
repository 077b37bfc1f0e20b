import { redact } from "../../../conduct/redact.ts";
import { isMergeable } from "../../../engine/index.ts";
import { consolidateByRules } from "../../../mind/builtin/index.ts";
import type { Consolidation, SleepContext } from "../../../mind/context.ts";
import { leavingWorkingMemory } from "../../../mind/voice/working-memory.ts";
import type { Memory } from "../../../protocol/chat/memory.ts";
import { storeDueEvents } from "../life/days.ts";
import { dayForDiary, writeDiary } from "../life/diary.ts";
import type { Ports } from "../ports.ts";
import { changeMemoryState } from "../state/memory.ts";
import type { ChatStore } from "../storage/store.ts";
import type { Transaction } from "../storage/transaction.ts";
import { openCall, outageOf } from "../turn/calls.ts";
import { buildContext } from "../turn/context.ts";
import { applyInput } from "../turn/decide.ts";
import { addMemory, retire } from "./remember.ts";

/** The persona's sleep: moves older messages into the summary, merges related episodes, and adds reflections. */
export async function consolidate(store: ChatStore, ports: Ports, signal: AbortSignal): Promise<void> {
  storeDueEvents(store);
  const context = sleepContext(store, ports);
  let result: Consolidation;
  try {
    result = await ports.provider.consolidate(context, await openCall(store, ports, "innerCalls", false, signal));
  } catch (error) {
    if (!signal.aborted) outageOf(error);
    result = consolidateByRules(context);
  }
  if (signal.aborted) return;

  store.commit((tx) => {
    const { memory } = tx.state;
    const upTo = context.leaving.at(-1)?.at ?? memory.summary.upTo;
    changeMemoryState(tx.state, {
      summary: { text: redact(result.summary), upTo },
      unsorted: 0,
      sleeping: false,
      rebuilding: false,
    });
    storeConsolidation(tx, result, context.memories);
    if (context.day && result.diary) writeDiary(tx, context.day, result.diary);
    applyInput(tx, {
      type: "slept",
      at: tx.now,
      monologue: memory.rebuilding ? null : result.monologue,
      impression: result.impression,
    });
  });
}

function sleepContext(store: ChatStore, ports: Ports): SleepContext {
  const { memories } = store.tables;
  const context = buildContext(store, ports, null, false);
  const leaving = leavingWorkingMemory(context);
  // The summary ends at a time and not a `seq`, so messages of the same millisecond go into it together.
  const upTo = leaving.at(-1)?.at ?? -1;
  const chosen = [...memories.latest(35), ...memories.pinnedAndCore(10), ...memories.mostImportant(15)];
  return {
    ...context,
    day: dayForDiary(store),
    leaving: context.history.filter(({ at, seq }) => at <= upTo && !memories.isOutdated(seq)),
    memories: [...new Map(chosen.map((memory) => [memory.id, memory])).values()].sort((a, b) => a.id - b.id),
  };
}

function storeConsolidation(tx: Transaction, { merged, reflections }: Consolidation, shown: Memory[]): void {
  const { memories } = tx.tables;
  const current = (ids: number[]): Memory[] =>
    shown
      .flatMap(({ id }) => (ids.includes(id) ? (memories.find(id) ?? []) : []))
      .filter(({ retiredAs }) => !retiredAs);

  for (const draft of merged) {
    const episodes = current(draft.replaces).filter(isMergeable);
    if (episodes.length < 2) continue;
    for (const episode of episodes) retire(tx, episode, "merged");
    const most = (of: "importance" | "impact" | "intensity"): number =>
      Math.max(...episodes.map((episode) => episode[of]));
    const weights = { importance: most("importance"), impact: most("impact"), intensity: most("intensity") };
    addMemory(
      tx,
      { ...draft, ...weights, kind: "episodic", promise: episodes.some(({ promise }) => promise) },
      {
        sources: episodes.flatMap(({ sources }) => sources),
        restsOn: episodes.map(({ id }) => id),
        at: Math.max(...episodes.map(({ at }) => at)),
      },
    );
  }

  for (const { text, importance, restsOn } of reflections) {
    const grounds = shown.filter(({ id }) => restsOn.includes(id)).map(({ id }) => id);
    const draft = { kind: "reflection", about: "both", text, subject: "", importance } as const;
    // A reflection that cites no memory could not be corrected or forgotten along with its sources.
    if (grounds.length === 0 || memories.conflictingWith(draft).length > 0) continue;
    addMemory(tx, { ...draft, impact: 0, intensity: 0, valence: 0, core: false, promise: false }, { restsOn: grounds });
  }
}
