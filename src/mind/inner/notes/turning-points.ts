import * as z from "zod";
import { nicknameIn } from "../../../engine/index.ts";
import type { MessageEvent } from "../../../protocol/chat/events.ts";
import { characterCount, limits, startOf } from "../../../protocol/limits.ts";
import type { TurningPoint } from "../../../protocol/psyche/relationship.ts";
import { clausesOf, plain } from "../../../protocol/text.ts";
import type { NotesContext } from "../../context.ts";
import { fields, oneOf, text } from "../../output/tolerant.ts";
import { estimateTokens } from "../../prompt/tokens.ts";

// A model only points at words. They count if they were really written, and if their message reads as what is claimed.

export const ClaimKind = z.enum(["confidence", "confession", "nickname"]);
export const claimAnswer = fields({ kind: oneOf(ClaimKind), words: text });
type Claim = z.infer<typeof claimAnswer>;

const quotedCharacters = 140;
const leastConfidenceTokens = 10;

const aboutSelf = /\b(?:i|my|me)\b|我/;
const fondness =
  /\b(?:love|like|adore|feelings for|crush on|f[ae]ll(?:ing|en)? for|in love with) (?:you|u)\b(?! (?:to|said|say|know|do|did)\b)|(?:喜欢|爱)上?了?你(?![的说讲做们家])|对你.{0,4}(?:心动|动心|有感觉)|[和跟]你在一起/;
/** A negation just before the verb of either. */
const refusal =
  /(?<!can't |cant )\b(?:not|never|stop|quit|dont|\w+n't) (?:(?:really|even|ever|you|to|be) )*(?:call|love|like|in love|have|fall)|(?:(?<![特告])别|(?<![能可要喜])不[要许准]?)(?:再|老|总|是|会|[这那][么样])*(?:[叫喊称爱]|喜欢)/;
const naming = /\b(?:call(?:ing)?|name|nickname) (me|you|u)\b|[叫喊称]呼?(我|你)/;

/** Whose nickname the clause gives or takes away. */
function bearerIn(
  clause: string,
  writer: MessageEvent["role"] = "user",
): "user_nickname" | "persona_nickname" | undefined {
  const [, english, chinese] = naming.exec(clause) ?? [];
  const who = english ?? chinese;
  if (who === undefined) return undefined;
  return (who === "me" || who === "我") === (writer === "user") ? "user_nickname" : "persona_nickname";
}

/** Without quotation marks, which would cut `call me "Bean"` in two. */
function clausesIn({ text }: MessageEvent): string[] {
  return clausesOf(plain(text).replace(/["“”「」]/g, ""));
}

function nicknameFrom(name: string, message: MessageEvent, { user, persona }: NotesContext): TurningPoint[] {
  const isRealName = [user.nickname, persona.name, persona.latinName ?? ""].map(plain).includes(plain(name));
  const clause = clausesIn(message).find((each) => each.includes(plain(name)) && !refusal.test(each) && bearerIn(each));
  const kind = clause && bearerIn(clause, message.role);
  const isName = !isRealName && !naming.test(plain(name)) && characterCount(name) <= limits.nicknameCharacters;
  return kind && isName ? [{ kind, at: message.at, text: name }] : [];
}

function checked({ kind, words }: Claim, messages: MessageEvent[], context: NotesContext): TurningPoint[] {
  const claimed = words.replace(/^[\p{P}\s]+|[\p{P}\s]+$/gu, "");
  const sources = (kind === "nickname" ? [...context.own, ...messages] : messages).filter(
    ({ text }) => claimed !== "" && plain(text).includes(plain(claimed)),
  );
  if (kind === "nickname") return sources.flatMap((source) => nicknameFrom(claimed, source, context)).slice(-1);
  const source = sources.find((message) =>
    kind === "confession"
      ? clausesIn(message).some((clause) => fondness.test(clause) && !refusal.test(clause))
      : aboutSelf.test(plain(message.text)) && estimateTokens(message.text) >= leastConfidenceTokens,
  );
  if (!source) return [];
  const quoted = startOf(source.text, quotedCharacters);
  return [{ kind, at: source.at, text: quoted === source.text ? quoted : `${quoted}…` }];
}

/** "Stop calling me that" must work whether or not a model notices it. */
function droppedBy(message: MessageEvent, known: TurningPoint[]): TurningPoint[] {
  return clausesIn(message).flatMap((clause) => {
    const kind = refusal.test(clause) ? bearerIn(clause) : undefined;
    const name = kind
      ? plain(
          nicknameIn(
            known.filter(({ at }) => at < message.at),
            kind,
          ),
        )
      : "";
    const isMeant = name !== "" && (clause.includes(name) || /\bthat\b|[这那][么样个]/.test(clause));
    return kind && isMeant ? [{ kind, at: message.at, text: "" }] : [];
  });
}

/** The claims that hold, and the nicknames that the user has dropped, oldest first. */
export function readTurningPoints(claims: Claim[], context: NotesContext): TurningPoint[] {
  const messages = context.passages.flatMap(({ messages }) => messages);
  const found = claims.flatMap((claim) => checked(claim, messages, context));
  const known = [...(context.relationship?.turningPoints ?? []), ...found];
  return [...messages.flatMap((message) => droppedBy(message, known)), ...found].sort((a, b) => a.at - b.at);
}
