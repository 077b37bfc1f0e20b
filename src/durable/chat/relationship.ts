import type { MilestoneEvent } from "../../protocol/chat/events.ts";
import type { Relationship, TurningPoint } from "../../protocol/psyche/relationship.ts";
import type { ChatStore } from "./storage/store.ts";

const coursePoints = 60;

/** How the relationship has moved. */
export function relationshipOf(store: ChatStore): Relationship {
  const { psyche, backstory } = store.state;
  const { now, affinity } = store.psyche();
  const { begunAt, turningPoints, headStart } = psyche;
  const all = [...store.transcript.course(0, now), { at: now, affinity: affinity.value }];
  const stretchMs = Math.max(1, now - begunAt) / coursePoints;
  const stretches = Map.groupBy(all.slice(1), ({ at }) => Math.floor((at - begunAt) / stretchMs));
  // A stage that was reached under 0.1.0 is only a milestone.
  const earlier = store.transcript
    .marks<MilestoneEvent>("milestone", 0, now)
    .filter(({ stage }) => stage && turningPoints.every((point) => point.stage !== stage))
    .map(({ at, stage }): TurningPoint => ({ kind: "stage", at, text: "", stage }));
  return {
    ...{ now, begunAt, backstory, startingStage: headStart.stage, stage: affinity.stage },
    course: [...all.slice(0, 1), ...[...stretches.values()].flatMap((points) => points.slice(-1))].map(
      ({ at, affinity }) => ({ at, affinity }),
    ),
    turningPoints: [...earlier, ...turningPoints].sort((a, b) => a.at - b.at),
  };
}
