import { expect, test } from "vitest";
import { initialState, type PsycheView, setupOf, view } from "../../../src/engine/index.ts";
import { describePsyche } from "../../../src/mind/presence.ts";
import { defaultPreferences } from "../../../src/protocol/account/account.ts";
import type { Persona } from "../../../src/protocol/persona/persona.ts";
import type { Stage } from "../../../src/protocol/psyche/psyche.ts";
import { minimal, personas } from "./chat.ts";

function psycheOf(persona: Persona, day: Partial<PsycheView["day"]>, stage: Stage = "stranger", nickname = "") {
  const setup = setupOf(persona, defaultPreferences, { heartbeatSeconds: 60, gentleMode: false });
  const psyche = view(initialState(setup, { at: 0, affinity: 0, acquainted: true }), 0);
  return describePsyche(
    { ...psyche, affinity: { value: 0, stage }, day: { ...psyche.day, ...day } },
    persona,
    "en",
    nickname,
  );
}

test("an activity comes before the routine, and is on their mind", () => {
  expect(psycheOf(personas.luchen, { routine: 2, earlierToday: [1], activity: 0, activityToday: 0 })).toMatchObject({
    presence: { doing: "grinding a mirror" },
    currentFocus: "grinding a mirror",
    today: ["winding the clocks", "grinding a mirror"],
  });
});

test.each([
  [personas.luchen, "familiar", "", "Twenty-three clocks agree that it's late."],
  [personas.luchen, "special", "", "The rest will keep."],
  [personas.luchen, "close", "{name} $&", "The rest will keep, {name} $&."],
  [minimal, "stranger", "", "Off to bed whenever you're sleepy."],
  [{ ...minimal, traits: personas.luchen.traits }, "stranger", "", "The night's getting on."],
  [{ ...minimal, tropes: ["tsundere"] }, "close", "", "Bed. And use a proper blanket."],
] as const)("care is by persona, else by trope or trait, and by stage (%#)", (persona, stage, nickname, text) => {
  const { care } = psycheOf(persona, { care: { kind: "up_late", count: 1 } }, stage, nickname).presence;
  expect(care).toEqual({ kind: "up_late", text });
});

test.each(Object.values(personas))("$id is doing something all week, and free every evening", (persona) => {
  const setup = setupOf(
    persona,
    { ...defaultPreferences, timeZone: "UTC" },
    { heartbeatSeconds: 60, gentleMode: false },
  );
  for (let hour = 0; hour < 7 * 24; hour += 0.5) {
    const at = hour * 3_600_000;
    const { presence } = describePsyche(
      view(initialState(setup, { at, affinity: 0, acquainted: true }), at),
      persona,
      "zh",
      "",
    );
    expect(presence.doing).not.toBe("");
    if (hour % 24 >= 18.5 && hour % 24 < 23) expect(presence.busy).toBe(0);
  }
});
