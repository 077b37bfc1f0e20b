import { blanksOf, type IsForgotten, withoutText } from "../../protocol/stored.ts";
import { Beliefs } from "../convictions/beliefs.ts";
import { Input } from "../inputs.ts";
import { Life } from "../life/life.ts";
import { TurningPoints } from "../relationship/turning-points.ts";
import { PsycheState } from "../state/state.ts";

/**
 * The state without any free text that might hold a forgotten fact. Feelings stay.
 * This is not an input, because the journal is blanked too: the chat takes a checkpoint instead.
 */
export function stateAfterForgetting(
  state: PsycheState,
  isForgotten: IsForgotten,
  isForgottenInLife = isForgotten,
): PsycheState {
  const life = withoutText(Life, state.life, isForgottenInLife);
  return withoutText(PsycheState, { ...state, life }, isForgotten);
}

/** What to overwrite in stored rows, each of which is an input or has a `state`. */
export const blanks = {
  input: blanksOf(Input),
  state: blanksOf(PsycheState, "$.state"),
  stateButLasting: blanksOf(PsycheState, "$.state", [Beliefs.shape.learned, TurningPoints]),
};
