import { describe, expect, test } from "vitest";
import { decisions, ofType, replies, signUp, texts } from "../support/client.ts";
import { appraisal, scriptedServer } from "../support/scripted.ts";

describe.each(["anthropic", "openai"])("through the %s SDK", (provider) => {
  const world = scriptedServer(provider);

  test("a dull line is read and left, and asking why gets the real reason", async () => {
    const chat = await (await signUp(world.server)).sandbox("luchen");
    world.model.inner(appraisal(20, { innerMonologue: "Nothing in spreadsheets for me." }));
    const seq = await chat.post("I reformatted a spreadsheet today");
    const left = await chat.settled(seq);

    expect(left).toMatchObject([
      { type: "read", upTo: seq },
      { type: "thought", action: "silence", rule: "low_desire", compared: { desire: 20, silence: 55 } },
    ]);
    expect(world.callsTo("voice")).toEqual([]);
    expect(await chat.usage()).toMatchObject({ innerCalls: 1, voiceCalls: 0 });

    world.model.inner(appraisal(10, { innerMonologue: "Caught." }));
    world.model.voice("I had nothing to add.");
    const asked = await chat.sayAndSkip("why so quiet?");
    expect(decisions(asked)).toMatchObject([{ action: "reply_delayed", rule: "probe" }]);
    expect(texts(asked)).toEqual(["I had nothing to add."]);
    expect(world.callsTo("voice")[0].prompt).toContain("Nothing in spreadsheets for me.");
  });

  test("one sentence, three behaviours", async () => {
    const user = await signUp(world.server);
    world.model.inner(appraisal(40));
    world.model.voice("one\ntwo");
    const seen = {};
    for (const persona of ["xiaowei", "anran", "luchen"]) {
      const events = await (await user.sandbox(persona)).sayAndSkip("It rained on my way home");
      seen[persona] = [decisions(events)[0].action, replies(events).length];
    }
    expect(seen).toEqual({ xiaowei: ["reply_now", 2], anran: ["reply_brief", 1], luchen: ["silence", 0] });
  });

  test("a thought is shown, and not said", async () => {
    const chat = await (await signUp(world.server)).sandbox("xiaowei");
    world.model.inner(appraisal(80, { innerMonologue: "I waited all day for this." }));
    world.model.voice("oh, hi");
    const events = await chat.say("sorry, busy day");
    expect(ofType(events, "thought")).toMatchObject([{ monologue: "I waited all day for this." }]);
    expect(texts(events)).toEqual(["oh, hi"]);
    expect((await chat.psyche()).innerMonologueLog.at(-1).monologue).toBe("I waited all day for this.");
  });

  test("usage adds up the calls and their tokens", async () => {
    const chat = (await signUp(world.server)).chat("anran");
    await chat.say("good evening to you");
    expect(await chat.usage()).toMatchObject({
      innerCalls: 1,
      voiceCalls: 1,
      inputTokens: 200,
      cachedTokens: 120,
      outputTokens: 40,
    });
  });

  // The rest is decided above the wire, so one is enough.
  if (provider !== "anthropic") return;

  test("a restart keeps the relationship and the pending items", async () => {
    const chat = (await signUp(world.server)).chat("anran");
    const newPending = [{ content: "ask about the interview", urgency: 40 }];
    world.model.inner(appraisal(80, { impression: "earnest", newPending }));
    const before = await chat.say("I have an interview coming up");
    await world.server.restart();

    expect(await chat.psyche()).toMatchObject({
      userModel: { impression: "earnest", relationshipTemp: 50.5 },
      pending: [{ content: "ask about the interview" }],
    });
    expect((await chat.events()).slice(-before.length)).toEqual(before);
    expect(await chat.replay()).toMatchObject({ matches: true });
  });

  test("the same state gives the same decisions", async () => {
    const user = await signUp(world.server);
    const play = async () => {
      const chat = await user.sandbox("luchen");
      for (const desire of [30, 70, 58, 99]) {
        world.model.inner(appraisal(desire));
        await chat.sayAndSkip("something happened");
      }
      expect(await chat.replay()).toMatchObject({ matches: true });
      return decisions(await chat.events()).map(({ action, rule, compared }) => ({ action, rule, compared }));
    };
    const first = await play();
    expect(first.map(({ action }) => action)).toEqual(["silence", "reply_delayed", "reply_brief", "reply_now"]);
    expect(await play()).toEqual(first);
  });
});
