import { dayMs } from "../../protocol/time.ts";
import { noteVisit } from "../days/care.ts";
import { feel } from "../emotion/emotion.ts";
import type { MessageInput } from "../inputs.ts";
import { clamp } from "../numbers.ts";
import type { PsycheState } from "../state/state.ts";
import { type Absence, absenceAfter } from "./absence.ts";
import { noteLapse } from "./rhythm.ts";
import { savedForReturn } from "./topics.ts";

const gladOfReturn = { pleasure: 0.1, arousal: 0.08, dominance: 0 };

/** The user has written, so the persona stops missing them, and a new absence begins. */
export function applyReturn(state: PsycheState, input: MessageInput): PsycheState {
  const { at, appraisal } = input;
  const pride = clamp(state.drives.pride + clamp(appraisal.prideDelta, -0.3, 0.3), -1, 1);
  const back = state.absence && at - state.absence.since >= dayMs && !appraisal.hurtful;
  return {
    ...state,
    emotion: back ? feel(state.setup.temperament, state.emotion, at, gladOfReturn) : state.emotion,
    drives: { ...state.drives, connection: 0, unrest: 0, pride },
    openers: noteLapse(state, at),
    care: noteVisit(state, at, true),
    absence: absenceAfter(input, state.absence, endedAbsence(state, at)),
  };
}

function endedAbsence(state: PsycheState, at: number): Absence["before"] {
  const { absence, conversation, drives } = state;
  // Later messages of a burst keep the absence that its first message ended.
  if (absence && conversation.burst) return absence.before;
  const days = absence ? Math.floor((at - absence.since) / dayMs) : 0;
  return { days, connection: drives.connection, saved: days >= 1 ? savedForReturn(state, at) : null };
}
