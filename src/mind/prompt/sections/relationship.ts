import { nicknameIn, recentQuarrel } from "../../../engine/index.ts";
import { inLocale } from "../../../protocol/locale.ts";
import type { Psyche } from "../../../protocol/psyche/psyche.ts";
import type { TurningPoint } from "../../../protocol/psyche/relationship.ts";
import type { TurnContext } from "../../context.ts";
import { escapeTags, lines, quote } from "../format.ts";
import { truncateMiddle } from "../tokens.ts";
import { closenessWords, relationshipWords } from "../wording/relationship.ts";
import { situationWords } from "../wording/situation.ts";
import { stableLocale } from "./character.ts";
import { sittingGapMs, spanInWords } from "./transcript.ts";

const addressTokens = 250;
/** Of the prompt, for each of the two texts that the user wrote. */
const ownWordsShare = 0.08;
/** Strangers who share a confidence or a past feel this much closer than their few days would make them. */
const sharedWorth = 0.07;

export function closenessInWords({ stage, value }: Psyche["affinity"]): string {
  return closenessWords[stage].findLast(([from]) => value >= from)?.[1] ?? "";
}

/** The persona's relationship with the user. It seldom changes, so it belongs in the stable part of the prompt. */
export function relationship(context: TurnContext): string {
  const { persona, user, psyche, promptTokens } = context;
  const { backstory = "", turningPoints = [] } = context.relationship ?? {};
  const { stage, value } = psyche.affinity;
  const address = persona.address[stage];
  const { impression } = psyche.userModel;
  const ownWords = (text: string): string => quote(truncateMiddle(text, ownWordsShare * promptTokens));
  const has = (kind: TurningPoint["kind"]): boolean => turningPoints.some((point) => point.kind === kind);
  const theirs = nicknameIn(turningPoints, "user_nickname");
  const mine = nicknameIn(turningPoints, "persona_nickname");
  const isNew = stage === "stranger";
  const shares = isNew && value >= 0 && (backstory !== "" || has("confidence"));
  return lines(
    user.nickname && situationWords.nickname(quote(user.nickname)),
    user.about && relationshipWords.about(ownWords(user.about)),
    backstory && relationshipWords.backstory(ownWords(backstory)),
    // A scenario says where they start, which may be as old friends.
    !(persona.scenario && value >= 0 && value < sharedWorth) &&
      closenessInWords({ stage, value: value + (shares ? sharedWorth : 0) }),
    isNew &&
      !backstory &&
      !persona.scenario &&
      (theirs || mine ? relationshipWords.noPast : relationshipWords.noPetNames),
    isNew && has("confidence") && relationshipWords.confidence,
    has("confession") && relationshipWords.confession,
    address &&
      relationshipWords.address(escapeTags(truncateMiddle(inLocale(address, stableLocale(context)), addressTokens))),
    theirs && relationshipWords.userNickname(quote(theirs)),
    mine && relationshipWords.personaNickname(quote(mine)),
    impression && relationshipWords.impression(quote(impression)),
  );
}

/** A quarrel of the last few days. Within its own sitting the messages speak for themselves. */
export function quarrelInWords({ relationship, psyche: { now }, crisis }: TurnContext): string {
  const last = recentQuarrel(relationship?.turningPoints ?? [], now);
  if (!last || crisis || now - last.at < sittingGapMs) return "";
  return relationshipWords[last.kind === "quarrel" ? "quarrel" : "mending"](spanInWords(now - last.at));
}
