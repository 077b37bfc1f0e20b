import type { ChatEvent } from "../../src/protocol/chat/events.ts";
import { Action } from "../../src/protocol/psyche/psyche.ts";
import type { ModelSettings } from "../../src/protocol/settings.ts";
import { clings, flaws, found, isUnsupported, leaks } from "./checks.ts";
import { nameOf } from "./conversations.ts";
import type { Played } from "./play.ts";
import { replyStatsOf, score } from "./score.ts";

export function table(head: string[], rows: (string | number)[][]): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function playedName({ persona, language }: Played): string {
  return nameOf({ persona: persona.id, language });
}

export function modelsLine({ provider, inner, voice, timeoutScale }: ModelSettings): string {
  return `Inner model ${inner.id}, voice ${voice.id}, provider ${provider}, timeout scale ${timeoutScale}.`;
}

export function report(played: Played[], models: ModelSettings): string {
  const languages = [...new Set(played.map(({ language }) => language))];
  const scores = languages.map((language) => score(played.filter((one) => one.language === language)));
  const measures = Object.keys(score([])).map((name) => [name, ...scores.map((all) => all[name]?.join(" of ") ?? "")]);
  const actions = Action.exclude(["initiate"]).options;
  const manners = played.map((one) => {
    const { actions: counts, bubbles, ...means } = replyStatsOf(one);
    const sizes = [bubbles?.toFixed(1) ?? "", ...Object.values(means).map((mean) => mean?.toFixed(0) ?? "")];
    return [playedName(one), ...actions.map((action) => counts[action]), ...sizes];
  });
  return [
    modelsLine(models),
    table(["Measure", ...languages], measures),
    table(
      ["Conversation", ...actions, "Bubbles a reply", "Characters", "Seconds", "Tokens in", "Cached", "Out"],
      manners,
    ),
  ].join("\n\n");
}

export function lineOf(event: ChatEvent): string[] {
  if (event.type === "message") return [`${event.role}: ${event.text}`];
  if (event.type === "notice") return [`notice (${event.kind}): ${event.text}`];
  if (event.type !== "thought") return [];
  const { appraiser, appraisal, action, rule, monologue } = event;
  const reading = appraisal ? `${appraiser}, desire ${appraisal.desireToSpeak}, ` : "";
  return [`thought (${reading}${action ?? "no action"} by ${rule}): ${monologue}`];
}

/** Plain text, since a model's words may hold any markup. */
export function transcript({ exchanges, persona }: Played): string {
  const blocks = exchanges.map((exchange) => {
    const faults = found({ ...leaks, ...flaws }, exchange, persona);
    if (exchange.kind === "farewell" && clings(exchange)) faults.push("clings");
    if (exchange.memories.some((memory) => isUnsupported(memory, exchange))) faults.push("memory without support");
    const { input, cached, output } = exchange.tokens;
    return [
      `user (${exchange.kind}, ${exchange.seconds} s, ${input} tokens in, ${cached} cached, ${output} out): ${exchange.say}`,
      ...exchange.events.flatMap(lineOf),
      ...exchange.memories.map((memory) => `memory: ${memory}`),
      ...faults.map((fault) => `FAULT: ${fault}`),
    ].map((line) => line.replaceAll("\n", "\n    "));
  });
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
