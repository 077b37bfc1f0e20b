import { notices } from "../../../conduct/locales/index.ts";
import { nameIn } from "../../../protocol/locale.ts";
import type { TurningPoint } from "../../../protocol/psyche/relationship.ts";
import type { Transaction } from "../storage/transaction.ts";
import { addMemory, retire } from "./remember.ts";

/**
 * Gives the persona a memory of a turning point, which never fades. It quotes no confidence, so forgetting one leaves
 * no copy. A stage has its milestone, a secret is in every prompt, and a quarrel is remembered once it is mended.
 */
export function rememberTurningPoint(tx: Transaction, { kind, at, text }: TurningPoint, heard: number[]): void {
  if (kind === "stage" || kind === "secret" || kind === "quarrel") return;
  const { locale } = tx.state;
  const isNickname = kind === "user_nickname" || kind === "persona_nickname";
  const draft = {
    ...({ kind: "emotional", about: "both", core: false, promise: false } as const),
    ...{ importance: 0.8, impact: 0.8, intensity: 0.7, valence: 0.7 },
    text: notices[locale].turningPoints[kind](nameIn(tx.persona, locale), text),
    subject: isNickname ? kind : "",
  };
  const said = tx.tables.transcript.saidAt(at);
  const sources = heard.length > 0 ? heard : said.map(({ seq }) => seq);
  for (const old of tx.tables.memories.conflictingWith(draft)) retire(tx, old, "superseded");
  if (text || !isNickname) addMemory(tx, draft, { at, sources, milestone: true });
}
