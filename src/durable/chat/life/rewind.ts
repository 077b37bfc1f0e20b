import type { PsycheState, Thread } from "../../../engine/index.ts";
import type { HappeningEvent } from "../../../protocol/chat/events.ts";
import type { Snapshot } from "../state/index.ts";
import type { ChatStore } from "../storage/store.ts";

// Forgetting blanks a snapshot's life whole. What it spared is in the present state and the history, and is wound back.

type Life = PsycheState["life"];

/** The life at the snapshot's moment, without what has been forgotten since. */
export function lifeAt({ state, transcript }: ChatStore, { at, seq, state: then }: Snapshot): Life {
  if (then.life.threads.length > 0) return then.life;
  const { life } = state.psyche;
  const cast = life.cast.filter((member) => member.at <= at);
  const history = Map.groupBy(transcript.days<HappeningEvent>("life"), ({ thread }) => thread?.id);
  const ids = new Set([...life.threads.map(({ id }) => id), ...history.keys()]);

  const threads = [...ids].flatMap((id): Thread[] => {
    if (id === undefined || id > then.life.lastId) return [];
    const present = life.threads.find((thread) => thread.id === id);
    if (present && present.changedAt <= at) return [present];
    const events = history.get(id) ?? [];
    const [past, later] = [events.filter((event) => event.seq < seq), events.filter((event) => event.seq >= seq)];
    const [last, nextAt] = [past.at(-1), later[0]?.at ?? present?.nextAt];
    const storyline = present?.storyline ?? null;
    // It had not yet opened, or it has ended or been forgotten with no later trace.
    if (nextAt === undefined || (storyline === null && !last)) return [];
    const isAsWritten = storyline !== null && !present?.state;
    return [
      {
        ...{ id, storyline, nextAt, decided: "" },
        step: Math.max(0, present ? present.step - later.length : past.length - 1),
        title: storyline === null ? (last?.thread?.title ?? "") : "",
        state: isAsWritten ? "" : (last?.text ?? ""),
        name: cast.find(({ name }) => name === present?.name)?.name ?? "",
        changedAt: last?.at ?? at,
        closed: last?.thread?.move === "closes",
      },
    ];
  });
  threads.sort((a, b) => a.id - b.id);
  return { ...then.life, threads, cast, recent: life.recent.filter((event) => event.at <= at) };
}
