import { type Input, layOut, type PlannedEvent, type PsycheState, type Slot } from "../../src/engine/index.ts";

// Stands in for the planning call: each event feels just as its slot was dealt.

const direction = { good: 1, flat: 0, bad: -1 };

function threadOf({ subject }: Slot): PlannedEvent["thread"] {
  if (subject.kind === "new_thread") return { id: null, move: "opens", title: "thread" };
  return subject.kind === "thread" ? { id: subject.id, move: subject.move, title: "" } : null;
}

export function dealtPlan(state: PsycheState, at: number): Input {
  const { slots, upTo } = layOut(state, at);
  const events = slots.map((slot) => ({
    at: slot.at,
    text: slot.subject.kind,
    feeling: direction[slot.luck] * (slot.big ? 0.8 : 0.35),
    thread: threadOf(slot),
    newcomer: null,
  }));
  return { type: "planned", at, outcome: "filled", upTo, events };
}
