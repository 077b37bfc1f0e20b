import { expect, test } from "vitest";
import { nextWake } from "../../src/engine/index.ts";
import { openersOf } from "../../src/protocol/persona/drives.ts";
import { localTime } from "../../src/protocol/time.ts";
import { chatWith, day, minute, shipped } from "./chat.ts";

const { xiaowei, luchen, anran } = shipped;
const hour = 60 * minute;
/** A Monday. */
const evening = Date.UTC(2027, 0, 4, 19);
const eveningChat = (persona, options) => chatWith(persona, { at: evening, ...options });
const minutesOf = (events) => events.map(({ at }) => (at - evening) / minute);
const held = (chat) => chat.thoughts.filter(({ wish }) => wish);

test("ignored, 小唯 writes after 3 minutes, 15 more and a day, and then never", () => {
  const chat = eveningChat(xiaowei);
  chat.hear(80);
  chat.wait(30 * day);
  expect(minutesOf(chat.openers())).toEqual([3, 18, 18 + 1_440]);
  expect(chat.openers().map(({ insecure }) => insecure)).toEqual([false, true, false]);
  expect(chat.musings.map(({ rule }) => rule)).not.toContain("chase");
  expect(nextWake(chat.state)).toBeNull();
});

test("being ignored wears her down, and the user's return lifts her", () => {
  const chat = eveningChat(xiaowei);
  chat.hear(80);
  chat.wait(18 * minute);
  expect(chat.view().mood.label).toBe("anxious");
  chat.wait(2 * day);
  expect(chat.view().mood.label).toBe("anxious");
  const before = chat.view().emotion.pleasure;
  chat.hear(80);
  expect(chat.view().emotion.pleasure).toBeGreaterThan(before + 0.05);
});

test.each([{ gentleMode: true }, { gentleServer: true }])("with %j she voices no insecurity", (options) => {
  const chat = eveningChat(xiaowei, options);
  chat.hear(80);
  chat.wait(hour);
  expect(chat.openers().map(({ insecure }) => insecure)).toEqual([false, false]);
});

test("nobody writes first in a chat where the user has not written", () => {
  const chat = eveningChat(xiaowei);
  chat.input({ type: "presence", presence: "visible" });
  expect(nextWake(chat.state)).toBeNull();
});

test.each([
  [{}, { goodbye: true, leaving: "sleeping" }, 8],
  [{ talk: "closed" }, {}, 8],
  [{ leaving: { kind: "busy", until: evening + 20 * hour } }, {}, 20],
  [{ talk: "wound_down" }, {}, 3],
])("after %j %j she keeps quiet for %i hours, though a last '嗯' follows", (appraisal, cues, hours) => {
  const chat = eveningChat(xiaowei, { quietHours: null });
  chat.hear(80, appraisal, cues);
  if (hours > 3) chat.hear(80, {}, { filler: true });
  chat.wait(3 * day);
  expect(chat.openers()[0]).toMatchObject({ rule: "longing", insecure: false });
  expect(chat.openers()[0].at).toBeGreaterThanOrEqual(evening + hours * hour);
});

test("a last word on the way out does not take a goodbye back, but a talk that goes on does", () => {
  const chasesAfter = (minutes) => {
    const chat = eveningChat(xiaowei);
    chat.hear(80, {}, { goodbye: true });
    chat.wait(minutes * minute);
    chat.hear(80);
    chat.wait(hour);
    return chat.openers().length;
  };
  expect([chasesAfter(1), chasesAfter(15)]).toEqual([0, 2]);
});

test("she does not bring her insecurity to someone who is grieving", () => {
  const chat = eveningChat(xiaowei);
  chat.hear(80, { needsComfort: true });
  chat.wait(hour);
  expect(chat.openers()).toMatchObject([{ insecure: false, topic: { kind: "aftermath" }, atmosphere: "troubled" }]);
});

test("two plans in a week are both asked about, and an earlier outage cancels neither", () => {
  const plan = (content, days) => ({ content, urgency: 30, dueAt: evening + days * day, yearly: false });
  for (const outage of [false, true]) {
    const chat = eveningChat(xiaowei);
    chat.hear(80, { newPending: [plan("exam", 1), plan("interview", 4)] });
    chat.voiceWorks = !outage;
    chat.wait(2 * hour);
    chat.voiceWorks = true;
    chat.wait(30 * day);
    expect(chat.openers().flatMap(({ topic }) => topic.content ?? [])).toEqual(["exam", "interview"]);
  }
});

test("quiet hours hold a wish, are named, and send no backlog", () => {
  const chat = eveningChat(xiaowei, { quietHours: { from: "19:02", to: "08:00" } });
  chat.hear(80);
  chat.wait(14 * hour);
  expect(held(chat)[0]).toMatchObject({ wish: "chase", rule: "quiet_hours", until: evening + 13 * hour, action: null });
  expect(chat.openers()).toMatchObject([{ rule: "longing", at: evening + 13 * hour }]);
});

