import { describe, expect, test } from "vitest";
import { dealtPlan } from "../../cli/simulate/plan.ts";
import { layOut, needsCatchUp, upgradedState, view } from "../../src/engine/index.ts";
import { localTime } from "../../src/protocol/time.ts";
import { anran, chatWith, day, luchen, minute, shipped, start, xiaowei } from "./chat.ts";

const hour = 60 * minute;
const ordinary = { thread: null, newcomer: null };
const happenings = (effects) => effects.filter(({ type }) => type === "happened");

/** Plans one event for each [hours from now, feeling]. */
function plan(chat, ...events) {
  const planned = events.map(([hours, feeling, more], index) => ({
    ...{ at: chat.now + hours * hour, text: `event ${index}`, feeling, ...ordinary, ...more },
  }));
  return chat.input({ type: "planned", outcome: "filled", upTo: chat.now + 3 * day, events: planned });
}

/** Talks each evening, and plans whenever the engine asks. */
function live(chat, days) {
  const [events, planDates, openCounts] = [[], [], []];
  const { input } = chat;
  chat.input = (given) => {
    const effects = input(given);
    events.push(...happenings(effects));
    if (effects.some(({ type }) => type === "sleep")) chat.input({ type: "slept", monologue: null, impression: "" });
    return effects;
  };
  for (let hours = 0; hours < days * 24; hours++) {
    if (hours % 24 === 8) chat.hear(80, { talk: "wound_down" });
    if ((chat.state.life.planAt ?? Infinity) <= chat.now) {
      chat.input(dealtPlan(chat.state, chat.now));
      planDates.push(localTime(chat.now, "UTC").date);
      openCounts.push(chat.view().life.threads.filter(({ closed }) => !closed).length);
    }
    chat.wait(hour);
  }
  return { events, planDates, openCounts };
}

describe("what code deals", () => {
  test.each([
    ["a shipped persona", shipped.anran],
    ["one with no storylines", anran],
  ])("half a year of %s is mostly small events, in threads that come and go", (_, persona) => {
    const chat = chatWith(persona);
    const { events, planDates, openCounts } = live(chat, 180);
    const count = (move) => events.filter(({ part }) => part?.move === move).length;
    expect(events.length / 180).toBeGreaterThan(2);
    expect(events.length / 180).toBeLessThan(3);
    expect(events.filter(({ event }) => Math.abs(event.feeling) > 0.5).length / events.length).toBeLessThan(0.2);
    expect(Math.min(count("opens"), count("closes"))).toBeGreaterThan(12);
    expect(count("develops")).toBeGreaterThan(2 * count("closes"));
    expect(new Set(planDates).size).toBe(planDates.length);
    expect(Math.max(...openCounts)).toBe(3);
    expect(openCounts.filter((open) => open < 2).length).toBeLessThan(25);
    expect(JSON.stringify(chat.state.life).length).toBeLessThan(4_000);
  });

  test("a day keeps its times and its luck when it is planned again, and another chat has others", () => {
    const { state } = chatWith(anran);
    const third = (from, at) =>
      layOut(from, at).slots.filter((slot) => localTime(slot.at, "UTC").date === "2027-01-06");
    const times = (slots) => slots.map(({ at }) => at);
    expect(times(third(state, start + day))).toEqual(times(third(state, start)));
    expect(times(third({ ...state, seed: 1 }, start))).not.toEqual(times(third(state, start)));
  });

  test.each(["Asia/Shanghai", "America/New_York"])(
    "in %s, slots fall in the daytime, across a change of clocks",
    (timeZone) => {
      const at = Date.UTC(2027, 2, 13, 5);
      const { slots } = layOut(chatWith(anran, { timeZone, at }).state, at);
      expect(slots.length).toBeGreaterThanOrEqual(5);
      for (const slot of slots) expect(localTime(slot.at, timeZone).time).toMatch(/^(09|1\d|2[01]):/);
    },
  );

  test.each([1.5, 10, 90, 900])("a plan that ran out %s days ago is caught up in five past events at most", (days) => {
    const chat = chatWith(shipped.xiaowei);
    plan(chat);
    expect(needsCatchUp(chat.state, start + 3.5 * day)).toBe(false);
    const now = start + (3 + days) * day;
    const { slots, catchUp } = layOut(chat.state, now);
    expect(catchUp).toBe(true);
    expect(slots.length).toBeGreaterThanOrEqual(days > 5 ? 5 : 2);
    expect(slots.length).toBeLessThanOrEqual(5);
    expect(slots.filter(({ at }) => at < start + 3 * day || at > now)).toEqual([]);
    expect(now - slots.at(-1).at).toBeLessThan(day);
  });
});

