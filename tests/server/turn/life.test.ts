import { describe, expect, test, vi } from "vitest";
import { decisions, notices, ofType, replies, signUp, until } from "../../support/client.ts";
import { fail } from "../../support/model-server.ts";
import { appraisal, builtinServer, holdFirst, scriptedServer } from "../../support/scripted.ts";

const minute = 60_000;
const monday = Date.UTC(2027, 0, 4, 19);
const openers = (events) => events.filter(({ cause }) => cause === "opener");

describe("in a sandbox", () => {
  const world = scriptedServer();
  const sandbox = async (persona) =>
    (await signUp(world.server, { timeZone: "UTC" })).sandbox(persona, { now: monday });

  test.each([
    ["晚安", {}],
    ["gotta go", {}],
    ["yeah, anyway", { talk: "wound_down" }],
  ])("after %j 小唯 does not chase", async (text, more) => {
    const chat = await sandbox("xiaowei");
    world.model.inner(appraisal(80, more));
    await chat.sayAndSkip(text, 120);
    expect(openers(await chat.events())).toEqual([]);
  });

  test.each(["xiaowei", "anran", "luchen"])(
    "a chat with %s, abandoned for 30 days, costs little and ends with no alarm",
    async (persona) => {
      const chat = await sandbox(persona);
      await chat.connect();
      world.model.voice(() => `line ${world.model.calls.length}`);
      await chat.sayAndSkip("that was quite a day", 30 * 24 * 60);
      const { innerCalls, voiceCalls, wakes, nextWakeAt } = await chat.usage();
      expect(innerCalls + voiceCalls).toBe(world.model.calls.length + world.model.plans.length);
      // Two of them answered the message.
      expect(innerCalls + voiceCalls - 2).toBeLessThanOrEqual(12);
      expect(wakes).toBeLessThanOrEqual(40);
      expect(nextWakeAt).toBeNull();
      expect(openers(await chat.events())).toHaveLength(3);
      expect(await chat.replay()).toMatchObject({ matches: true });
    },
  );

  test("reading the psyche changes no later decision", async () => {
    const play = async (reads) => {
      const chat = await sandbox("anran");
      await chat.say("that was quite a day");
      for (let day = 0; day < 4; day++) {
        for (let n = 0; n < reads; n++) await chat.psyche();
        await chat.skip(24 * 60);
      }
      return ofType(await chat.events(), "thought").map(({ rule, action }) => [rule, action]);
    };
    const unread = await play(0);
    expect(unread).toContainEqual(["longing", "initiate"]);
    expect(await play(10)).toEqual(unread);
  });

  test("nobody writes first while the user types", async () => {
    const chat = await sandbox("xiaowei");
    await chat.say("that was quite a day");
    const socket = await chat.connect();
    socket.send({ type: "typing", active: true });
    socket.send({ type: "seen", upTo: 999 });
    await until(() => ofType(socket.frames, "seen").length === 2);
    await chat.skip(4);
    expect(openers(await chat.events())).toEqual([]);
    socket.send({ type: "typing", active: false });
    await socket.next(({ cause }) => cause === "opener");
  });

  test("a message drops the opener that was being written, and is answered", async () => {
    const chat = await sandbox("xiaowei");
    await chat.say("that was quite a day");
    const held = holdFirst("here I am");
    world.model.voice(held.script);
    const skipped = chat.skip(3);
    await held.reached;
    const seq = await chat.post("sorry, I am back");
    await skipped;
    held.release();
    expect(replies(await chat.settled(seq))).toMatchObject([{ cause: "reply" }]);
  });

  test("a month's skip makes few model calls, and every reminder still rings", async () => {
    const chat = await sandbox("xiaowei");
    await chat.say("/remind every day at 9am water the fern");
    await chat.say("that was quite a day");
    const before = await chat.usage();
    await chat.skip(30 * 24 * 60);
    expect((await chat.events()).filter(({ cause, text }) => cause === "reminder" && /fern/.test(text))).toHaveLength(
      30,
    );
    const made = world.callsTo("inner").length + world.callsTo("voice").length - before.innerCalls - before.voiceCalls;
    expect(made).toBeLessThanOrEqual(20);
  });

  test("a client that flickers is stored 20 times a minute at most", async () => {
    const chat = await sandbox("anran");
    const socket = await chat.connect();
    const before = (await chat.replay()).inputs;
    for (let n = 0; n < 400; n++) socket.send({ type: "visible", active: n % 2 === 0 });
    socket.send({ type: "say", id: "last", text: "/status" });
    await socket.next(({ id }) => id === "last");
    const stored = (await chat.replay()).inputs - before;
    expect(stored).toBeGreaterThan(10);
    expect(stored).toBeLessThanOrEqual(20);
  });

  test("with the model down, an opener is one notice and no message", async () => {
    const chat = await sandbox("anran");
    const [{ seq }] = replies(await chat.say("that was quite a day"));
    world.model.inner(fail(500));
    world.model.voice(fail(500));
    await chat.skip(30 * 24 * 60);
    const events = await chat.settled(seq);
    expect(replies(events)).toEqual([]);
    expect(notices(events, "model_error")).toHaveLength(1);
    expect((await chat.usage()).nextWakeAt).toBeNull();
  });
});

