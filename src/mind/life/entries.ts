import { enNumber, numberOf, zhNumber } from "../../conduct/text/numbers.ts";
import { keywordsOf } from "../../conduct/text/terms.ts";
import type { Locale } from "../../protocol/locale.ts";
import { anyOf, plain } from "../../protocol/text.ts";
import { wordPattern } from "../builtin/classify/clauses.ts";
import { visualLength } from "../output/sentences.ts";

// Checks on what a model writes of the persona's days. The user reads it as it stands.

const alikeFrom = 0.6;

/** Whether most of the words of the two are the same. */
export function resembles(one: string, other: string): boolean {
  const [first, second] = [new Set(keywordsOf(one)), new Set(keywordsOf(other))];
  const shared = [...first].filter((word) => second.has(word)).length;
  return 2 * shared > alikeFrom * (first.size + second.size);
}

/** The locale `en` stands for every language but Chinese. A name in the other script does not count. */
export function isInLocale(text: string, locale: Locale): boolean {
  const han = text.match(/\p{sc=Han}/gu)?.length ?? 0;
  const isChinese = han > visualLength(text) / 2 && !/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);
  return isChinese === (locale === "zh");
}

/** Thinking of the user, or wanting to tell them, has them do nothing. */
const inMind = anyOf(
  /\b(?:(?:thought|think(?:ing)?|reminded me) (?:of|about)|(?:to|must) (?:tell|show|ask)|thank) you\b/,
  /\byou(?: know|'d| would| won'?t believe|'ll never guess)\b/,
  /想[起到]了?你|(?:想|要|得)(?:告诉你|给你看|跟你说|问你)|你(?:猜|知道|敢信)|迷你/,
);
const advised = anyOf(
  /\byour (?:advice|idea|suggestion|tip)\b|\byou (?:said|suggested|told me|were right|named)\b/,
  /你(?:说[的得过]|的(?:建议|主意|办法)|[起取]的|推荐)|听了?你的/,
);

/** Whether the user has a part in it, beyond being thought of or, if they `haveTalked`, having given advice. */
export function scriptsUser(text: string, nickname: string, haveTalked: boolean): boolean {
  // Others say "you" to the persona.
  let rest = plain(text.replace(/"[^"]*"|“[^”]*”|「[^」]*」/g, " "));
  if (nickname) rest = rest.replace(new RegExp(wordPattern(nickname), "g"), /\p{sc=Han}/u.test(text) ? "你" : "you");
  for (const harmless of haveTalked ? [inMind, advised] : [inMind]) rest = rest.replace(new RegExp(harmless, "g"), " ");
  return /\b(?:you|your|the user)\b|你|咱们|\{\{/.test(rest);
}

const clockTimes = [
  String.raw`(?:\b(?:at|around|about|by) )?\b(?<hour>\d\d?):\d\d(?: ?(?<half>[ap])\.?m\b)?`,
  String.raw`(?:\b(?:at|around|about|by) )?\b(?<hour>${enNumber}) ?(?:(?<half>[ap])\.?m\b|o'clock)`,
  // A bare 一点 means "a little".
  `(?<half>凌晨|早上|上午|中午|下午|傍晚|晚上)(?<hour>${zhNumber})点(?:半|钟|多|${zhNumber}分)?(?:左右|的时候)?`,
].map((pattern) => new RegExp(`${pattern}[,，]?`, "gi"));

/** Code owns the clock, so a time goes unless it is within an hour or so of the event's own. */
export function withoutWrongTimes(text: string, minutesOfDay: number): string {
  const kept = clockTimes.reduce(
    (rest, pattern) =>
      rest.replace(pattern, (found, ...match) => {
        const { hour, half = "" } = match.at(-1) as { hour: string; half?: string };
        const onDial = numberOf(hour.toLowerCase()) % 12;
        const hours = half ? [onDial + (/p|[中下晚]/i.test(half) ? 12 : 0)] : [onDial, onDial + 12];
        return hours.some((one) => Math.abs(60 * one + 30 - minutesOfDay) <= 90) ? found : "";
      }),
    text,
  );
  return kept === text ? text : kept.replace(/ +(?=[ .!?])/g, "").trim();
}