describe("an event", () => {
  test("shows nowhere before its time, and then needs no wake", () => {
    const chat = chatWith(anran);
    plan(chat, [2, -0.5]);
    expect(chat.state.wakeAt).toBeNull();
    expect(JSON.stringify(chat.view(2 * hour - 1))).not.toContain("event 0");
    expect(chat.view(2 * hour).life.recent).toMatchObject([{ text: "event 0", told: false }]);
    expect(chat.view(5 * hour).emotion.pleasure).toBeLessThan(chat.view().emotion.pleasure - 0.03);
  });

  test("leaves the same psyche however often the chat was looked at", () => {
    const [often, once] = [chatWith(shipped.xiaowei, { muted: true }), chatWith(shipped.xiaowei, { muted: true })];
    for (const chat of [often, once]) {
      chat.hear(80);
      plan(chat, [1, -0.9], [3.3, 0.4]);
    }
    for (let n = 0; n < 20; n++) often.input({ type: "looked", at: start + n * 17 * minute });
    expect(often.view(8 * hour)).toEqual(once.view(8 * hour));
  });

  test.each([
    ["an avoidant", luchen, 60, "silence", "reply_delayed"],
    ["a secure", anran, 40, "reply_brief", "reply_now"],
    ["an anxious", xiaowei, 15, "reply_now", "reply_brief"],
  ])("of a bad afternoon changes what %s persona decides, and the thought says so", (_, persona, desire, bad, good) => {
    const [afterBad, afterGood] = [-0.7, 0.7].map((feeling) => {
      const chat = chatWith(persona);
      plan(chat, [3, feeling]);
      chat.wait(5 * hour);
      return chat.hear(desire);
    });
    expect([afterBad.action, afterGood.action]).toEqual([bad, good]);
    expect(afterBad.compared.desire).toBe(desire + afterBad.compared.day);
    expect(afterBad.because).toMatchObject({ text: "event 0", feeling: -0.7 });
  });

  test("that is strong becomes one opener, after it has happened and not in quiet hours", () => {
    const chat = chatWith({
      ...anran,
      drives: { ...shipped.anran.drives, connection: { ...shipped.anran.drives.connection, rate: 0 } },
    });
    chat.hear(80, { talk: "wound_down" });
    plan(chat, [1, 0.3], [11, 0.9]);
    chat.wait(3 * day);
    expect(chat.openers()).toMatchObject([
      { rule: "news", topic: { kind: "event", id: chat.view().life.recent[1].id } },
    ]);
    expect(localTime(chat.openers()[0].at, "UTC").time).toBe("08:00");
    expect(chat.state.wakeAt).toBeNull();
  });
});

describe("telling", () => {
  function withNews() {
    const chat = chatWith(anran);
    plan(chat, [1, 0.5], [2, -0.4]);
    chat.wait(3 * hour);
    return chat;
  }

  test("a reply with room brings up one event, and the next replies none", () => {
    const chat = withNews();
    for (let n = 0; n < 3; n++) chat.hear(80);
    const [best] = chat.view().life.recent;
    expect(chat.speeches.map(({ topic }) => topic)).toEqual([{ kind: "event", id: best.id }, null, null]);
  });

  test.each([
    ["is upset", { needsComfort: true }, {}],
    ["is on an errand", {}, { intent: "task" }],
    ["has news of their own", { weighty: true }, {}],
    ["asks something else", {}, { takesFloor: true }],
    ["is rude", { hurtful: true }, {}],
    ["is leaving", {}, { goodbye: true }],
  ])("there is no room when the user %s, and the event keeps", (_, appraisal, cues) => {
    const chat = withNews();
    chat.hear(80, appraisal, cues);
    expect(chat.speeches).toMatchObject([{ topic: null }]);
    expect(chat.view().life.recent.filter(({ told }) => told)).toEqual([]);
  });

  test("asked about the day, the voice gets the day", () => {
    const chat = withNews();
    chat.hear(80, {}, { asksAboutDay: true });
    expect(chat.speeches).toMatchObject([{ topic: { kind: "days" } }]);
    expect(chat.view().life.recent.map(({ told }) => told)).toEqual([true, true]);
  });
});

