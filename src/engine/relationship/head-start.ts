import * as z from "zod";
import { Stage } from "../../protocol/psyche/psyche.ts";
import { dayMs } from "../../protocol/time.ts";
import { stageRank, type Trust } from "../convictions/trust.ts";
import { type Affinity, affinityAt, settledIn, withValue } from "../emotion/affinity.ts";

/** The stage at which the user says that the two began, and the affinity that this added. */
export const HeadStart = z.object({ stage: Stage, lift: z.number() });

type Slices = { headStart: z.infer<typeof HeadStart>; affinity: Affinity; trust: Trust };

/** Otherwise an old friend would pour out every secret in the first few replies. */
const secretsWaitMs = 7 * dayMs;

/** Raises affinity to the stage. An earlier head start is taken back first, so that a wrong choice can be undone. */
export function applyHeadStart<State extends Slices>(state: State, stage: Stage, at: number): State {
  const { headStart, trust } = state;
  if (stage === headStart.stage) return state;
  const current = affinityAt(state.affinity, at);
  // Time apart may have worn the head start away already.
  const own = Math.max(current.value - headStart.lift, Math.min(0, current.value));
  const lift = stage === "stranger" ? 0 : Math.max(0, settledIn(stage) - own);
  const affinity = withValue(current, own + lift);
  const wasGiven = headStart.lift > 0 && stageRank(trust.furthestStage) <= stageRank(headStart.stage);
  const isFurther = stageRank(affinity.stage) > stageRank(trust.furthestStage);
  return {
    ...state,
    affinity,
    headStart: { stage, lift },
    trust: {
      ...trust,
      furthestStage: wasGiven || isFurther ? affinity.stage : trust.furthestStage,
      reticentUntil: isFurther ? at + secretsWaitMs : trust.reticentUntil,
    },
  };
}
