import * as z from "zod";
import type { Milestone } from "../../protocol/chat/events.ts";
import { Stage } from "../../protocol/psyche/psyche.ts";
import { Identifier, Instant } from "../../protocol/stored.ts";
import type { Topic } from "../effects.ts";
import type { Affinity } from "../emotion/affinity.ts";
import type { Setup } from "../state/setup.ts";

/** What the user has earned by kindness. It is never lost. */
export const Trust = z.object({
  furthestStage: Stage,
  /** Ids of the beliefs that have drifted across 0.5, or mended. */
  softened: z.array(Identifier),
  /** Ids of the secrets that have been told. */
  confided: z.array(Identifier),
  /** Until then a stage earns no secret, since the user gave it as a head start. */
  reticentUntil: Instant.default(0),
});
export type Trust = z.infer<typeof Trust>;

export const stageRank = (stage: Stage): number => Stage.options.indexOf(stage);

/** Records the turn's milestones, and adds one if the relationship reached a new stage. */
export function earnTrust(
  trust: Trust,
  stage: Stage,
  milestones: Milestone[],
): { trust: Trust; milestones: Milestone[] } {
  const further = stageRank(stage) > stageRank(trust.furthestStage);
  const softened = milestones.flatMap(({ kind, belief }) => (kind !== "broke" && belief ? [belief] : []));
  return {
    trust: {
      ...trust,
      furthestStage: further ? stage : trust.furthestStage,
      softened: [...new Set([...trust.softened, ...softened])],
    },
    milestones: further ? [...milestones, { kind: "stage", stage }] : milestones,
  };
}

/** A secret that has been earned, and not yet told. */
export function secretToConfide({
  setup,
  trust,
  affinity,
}: {
  setup: Setup;
  trust: Trust;
  affinity: Affinity;
}): Topic | null {
  const reached = affinity.at < trust.reticentUntil ? "stranger" : trust.furthestStage;
  const secret = setup.secrets.find(({ id, belief, stage }) => {
    const earned = (belief && trust.softened.includes(belief)) || (stage && stageRank(reached) >= stageRank(stage));
    return earned && !trust.confided.includes(id);
  });
  return secret ? { kind: "secret", id: secret.id } : null;
}
