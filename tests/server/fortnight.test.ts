import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { live } from "../../scripts/eval/fortnight/live.ts";
import { lifeTranscript } from "../../scripts/eval/fortnight/report.ts";
import { scoreLife } from "../../scripts/eval/fortnight/score.ts";
import { readScript } from "../../scripts/eval/fortnight/script.ts";
import { appraisal, scriptedServer } from "../support/scripted.ts";

const world = scriptedServer("openai");

test("the evaluation lives through days of talk and an absence, and waits for every plan", async () => {
  const written = { plans: 0, events: 0 };
  world.model.inner(appraisal(95, { urgency: 90 }));
  world.model.plan(async ({ body }) => {
    const { schema } = body.response_format.json_schema;
    await sleep(300);
    written.plans += 1;
    if (written.plans === 2) return "no plan";
    const event = () => {
      const n = written.events++;
      return { text: `I saw heron${n} and otter${n}.`, feeling: 0.1, title: `matter${n}` };
    };
    return { events: Array.from({ length: schema.properties.events.minItems }, event) };
  });
  world.model.voice(() => `noodles${world.model.calls.length}`);

  const card = readFileSync("scripts/eval/fortnight/card.json");
  const script = readScript().filter(({ day }) => [1, 3, 11].includes(day));
  const lived = (await Array.fromAsync(live(world.server, card, script, 11))).at(-1);

  const score = scoreLife(lived.steps);
  expect(written.plans).toBeGreaterThan(3);
  expect(score).toMatchObject({
    "Plans that parsed": [written.plans - 1, written.plans],
    "Slots filled": [written.events, expect.toSatisfy((slots) => slots > written.events)],
    "Lines that got a reply": [8, 8],
    "Agrees with its own earlier answer": [0, 1],
  });
  expect(lifeTranscript(lived)).toMatch(
    /EVENT .*heron0[\s\S]*in reply to: I saw heron[\s\S]*= Day 11 =[\s\S]*THREAD "matter/,
  );
});
