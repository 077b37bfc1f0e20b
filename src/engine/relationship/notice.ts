import { TurningPoint } from "../../protocol/psyche/relationship.ts";
import type { Input } from "../inputs.ts";
import type { PsycheState, Transition } from "../state/state.ts";
import { nicknameIn, recentQuarrel } from "./turning-points.ts";

type Kind = TurningPoint["kind"];

/** One sharp word is no quarrel. */
const hurtsInQuarrel = 2;
const onlyOnce: Kind[] = ["confidence", "confession"];
/** Of each kind. The state is one row, so it must not grow for ever. */
const mostKept = 8;

function isNew(points: TurningPoint[], { kind, text }: TurningPoint): boolean {
  if (kind === "user_nickname" || kind === "persona_nickname") return nicknameIn(points, kind) !== text;
  return !onlyOnce.includes(kind) || points.every((point) => point.kind !== kind);
}

/** Those that show in what the input did to the psyche, and so need no model. */
function shownBy(before: PsycheState, after: PsycheState, input: Input): TurningPoint[] {
  const { at } = input;
  const { today } = after.affinity;
  const hurtsBefore = before.affinity.today.date === today.date ? before.affinity.today.hurts : 0;
  const said = input.type === "message" ? input.appraisal : undefined;
  const isQuarrelling = recentQuarrel(before.turningPoints, at)?.kind === "quarrel";
  const happened: Partial<Record<Kind, boolean | undefined>> = {
    quarrel: said && !isQuarrelling && today.hurts > hurtsBefore && today.hurts >= hurtsInQuarrel,
    mending: isQuarrelling && said?.apology && !said.hurtful,
    secret: after.trust.confided.length > before.trust.confided.length,
    stage: input.type !== "head_start" && after.trust.furthestStage !== before.trust.furthestStage,
  };
  return TurningPoint.shape.kind.options
    .filter((kind) => happened[kind])
    .map((kind) => ({ kind, at, text: "", ...(kind === "stage" && { stage: after.trust.furthestStage }) }));
}

/** Adds the turning points of one step: those that it shows, and those that the notes found. */
export function noticeTurningPoints(before: PsycheState, { state, effects }: Transition, input: Input): Transition {
  const found = [...shownBy(before, state, input), ...((input.type === "noted" && input.turningPoints) || [])];
  if (found.length === 0) return { state, effects };
  const added: TurningPoint[] = [];
  for (const point of found) if (isNew([...state.turningPoints, ...added], point)) added.push(point);
  const turningPoints = [...state.turningPoints, ...added]
    .sort((a, b) => a.at - b.at)
    .filter(({ kind }, index, all) => all.slice(index).filter((later) => later.kind === kind).length <= mostKept);
  return {
    state: { ...state, turningPoints },
    effects: [...effects, ...added.map((point) => ({ type: "turning_point", point }) as const)],
  };
}
