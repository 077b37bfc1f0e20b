import { expect, test } from "vitest";
import { nextWake } from "../../src/engine/index.ts";
import { localTime } from "../../src/protocol/time.ts";
import { chatWith, day, minute, shipped } from "./chat.ts";

const hour = 60 * minute;
const monday = Date.UTC(2027, 0, 4, 19);
const sent = (chat, kind) => chat.speeches.filter(({ topic }) => topic?.kind === kind);
const when = ({ at }) => localTime(at, "UTC");

function talkEachEvening(chat, days) {
  for (let n = 0; n < days; n++) {
    chat.wait(day);
    chat.hear(80, { talk: "wound_down" });
  }
}

test.each(["xiaowei", "anran", "luchen"])("%s saves an opener for a birthday, and the chat then goes quiet", (id) => {
  const chat = chatWith(shipped[id], { at: monday, birthday: "01-24" });
  chat.hear(80);
  chat.wait(30 * day);
  expect(sent(chat, "greeting").map((speech) => when(speech).date)).toEqual(["2027-01-24"]);
  expect(chat.openers().length).toBeLessThanOrEqual(3);
  expect(chat.musings.length + chat.openers().length + chat.sleeps.length).toBeLessThanOrEqual(8);
  expect(nextWake(chat.state)).toBeNull();
});

test("a birthday months away leaves no alarm in an abandoned chat", () => {
  const chat = chatWith(shipped.luchen, { at: monday, birthday: "06-01" });
  chat.hear(80);
  chat.wait(30 * day);
  expect(nextWake(chat.state)).toBeNull();
});

test("a user who writes first on their birthday is greeted once, and not while in tears", () => {
  const chat = chatWith(shipped.anran, { at: Date.UTC(2027, 0, 4, 7), birthday: "01-04" });
  chat.hear(80, { needsComfort: true });
  expect(sent(chat, "greeting")).toEqual([]);
  chat.hear(80, { userEmotion: { kind: "joy", intensity: 0.5 } });
  chat.hear(80);
  chat.wait(day);
  expect(sent(chat, "greeting")).toMatchObject([{ cause: "reply" }]);
});

test.each([
  [0, []],
  [0.4, ["2027-02-06"]],
])("at affinity %d, the Lunar New Year is greeted on %j", (affinity, dates) => {
  const chat = chatWith(shipped.anran, { at: Date.UTC(2027, 1, 3, 19), region: "CN", affinity });
  talkEachEvening(chat, 3);
  expect(chat.view().specialDays).toMatchObject([{ name: { zh: "春节" } }]);
  expect(sent(chat, "greeting").map((speech) => when(speech).date)).toEqual(dates);
});

test("the hundredth day is marked", () => {
  const chat = chatWith(shipped.anran, { at: monday });
  chat.wait(98 * day);
  talkEachEvening(chat, 3);
  expect(sent(chat, "greeting").map((speech) => when(speech).date)).toEqual(["2027-04-14"]);
});

test.each(["xiaowei", "anran"])("%s wishes luck on the morning of an interview, and asks in the evening", (id) => {
  const chat = chatWith(shipped[id], { at: monday });
  chat.hear(80, { newPending: [{ content: "the interview", urgency: 30, dueAt: monday + 3 * day, yearly: false }] });
  chat.wait(2 * day);
  chat.hear(80);
  chat.wait(16 * hour);
  expect(sent(chat, "luck").map(when)).toMatchObject([{ date: "2027-01-07", time: "08:00" }]);
  chat.hear(80, { talk: "wound_down" });
  chat.wait(9 * hour);
  expect(chat.openers().at(-1)).toMatchObject({ at: monday + 3 * day, rule: "follow_up" });
});
