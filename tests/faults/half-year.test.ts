import { expect, onTestFinished, test } from "vitest";
import { readPersonas } from "../../selfhost/build/personas.ts";
import { addRealChat } from "../../src/database/chats/chats.ts";
import { users } from "../../src/database/schema.ts";
import { defaultPreferences } from "../../src/protocol/account/account.ts";
import { dayMs } from "../../src/protocol/time.ts";
import { planner } from "../support/life.ts";
import { D1 } from "./d1.ts";
import { Runtime } from "./runtime.ts";
import { World } from "./world.ts";

// It needs no faults, only their virtual time: on workerd, a chat takes 60 messages a real minute.

test("180 days of talk bring news every week, for one call a day and prompts that do not grow", async () => {
  const world = new World(1);
  const began = Date.UTC(2027, 2, 1, 8);
  Object.assign(world, { now: began, calm: true });
  const { script } = planner((n) => [0.3, -0.3, 0][n % 3]);
  const calls = { plan: [], voice: [] };
  const note = (kind, { prompt }) => calls[kind].push({ at: world.now, size: JSON.stringify(prompt).length });
  const inner = { desireToSpeak: 90, urgency: 80, innerMonologue: "a thought", summary: "They said good morning." };
  const transport = {
    async complete(request, schema) {
      if (schema?.title === "plan") note("plan", request);
      return { text: JSON.stringify(schema?.title === "plan" ? script() : inner), cut: false };
    },
    async *stream(request) {
      note("voice", request);
      yield { text: `morning number ${calls.voice.length}`, cut: false };
    },
  };
  const persona = readPersonas("personas").find(({ id }) => id === "anran");
  const preferences = { ...defaultPreferences, timeZone: "UTC", language: "en" };
  const d1 = new D1(world);
  const runtime = new Runtime(
    world,
    d1,
    persona,
    { id: "user", preferences, revision: 0 },
    { connect: () => transport },
  );

  async function live() {
    const database = d1.connect(() => true);
    await database.insert(users).values({ id: "user", createdAt: began, preferences, recoveryHash: "" });
    await addRealChat(database, "user", persona.id, began);
    for (let day = 0; day < 180; day++) {
      await runtime.call((chat) => chat.say({ id: String(day), text: "a good morning to you", final: true }));
      await world.sleep(dayMs);
    }
    return runtime.call(async (chat) => ({ ...chat.days({ limit: 1_000 }), replay: await chat.replay() }));
  }
  onTestFinished(world.takeOver(() => {}));
  let over = false;
  const lived = live().finally(() => (over = true));
  while (!over) if (!(await world.step())) await new Promise(setImmediate);
  const { events, replay } = await lived;

  const weeks = new Set(events.map(({ at }) => Math.floor((at - began) / (7 * dayMs))));
  expect([...weeks]).toEqual(Array.from({ length: 26 }, (_, week) => week));
  const threads = Map.groupBy(events, ({ thread }) => thread?.id);
  const courses = [...threads.values()].map((course) => course.map(({ thread }) => thread?.move).join(" "));
  expect(courses.filter((course) => /^opens (develops )+closes$/.test(course)).length).toBeGreaterThan(10);
  expect(new Set(calls.plan.map(({ at }) => Math.floor(at / dayMs))).size).toBe(calls.plan.length);
  for (const made of Object.values(calls)) {
    const longest = (from) =>
      Math.max(
        ...made
          .filter(({ at }) => at >= began + from * dayMs && at < began + (from + 60) * dayMs)
          .map(({ size }) => size),
      );
    expect(longest(120)).toBeLessThan(1.1 * longest(60));
  }
  expect([replay.matches, world.failure]).toEqual([true, undefined]);
});