describe("threads", () => {
  test("what the chat settles drops the thread's unplayed events and its outline", () => {
    const chat = chatWith(shipped.xiaowei);
    const [{ id }] = chat.view().life.threads;
    plan(chat, [1, 0.2, { thread: { id, move: "develops", title: "" } }], [2, 0.1]);
    chat.input({ type: "steered", thread: id, decided: "She keeps him", named: { name: "快递", about: "the puppy" } });
    const { life } = chat.view(day);
    expect(life.recent.map(({ text }) => text)).toEqual(["event 1"]);
    expect(life.cast).toMatchObject([{ name: "快递" }]);
    const subjects = layOut(chat.state, start + 3 * day).slots.map(({ subject }) => subject);
    expect(subjects.find((subject) => subject.id === id)).toMatchObject({ beat: null });
  });

  test("with no model, the written beats play once, and then there is no news", () => {
    const chat = chatWith(shipped.xiaowei);
    chat.now += 200 * day;
    const played = happenings(chat.input({ type: "looked" }));
    expect(played).toHaveLength(21);
    expect(played.filter(({ part }) => part.move === "closes")).toHaveLength(3);
    for (let visit = 0; visit < 5; visit++) {
      chat.hear(80);
      chat.now += 2 * day;
    }
    expect(chat.speeches.map(({ topic }) => topic?.kind ?? null).filter(Boolean)).toEqual(Array(3).fill("storyline"));
  });

  test("a failed plan leaves what was planned, and is not tried again that day", () => {
    const chat = chatWith(anran);
    plan(chat, [30, 0.2]);
    chat.wait(day);
    chat.input({ type: "planned", outcome: "failed", upTo: 0, events: [] });
    chat.hear(80);
    chat.input({ type: "slept", monologue: null, impression: "" });
    expect(chat.state.life.planAt).toBe(Date.UTC(2027, 0, 6));
    expect(chat.view(day).life.recent).toHaveLength(1);
  });

  test("a state from before threads carries on from its beats", () => {
    const { state } = chatWith(shipped.xiaowei);
    const old = { ...state, version: 1, seed: 0, life: { ...state.life, threads: [], storylines: 0 } };
    const now = start + 16 * day;
    expect(view(upgradedState(old, now), now).life.threads.map(({ step }) => step)).toEqual([5, 3, 2]);
  });
});

test("storylines that replace removed ones become threads", () => {
  const chat = chatWith(shipped.anran);
  const { setup } = chat.state;
  chat.input({ type: "configure", setup: { ...setup, storylines: [] } });
  expect(chat.state.life.threads).toEqual([]);
  chat.input({ type: "configure", setup });
  expect(chat.state.life.threads.map(({ storyline }) => storyline)).toEqual([0, 1, 2]);
});

test.each([
  [true, false],
  [false, true],
])("a noted item with promise %s marks the user as troubled: %s", (promise, troubled) => {
  const chat = chatWith(anran);
  const newPending = [{ content: "the vet", urgency: 70, dueAt: chat.now + day, yearly: false, promise }];
  chat.input({ type: "noted", newPending, impression: "", perceivedMood: "" });
  expect(chat.state.safety.troubledUntil > chat.now).toBe(troubled);
});

test("a secret in a reply that 0.1.0 had under way counts as confided once it is sent", () => {
  const chat = chatWith(luchen);
  chat.hear(90);
  chat.state = upgradedState({ ...chat.state, version: 1 }, chat.now, { kind: "secret", id: "scar" });
  chat.input({ type: "spoke" });
  expect(chat.view().confided).toEqual(["scar"]);
});