test("quiet hours do not apply to a user who is looking, and has just written", () => {
  const chat = eveningChat(xiaowei, { quietHours: { from: "18:00", to: "08:00" } });
  chat.input({ type: "presence", presence: "visible" });
  chat.hear(80);
  chat.wait(12 * hour);
  expect(minutesOf(chat.openers())).toEqual([3, 18]);
});

test.each([
  [{ muted: true }, "muted"],
  [{ mutedPersonas: ["anran"] }, "switched_off"],
  [{ dailyOpeners: 0 }, "switched_off"],
  [{ status: { kind: "away", until: evening + 40 * day } }, "user_away"],
])("%j holds her back, until it is lifted", (preferences, rule) => {
  const chat = eveningChat(anran, { quietHours: null });
  chat.change(preferences);
  chat.hear(80);
  chat.wait(5 * day);
  expect(chat.openers()).toEqual([]);
  expect(held(chat)).toMatchObject([{ rule }]);
  chat.change({});
  chat.wait(0);
  expect(chat.openers()).toHaveLength(1);
});

test.each([
  ["xiaowei", {}],
  ["xiaowei", { goodbye: true, leaving: "sleeping" }],
  ["anran", {}],
  ["luchen", {}],
])("told on Monday of an interview on Thursday, %s asks then (%j)", (id, cues) => {
  const chat = eveningChat(shipped[id]);
  chat.hear(
    80,
    { newPending: [{ content: "the interview", urgency: 30, dueAt: evening + 3 * day, yearly: false }] },
    cues,
  );
  chat.wait(30 * day);
  const asked = chat.openers().filter(({ rule }) => rule === "follow_up");
  expect(asked).toMatchObject([{ at: evening + 3 * day, topic: { kind: "pending", content: "the interview" } }]);
});

test("an undated item is raised once it is urgent enough, and only once", () => {
  const chat = eveningChat(
    { ...anran, drives: { ...anran.drives, connection: { ...anran.drives.connection, rate: 0 } } },
    { quietHours: null },
  );
  chat.hear(80, {
    newPending: [{ content: "that book", urgency: openersOf(anran).urgencyThreshold - 26, dueAt: null, yearly: false }],
  });
  chat.wait(30 * day);
  expect(chat.openers()).toMatchObject([{ rule: "follow_up", at: evening + 10 * hour }]);
});

test("too proud to write, 陆沉 takes up an activity first, and then returns to an old subject", () => {
  const chat = eveningChat(luchen, { quietHours: null });
  chat.hear(80);
  chat.wait(3 * day);
  expect(chat.musings.map(({ rule }) => rule)).toEqual(["missing", "activity", "longing"]);
  expect(chat.thoughts.find(({ action }) => action === "initiate").compared).toMatchObject({
    connection: 0.5,
    needed: 0.5,
  });
  expect(chat.openers()[0].topic).toEqual({ kind: "earlier" });
});

test("openers are about different things", () => {
  const chat = eveningChat(anran);
  chat.hear(80);
  chat.wait(30 * day);
  const kinds = chat.openers().map(({ topic }) => topic.kind);
  expect(kinds).toEqual(["storyline", "doing", "storyline"]);
});

test("an open chat gets five heartbeats at doubling gaps, and none for the time it was closed", () => {
  const lulls = (chat) => minutesOf(chat.musings.filter(({ rule }) => rule === "lull"));
  const [open, late] = [eveningChat(anran), eveningChat(anran)];
  open.input({ type: "presence", presence: "connected" });
  for (const chat of [open, late]) chat.hear(80);
  late.wait(10 * minute);
  late.input({ type: "presence", presence: "connected" });
  for (const chat of [open, late]) chat.wait(30 * day);
  expect(lulls(open)).toEqual([1, 3, 7, 15, 31]);
  expect(lulls(late)).toEqual([15, 31]);
});

test("an opener that the voice fails to write is not counted, and is given up after three tries", () => {
  const chat = eveningChat(anran, { quietHours: null });
  chat.hear(80);
  chat.voiceWorks = false;
  chat.wait(30 * day);
  expect(chat.thoughts.filter(({ action }) => action === "initiate")).toHaveLength(3);
  expect(chat.state.openers.lastAt).toBeNull();
  expect(nextWake(chat.state)).toBeNull();
});

test.each(Object.keys(shipped).flatMap((id) => [1, 7, 30].map((days) => [id, days])))(
  "%s answers a return after %i days, with something saved for it",
  (id, days) => {
    const chat = eveningChat(shipped[id]);
    chat.hear(80);
    chat.wait(days * day);
    chat.hear(0);
    chat.wait(minute);
    expect(chat.speeches.at(-1)).toMatchObject({ cause: "reply", awayDays: days, topic: { kind: expect.any(String) } });
  },
);

test("being at work makes 安然 slower, by the user's clock", () => {
  const work = anran.routine.find(({ busy, days }) => busy >= 0.5 && (days ?? ["mon"]).includes("mon"));
  const at = Date.parse(`2027-01-04T${work.from}+08:00`);
  expect(localTime(at, "Asia/Shanghai").weekday).toBe(1);
  expect(chatWith(anran, { at, timeZone: "Asia/Shanghai" }).hear(80)).toMatchObject({
    rule: "busy",
    action: "reply_delayed",
  });
});
