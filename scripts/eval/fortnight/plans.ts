import type { Miniflare } from "miniflare";
import { type Input, layOut, type PsycheState, step } from "../../../src/engine/index.ts";

/** What one planning call made of its slots. */
export interface Plan {
  at: number;
  parsed: boolean;
  slots: number;
  filled: number;
}

/** No route shows a plan, since it holds the future. So this replays the chat's journal. */
export async function plansOf(miniflare: Miniflare, chat: string): Promise<Plan[]> {
  const db = await miniflare.getD1Database("DB");
  const { results } = await db.prepare("select body from journal where chat_id = ? order by key").bind(chat).all();
  const plans: Plan[] = [];
  let state: PsycheState | undefined;
  for (const { body } of results) {
    const entry: Input | { type: "checkpoint"; state: PsycheState } = JSON.parse(String(body));
    if (state && entry.type === "planned") {
      const { at, outcome, upTo, events } = entry;
      // A catch-up is journalled as failed when it begins, and again if it succeeds.
      const begun = outcome === "filled" && upTo <= at ? plans.pop() : undefined;
      // A slot can pass while a slow model answers.
      const slots = begun?.slots ?? Math.max(events.length, layOut(state, at).slots.length);
      plans.push({ at, parsed: outcome === "filled", slots, filled: events.length });
    }
    state = entry.type === "checkpoint" ? entry.state : state && step(state, entry).state;
  }
  return plans;
}
