import { expect, test } from "vitest";
import { signUp } from "../../support/client.ts";
import { fail } from "../../support/model-server.ts";
import { appraisal, scriptedServer } from "../../support/scripted.ts";

const world = scriptedServer("openai");
const isNotes = ({ body }) => body.response_format?.json_schema?.name === "notes";
const cello = { memories: [{ from: 1, text: "They play the cello." }], viewOfThem: "Musical." };

async function sandbox(persona = "xiaowei") {
  const user = await signUp(world.server, { timeZone: "UTC", muted: true, nickname: "Sam", language: "en" });
  return user.sandbox(persona, { now: Date.UTC(2027, 0, 8, 20) });
}

test("a sitting is noted once, when it has gone quiet", async () => {
  world.model.inner((call) => (isNotes(call) ? cello : appraisal(90)));
  const chat = await sandbox();
  await chat.say("I play the cello");
  await chat.say("badly, mind you");
  expect(await chat.memories()).toEqual([]);
  await chat.skip(30);
  expect(await chat.memories()).toMatchObject([{ text: "They play the cello." }]);
  expect((await chat.psyche()).userModel.impression).toBe("Musical.");
  expect(world.model.calls.filter(isNotes)).toHaveLength(1);
});

test("a turn that the model missed is noted when it is back", async () => {
  world.model.inner(fail(500));
  const chat = await sandbox();
  await chat.say("I play the cello");
  await chat.skip(6);
  world.model.inner((call) => (isNotes(call) ? cello : appraisal(90)));
  await chat.skip(15);
  expect(await chat.memories()).toContainEqual(expect.objectContaining({ text: "They play the cello." }));
});

test.each(["what are you really thinking right now?", "my sister Ada is moving in with me next week"])(
  "on a third turn of %j, the requests keep to their sizes",
  async (third) => {
    world.model.inner(appraisal(90, { innerMonologue: "Brown tips again. That will be the dry air." }));
    let turn = 0;
    world.model.voice(() => `That is dry air, ${++turn} times in ten.\nHow near the radiator does it stand?`);
    const chat = await sandbox("anran");
    await chat.say("the new graphics card scores 4% higher in benchmarks");
    await chat.say("my fern's new fronds keep going brown at the tips. what am I doing wrong?");
    await chat.say(third);
    const [inner, voice] = world.model.calls.slice(-2).map(({ body }) => JSON.stringify(body).length);
    expect({ inner, voice }).toSatisfy(() => inner <= 7_555 && voice <= 7_978);
  },
);

test("what the persona said of itself is remembered as its own, and its promise is pending", async () => {
  world.model.inner((call) => (isNotes(call) ? { aboutMe: ["I grew up on a tea farm."] } : appraisal(90)));
  world.model.voice("I grew up on a tea farm.\nI'll tell you the rest tomorrow.");
  const chat = await sandbox();
  await chat.say("where did you grow up?");
  await chat.skip(30);
  expect(await chat.memories()).toMatchObject([{ about: "persona", text: "I grew up on a tea farm." }]);
  expect((await chat.psyche()).pending).toMatchObject([{ promise: true, dueAt: Date.UTC(2027, 0, 9, 19) }]);
});

test("the persona's first word on itself stands, and comes back when the user asks weeks later", async () => {
  const chat = await sandbox("anran");
  const said = [
    "I grew up in Leeds.",
    "My parrot is called Pickle.",
    "I grew up in Oslo.",
    "My parrot is called Mango.",
    "My parrot Pickle bites visitors.",
  ];
  for (const fact of said) {
    world.model.inner((call) => (isNotes(call) ? { aboutMe: [fact] } : appraisal(90)));
    world.model.voice(fact);
    await chat.sayAndSkip("tell me something about your life", 30);
  }
  const own = (await chat.memories()).filter(({ about, milestone }) => about === "persona" && !milestone);
  expect(own.map(({ text }) => text).reverse()).toEqual([said[0], said[1], said[4]]);

  world.model.inner(appraisal(90));
  world.model.voice("hello");
  await chat.skip(20 * 24 * 60);
  await chat.sayAndSkip("where did you grow up?");
  expect(world.callsTo("voice").at(-1).prompt).toMatch(/about you: <quote>I grew up in Leeds/);
});

test("what the talk settled goes on the thread, and reaches the next plan", async () => {
  const chat = await sandbox();
  const { id } = (await chat.psyche()).life.threads.find(({ title, state }) => /puppy/i.test(title + state));
  const decided = "I will keep the puppy.";
  world.model.inner((call) => (isNotes(call) ? { settled: [{ matter: id, text: decided }] } : appraisal(90)));
  world.model.voice("All right, I will keep the puppy.");
  await chat.sayAndSkip("you should keep the puppy", 30);
  expect((await chat.psyche()).life.threads).toContainEqual(expect.objectContaining({ id, decided }));
  await chat.skip(2 * 24 * 60);
  // The talk itself is in the prompt too, so the decision is looked for beside its thread.
  expect(world.model.plans.at(-1).prompt).toMatch(/(?<!All right, )I will keep the puppy/);
  expect(await chat.replay()).toMatchObject({ matches: true });
});
