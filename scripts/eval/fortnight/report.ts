import type { ChatEvent } from "../../../src/protocol/chat/events.ts";
import { localTime } from "../../../src/protocol/time.ts";
import { users } from "../play.ts";
import { lineOf, table } from "../report.ts";
import type { Lived, Step } from "./live.ts";
import { factsAskedTwice, scoreLife } from "./score.ts";

function byDay(steps: Step[]): [day: number, steps: Step[]][] {
  return [...new Set(steps.map(({ day }) => day))].map((day) => [day, steps.filter((step) => step.day === day)]);
}

export function lifeReport({ steps, proposal }: Lived): string {
  const measures = Object.entries(scoreLife(steps)).map(([name, share]) => [name, share.join(" of ")]);
  const costs = byDay(steps).map(([day, ofDay]) => {
    const sum = (size: (step: Step) => number): number => Math.round(ofDay.reduce((all, step) => all + size(step), 0));
    const spent = (["innerCalls", "voiceCalls", "inputTokens", "cachedTokens", "outputTokens"] as const).map((name) =>
      sum((step) => step.spent[name]),
    );
    return [
      day,
      sum(({ line }) => (line ? 1 : 0)),
      sum(({ plans }) => plans.length),
      ...spent,
      sum(({ seconds }) => seconds),
    ];
  });
  return [
    `The import and the proposal of a life took ${proposal.seconds} s${proposal.failure ? ", and the proposal failed" : ""}.`,
    table(["Measure", "Result"], measures),
    table(["Day", "Lines", "Plans", "Inner calls", "Voice calls", "Tokens in", "Cached", "Out", "Seconds"], costs),
  ].join("\n\n");
}

function stamp(at: number): string {
  const { date, time } = localTime(at, users.en.timeZone);
  return `${date.slice(5)} ${time}`;
}

function linesOf(event: ChatEvent): string[] {
  if (event.type === "diary") return [`DIARY for ${event.date}: ${event.text}`];
  if (event.type === "message" && event.quote) return [`in reply to: ${event.quote.text}`, ...lineOf(event)];
  if (event.type === "thought" && event.because) return [...lineOf(event), `because: ${event.because.text}`];
  if (event.type !== "life") return lineOf(event);
  const thread = event.thread ? `, ${event.thread.move} "${event.thread.title}"` : "";
  return [`EVENT (${event.feeling}${thread}): ${event.text}`];
}

function stepLines({ events, plans, seconds, spent }: Step): string[] {
  const { innerCalls, voiceCalls, inputTokens, cachedTokens, outputTokens } = spent;
  const cost = `${innerCalls} inner and ${voiceCalls} voice calls, ${inputTokens} tokens in, ${cachedTokens} cached, ${outputTokens} out`;
  return [
    ...events.flatMap((event) => linesOf(event).map((line) => `${stamp(event.at)} ${line}`)),
    ...plans.map(
      ({ at, parsed, filled, slots }) => `${stamp(at)} PLAN: ${parsed ? `${filled} of ${slots} slots` : "failed"}`,
    ),
    ...(innerCalls + voiceCalls > 0 ? [`(${seconds} s: ${cost})`] : []),
  ];
}

/** Plain text, since a model's words may hold any markup. */
export function lifeTranscript({ steps, proposal }: Lived): string {
  const days = byDay(steps).flatMap(([day, ofDay]) => [
    [`===== Day ${day} =====`],
    ...ofDay.map(stepLines),
    (ofDay.at(-1)?.threads ?? []).map(
      ({ title, state, decided }) =>
        `THREAD "${title}": ${state}${decided ? ` (settled in the chat: ${decided})` : ""}`,
    ),
  ]);
  const facts = factsAskedTwice(steps).map(({ first, second, shared }) => [
    `first answer: ${first}`,
    `second answer: ${second}`,
    `words in both: ${shared.join(", ") || "none"}`,
  ]);
  const blocks = [proposal.failure ? [`The proposal failed: ${proposal.failure}`] : [], ...days, ...facts];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.map((line) => line.replaceAll("\n", "\n    ")).join("\n")}\n`)
    .join("\n");
}
