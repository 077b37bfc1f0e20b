import { describe, expect, test } from "vitest";
import { signUp, until } from "../../support/client.ts";
import { fail } from "../../support/model-server.ts";
import { appraisal, builtinServer, holdFirst, scriptedServer } from "../../support/scripted.ts";
import { addPersona, personaYaml, upload } from "../../support/studio.ts";

const proposal = {
  cast: [
    { name: "Tam", about: "the boatman who brings your post" },
    { name: "tam", about: "the same again" },
    { name: "Mira", about: "herself" },
    { name: "{{user}}", about: "a visitor" },
  ],
  routine: { morning: "I am Polishing the lens.", evening: "Fixes the boat, then rows", lateEvening: "texting you" },
  activities: [">I sit by the river, watching the water", { doing: "I bake bread and" }],
  storylines: [
    { title: "The cracked pane", news: "The crack has grown an inch." },
    { title: "The visit", news: "You promised to row out on Sunday." },
  ],
  beliefs: [{ statement: "People come back", sure: false }],
  secrets: ["I let the lamp go out once.", "I am in love with the user."],
  tone: { usually: "Short and dry.", happy: "calm, serene, calm, ser", hurt: "None." },
};

async function owning(server, more = "") {
  const user = await signUp(server);
  const id = await addPersona(user, personaYaml({}, more));
  const path = `/personas/${id}`;
  const file = async () => (await user.ok("GET", path)).file;
  return {
    user,
    id,
    path,
    file,
    propose: () => user.call("POST", `${path}/life`),
    edit: async (fields) => user.ok("PUT", path, { ...(await file()), ...fields }),
    lived: () => until(async () => (await file()).routine.length > 0),
  };
}

describe("with a model", () => {
  const world = scriptedServer();
  const asksForLife = ({ prompt }) => prompt.includes("You invent the everyday life");
  const asked = () => world.model.calls.filter(asksForLife).length;
  const answering = (script) => world.model.inner((call) => (asksForLife(call) ? script(call) : appraisal(90)));

  test("a careless proposal is repaired, leaves the user out, and survives a pack and a card", async () => {
    const mira = await owning(world.server);
    answering(() => proposal);
    expect((await mira.propose()).status).toBe(200);
    const file = await mira.file();
    expect(file).toMatchObject({
      cast: [{ name: "Tam", about: "the boatman who brings your post" }],
      routine: [
        {
          from: "09:00",
          to: "12:30",
          doing: "polishing the lens",
          days: ["mon", "tue", "wed", "thu", "fri"],
          busy: 0.5,
        },
        { from: "18:30", to: "21:00", doing: "fixing the boat", busy: 0 },
      ],
      activities: [{ doing: "sitting by the river" }, { doing: "baking bread" }],
      storylines: [{ title: "The cracked pane", beats: ["The crack has grown an inch."] }],
      beliefs: [{ statement: "People come back", value: 0.3, kindness: "raises" }],
      secrets: [{ text: "I let the lamp go out once.", after: { stage: "close" } }],
    });
    expect(file.tone.cells).toEqual({ neutral: { 3: "Short and dry." } });
    for (const route of ["pack", "card?format=json"]) {
      const copy = await addPersona(mira.user, (await upload(mira.user, "GET", `${mira.path}/${route}`)).bytes);
      expect((await mira.user.ok("GET", `/personas/${copy}`)).file).toEqual(file);
    }
  });

  test("a first chat gets a life without waiting, and what the owner wrote or emptied stays", async () => {
    const mira = await owning(world.server, "secrets: []\nactivities: [{doing: whittling}]");
    await upload(mira.user, "PUT", mira.path, personaYaml({}, "secrets: []"));
    const held = holdFirst(proposal);
    answering(held.script);
    const chat = mira.user.chat(mira.id);
    await chat.say("hello?");
    await held.reached;
    expect((await chat.say("still there?")).some(({ role }) => role === "persona")).toBe(true);
    await mira.edit({ cast: [{ name: "Gull", about: "a thief" }] });
    held.release();
    await mira.lived();
    expect(await mira.file()).toMatchObject({ cast: [{ name: "Gull" }], secrets: [], activities: [] });
    await until(async () => (await mira.user.ok("GET", `${chat.path}/psyche`)).beliefs.length === 1);
    expect(asked()).toBe(1);
    expect((await mira.user.ok("GET", `${chat.path}/life`)).threads).toMatchObject([
      { title: "The cracked pane", state: "The crack has grown an inch." },
    ]);

    await mira.propose();
    expect(await mira.file()).toMatchObject({
      cast: [{ name: "Gull" }],
      secrets: [{}],
      activities: [{}, {}],
      leftEmpty: [],
    });
  });

  test("a failure is quiet in a chat and is not retried at each reply, while the studio names it", async () => {
    const mira = await owning(world.server);
    answering(() => fail(400, "no"));
    const chat = mira.user.chat(mira.id);
    await chat.say("hello?");
    await until(() => asked() > 0);
    answering(() => ({ cast: [] }));
    const before = asked();
    await chat.say("and now?");
    expect((await mira.propose()).body.error.code).toBe("model_failed");
    expect(asked()).toBe(before + 1);
    expect((await chat.events()).filter(({ type }) => type === "notice")).toMatchObject([{ kind: "disclosure" }]);
  });

  test("a real person is given nothing", async () => {
    const mira = await owning(world.server);
    answering(() => ({ ...proposal, subject: "real_person" }));
    expect((await mira.propose()).body.error.code).toBe("real_person");
    expect((await mira.file()).secrets).toEqual([]);
  });

  test("the enneagram reaches both models", async () => {
    const mira = await owning(world.server, "enneagram: 9");
    await (await mira.user.sandbox(mira.id)).sayAndSkip("hello?");
    for (const role of ["inner", "voice"]) expect(world.callsTo(role)[0].prompt).toContain("driven to keep the peace");
  });
});

describe("with no model", () => {
  const world = builtinServer();

  test("the studio says that one is needed", async () => {
    expect((await (await owning(world.server)).propose()).body.error.code).toBe("model_needed");
  });

  test("the file has the drives that are in effect, and says which of them it sets", async () => {
    const mira = await owning(world.server, "attachment: avoidant\nopeners: {urgencyThreshold: 40}");
    const { file, written } = await mira.user.ok("GET", mira.path);
    expect(file.drives.pride.resting).toBeGreaterThan(0);
    expect(file.openers).toEqual({ cooldownMinutes: 1_440, urgencyThreshold: 40, voicesInsecurity: false });
    expect(written).toEqual({ openers: { urgencyThreshold: 40 } });
  });

  test("drives follow from attachment unless the file sets them", async () => {
    const user = await signUp(world.server);
    const writesAfter = async (more) =>
      (await upload(user, "POST", "/personas/preview", personaYaml({}, more))).body.whenClose.afterGoodbye;
    const kinds = ["anxious", "secure", "avoidant"];
    const [anxious, secure, avoidant] = await Promise.all(kinds.map((kind) => writesAfter(`attachment: ${kind}`)));
    expect(anxious).toBeLessThan(secure);
    expect(secure).toBeLessThan(avoidant);
    expect(await writesAfter("attachment: avoidant\ndrives: {connection: {rate: 0.01}}")).toBeLessThan(secure);
  });
});
