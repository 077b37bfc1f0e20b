import { inLocale, type Locale } from "../../../protocol/locale.ts";
import type { Persona } from "../../../protocol/persona/persona.ts";
import type { ToneCluster } from "../../../protocol/psyche/psyche.ts";
import type { VoiceContext } from "../../context.ts";
import { escapeTags, lines } from "../../prompt/format.ts";
import { feelingsInWords } from "../../prompt/sections/convictions.ts";
import { truncateMiddle } from "../../prompt/tokens.ts";
import { replyWords } from "../wording/directions.ts";
import { defaultCells, defaultUrgency, tierShifts } from "../wording/tone.ts";

const tiers = ["1", "2", "3", "4", "5"] as const;
const toneTokens = 400;

function ownCell({ tone }: Persona, cluster: ToneCluster, pride: number, locale: Locale): string | undefined {
  const { 3: middle, [tiers[pride - 1] ?? "3"]: exact } = tone.cells[cluster] ?? {};
  if (exact) return inLocale(exact, locale);
  return middle && `${inLocale(middle, locale)} ${tierShifts[pride - 1]}`;
}

const cheerful: ToneCluster[] = ["excited", "pleased", "content"];

function cell({ persona, psyche, locale, speech }: VoiceContext): string {
  const { pride } = psyche.tone;
  // One insult may not shift a cheerful mood out of its cell, but it ends the playfulness.
  const cluster =
    speech.atmosphere === "sore" && cheerful.includes(psyche.tone.cluster) ? "neutral" : psyche.tone.cluster;
  const own = ownCell(persona, cluster, pride, locale);
  // With no cell for this mood, the persona's neutral cell gives its style and the default cell gives the mood.
  const everyday = own ? undefined : ownCell(persona, "neutral", pride, locale);
  return lines(
    everyday && `${replyWords.everydayTone} ${everyday}`,
    `${replyWords.tone} ${own ?? defaultCells[cluster][pride - 1]}`,
  );
}

function urgency({ persona, speech, locale }: VoiceContext): string {
  // A greeting is no excuse to write, and there is no gladness to show in a quarrel.
  if (speech.longing === "none" || speech.atmosphere || speech.rule === "greeting") return "";
  const side = speech.cause === "opener" ? "opening" : "replying";
  return inLocale(persona.tone.urgency[speech.longing]?.[side] ?? defaultUrgency[speech.longing][side], locale);
}

/** A persona's tone could be harsh, so it is left out when the user is at risk, hurting or leaving. */
export function tone(context: VoiceContext): string {
  const { crisis, comfort, farewell, atmosphere } = context.speech;
  return context.plainTone || crisis || comfort || farewell || atmosphere === "troubled"
    ? ""
    : lines(
        feelingsInWords(context.psyche),
        escapeTags(truncateMiddle(lines(cell(context), urgency(context)), toneTokens)),
      );
}