describe("with no model", () => {
  const world = builtinServer();

  test.each([
    ["I have an interview on Thursday", "interview"],
    ["我周四有个面试", "面试"],
  ])("told %j on Monday, 小唯 asks about it on Thursday", async (text, word) => {
    const chat = await (await signUp(world.server, { timeZone: "UTC" })).sandbox("xiaowei", { now: monday });
    const events = await chat.sayAndSkip(text, 7 * 24 * 60);
    const { at } = decisions(events).find(({ rule }) => rule === "follow_up");
    expect(new Date(at).toISOString()).toMatch(/^2027-01-07/);
    expect(
      openers(events)
        .filter((opener) => opener.at >= at)
        .map(({ text }) => text)
        .join(),
    ).toContain(word);
  });

  test("asked to wait, or not to write, 小唯 keeps quiet for as long", async () => {
    const user = await signUp(world.server, { timeZone: "UTC" });
    for (const [text, days] of [
      ["please stop messaging me", 29],
      ["别再给我发消息了", 29],
      ["I'll be away for a week", 6.9],
      ["我要出差一周，下周一再聊", 6.5],
      ["这周很忙，周五再聊", 3.5],
    ]) {
      const chat = await user.sandbox("xiaowei", { now: monday });
      expect(openers(await chat.sayAndSkip(text, days * 24 * 60)), text).toEqual([]);
    }
  });
});

describe("on the real clock", () => {
  const world = scriptedServer();

  test("ignored, 小唯 writes at 3 minutes, from an alarm, with no socket and across a restart", {
    timeout: 400_000,
  }, async () => {
    const chat = (await signUp(world.server)).chat("xiaowei");
    const [reply] = replies(await chat.say("that was quite a day"));
    expect((await chat.usage()).nextWakeAt - reply.at).toBeGreaterThanOrEqual(3 * minute);
    await world.server.kill();
    await world.server.restart();
    world.model.voice("still there?");

    // Asking the chat would wake it, so the model is watched instead.
    await vi.waitUntil(() => world.callsTo("voice").length === 2, { timeout: 300_000, interval: 500 });
    const events = await chat.settled(reply.seq);
    expect(decisions(events)).toMatchObject([{ action: "initiate", rule: "chase" }]);
    expect(openers(events)).toMatchObject([{ text: "still there?" }]);
    expect(Math.floor((openers(events)[0].at - reply.at) / minute)).toBe(3);
    expect(world.callsTo("inner")).toHaveLength(1);
  });

  test("an idle chat can hibernate with its socket open, and goes on afterwards", async () => {
    const user = await signUp(world.server);
    const chat = user.chat("anran");
    const socket = await chat.connect();
    socket.send({ type: "visible", active: true });
    await chat.say("that was quite a day");
    await chat.usage();
    // Eviction waits for every timer and request to end, as hibernation does.
    await world.server.miniflare.unsafeEvictDurableObject("subtext", "ChatObject", {
      name: `${user.id}/anran`,
      webSockets: "hibernate",
    });
    socket.send({ type: "say", id: "after", text: "and another thing" });
    await until(() => replies(socket.frames).length === 2);
    expect(await chat.replay()).toMatchObject({ matches: true });
  });
});
