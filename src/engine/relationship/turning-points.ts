import { TurningPoint } from "../../protocol/psyche/relationship.ts";
import { datedTexts } from "../../protocol/stored.ts";
import { dayMs } from "../../protocol/time.ts";

/** Oldest first. */
export const TurningPoints = datedTexts(TurningPoint, ({ text, at }) => [text, at]);

/** After this, a quarrel has blown over, and a "sorry" is about something else. */
const quarrelLastsMs = 3 * dayMs;

/** The last quarrel or mending, while it still hangs in the air. */
export function recentQuarrel(points: TurningPoint[], now: number): TurningPoint | undefined {
  return points.findLast(({ kind, at }) => (kind === "quarrel" || kind === "mending") && now - at < quarrelLastsMs);
}

/** Empty if there is none, or it was dropped. */
export function nicknameIn(points: TurningPoint[], kind: "user_nickname" | "persona_nickname"): string {
  return points.findLast((point) => point.kind === kind)?.text ?? "";
}
