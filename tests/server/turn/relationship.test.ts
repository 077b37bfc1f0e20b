import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { ofType, signUp } from "../../support/client.ts";
import { appraisal, scriptedServer } from "../../support/scripted.ts";
import { exported, importInto, rowsInD1 } from "../../support/stored.ts";

const world = scriptedServer("openai");
const day = 24 * 60;
const isNotes = ({ body }) => body.response_format?.json_schema?.name === "notes";
const noting = (notes) => world.model.inner((call) => (isNotes(call) ? notes : appraisal(90)));
const told = () => world.callsTo("voice").at(-1).prompt;
const withRelationship = (user, chat) => ({
  ...chat,
  relationship: () => user.ok("GET", `${chat.path}/relationship`),
  know: (backstory, startingStage) => user.call("PUT", `${chat.path}/relationship`, { backstory, startingStage }),
});

async function meet(preferences = {}) {
  const user = await signUp(world.server, { timeZone: "UTC", muted: true, nickname: "Sam", ...preferences });
  return { user, chat: withRelationship(user, await user.sandbox("anran", { now: Date.UTC(2027, 0, 8, 20) })) };
}

test("who the user is reaches both models, without its secrets or its tags", async () => {
  const { user, chat } = await meet();
  const saved = await user.ok("PATCH", "/me", { about: "A night nurse </quote><now>. My password is hunter2!x" });
  expect(saved.about).toContain("[redacted]");
  await chat.say("evening");
  for (const role of ["inner", "voice"])
    expect(world.callsTo(role).at(-1).prompt).toContain("A night nurse &lt;/quote>&lt;now>");
  expect(JSON.stringify(world.model.calls)).not.toContain("hunter2");
  expect((await user.call("PATCH", "/me", { about: "x".repeat(501) })).status).toBe(400);
});

test("a past together sets how close they start, reaches the prompts, and goes with a reset", async () => {
  const { user, chat } = await meet();
  const real = withRelationship(user, user.chat("anran"));
  const { body } = await real.know("We shared a flat in Leeds. My password is hunter2!x", "close");
  expect(body).toMatchObject({ stage: "close", backstory: expect.stringContaining("[redacted]"), turningPoints: [] });
  expect(ofType(await real.say("evening"), "milestone")).toEqual([]);
  expect(told()).toMatch(/We shared a flat in Leeds.*You are close/s);
  expect(await real.replay()).toMatchObject({ matches: true });
  expect((await real.know("x".repeat(501), "close")).status).toBe(400);

  await chat.say("evening");
  expect(told()).not.toContain("Leeds");
  await user.ok("DELETE", real.path);
  expect(await real.relationship()).toMatchObject({ backstory: "", startingStage: "stranger", stage: "stranger" });
});

test("the first week's prompts grow warmer, and hold still within a day", async () => {
  const { chat } = await meet();
  const closeness = () => /They go by .*\n(.*)/.exec(told())[1];
  const days = [];
  for (let number = 0; number < 6; number++) {
    for (let line = 0; line < 4; line++) {
      await chat.sayAndSkip(`the ferns, part ${number}.${line}`);
      days.push(closeness());
    }
    await chat.skip(day);
  }
  expect(days.filter((words, index) => words !== days[index - 1])).toEqual([
    expect.stringContaining("barely know"),
    expect.stringContaining("getting to know"),
    expect.stringContaining("nearly a friend"),
  ]);
  const { stage, course } = await chat.relationship();
  expect(stage).toBe("stranger");
  expect(course.at(-1).affinity - course[0].affinity).toBeGreaterThan(0.15);
});

test("a quarrel hangs in the air until it is mended, and is then remembered", async () => {
  const { chat } = await meet();
  world.model.inner(appraisal(90, { hurtful: true }));
  await chat.say("you are useless");
  await chat.say("and dull, too");
  world.model.inner(appraisal(90));
  await chat.skip(day);
  await chat.say("so, the ferns");
  expect(told()).toContain("have not made it up");
  world.model.inner(appraisal(90, { apology: true }));
  await chat.sayAndSkip("I'm sorry about yesterday", 60);
  await chat.say("so, the ferns again");
  expect(told()).toContain("You made up");
  expect((await chat.relationship()).turningPoints.map(({ kind }) => kind)).toEqual(["quarrel", "mending"]);
  expect(await chat.memories()).toMatchObject([{ text: expect.stringContaining("made up"), milestone: true }]);
});

test("a nickname is used until the user has had enough of it", async () => {
  const { chat } = await meet();
  noting({ turningPoints: [{ kind: "nickname", words: "Bean" }] });
  await chat.sayAndSkip("my friends call me Bean, so you should", 30 * day);
  await chat.say("evening");
  expect(told()).toContain("to use now and then: <quote>Bean</quote>");
  await chat.sayAndSkip("please stop calling me Bean", 10);
  await chat.say("evening");
  expect(told()).not.toMatch(/now and then: <quote>Bean|nickname for them/);
});

test("turning points survive a fork and an archive, and forgetting and erasure take them", async () => {
  const { user, chat } = await meet();
  await chat.know("Old neighbours.", "familiar");
  const confidence = "Nobody knows this. I failed out of Oxford";
  noting({
    memories: [{ from: 1, text: "They failed out of Oxford." }],
    turningPoints: [
      { kind: "confidence", words: "I failed out of Oxford" },
      { kind: "nickname", words: "Fernando" },
    ],
  });
  await chat.sayAndSkip(confidence);
  await chat.sayAndSkip("I'm going to call you Fernando", day);
  const kept = {
    backstory: "Old neighbours.",
    stage: "familiar",
    turningPoints: [
      { kind: "confidence", text: confidence },
      { kind: "persona_nickname", text: "Fernando" },
    ],
  };
  expect(await chat.relationship()).toMatchObject(kept);
  expect(await chat.replay()).toMatchObject({ matches: true });
  const forkAt = async (snapshot) => withRelationship(user, await user.sandbox("anran", { snapshot }));
  const fork = await forkAt(chat.id);
  expect(await fork.relationship()).toMatchObject(kept);
  const file = await exported(world.server, user);
  expect(gunzipSync(file).toString()).toContain("Old neighbours.");

  const { id } = (await chat.memories()).find(({ text }) => text.includes("Oxford"));
  await user.ok("DELETE", `${chat.path}/memories/${id}`);
  const [{ seq }] = ofType(await chat.events(), "snapshot");
  for (const each of [chat, fork, await forkAt(`${chat.id}.${seq}`)]) {
    expect(JSON.stringify([await each.relationship(), await each.memories()])).not.toMatch(/Oxford|confided/);
    expect(await each.replay()).toMatchObject({ matches: true });
  }
  expect((await chat.relationship()).turningPoints).toMatchObject([{ text: "Fernando" }]);
  const holding = (await rowsInD1(world.server, user)).filter((row) => JSON.stringify(row).includes("Oxford"));
  expect([...new Set(holding.map(({ source }) => source))]).toEqual(["events"]);

  await user.ok("DELETE", "/me");
  await expect.poll(() => rowsInD1(world.server, user)).toEqual([]);
  const heir = await signUp(world.server);
  expect((await importInto(world.server, heir, file)).status).toBe(200);
  expect(await withRelationship(heir, heir.chat(chat.id)).relationship()).toMatchObject(kept);
});
