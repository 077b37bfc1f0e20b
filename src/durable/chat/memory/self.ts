import { factsIn } from "../../../mind/builtin/memory/facts.ts";
import type { ProposedMemory } from "../../../protocol/chat/memory.ts";
import { isEcho, touches } from "../search/index.ts";
import type { Tables } from "../storage/tables.ts";

// A user's life changes, so their later word wins. A persona's later word is a model's slip, so its first one stands.

const mostCompared = 200;

/** Whether the persona has already said this of itself, or something else in its place. Adding to it is neither. */
export function isSettledBefore({ memories }: Tables, { about, text }: ProposedMemory): boolean {
  if (about !== "persona") return false;
  const subjects = subjectsOf(text);
  return memories
    .aboutPersona(mostCompared)
    .filter((old) => isEcho(old.text, text) || subjectsOf(old.text).some((subject) => subjects.includes(subject)))
    .some((old) => !addsTo(old.text, text));
}

function subjectsOf(text: string): string[] {
  return factsIn(text).map(({ subject }) => subject);
}

/** `later` has every telling word of `earlier`, and more. */
function addsTo(earlier: string, later: string): boolean {
  return !touches(earlier, earlier, later) && touches(later, later, earlier);
}
