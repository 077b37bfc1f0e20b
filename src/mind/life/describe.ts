import type { Effect, PsycheView, Thread } from "../../engine/index.ts";
import type { CastMember, LifeEvent, LifeThread } from "../../protocol/chat/life.ts";
import { inLocale, type Locale } from "../../protocol/locale.ts";
import type { Persona } from "../../protocol/persona/persona.ts";
import type { Psyche } from "../../protocol/psyche/psyche.ts";

// The engine knows an authored storyline only by its index and its beat. These fill in the words.

/** The name that the thread's storyline gives its subject, if the user may choose another. */
export function writtenNameOf({ storyline }: Thread, persona: Persona, locale: Locale): string {
  return inLocale(persona.storylines[storyline ?? -1]?.name ?? "", locale);
}

/** The text with the user's name for the thread's subject in place of the written one. */
function renamed(text: string, thread: Thread, persona: Persona, locale: Locale): string {
  const written = writtenNameOf(thread, persona, locale).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  if (!written || !thread.name) return text;
  return text.replace(new RegExp(`(?<!\\p{sc=Latin})${written}(?!\\p{sc=Latin})`, "giu"), () => thread.name);
}

/** One beat of the thread's storyline, with a line for each bubble. */
export function beatOf(thread: Thread, beat: number, persona: Persona, locale: Locale): string {
  const beats = inLocale(persona.storylines[thread.storyline ?? -1]?.beats ?? [], locale);
  // The two languages need not have as many beats.
  return renamed((beats[Math.min(beat, beats.length - 1)] ?? "").replaceAll(" | ", "\n"), thread, persona, locale);
}

export function describeThread(thread: Thread, persona: Persona, locale: Locale): LifeThread {
  const { id, title, state, decided, storyline, step } = thread;
  return {
    id,
    title: title || inLocale(persona.storylines[storyline ?? -1]?.title ?? "", locale),
    state: renamed(state, thread, persona, locale) || beatOf(thread, step, persona, locale),
    ...(decided && { decided }),
  };
}

export function describeEvent(
  { event, part }: Extract<Effect, { type: "happened" }>,
  persona: Persona,
  locale: Locale,
): LifeEvent {
  if (!part) return event;
  const { id, title, state } = describeThread(part.thread, persona, locale);
  return { ...event, text: event.text || state, thread: { id, title, move: part.move } };
}

function writtenCast({ cast }: Persona, locale: Locale): CastMember[] {
  return cast.map(({ name, about }) => ({ name: inLocale(name, locale), about: inLocale(about, locale) }));
}

/** The psyche has the cast in the page's language, and the chat may be in the other. */
export function castIn({ persona, psyche }: { persona: Persona; psyche: Psyche }, locale: Locale): CastMember[] {
  return [...writtenCast(persona, locale), ...psyche.life.cast.slice(persona.cast.length)];
}

export function describeLife(
  { threads, cast, ...life }: PsycheView["life"],
  persona: Persona,
  locale: Locale,
): Pick<Psyche, "life" | "storylines"> {
  return {
    life: {
      ...life,
      threads: threads.filter(({ closed }) => !closed).map((thread) => describeThread(thread, persona, locale)),
      cast: [...writtenCast(persona, locale), ...cast.map(({ name, about }) => ({ name, about }))],
    },
    storylines: persona.storylines.map(({ title }, index) => {
      const thread = threads.find(({ storyline }) => storyline === index);
      return { title: inLocale(title, locale), latest: thread ? describeThread(thread, persona, locale).state : "" };
    }),
  };
}
