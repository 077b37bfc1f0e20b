import { describe, expect, test } from "vitest";
import type { Speech } from "../../../src/engine/index.ts";
import { builtin } from "../../../src/mind/builtin/index.ts";
import { promiseDirection } from "../../../src/mind/voice/wording/opener.ts";
import { dayMs, hourMs } from "../../../src/protocol/time.ts";
import { call, changingPart, context, message, now, persona, psycheWith, stablePart, useModels } from "../contexts.ts";

const untold = { feeling: -0.5, thread: null, told: false };
const life = {
  threads: [{ id: 1, title: "The stray", state: "It sleeps by the door.", decided: "I am keeping it." }],
  cast: [...persona.cast.map(() => ({ name: "", about: "" })), { name: "Biscuit", about: "the stray" }],
  recent: [
    { ...untold, id: 2, at: now - 20 * dayMs, text: "The roof was mended." },
    { ...untold, id: 3, at: now - 22 * hourMs, text: "A heron landed in the yard." },
    { ...untold, id: 4, at: now - 5 * hourMs, text: "The kettle gave up." },
  ],
  behindMood: 4,
};

function reply(speech: Partial<Speech> = {}, said = "hi", awayMs = hourMs) {
  const history = [message(1, "user", "bye", now - awayMs)];
  return context({ psyche: psycheWith({ life }), history, fresh: [message(2, "user", said)] }, speech);
}

describe("the persona's days in a prompt", () => {
  const models = useModels("openai");
  const told = async (on: ReturnType<typeof reply>, role?: "inner") =>
    changingPart(await models.prompt(on, role)).match(/roof|heron|kettle/g) ?? [];

  test("names and threads are in the prefix, which an ordinary event leaves alone", async () => {
    const prefix = stablePart(await models.prompt(reply()));
    expect(prefix).toMatch(/Biscuit.*sleeps by the door.*keeping it/s);
    const before = { ...reply(), psyche: psycheWith({ life: { ...life, recent: [], behindMood: null } }) };
    expect(stablePart(await models.prompt(before))).toBe(prefix);
  });

  test("an ordinary reply gets its one event, with when it happened", async () => {
    const on = reply({ topic: { kind: "event", id: 3 } });
    expect(await models.prompt(on)).toContain("yesterday evening: <quote>A heron");
    expect(await told(on)).toEqual(["heron"]);
  });

  test("asked, it gets the day, or the whole absence", async () => {
    const topic = { kind: "days" } as const;
    expect(await told(reply({ topic }))).toEqual(["kettle", "heron"]);
    expect(await models.prompt(reply({ topic, awayDays: 30 }, "hi", 30 * dayMs))).toContain(
      "20 days ago: <quote>The roof",
    );
  });

  test("both models know what is behind the mood, but not a voice that is needed for something else", async () => {
    expect(await told(reply(), "inner")).toEqual(["kettle"]);
    expect(await told(reply())).toEqual(["kettle"]);
    for (const need of [{ comfort: true }, { crisis: true }, { intent: "task" as const }])
      expect(await told(reply(need))).toEqual([]);
  });

  test("what has been told is not offered again, and news takes the place of the routine", async () => {
    const recent = life.recent.map((event) => ({ ...event, told: event.id === 4 }));
    const psyche = psycheWith({ life: { ...life, recent }, today: ["winding the clocks"] });
    const asked = { ...reply({ topic: { kind: "days" } }, "how was your day?"), psyche };
    expect(await told({ ...reply(), psyche })).toEqual([]);
    expect(await told(asked)).toEqual(["heron"]);
    expect(await models.prompt(asked)).not.toContain("winding the clocks");
  });

  test("a question about an event brings that event", async () => {
    expect(await models.prompt(reply({}, "is the roof holding?"))).toContain("The roof was mended.");
  });

  test("a promise is kept, and not asked after", async () => {
    const item = { id: 1, content: "the vet", urgency: 70, createdAt: now, dueAt: now, yearly: false, raised: false };
    const on = context(
      { fresh: [], psyche: psycheWith({ pending: [{ ...item, promise: true }] }) },
      { cause: "opener", topic: { kind: "pending", id: 1, content: "the vet" } },
    );
    expect(await models.prompt(on)).toContain(promiseDirection);
  });

  test("with no model, an event that counts as told is told", async () => {
    const bubbles = await Array.fromAsync(builtin.speak(reply({ topic: { kind: "event", id: 3 } }), call()));
    expect(bubbles).toContain("A heron landed in the yard.");
  });
});
