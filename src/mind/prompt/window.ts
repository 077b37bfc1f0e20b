import type { MessageEvent } from "../../protocol/chat/events.ts";
import type { TurnContext } from "../context.ts";
import { bulletList, lines, quote, tagged } from "./format.ts";
import { estimateMessageTokens, fitHistory, fittedFresh, historyLimits, reservesOf, shrinkToFit } from "./history.ts";
import { constantLore, triggeredLore } from "./lore/select.ts";
import { coreMemories, cuedMemories, type ModelRole } from "./sections/memories.ts";
import { relationship } from "./sections/relationship.ts";
import { estimateTokens, truncateMiddle } from "./tokens.ts";
import { cardHeadings } from "./wording/character.ts";
import { summaryHeading } from "./wording/memories.ts";

function constantLoreInWords(context: TurnContext): string {
  return bulletList(cardHeadings.standingLore, constantLore(context).map(quote));
}

function triggeredLoreInWords(context: TurnContext, roomTokens: number): string {
  const heading = cardHeadings.firedLore;
  return bulletList(heading, triggeredLore(context, roomTokens - estimateTokens(heading)).map(quote));
}

export const summaryTokens = 400;

export function summaryOf({ summary }: Pick<TurnContext, "summary">): string {
  return summary && lines(summaryHeading, tagged("summary", truncateMiddle(summary, summaryTokens)));
}

/** The start of a model's prompt. It seldom changes between turns, so providers can cache it. */
export interface StablePrompt {
  model: ModelRole;
  system: string;
  background: string;
  lore?: boolean;
  /** A tighter limit on the history, for a call that needs only the latest messages. */
  maxHistoryTokens?: number;
}

function preambleOf(context: TurnContext, { background, lore }: StablePrompt): string {
  return lines(lore && constantLoreInWords(context), background, summaryOf(context), relationship(context));
}

/** Excludes core memories: the history's size is computed before recall, and leaves room for them. */
export function stableTokens(context: TurnContext, stable: StablePrompt): number {
  return estimateTokens(stable.system) + estimateTokens(preambleOf(context, stable));
}

interface PromptWindow {
  /** The text between the system prompt and the history. It seldom changes. */
  preamble: string;
  history: MessageEvent[];
  fresh: MessageEvent[];
  /** The lore and the memories that the latest messages triggered. */
  memories: string;
}

/** Fits history and memories into the token budget. Weak matches are dropped first, then old turns, then core memories. */
export function promptWindowOf(context: TurnContext, stable: StablePrompt, now: string, otherTokens = 0): PromptWindow {
  const prefixTokens = stableTokens(context, stable);
  const { leastHistoryTokens, leastChangingTokens } = reservesOf(context.promptTokens);
  const free = context.promptTokens - prefixTokens - leastHistoryTokens;
  const core = coreMemories(context, stable.model, free - leastChangingTokens);
  const coreTokens = estimateTokens(core);
  const needed = estimateTokens(now) + otherTokens + coreTokens;
  const loreRoom = free - needed - Math.min(estimateMessageTokens(fittedFresh(context)), historyLimits.messageTokens);
  const lore = stable.lore ? triggeredLoreInWords(context, loreRoom) : "";
  const withLore = needed + estimateTokens(lore);
  const fresh = shrinkToFit(fittedFresh(context), Math.max(free - withLore, historyLimits.leastFreshTokens));
  const taken = withLore + estimateMessageTokens(fresh);
  const history = fitHistory(context, prefixTokens, taken, stable.maxHistoryTokens);
  const unseen = context.recalled.filter(
    ({ id, text }) => !history.some((message) => message.id === id && message.text === text),
  );
  const spare = context.promptTokens - prefixTokens - taken - estimateMessageTokens(history);
  const memories = cuedMemories({ ...context, recalled: unseen }, stable.model, spare, coreTokens);
  return { preamble: lines(preambleOf(context, stable), core), history, fresh, memories: lines(lore, memories) };
}
